import { entry } from "../game.js";
import type { Content, Feat, Unlocks } from "../model/index.js";

export function totalClears(unlocks: Unlocks): number {
  return Object.values(unlocks.clears).reduce((total, count) => total + count, 0);
}

function earned(content: Content, { feats = {} }: Unlocks): Feat[] {
  return Object.keys(feats).flatMap((id) => content.feats.get(id) ?? []);
}

/** A hero is opened by clears or by a feat, whichever comes first. */
export function isHeroOpen(content: Content, id: string, unlocks: Unlocks): boolean {
  const { clears = 0, dungeon } = entry(content.heroes, id).unlock ?? {};
  return (
    (totalClears(unlocks) >= clears && (dungeon === undefined || (unlocks.clears[dungeon] ?? 0) > 0)) ||
    earned(content, unlocks).some(({ opens }) => opens?.hero === id)
  );
}

export function isDungeonOpen(content: Content, id: string, unlocks: Unlocks): boolean {
  return totalClears(unlocks) >= (entry(content.dungeons, id).clearsToOpen ?? 0);
}

/** The relics that a run may start with. */
export function openRelics(content: Content, unlocks: Unlocks): string[] {
  return [...new Set(earned(content, unlocks).flatMap(({ opens }) => opens?.relic ?? []))];
}

/** The highest rank that a run from this dungeon may have. */
export function topRank(content: Content, dungeon: string, { ranks = {} }: Unlocks): number {
  return Math.min(content.ranks.size, ranks[dungeon] ?? 0);
}
