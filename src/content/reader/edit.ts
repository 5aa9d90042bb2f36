import { applyEdits, findNodeAtLocation, type JSONPath, modify, type Node, parseTree } from "jsonc-parser";
import type { Monster } from "../../core/index.js";
import { must } from "../../lib/index.js";
import { tidyId } from "./tidy.js";

export type MonsterEdit = Pick<Monster, "id"> & Partial<Monster>;

/** `whole` replaces an entry of the same id; `fields` sets only the fields given. Either adds one that is not there. */
export type EditMode = "whole" | "fields";

/** Edits the text of a sound file of monsters, and keeps its author's comments and layout. */
export function editMonsters(text: string, edits: readonly MonsterEdit[], mode: EditMode): string {
  return edits.reduce((result, edit) => edited(result, edit, mode), asList(text));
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
