import { entry, truncate } from "../game.js";
import {
  type Ai,
  type Content,
  FRONT_ROW,
  type GearSlot,
  type Intent,
  MAX_SIDE,
  type Mind,
  NO_STATS,
  type Rank,
  type Stat,
  type StatLine,
  STATS,
  type Troop,
  type Unit,
} from "../model/index.js";
import { maxHpOf } from "./sheet.js";

/** A level-1 infantryman with no stats at all, and no HP until it is `refreshed`. */
export function blankUnit(id: string, side: Unit["side"]): Unit {
  return {
    id,
    side,
    kind: null,
    rank: "normal",
    troop: "infantry",
    elements: [],
    slot: 0,
    level: 1,
    base: NO_STATS,
    line: null,
    skills: [],
    gear: {},
    modifiers: [],
    talents: [],
    relics: [],
    handicaps: [],
    auras: [],
    synergies: [],
    statuses: [],
    hp: 0,
    exp: 0,
    block: 0,
    guard: null,
    focus: false,
    cooldowns: {},
    winding: null,
    lastStandUsed: false,
    steady: false,
    mind: side === "foes" ? newMind("reckless") : null,
  };
}

/** h0, h1... or f0, f1... */
export function unitId(side: Unit["side"], index: number): string {
  return `${side === "party" ? "h" : "f"}${index}`;
}

export function newMind(ai: Ai): Mind {
  return { ai, intent: idleIntent(1), later: [], shaken: false, phased: false, fled: false, summoned: false };
}

export function idleIntent(turn: number): Intent {
  return {
    action: "wait",
    turn,
    skill: null,
    risk: "normal",
    target: null,
    crit: false,
    interrupted: false,
    shown: false,
  };
}

export function refreshed(content: Content, unit: Unit): Unit {
  unit.hp = maxHpOf({ content }, unit);
  return unit;
}

export function newHero(content: Content, id: string, kind: string, level: number, tier: number): Unit {
  const hero = entry(content.heroes, kind);
  return refreshed(content, {
    ...blankUnit(id, "party"),
    kind,
    troop: hero.troop,
    elements: [...(hero.elements ?? [])],
    level,
    base: heroStats(content, kind, level),
    skills: [...hero.skills],
    gear: gearFrom(content, hero.kits[tier - 1] ?? hero.kits.at(-1) ?? []),
  });
}

export function heroStats(content: Content, kind: string, level: number): Record<Stat, number> {
  return statsAt(entry(content.heroes, kind).stats, level - 1);
}

export function newMonster(
  content: Content,
  id: string,
  kind: string,
  level: number,
  difficulty: number,
  handicaps: readonly string[] = [],
): Unit {
  const monster = entry(content.monsters, kind);
  const { hp, damage } = monsterStats(content, kind, level, difficulty);
  const base = statsAt(monster.stats ?? {}, level);
  for (const stat of STATS) base[stat] = truncate(base[stat] * (monster.might ?? 1));
  // Strategy has no damage line for difficulty to scale, so the surplus comes as a bonus.
  base.strategy = truncate(base.int * content.rules.formulas.strategy.int * (difficulty - 1));
  return refreshed(content, {
    ...blankUnit(id, "foes"),
    kind,
    rank: monster.rank ?? "normal",
    troop: monster.troop,
    elements: [...(monster.elements ?? [])],
    level,
    base,
    line: { hp, damage },
    handicaps,
    skills: [...(monster.skills ?? [])],
    gear: gearFrom(content, monster.equipment ?? []),
    mind: newMind(monster.ai ?? "reckless"),
  });
}

/** The rules of a rank that hold for the heroes, or for one sort of foe. */
export function handicapsAt(content: Content, rank: number, whom: "party" | Rank): string[] {
  return [...content.ranks.values()]
    .slice(0, rank)
    .flatMap(({ id, party, foes, only }) =>
      (whom === "party" ? party : (only?.includes(whom) ?? true) && foes) ? id : [],
    );
}

/** A monster's own lines, before its equipment. */
export function monsterStats(
  content: Content,
  kind: string,
  level: number,
  difficulty = 1,
): { hp: number; damage: number; exp: number } {
  const monster = entry(content.monsters, kind);
  const scaled = (line: StatLine): number =>
    truncate(truncate(lineAt(line, level) * difficulty) * (monster.might ?? 1));
  const rank = content.rules.experience.rank[monster.rank ?? "normal"];
  return { hp: scaled(monster.hp), damage: scaled(monster.damage), exp: truncate(lineAt(monster.exp, level) * rank) };
}

export function gearFrom(content: Content, items: readonly string[]): Partial<Record<GearSlot, string>> {
  const gear: Partial<Record<GearSlot, string>> = {};
  for (const id of items) {
    const { slot } = entry(content.items, id);
    if (slot) gear[slot] = id;
  }
  return gear;
}

export function prefersBackRow(troop: Troop): boolean {
  return troop === "archer" || troop === "strategist";
}

export const SLOTS: readonly number[] = Array.from({ length: MAX_SIDE }, (_, slot) => slot);

/** Each row's slots, where `front` fit in the front one. */
export function rowsWith(front: number): { front: number[]; back: number[] } {
  return { front: SLOTS.slice(0, front), back: SLOTS.slice(front).map((slot) => slot - front + FRONT_ROW) };
}

/** The best free slot for a newcomer: archers and strategists stand behind whoever holds the front. */
export function slotFor(troop: Troop, side: readonly Unit[], width = FRONT_ROW): number | undefined {
  const { front, back } = rowsWith(width);
  const sheltered = prefersBackRow(troop) && side.some((unit) => unit.slot < FRONT_ROW);
  return (sheltered ? [...back, ...front] : [...front, ...back]).find((slot) =>
    side.every((unit) => unit.slot !== slot),
  );
}

/** Gives every unit a slot, those who fight hand to hand first. */
export function formUp(side: readonly Unit[]): void {
  const placed: Unit[] = [];
  for (const unit of side.toSorted((a, b) => Number(prefersBackRow(a.troop)) - Number(prefersBackRow(b.troop)))) {
    unit.slot = slotFor(unit.troop, placed) ?? 0;
    placed.push(unit);
  }
}

function lineAt(line: StatLine | undefined, steps: number): number {
  return line ? truncate(line.base + steps * line.perLevel) : 0;
}

function statsAt({ atk, cmd, int, spd }: Partial<Record<Stat, StatLine>>, steps: number): Record<Stat, number> {
  return {
    ...NO_STATS,
    atk: lineAt(atk, steps),
    cmd: lineAt(cmd, steps),
    int: lineAt(int, steps),
    spd: lineAt(spd, steps),
  };
}
