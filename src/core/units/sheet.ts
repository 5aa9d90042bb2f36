import { getOrCreate, must, sum } from "../../lib/index.js";
import { entry, percentOf, type ReadonlyGame, truncate } from "../game.js";
import {
  type ActiveSkill,
  type Bendable,
  type Boostable,
  type Content,
  type Effect,
  type EffectSource,
  type Forbidden,
  GEAR_SLOTS,
  type Item,
  type Makeup,
  NO_STATS,
  type Risk,
  RISKS,
  type Stat,
  STATS,
  type Totals,
} from "../model/index.js";

export interface Sourced<T extends Effect["type"]> {
  effect: Effect & { type: T };
  source: EffectSource;
  id: string;
}

/** All that follows from a unit's makeup. Effects are in the order: passives, talents, gear, modifiers, relics, ranks, synergies, statuses. */
export type Sheet = { totals: Totals; actives: ActiveSkill[]; relics: Makeup["relics"] } & {
  [T in Effect["type"]]: Sourced<T>[];
};

interface Known {
  content: Content;
  makeup: Makeup;
  byStatuses: Map<string, Sheet>;
  last?: { statuses: Makeup["statuses"]; sheet: Sheet };
}

/** By a unit's base stats, and then by the ids of its statuses. A copy of a unit finds its original's sheets here too. */
const sheets = new WeakMap<Makeup["base"], Known>();

/** Cached until a part of the makeup is replaced. */
export function sheetOf(content: Content, unit: Makeup): Sheet {
  let known = sheets.get(unit.base);
  if (known?.content !== content || !isSameMakeup(known.makeup, unit))
    sheets.set(unit.base, (known = { content, makeup: { ...unit }, byStatuses: new Map(), last: undefined }));
  const { statuses } = unit;
  if (known.last?.statuses !== statuses) {
    const key = statuses.map(({ id }) => id).join();
    known.last = { statuses, sheet: getOrCreate(known.byStatuses, key, () => writeSheet(content, unit)) };
  }
  return known.last.sheet;
}

function isSameMakeup(a: Makeup, b: Makeup): boolean {
  return (
    a.level === b.level &&
    a.line === b.line &&
    a.gear === b.gear &&
    a.skills === b.skills &&
    a.modifiers === b.modifiers &&
    a.talents === b.talents &&
    a.relics === b.relics &&
    a.handicaps === b.handicaps &&
    a.auras === b.auras &&
    a.synergies === b.synergies
  );
}

export function maxHpOf({ content }: Pick<ReadonlyGame, "content">, unit: Makeup): number {
  return sheetOf(content, unit).totals.maxHp;
}

export function isForbidden(content: Content, unit: Makeup, what: Forbidden): boolean {
  return sheetOf(content, unit).forbid.some(({ effect }) => effect.what === what);
}

/** A party that has given up every risk keeps Normal. */
export function openRisks(content: Content, unit: Makeup): readonly Risk[] {
  const open = RISKS.filter((risk) => !isForbidden(content, unit, risk));
  return open.length > 0 ? open : ["normal"];
}

/** A number of the whole party, after whatever bends it. */
export function bent({ content, state }: ReadonlyGame, what: Bendable, value: number): number {
  return bentBy(content, must(state.party[0]), what, value);
}

/** The same, from any one hero, since relics and modifiers are the whole party's. */
export function bentBy(content: Content, hero: Makeup, what: Bendable, value: number): number {
  const bends = sheetOf(content, hero).bend;
  const percent = sum(bends, ({ effect }) => (effect.what === what ? effect.percent : 0));
  return percentOf(value, Math.max(0, 100 + percent));
}

function writeSheet(content: Content, unit: Makeup): Sheet {
  const effects: Omit<Sheet, "totals"> = {
    actives: [],
    relics: unit.relics,
    boost: [],
    deal: [],
    take: [],
    chance: [],
    factor: [],
    bend: [],
    forbid: [],
    resist: [],
    potency: [],
    on: [],
  };
  const add = (source: EffectSource, id: string, list: readonly Effect[] = []): void => {
    for (const effect of list) (effects[effect.type] as Sourced<Effect["type"]>[]).push({ effect, source, id });
  };
  for (const id of unit.skills) {
    const skill = entry(content.skills, id);
    if (skill.kind !== "passive") effects.actives.push(skill);
    else if (!skill.aura && !skill.against) add("passive", id, skill.effects);
  }
  for (const id of unit.auras) {
    const skill = entry(content.skills, id);
    if (skill.kind === "passive") add("passive", id, skill.effects);
  }
  for (const id of unit.talents) add("talent", id, entry(content.talents, id).effects);
  const worn = GEAR_SLOTS.flatMap((slot) => unit.gear[slot] ?? []).map((id) => entry(content.items, id));
  for (const item of worn) {
    add("item", item.id, item.effects);
    const skill = item.skill === undefined ? undefined : entry(content.skills, item.skill);
    if (skill && skill.kind !== "passive" && !effects.actives.includes(skill)) effects.actives.push(skill);
  }
  for (const id of unit.modifiers) add("modifier", id, entry(content.modifiers, id).effects);
  for (const id of unit.relics) add("relic", id, entry(content.relics, id).effects);
  for (const id of unit.handicaps) add("rank", id, entry(content.ranks, id)[unit.line ? "foes" : "party"]);
  for (const id of unit.synergies) add("synergy", id, entry(content.synergies, id).effects);
  for (const { id } of unit.statuses) add("status", id, entry(content.statuses, id).effects);
  return Object.assign(effects, { totals: totalsOf(content, unit, worn, effects.boost) });
}

function totalsOf(content: Content, { base, line, level }: Makeup, worn: Item[], boosts: Sheet["boost"]): Totals {
  const { hp, physical, strategy: lore, crit } = content.rules.formulas;
  const gear = { ...NO_STATS };
  for (const { stats } of worn) for (const [stat, value] of Object.entries(stats ?? {})) gear[stat as Stat] += value;
  gear.luck = Math.min(gear.luck, content.rules.battle.gearLuckCap);
  const boosted = (stat: Boostable, value: number): number => {
    let [flat, percent] = [0, 100];
    for (const { effect } of boosts) {
      if (effect.stat !== stat) continue;
      flat += effect.flat ?? 0;
      percent += effect.percent ?? 0;
    }
    return Math.max(0, ((value + flat) * percent) / 100);
  };
  const [atk = 0, cmd = 0, int = 0, spd = 0, luck = 0, weapon = 0, armor = 0, strategy = 0] = STATS.map((stat) =>
    truncate(boosted(stat, base[stat] + gear[stat])),
  );
  const defence = boosted("defence", cmd * physical.cmd + armor);
  return {
    atk,
    cmd,
    int,
    spd,
    luck,
    weapon,
    armor,
    strategy,
    maxHp: Math.max(1, truncate(boosted("maxHp", line?.hp ?? cmd * hp.cmd + level * hp.level + hp.base))),
    attack: boosted("attack", (line?.damage ?? atk * physical.atk) + weapon),
    defence,
    strategyPower: int * lore.int + strategy,
    resistance: int * lore.resistInt + cmd * lore.resistCmd,
    block: boosted("block", defence),
    crit: Math.min(100, (atk * 100) / crit.atkForCertain),
  };
}
