import { entry, truncate } from "../game.js";
import {
  type ActiveSkill,
  BOOSTABLE,
  type Boostable,
  type Content,
  type Effect,
  type EffectSource,
  GEAR_SLOTS,
  type Makeup,
  type Skill,
  type Stat,
  type Totals,
} from "../model/index.js";

export interface Sourced<T extends Effect["type"]> {
  effect: Extract<Effect, { type: T }>;
  source: EffectSource;
  id: string;
}

type Standing = Exclude<Effect["type"], "boost">;

/** What a unit's skills, gear and statuses give it at any level. Each list is in the order: passives, gear, modifiers, synergies, statuses. */
export type Traits = {
  boosts: Boosts;
  skillPace: number;
  actives: ActiveSkill[];
  mindsRisk: { dealing: boolean; taking: boolean };
} & { [T in Standing]: Sourced<T>[] };

/** A unit's totals, and its other effects by type. */
export type Sheet = Omit<Traits, "boosts"> & { totals: Totals };

/** The flat and the percent boosts on each stat, added up. */
class Boosts {
  /** A flat and a percent for each stat in turn. */
  private readonly sums = NO_BOOSTS.slice();

  add(stat: Boostable, flat = 0, percent = 0): void {
    const at = AT[stat];
    (this.sums[at] as number) += flat;
    (this.sums[at + 1] as number) += percent;
  }

  on(at: number, value: number): number {
    return Math.max(0, ((value + (this.sums[at] as number)) * (100 + (this.sums[at + 1] as number))) / 100);
  }
}

const NO_BOOSTS = BOOSTABLE.flatMap(() => [0, 0]);
/** Each stat's place among the sums. */
const AT = Object.fromEntries(BOOSTABLE.map((stat, index) => [stat, 2 * index])) as Record<Boostable, number>;

export function writeSheet(content: Content, unit: Makeup, traits: Traits): Sheet {
  const { boosts, skillPace, actives, mindsRisk, deal, take, forbid, resist, potency, on } = traits;
  return {
    totals: totalUp(content, unit, boosts),
    skillPace,
    actives,
    mindsRisk,
    deal,
    take,
    forbid,
    resist,
    potency,
    on,
  };
}

export function traitsOf(content: Content, unit: Makeup): Traits {
  const traits: Traits = {
    boosts: new Boosts(),
    skillPace: 1,
    actives: [],
    mindsRisk: { dealing: false, taking: false },
    deal: [],
    take: [],
    forbid: [],
    resist: [],
    potency: [],
    on: [],
  };
  let surplus = 0;
  for (const id of unit.skills) {
    const skill = entry(content.skills, id);
    surplus += surplusOf(content, skill);
    if (skill.kind !== "passive") traits.actives.push(skill);
    else if (!skill.aura) note(traits, "passive", id, skill.effects);
  }
  traits.skillPace += surplus;
  for (const id of unit.auras) {
    const skill = entry(content.skills, id);
    if (skill.kind === "passive") note(traits, "passive", id, skill.effects);
  }
  const { boosts } = traits;
  let gearLuck = 0;
  for (const slot of GEAR_SLOTS) {
    const id = unit.gear[slot];
    if (id === undefined) continue;
    const { stats, effects } = entry(content.items, id);
    for (const stat in stats) if (stat !== "luck") boosts.add(stat as Stat, stats[stat as Stat]);
    gearLuck += stats?.luck ?? 0;
    note(traits, "item", id, effects);
  }
  boosts.add("luck", Math.min(gearLuck, content.rules.battle.gearLuckCap));
  for (const id of unit.modifiers) note(traits, "modifier", id, entry(content.modifiers, id).effects);
  for (const id of unit.synergies) note(traits, "synergy", id, entry(content.synergies, id).effects);
  for (const { id } of unit.statuses) note(traits, "status", id, entry(content.statuses, id).effects);
  return traits;
}

function note(traits: Traits, source: EffectSource, id: string, effects: readonly Effect[] | undefined): void {
  if (effects === undefined) return;
  for (const effect of effects) {
    if (effect.type === "boost") traits.boosts.add(effect.stat, effect.flat, effect.percent);
    else (traits[effect.type] as Sourced<Standing>[]).push({ effect, source, id });
    if (effect.type === "deal" && effect.when?.risk) traits.mindsRisk.dealing = true;
    if (effect.type === "take" && effect.when?.risk) traits.mindsRisk.taking = true;
  }
}

function totalUp(content: Content, { base, line, level }: Makeup, boosts: Boosts): Totals {
  const { hp, physical, strategy: lore, crit } = content.rules.formulas;
  const atk = truncate(boosts.on(AT.atk, base.atk));
  const cmd = truncate(boosts.on(AT.cmd, base.cmd));
  const int = truncate(boosts.on(AT.int, base.int));
  const weapon = truncate(boosts.on(AT.weapon, base.weapon));
  const armor = truncate(boosts.on(AT.armor, base.armor));
  const strategy = truncate(boosts.on(AT.strategy, base.strategy));
  const defence = boosts.on(AT.defence, cmd * physical.cmd + armor);
  return {
    atk,
    cmd,
    int,
    spd: truncate(boosts.on(AT.spd, base.spd)),
    luck: truncate(boosts.on(AT.luck, base.luck)),
    weapon,
    armor,
    strategy,
    maxHp: Math.max(1, truncate(boosts.on(AT.maxHp, line?.hp ?? cmd * hp.cmd + level * hp.level + hp.base))),
    attack: boosts.on(AT.attack, (line?.damage ?? atk * physical.atk) + weapon),
    defence,
    strategyPower: int * lore.int + strategy,
    resistance: int * lore.resistInt + cmd * lore.resistCmd,
    block: boosts.on(AT.block, defence),
    crit: Math.min(100, (atk * 100) / crit.atkForCertain),
  };
}

/** How much a foe's skill adds to plain attacks, if a blow on a row finds two heroes. */
function surplusOf(content: Content, skill: Skill): number {
  if (skill.kind === "passive" || skill.kind === "support") return content.rules.packs.trickWeight;
  const blows = (skill.power ?? 1) * (skill.aim === "foe" ? 1 : 2);
  return Math.max(0, blows - 1) / (skill.every ?? (skill.cooldown ?? 0) + 1);
}
