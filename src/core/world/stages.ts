import { must } from "../../lib/index.js";
import { entry, type ReadonlyGame } from "../game.js";
import type { Content, Dungeon, TypicalParty } from "../model/index.js";

export interface Stage {
  number: number;
  dungeon: Dungeon;
  /** The stage's number within its dungeon. */
  floor: number;
  areaLevel: number;
  tier: number;
}

/** The dungeons of a run that begins in `start`, in order. */
export function roundsOf(content: Content, start: string): Dungeon[] {
  const rounds = [entry(content.dungeons, start)];
  for (
    let next = rounds[0]?.next;
    next !== undefined && rounds.length < content.dungeons.size;
    next = rounds.at(-1)?.next
  ) {
    rounds.push(entry(content.dungeons, next));
  }
  return rounds;
}

export function stageCount(content: Content, start: string): number {
  return roundsOf(content, start).reduce((count, dungeon) => count + dungeon.floors, 0);
}

export function stageAt(content: Content, start: string, number: number): Stage {
  let dungeon = entry(content.dungeons, start);
  let floor = number;
  while (floor > dungeon.floors && dungeon.next !== undefined) {
    floor -= dungeon.floors;
    dungeon = entry(content.dungeons, dungeon.next);
  }
  const tier = dungeon.tiers.findLast(({ from }) => from <= floor)?.tier ?? 1;
  return { number, dungeon, floor, areaLevel: 2 * number - 1, tier };
}

export function stageOf({ content, state }: ReadonlyGame): Stage {
  return stageAt(content, state.dungeon, state.stage);
}

export function typicalAt({ dungeon: { typical }, number }: Pick<Stage, "dungeon" | "number">): TypicalParty {
  const before = must(typical.findLast((row) => row.stage <= number) ?? typical[0]);
  const after = typical.find((row) => row.stage > number) ?? before;
  const along = after.stage > before.stage ? (number - before.stage) / (after.stage - before.stage) : 0;
  const blend = (key: keyof TypicalParty): number => (before[key] ?? 1) * (1 - along) + (after[key] ?? 1) * along;
  const [level, weapon, armor] = [Math.round(blend("level")), Math.round(blend("weapon")), Math.round(blend("armor"))];
  const works = Math.round((before.works ?? 0) * (1 - along) + (after.works ?? 0) * along);
  return {
    stage: number,
    heroes: before.heroes,
    level,
    weapon,
    armor,
    works,
    edge: blend("edge"),
    threat: blend("threat"),
  };
}
