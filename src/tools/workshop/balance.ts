import {
  bossesOf,
  type Content,
  type Monster,
  monsterStats,
  type Rank,
  stageAt,
  type StatLine,
} from "../../core/index.js";
import yardstick from "../../../data/yardstick.json" with { type: "json" };
import { clamp, must, sum } from "../../lib/index.js";
import { stageForLevel } from "../sim/index.js";
import { fitLine, middling } from "./lines.js";
import { type Bout, boutsOf, type Measures, spar, withMonster } from "./sparring.js";

/** Each line of a monster, and the measure that it sets. */
export const MEASURE_OF = { hp: "actionsToKill", damage: "hitPercent", exp: "killsPerLevel" } as const;
export type LineName = keyof typeof MEASURE_OF;
export type Measure = (typeof MEASURE_OF)[LineName];
export const LINE_NAMES = Object.keys(MEASURE_OF) as LineName[];

export type Band = [low: number, high: number];
export type Rating = "low" | "ok" | "high";

export interface LevelReport extends Measures {
  level: number;
  bands: Record<Measure, Band>;
  /** Null where nothing could be measured. */
  verdicts: Record<Measure, Rating | null>;
}

export interface BalanceReport {
  id: string;
  rank: Rank;
  trials: number;
  /** The dungeon in which the runs that it was measured for start. */
  dungeon: string;
  levels: LevelReport[];
  /** Lines to replace those that are out of band, and the same fights with them. Null if there is nothing to gain. */
  suggestion: { lines: Partial<Record<LineName, StatLine>>; levels: LevelReport[] } | null;
}

export const USUAL_TRIALS = 50;
/** The fights in each round of the search, rough ones first, and the most that one round may scale a number by. Steps are damped, or HP would swing to and fro. */
const SEARCH = { trials: [5, 5, 10, 10, 25], stride: 10, damping: 0.7 };

/** The yardstick has no fixed band for experience, so that one lies around what the monsters met beside this one give. */
function killsBand(content: Content, monster: Monster, { level, dungeon: start, expToLevel }: Bout): Band {
  const { dungeon } = stageAt(content, start, stageForLevel(content, start, level));
  const ofRank = [...content.monsters.values()].filter(
    (other) => other.id !== monster.id && rankOf(other) === rankOf(monster),
  );
  const local = ofRank.filter(
    ({ id, spawn }) => bossesOf(dungeon).includes(id) || (spawn && (spawn.zones?.includes(dungeon.id) ?? true)),
  );
  const peers = [local, ofRank].find((some) => some.length > 0) ?? [monster];
  const expOf = (peer: Monster): number => monsterStats(withMonster(content, peer), peer.id, level).exp;
  const kills = expToLevel / Math.max(1, expOf(middling(peers, expOf) ?? monster));
  const { killsLeeway } = yardstick;
  return [Math.floor((10 * kills) / killsLeeway) / 10, Math.ceil(10 * kills * killsLeeway) / 10];
}

function rankOf(monster: Monster): Rank {
  return monster.rank ?? "normal";
}

function bandsFor(content: Content, monster: Monster, bout: Bout): Record<Measure, Band> {
  return {
    actionsToKill: yardstick.actionsToKill[rankOf(monster)] as Band,
    hitPercent: yardstick.hitPercent as Band,
    killsPerLevel: killsBand(content, monster, bout),
  };
}

function judge(content: Content, monster: Monster, bout: Bout, trials: number): LevelReport {
  const measures = spar(content, monster, bout, trials);
  const bands = bandsFor(content, monster, bout);
  const verdict = (measure: Measure): Rating | null => {
    const [value, [low, high]] = [measures[measure], bands[measure]];
    return value === null ? null : value < low ? "low" : value > high ? "high" : "ok";
  };
  const verdicts = {
    actionsToKill: verdict("actionsToKill"),
    hitPercent: verdict("hitPercent"),
    killsPerLevel: verdict("killsPerLevel"),
  };
  return { level: bout.level, ...measures, bands, verdicts };
}

function middle([low, high]: Band): number {
  return low > 0 ? Math.sqrt(low * high) : high / 2;
}

/** Fights, corrects and fights again, since armour, skills and overkill keep the measures from being proportional. */
function idealAt(content: Content, monster: Monster, bout: Bout): Record<LineName, number> {
  const bands = bandsFor(content, monster, bout);
  const step = (measured: number | null, band: Band): number =>
    measured === null ? 1 : clamp((middle(band) / measured) ** SEARCH.damping, 1 / SEARCH.stride, SEARCH.stride);
  const flat = (value: number): StatLine => ({ base: Math.max(1, value), perLevel: 0 });
  // The designer's own numbers are no safe start: they may end the fight before anything is measured.
  let [hp, damage] = [100 + 30 * bout.level, 10 + 2 * bout.level];
  for (const trials of SEARCH.trials) {
    const trial = { ...monster, hp: flat(hp), damage: flat(damage) };
    const { actionsToKill, hitPercent } = spar(content, trial, bout, trials);
    hp *= step(actionsToKill, bands.actionsToKill);
    damage *= step(hitPercent, bands.hitPercent);
  }
  const exp = bout.expToLevel / middle(bands.killsPerLevel) / (content.rules.experience.rank[rankOf(monster)] || 1);
  return { hp, damage, exp };
}

/** The lines that put a monster nearest the middle of every band. */
export function idealLines(
  content: Content,
  monster: Monster,
  bouts = boutsOf(content, monster),
): Record<LineName, StatLine> {
  const ideals = bouts.map((bout) => ({ level: bout.level, ...idealAt(content, monster, bout) }));
  const fit = (name: LineName): StatLine =>
    fitLine(ideals.map((ideal) => ({ level: ideal.level, value: ideal[name] })));
  return { hp: fit("hp"), damage: fit("damage"), exp: fit("exp") };
}

export function isInBand(levels: readonly LevelReport[]): boolean {
  return levels.every(({ verdicts }) => Object.values(verdicts).every((verdict) => verdict === "ok"));
}

/** How far a line's measure lies outside its band, in doublings over all the levels. */
function straying(levels: readonly LevelReport[], name: LineName): number {
  return sum(levels, (row) => {
    const [value, [low, high]] = [row[MEASURE_OF[name]], row.bands[MEASURE_OF[name]]];
    return value ? Math.abs(Math.log2(value / clamp(value, low, high))) : Infinity;
  });
}

export function assess(
  content: Content,
  monster: Monster,
  { levels: asked, trials = USUAL_TRIALS }: { levels?: readonly number[]; trials?: number } = {},
): BalanceReport {
  const bouts = boutsOf(content, monster, asked);
  const judged = (lines: Partial<Monster>): LevelReport[] =>
    bouts.map((bout) => judge(content, { ...monster, ...lines }, bout, trials));
  const levels = judged({});
  const report = {
    id: monster.id,
    rank: rankOf(monster),
    trials,
    dungeon: must(bouts[0]).dungeon,
    levels,
    suggestion: null,
  };
  if (isInBand(levels)) return report;

  const ideal = idealLines(content, monster, bouts);
  const withIdeal = judged(ideal);
  const better = LINE_NAMES.filter((name) => straying(withIdeal, name) < straying(levels, name));
  if (better.length === 0) return report;
  const lines = Object.fromEntries(better.map((name) => [name, ideal[name]]));
  return { ...report, suggestion: { lines, levels: better.length === LINE_NAMES.length ? withIdeal : judged(lines) } };
}
