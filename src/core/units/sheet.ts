import { entry, type Scene, truncate } from "../game.js";
import {
  BOOSTABLE,
  type Boostable,
  type Content,
  type Effect,
  type EffectSource,
  GEAR_SLOTS,
  type Makeup,
  STATS,
  type Totals,
} from "../model/index.js";

export interface Sourced<T extends Effect["type"]> {
  effect: Extract<Effect, { type: T }>;
  source: EffectSource;
  id: string;
}

type Standing = Exclude<Effect["type"], "boost">;

/** A unit's totals, and its other effects by type. Each list is in the order: passives, gear, modifiers, synergies, statuses. */
export type Sheet = { totals: Totals } & { [T in Standing]: Sourced<T>[] };

const sheets = new WeakMap<Makeup, { content: Content; makeup: Makeup; sheet: Sheet }>();

/** Cached until any part of the makeup is replaced. */
export function sheetOf(content: Content, unit: Makeup): Sheet {
  const cached = sheets.get(unit);
  if (cached?.content === content && isSame(cached.makeup, unit)) return cached.sheet;
  const { level, base, line, skills, gear, modifiers, auras, synergies, statuses } = unit;
  const makeup = { level, base, line, skills, gear, modifiers, auras, synergies, statuses };
  const sheet = writeSheet(content, makeup);
  sheets.set(unit, { content, makeup, sheet });
  return sheet;
}

export function maxHpOf({ content }: Pick<Scene, "content">, unit: Makeup): number {
  return sheetOf(content, unit).totals.maxHp;
}

export function isForbidden(content: Content, unit: Makeup, what: "defend" | "heal"): boolean {
  return sheetOf(content, unit).forbid.some(({ effect }) => effect.what === what);
}

function isSame(a: Makeup, b: Makeup): boolean {
  return (
    a.statuses === b.statuses &&
    a.level === b.level &&
    a.base === b.base &&
    a.line === b.line &&
    a.skills === b.skills &&
    a.gear === b.gear &&
    a.modifiers === b.modifiers &&
    a.auras === b.auras &&
    a.synergies === b.synergies
  );
}

const COLUMN = new Map(BOOSTABLE.map((stat, column) => [stat, column]));

/** Adds up flat and percent boosts, stat by stat. */
class Boosts {
  private readonly flat = BOOSTABLE.map(() => 0);
  private readonly percent = BOOSTABLE.map(() => 0);

  add(stat: Boostable, flat = 0, percent = 0): void {
    const column = COLUMN.get(stat) as number;
    (this.flat[column] as number) += flat;
    (this.percent[column] as number) += percent;
  }

  on(stat: Boostable, value: number): number {
    const column = COLUMN.get(stat) as number;
    return Math.max(0, ((value + (this.flat[column] as number)) * (100 + (this.percent[column] as number))) / 100);
  }
}

function writeSheet(content: Content, unit: Makeup): Sheet {
  const boosts = new Boosts();
  const lists: Omit<Sheet, "totals"> = { deal: [], take: [], forbid: [], resist: [], potency: [], on: [] };
  const note = (source: EffectSource, id: string, effects: readonly Effect[] = []): void => {
    for (const effect of effects) {
      if (effect.type === "boost") boosts.add(effect.stat, effect.flat, effect.percent);
      else (lists[effect.type] as Sourced<Standing>[]).push({ effect, source, id });
    }
  };

  for (const id of unit.skills) {
    const skill = entry(content.skills, id);
    if (skill.kind === "passive" && !skill.aura) note("passive", id, skill.effects);
  }
  for (const id of unit.auras) {
    const skill = entry(content.skills, id);
    if (skill.kind === "passive") note("passive", id, skill.effects);
  }
  let gearLuck = 0;
  for (const slot of GEAR_SLOTS) {
    const id = unit.gear[slot];
    if (id === undefined) continue;
    const { stats, effects } = entry(content.items, id);
    for (const stat of STATS) if (stat !== "luck" && stats?.[stat]) boosts.add(stat, stats[stat]);
    gearLuck += stats?.luck ?? 0;
    note("item", id, effects);
  }
  boosts.add("luck", Math.min(gearLuck, content.rules.battle.gearLuckCap));
  for (const id of unit.modifiers) note("modifier", id, entry(content.modifiers, id).effects);
  for (const id of unit.synergies) note("synergy", id, entry(content.synergies, id).effects);
  for (const { id } of unit.statuses) note("status", id, entry(content.statuses, id).effects);

  return { totals: totalUp(content, unit, boosts), ...lists };
}

function totalUp(content: Content, { base, line, level }: Makeup, boosts: Boosts): Totals {
  const { hp, physical, strategy: lore, crit } = content.rules.formulas;
  const stat = (name: keyof typeof base): number => truncate(boosts.on(name, base[name]));
  const [atk, cmd, int] = [stat("atk"), stat("cmd"), stat("int")];
  const [weapon, armor, strategy] = [stat("weapon"), stat("armor"), stat("strategy")];
  const defence = boosts.on("defence", cmd * physical.cmd + armor);
  return {
    atk,
    cmd,
    int,
    spd: stat("spd"),
    luck: stat("luck"),
    weapon,
    armor,
    strategy,
    maxHp: Math.max(1, truncate(boosts.on("maxHp", line?.hp ?? cmd * hp.cmd + level * hp.level + hp.base))),
    attack: boosts.on("attack", (line?.damage ?? atk * physical.atk) + weapon),
    defence,
    strategyPower: int * lore.int + strategy,
    resistance: int * lore.resistInt + cmd * lore.resistCmd,
    block: boosts.on("block", defence),
    crit: Math.min(100, (atk * 100) / crit.atkForCertain),
  };
}
