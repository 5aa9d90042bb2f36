import type { Content, Dungeon } from "../core/index.js";

/** A run begins in a dungeon that no other leads to. */
export function startingDungeons({ dungeons }: Content): Dungeon[] {
  const all = [...dungeons.values()];
  return all.filter(({ id }) => !all.some(({ next }) => next === id));
}
