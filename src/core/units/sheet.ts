import { entry, type Scene, truncate } from "../game.js";
import {
  BOOSTABLE,
  type Boostable,
  type Content,
  type Effect,
  type EffectSource,
  GEAR_SLOTS,
  type Makeup,
  type Stat,
  type Status,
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

/** The sheet of one makeup, and those of the same makeup under statuses, each a status further. */
interface Shelf {
  sheet: Sheet | undefined;
  under: Map<string, Shelf>;
}

const shelves = new WeakMap<Makeup["base"], { content: Content; makeup: Makeup; shelf: Shelf }>();

/** Cached until a part of the makeup is replaced. Statuses come and go all battle long, so each set of them is kept. */
export function sheetOf(content: Content, unit: Makeup): Sheet {
  let cached = shelves.get(unit.base);
  if (cached === undefined || cached.content !== content || !isSame(cached.makeup, unit)) {
    const { level, base, line, skills, gear, modifiers, auras, synergies } = unit;
    const makeup = { level, base, line, skills, gear, modifiers, auras, synergies, statuses: [] };
    shelves.set(base, (cached = { content, makeup, shelf: { sheet: undefined, under: new Map() } }));
  }
  let { shelf } = cached;
  for (let index = 0; index < unit.statuses.length; index++) {
    const { id } = unit.statuses[index] as Status;
    let next = shelf.under.get(id);
    if (next === undefined) {
      next = entry(content.statuses, id).effects ? { sheet: undefined, under: new Map() } : shelf;
      shelf.under.set(id, next);
    }
    shelf = next;
  }
  return (shelf.sheet ??= writeSheet(content, unit));
}

export function maxHpOf({ content }: Pick<Scene, "content">, unit: Makeup): number {
  return sheetOf(content, unit).totals.maxHp;
}

export function isForbidden(content: Content, unit: Makeup, what: "defend" | "heal"): boolean {
  return sheetOf(content, unit).forbid.some(({ effect }) => effect.what === what);
}

function isSame(a: Makeup, b: Makeup): boolean {
  return (
    a.level === b.level &&
    a.line === b.line &&
    a.gear === b.gear &&
    a.skills === b.skills &&
    isSameList(a.modifiers, b.modifiers) &&
    isSameList(a.auras, b.auras) &&
    isSameList(a.synergies, b.synergies)
  );
}

function isSameList(a: readonly string[], b: readonly string[]): boolean {
  return a === b || (a.length === 0 && b.length === 0);
}

const NO_BOOSTS = BOOSTABLE.map(() => 0);
const COLUMN = new Map(BOOSTABLE.map((stat, column) => [stat, column]));

/** Adds up flat and percent boosts, stat by stat. */
class Boosts {
  private readonly flat = NO_BOOSTS.slice();
  private readonly percent = NO_BOOSTS.slice();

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
    for (const stat in stats) if (stat !== "luck") boosts.add(stat as Stat, stats[stat as Stat]);
    gearLuck += stats?.luck ?? 0;
    note("item", id, effects);
  }
  boosts.add("luck", Math.min(gearLuck, content.rules.battle.gearLuckCap));
  for (const id of unit.modifiers) note("modifier", id, entry(content.modifiers, id).effects);
  for (const id of unit.synergies) note("synergy", id, entry(content.synergies, id).effects);
  for (const { id } of unit.statuses) note("status", id, entry(content.statuses, id).effects);

  const { deal, take, forbid, resist, potency, on } = lists;
  return { totals: totalUp(content, unit, boosts), deal, take, forbid, resist, potency, on };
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
