import { startingDungeons } from "../../content/index.js";
import {
  bossesOf,
  type Content,
  expToLevel,
  type Monster,
  monsterStats,
  type ScenarioUnit,
  type Stage,
  typicalParty,
} from "../../core/index.js";
import { sum } from "../../lib/index.js";
import { playBatch, stageForLevel, stagesFrom } from "../sim/index.js";

/** A level at which a monster is met, and the party that typically meets it there. */
export interface Bout {
  level: number;
  /** The dungeon that the run starts in, whose difficulty holds. */
  dungeon: string;
  party: ScenarioUnit[];
  /** What that party needs for its next level. */
  expToLevel: number;
}

export interface Measures {
  hp: number;
  damage: number;
  exp: number;
  /** Null where the heroes never got to hurt it. */
  actionsToKill: number | null;
  /** Of a hero's max HP, for its average blow that lands. Null where none did. */
  hitPercent: number | null;
  killsPerLevel: number | null;
}

/** A stage, and the dungeon that its run starts in. */
export type Haunt = Stage & { start: string };

const LEVELS_SHOWN = 6;

export function withMonster(content: Content, monster: Monster): Content {
  return { ...content, monsters: new Map(content.monsters).set(monster.id, monster) };
}

/** The stages of every kind of run in which a monster can be met, in the order of their levels. */
export function hauntsOf(content: Content, monster: Monster): Haunt[] {
  const stages = startingDungeons(content).flatMap(({ id }) =>
    stagesFrom(content, id).map((stage) => ({ ...stage, start: id })),
  );
  const lairs = stages.filter(
    ({ dungeon, floor }) => bossesOf(dungeon).includes(monster.id) && floor === dungeon.floors,
  );
  if (lairs.length > 0) return lairs;
  const zones = monster.spawn?.zones;
  return stages
    .filter(({ dungeon, areaLevel }) => areaLevel >= monster.minLevel && (zones?.includes(dungeon.id) ?? true))
    .sort((a, b) => a.areaLevel - b.areaLevel);
}

function boutAt(content: Content, start: string, level: number): Bout {
  const party = typicalParty(content, start, stageForLevel(content, start, level));
  return { level, dungeon: start, party, expToLevel: expToLevel(content, party[0]?.level ?? 1) };
}

/** At the levels asked for, or else at a few spread over those at which it is met. */
export function boutsOf(content: Content, monster: Monster, levels?: readonly number[]): Bout[] {
  const haunts = hauntsOf(content, monster);
  const ladder = content.rules.start.dungeon;
  const start = haunts.some((haunt) => haunt.start === ladder) ? ladder : (haunts[0]?.start ?? ladder);
  const met = haunts.filter((haunt) => haunt.start === start).map(({ areaLevel }) => areaLevel);
  const spread = Array.from(
    { length: LEVELS_SHOWN },
    (_, step) => met[Math.round((step * (met.length - 1)) / (LEVELS_SHOWN - 1))] ?? monster.minLevel,
  );
  return [...new Set(levels ?? spread)].map((level) => boutAt(content, start, level));
}

/** The monster alone against the party, whose every roll is Normal. A fight that is not finished counts for the part that is. */
export function spar(game: Content, monster: Monster, bout: Bout, trials: number): Measures {
  const { level, dungeon, party } = bout;
  const content = withMonster(game, monster);
  const scenario = { party, foes: [{ monster: monster.id, level }] };
  const series = { bot: "normal", count: trials, seed: "1", dungeon, scenario } as const;
  const fights = playBatch({ kind: "trial", content, series }, { from: 0, to: trials });
  const ratio = (top: number, bottom: number): number | null =>
    bottom > 0 ? Math.round((10 * top) / bottom) / 10 : null;
  const total = (field: "heroActions" | "foeHpTaken" | "foeHits" | "foeHitShares"): number =>
    sum(fights, (fight) => fight[field]);
  const { hp, damage, exp } = monsterStats(content, monster.id, level);
  return {
    hp,
    damage,
    exp,
    actionsToKill: ratio(total("heroActions"), total("foeHpTaken")),
    hitPercent: ratio(100 * total("foeHitShares"), total("foeHits")),
    killsPerLevel: ratio(bout.expToLevel, exp),
  };
}
