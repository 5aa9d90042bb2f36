// What a player has met and earned, for the collection on screen and in line mode.

import { bossesOf, type Content, type Dungeon, entry, type Monster } from "../core/index.js";
import type { Profile } from "../session/index.js";
import {
  describeEvent,
  describeFeat,
  describeMonster,
  describeRelic,
  type Description,
  type Voice,
} from "../text/index.js";

export const COLLECTION = ["bestiary", "bosses", "relics", "events"] as const;
export type Shelf = (typeof COLLECTION)[number] | "feats";

export interface Exhibit {
  id: string;
  /** Met, held or earned. */
  isHad: boolean;
  /** A foe's numbers are for so many levels above its lowest. */
  describe: (raised?: number) => Description;
}

export function exhibitsOn(shelf: Shelf, say: Voice, profile: Profile): Exhibit[] {
  const { content } = say;
  const list = (ids: Iterable<string>, had: readonly string[], describe: typeof describeFeat): Exhibit[] =>
    [...ids].map((id) => ({ id, isHad: had.includes(id), describe: () => describe(say, id) }));
  if (shelf === "feats") return list(content.feats.keys(), Object.keys(profile.feats), describeFeat);
  if (shelf === "relics") return list(content.relics.keys(), profile.collection.relics, describeRelic);
  if (shelf === "events") return list(content.events.keys(), profile.collection.events, describeEvent);
  const bosses = [...new Set([...content.dungeons.values()].flatMap(bossesOf))].map((id) =>
    entry(content.monsters, id),
  );
  const others = [...content.monsters.values()].filter((monster) => !bosses.includes(monster));
  return (shelf === "bosses" ? bosses : others.sort((a, b) => a.minLevel - b.minLevel)).map((monster) => ({
    id: monster.id,
    isHad: Object.hasOwn(profile.bestiary, monster.id),
    describe: (raised = 0) =>
      describeMonster(say, monster.id, monster.minLevel + raised, difficultyOf(content, monster)),
  }));
}

/** As "12/40". */
export function countHad(shelves: readonly Shelf[], say: Voice, profile: Profile): string {
  const all = shelves.flatMap((shelf) => exhibitsOn(shelf, say, profile));
  return `${all.filter(({ isHad }) => isHad).length}/${all.length}`;
}

/** A monster that lives in one dungeon is shown as strong as it is there. */
function difficultyOf({ dungeons }: Content, monster: Monster): number {
  const homes = [...dungeons.values()].filter(
    (dungeon) => bossesOf(dungeon).includes(monster.id) || monster.spawn?.zones?.includes(dungeon.id),
  );
  return homes.length === 1 ? (homes[0] as Dungeon).difficulty : 1;
}
