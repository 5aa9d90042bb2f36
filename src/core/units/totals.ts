import { entry, truncate } from "../game.js";
import {
  type ActiveSkill,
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

/** The flat and the percent boosts on one stat, added up. */
class Boost {
  private flat = 0;
  private percent = 0;

  add(flat = 0, percent = 0): void {
    this.flat += flat;
    this.percent += percent;
  }

  on(value: number): number {
    return Math.max(0, ((value + this.flat) * (100 + this.percent)) / 100);
  }
}

type Boosts = Record<Boostable, Boost>;

function noBoosts(): Boosts {
  return {
    atk: new Boost(),
    cmd: new Boost(),
    int: new Boost(),
    spd: new Boost(),
    luck: new Boost(),
    weapon: new Boost(),
    armor: new Boost(),
    strategy: new Boost(),
    attack: new Boost(),
    defence: new Boost(),
    maxHp: new Boost(),
    block: new Boost(),
  };
}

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
    boosts: noBoosts(),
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
    for (const stat in stats) if (stat !== "luck") boosts[stat as Stat].add(stats[stat as Stat]);
    gearLuck += stats?.luck ?? 0;
    note(traits, "item", id, effects);
  }
  boosts.luck.add(Math.min(gearLuck, content.rules.battle.gearLuckCap));
  for (const id of unit.modifiers) note(traits, "modifier", id, entry(content.modifiers, id).effects);
  for (const id of unit.synergies) note(traits, "synergy", id, entry(content.synergies, id).effects);
  for (const { id } of unit.statuses) note(traits, "status", id, entry(content.statuses, id).effects);
  return traits;
}

function note(traits: Traits, source: EffectSource, id: string, effects: readonly Effect[] | undefined): void {
  if (effects === undefined) return;
  for (const effect of effects) {
    if (effect.type === "boost") traits.boosts[effect.stat].add(effect.flat, effect.percent);
    else (traits[effect.type] as Sourced<Standing>[]).push({ effect, source, id });
    if (effect.type === "deal" && effect.when?.risk) traits.mindsRisk.dealing = true;
    if (effect.type === "take" && effect.when?.risk) traits.mindsRisk.taking = true;
  }
}

function totalUp(content: Content, { base, line, level }: Makeup, boosts: Boosts): Totals {
  const { hp, physical, strategy: lore, crit } = content.rules.formulas;
  const atk = truncate(boosts.atk.on(base.atk));
  const cmd = truncate(boosts.cmd.on(base.cmd));
  const int = truncate(boosts.int.on(base.int));
  const weapon = truncate(boosts.weapon.on(base.weapon));
  const armor = truncate(boosts.armor.on(base.armor));
  const strategy = truncate(boosts.strategy.on(base.strategy));
  const defence = boosts.defence.on(cmd * physical.cmd + armor);
  return {
    atk,
    cmd,
    int,
    spd: truncate(boosts.spd.on(base.spd)),
    luck: truncate(boosts.luck.on(base.luck)),
    weapon,
    armor,
    strategy,
    maxHp: Math.max(1, truncate(boosts.maxHp.on(line?.hp ?? cmd * hp.cmd + level * hp.level + hp.base))),
    attack: boosts.attack.on((line?.damage ?? atk * physical.atk) + weapon),
    defence,
    strategyPower: int * lore.int + strategy,
    resistance: int * lore.resistInt + cmd * lore.resistCmd,
    block: boosts.block.on(defence),
    crit: Math.min(100, (atk * 100) / crit.atkForCertain),
  };
}

/** How much a foe's skill adds to plain attacks, if a blow on a row finds two heroes. */
function surplusOf(content: Content, skill: Skill): number {
  if (skill.kind === "passive" || skill.kind === "support") return content.rules.packs.trickWeight;
  const blows = (skill.power ?? 1) * (skill.aim === "foe" ? 1 : 2);
  return Math.max(0, blows - 1) / (skill.every ?? (skill.cooldown ?? 0) + 1);
}
