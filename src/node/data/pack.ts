import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { FILES, type Part, PARTS, type Report, wholeFile } from "../../content/index.js";
import { nearest } from "../../lib/index.js";
import { reportUnreadable } from "./input.js";

/** A part answers to its file's name and to its own: enemies.json and monsters.json. */
const NAMES = new Map(PARTS.flatMap((part) => [FILES[part], `${part}.json`].map((name) => [name, part] as const)));

export interface PackFiles {
  files: Partial<Record<Part, string>>;
  /** JSON files that are no part of a pack, such as scenarios kept with it. */
  others: string[];
}

export function listPack(report: Report, folder: string): PackFiles {
  const pack: PackFiles = { files: {}, others: [] };
  for (const name of jsonFilesIn(report, folder)) {
    const file = join(folder, name);
    const part = NAMES.get(name.toLowerCase().replace(/\.jsonc$/, ".json"));
    const twin = part && pack.files[part];
    if (twin) report.add(wholeFile(file), { code: "twin-file", params: { other: twin } });
    else if (part) pack.files[part] = file;
    else {
      const meant = misspeltName(name);
      if (meant) report.add(wholeFile(file), { code: "stray-file", params: { meant } });
      else pack.others.push(file);
    }
  }
  return pack;
}

/** Notepad's added .txt counts, so that such a file is noticed. */
function jsonFilesIn(report: Report, folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => /^[^.].*\.jsonc?(\.txt)?$/i.test(name))
      .filter((name) => !statSync(join(folder, name), { throwIfNoEntry: false })?.isFIFO())
      .sort();
  } catch (error) {
    reportUnreadable(report, folder, error);
    return [];
  }
}

function misspeltName(name: string): string | undefined {
  const stemOf = (file: string): string => file.replace(/\..*/, "");
  const stem = stemOf(name).replace(/y$/i, "ies");
  const meant = nearest(stem, [...NAMES.keys()].map(stemOf));
  // "trap-test.json" holds a table's name, but is no slip for it.
  return meant && Math.abs(meant.length - stem.length) <= 2 ? `${meant}.json` : undefined;
}
