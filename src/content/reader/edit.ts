import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { applyEdits, findNodeAtLocation, type JSONPath, modify, type Node, parseTree } from "jsonc-parser";
import type { Monster } from "../../core/index.js";
import { decodeText, must } from "../../lib/index.js";
import type { Outcome } from "../problems.js";
import { FILES } from "../tables.js";
import { readDocument } from "./document.js";
import { listPack } from "./pack.js";
import { Report, wholeFile } from "./report.js";
import { tidyId } from "./tidy.js";

export type MonsterEdit = Pick<Monster, "id"> & Partial<Monster>;

/** `whole` replaces an entry of the same id; `fields` sets only the fields given. Either adds one that is not there. */
export type EditMode = "whole" | "fields";

/** Edits a pack that is sound or not yet there, and keeps its author's comments and layout. Returns the file. */
export function editPack(pack: string, edits: readonly MonsterEdit[], mode: EditMode): Outcome<string> {
  const report = new Report();
  let file = join(pack, FILES.monsters);
  try {
    mkdirSync(pack, { recursive: true });
    file = listPack(report, pack).files.monsters ?? file;
    let text = asList(existsSync(file) ? decodeText(readFileSync(file)) : "[\n]\n");
    for (const edit of edits) text = edited(text, edit, mode);
    // Read back, so that a file which has outgrown a limit is never written.
    readDocument(report, { file, source: text });
    if (report.clean) replaceFile(existsSync(file) ? realpathSync(file) : file, text);
  } catch (error) {
    const reason = (error as NodeJS.ErrnoException).code;
    if (reason === undefined) throw error;
    report.add(wholeFile(file), { code: "unwritable", params: { reason } });
  }
  return report.outcome(() => file);
}

function replaceFile(file: string, text: string): void {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flush: true });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

function treeOf(text: string): Node {
  return must(parseTree(text, [], { allowTrailingComma: true }), "a pack that has been read");
}

/** A file of one bare entry has no room for a second. */
function asList(text: string): string {
  const root = treeOf(text);
  if (!findNodeAtLocation(root, ["id"])) return text;
  const [start, end] = [root.offset, root.offset + root.length];
  return `${text.slice(0, start)}[\n${text.slice(start, end)}\n]${text.slice(end)}`;
}

function edited(text: string, edit: MonsterEdit, mode: EditMode): string {
  const root = treeOf(text);
  const listPath: JSONPath = root.type === "array" ? [] : ["monsters"];
  const list = must(findNodeAtLocation(root, listPath), "a list of monsters");
  const entries = list.children ?? [];
  const index = entries.findIndex((entry) => tidyId(findNodeAtLocation(entry, ["id"])?.value ?? "") === edit.id);
  const old = entries[index];
  if (!old) return appended(text, list, entryText(edit));
  if (mode === "whole") return text.slice(0, old.offset) + entryText(edit) + text.slice(old.offset + old.length);
  return Object.entries(edit).reduce(
    (result, [field, value]) => applyEdits(result, modify(result, [...listPath, index, field], value, {})),
    text,
  );
}

function appended(text: string, list: Node, entry: string): string {
  const last = list.children?.at(-1);
  const close = list.offset + list.length - 1;
  const after = last ? last.offset + last.length : list.offset + 1;
  // What lies between the last entry and the bracket stays with that entry: its comment, perhaps its comma.
  const gap = text.slice(after, close).trimEnd();
  const hasComma = gap.replace(/\/\/.*|\/\*[^]*?\*\//g, "").includes(",");
  return `${text.slice(0, after)}${last && !hasComma ? "," : ""}${gap}\n  ${entry}\n${text.slice(close)}`;
}

/** One field to a line, as in the game's own files. */
function entryText(entry: object): string {
  const inline = (value: unknown): string =>
    JSON.stringify(value, null, 1)
      .replace(/(?<=\[)\n *|\n *(?=\])/g, "")
      .replace(/\n */g, " ");
  const fields = Object.entries(entry).filter(([, value]) => value !== undefined);
  return `{\n${fields.map(([key, value]) => `    "${key}": ${inline(value)}`).join(",\n")}\n  }`;
}
