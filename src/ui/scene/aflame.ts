import type { Content } from "../../core/index.js";

/** A foe of the fire element, such as the Burning Bug, glows and throws sparks, on the map and in battle. */
export function isAflame(content: Content, kind: string | null): boolean {
  return content.monsters.get(kind ?? "")?.elements?.includes("fire") ?? false;
}
