// The build checks data/ once and keeps the result beside the bytes it came from, so that a launch need not load the checks.
// Comparing those bytes is cheaper than hashing them, and dates do not survive packing.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type ContentLists, FILES } from "../content/index.js";
import type { Sprite } from "../core/index.js";
import { packageRoot } from "./root.js";

const sourceFile = (root: string): string => join(root, "dist", "checked-data.bin");
const resultFile = (root: string): string => join(root, "dist", "checked-data.json");
/** A line for each sprite: its id, a space and its JSON. */
const spritesFile = (root: string): string => join(root, "dist", "checked-sprites.txt");

function sourceBytes(root: string): Buffer {
  const folder = join(root, "data");
  return Buffer.concat(Object.values(FILES).flatMap((file) => [readFileSync(join(folder, file)), Buffer.of(0)]));
}

export function writeSnapshot(lists: ContentLists, root = packageRoot()): void {
  writeFileSync(resultFile(root), JSON.stringify({ ...lists, sprites: [] }));
  writeFileSync(spritesFile(root), lists.sprites.map((sprite) => `${sprite.id} ${JSON.stringify(sprite)}`).join("\n"));
  writeFileSync(sourceFile(root), sourceBytes(root));
}

export function readSnapshot(root = packageRoot()): ContentLists | null {
  try {
    if (!sourceBytes(root).equals(readFileSync(sourceFile(root)))) return null;
    const lists = JSON.parse(readFileSync(resultFile(root), "utf8")) as ContentLists;
    return { ...lists, sprites: readFileSync(spritesFile(root), "latin1").split("\n").map(lazySprite) };
  } catch {
    // The full reader runs next, and says what is wrong.
    return null;
  }
}

/** Parsing every picture would take half as long again as the rest of the data, so each waits for its first use. */
function lazySprite(line: string): Sprite {
  const id = line.slice(0, line.indexOf(" "));
  let isParsed = false;
  const parsed = (sprite: Sprite): Sprite => {
    if (!isParsed) Object.assign(sprite, JSON.parse(Buffer.from(line.slice(id.length), "latin1").toString()));
    isParsed = true;
    return sprite;
  };
  return new Proxy<Sprite>(
    { id },
    {
      get: (sprite, key) => (key === "id" ? id : parsed(sprite)[key as keyof Sprite]),
      ownKeys: (sprite) => Reflect.ownKeys(parsed(sprite)),
    },
  );
}
