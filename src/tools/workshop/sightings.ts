import { buildFloor, type Content, type Monster } from "../../core/index.js";
import { must } from "../../lib/index.js";
import { hauntsOf } from "./sparring.js";

const FLOORS_SAMPLED = 30;

/** How often a monster of `content` really turns up, from floors built for the purpose. Null if it can turn up nowhere. */
export function sightingsOf(content: Content, monster: Monster): { found: number; floors: number } | null {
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
  return { found: found.length, floors: floors.length };
}
