import { buildFloor, type Content, type Monster } from "../core/index.js";
import { must } from "../lib/index.js";
import { hauntsOf } from "./sparring.js";

export interface Sightings {
  /** Of the floors where it may spawn. */
  share: number;
  /** A floor that has it. */
  example: { seed: string; start: string; stage: number } | null;
}

const FLOORS_SAMPLED = 60;

/** How often a monster of `content` really turns up, from floors built for the purpose. Null if it can turn up nowhere. */
export function sightingsOf(content: Content, monster: Monster): Sightings | null {
  const haunts = hauntsOf(content, monster).filter(
    ({ dungeon, floor }) => dungeon.layout === "descent" || floor < dungeon.floors,
  );
  if (!monster.spawn?.chance || haunts.length === 0) return null;
  const floors = Array.from({ length: FLOORS_SAMPLED }, (_, index) => {
    const { start, number } = must(haunts[Math.floor((index * haunts.length) / FLOORS_SAMPLED)]);
    return { seed: String(index + 1), start, stage: number };
  });
  const found = floors.filter(({ seed, start, stage }) =>
    buildFloor(content, seed, start, stage).packs.some(({ foes }) => foes.some(({ kind }) => kind === monster.id)),
  );
  return { share: found.length / floors.length, example: found[0] ?? null };
}
