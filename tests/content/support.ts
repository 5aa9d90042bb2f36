import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ContentError } from "../../src/content/index.js";
import { tempDir } from "../support/cli.js";

export const BAT = {
  id: "test-bat",
  name: "Test Bat",
  glyph: "b",
  emoji: "🦇",
  size: "small",
  minLevel: 3,
  hp: { base: 40, perLevel: 12 },
  damage: { base: 10, perLevel: 3 },
  exp: { base: 30, perLevel: 2 },
  speed: 1.5,
  behaviour: "chase",
  troop: "cavalry",
  spawn: { chance: 1000 },
};

/** A folder of these files. Anything but text and bytes is written as JSON. */
export function packOf(files: Record<string, unknown>) {
  const folder = tempDir();
  for (const [name, held] of Object.entries(files)) {
    const raw = typeof held === "string" || held instanceof Uint8Array;
    writeFileSync(join(folder, name), raw ? held : JSON.stringify(held, null, 2));
  }
  return folder;
}

export function errorOf(read: () => unknown): ContentError {
  try {
    read();
  } catch (error) {
    if (error instanceof ContentError) return error;
    throw error;
  }
  throw new Error("It was accepted.");
}

/** Each mistake as `field code`. */
export function mistakesOf(read: () => unknown) {
  return errorOf(read).problems.map(({ field, code }) => `${field} ${code}`.trim());
}
