import { sum } from "../../lib/index.js";
import { entry, truncate } from "../game.js";
import {
  type Boostable,
  type Content,
  type Effect,
  type EffectSource,
  GEAR_SLOTS,
  type Makeup,
  type Stat,
  type Totals,
} from "../model/index.js";

export interface Sourced<T extends Effect["type"]> {
  effect: Extract<Effect, { type: T }>;
  source: EffectSource;
  id: string;
}

type Standing = Exclude<Effect["type"], "boost">;

/** A unit's totals, and its other effects by type. Each list is in the order: passives, gear, modifiers, synergies, statuses. */
export type Sheet = { totals: Totals; skillPace: number } & { [T in Standing]: Sourced<T>[] };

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

export function writeSheet(content: Content, unit: Makeup): Sheet {
  const boosts = noBoosts();
  const lists: Omit<Sheet, "totals" | "skillPace"> = {
    deal: [],
    take: [],
    forbid: [],
    resist: [],
    potency: [],
    on: [],
  };
  const note = (source: EffectSource, id: string, effects: readonly Effect[] = []): void => {
    for (const effect of effects) {
      if (effect.type === "boost") boosts[effect.stat].add(effect.flat, effect.percent);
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
    for (const stat in stats) if (stat !== "luck") boosts[stat as Stat].add(stats[stat as Stat]);
    gearLuck += stats?.luck ?? 0;
    note("item", id, effects);
  }
  boosts.luck.add(Math.min(gearLuck, content.rules.battle.gearLuckCap));
  for (const id of unit.modifiers) note("modifier", id, entry(content.modifiers, id).effects);
  for (const id of unit.synergies) note("synergy", id, entry(content.synergies, id).effects);
  for (const { id } of unit.statuses) note("status", id, entry(content.statuses, id).effects);

  const { deal, take, forbid, resist, potency, on } = lists;
  return {
    totals: totalUp(content, unit, boosts),
    skillPace: skillPace(content, unit),
    deal,
    take,
    forbid,
    resist,
    potency,
    on,
  };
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

/** How much a foe's skills add to plain attacks, if a blow on a row finds two heroes. */
function skillPace(content: Content, unit: Makeup): number {
  return (
    1 +
    sum(unit.skills, (id) => {
      const skill = entry(content.skills, id);
      if (skill.kind === "passive" || skill.kind === "support") return content.rules.packs.trickWeight;
      const blows = (skill.power ?? 1) * (skill.aim === "foe" ? 1 : 2);
      return Math.max(0, blows - 1) / (skill.every ?? (skill.cooldown ?? 0) + 1);
    })
  );
}
