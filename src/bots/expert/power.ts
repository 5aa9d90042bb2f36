// How strong a party is, and what a battle costs it. The model is fitted to predict the second from the first.

import {
  type Content,
  entry,
  FRONT_ROW,
  type GameEvent,
  type HeroView,
  makeupOf,
  prefersBackRow,
  type View,
} from "../../core/index.js";
import { sum } from "../../lib/index.js";
import { powerOf } from "../battle-estimate.js";
import worths from "../draft-worths.json" with { type: "json" };
import { strengthWith } from "../strength.js";
import { type Features, type Model, type Power, weighed } from "./model.js";

/** What `skilled` has learnt of each from bouts, which the fit to whole runs starts from. */
const { relics: RELICS, talents: TALENTS }: Record<"relics" | "talents", Features> = worths;

/** Of a view outside battle, whose totals hold no statuses of one. */
export function partyFeatures(content: Content, { party, relics, synergies }: View): Record<keyof Power, Features> {
  const { soak } = content.rules.formulas.physical;
  const share = 1 / party.length;
  const armourOf = ({ totals }: HeroView): number => 1 + Math.max(0, totals.defence) / soak;
  // Its output with all its tricks. Its toughness is counted among the stats.
  const tricksOf = (hero: HeroView): number =>
    strengthWith(content, makeupOf(hero), party.length) / (hero.maxHp * armourOf(hero));
  const output = Math.max(1, sum(party, powerOf));
  const stats = {
    hp: Math.log(sum(party, ({ maxHp }) => maxHp)),
    defence: share * sum(party, (hero) => Math.log(armourOf(hero))),
    output: Math.log(output),
    heroes: Math.log(party.length),
  };
  const build: Features = {
    tricks: Math.log(Math.max(0.01, sum(party, tricksOf) / output)),
    bouts:
      sum(relics, ({ id }) => RELICS[id] ?? 0) + sum(party, ({ talents }) => sum(talents, (id) => TALENTS[id] ?? 0)),
    talents: share * sum(party, ({ talents }) => talents.length),
    relics: relics.length / 5,
    speed: (share * sum(party, ({ totals }) => totals.spd)) / 20,
    stranded: share * party.filter(({ slot, troop }) => slot >= FRONT_ROW && !prefersBackRow(troop)).length,
  };
  const add = (name: string, amount: number): void => void (build[name] = (build[name] ?? 0) + amount);
  for (const { id } of relics) add(`relic:${id}`, 1);
  for (const id of synergies) add(`synergy:${id}`, 1);
  for (const id of party[0]?.modifiers ?? []) add(`modifier:${id}`, 0.3);
  for (const { kind, talents, gear } of party) {
    add(`hero:${kind}`, 3 * share);
    for (const id of talents) add(`talent:${id}`, 2 * share);
    for (const id of Object.values(gear)) {
      const { effects, skill } = entry(content.items, id);
      if (effects ?? skill) add(`gear:${id}`, 2 * share);
    }
  }
  return { stats, build };
}

export function powerFrom(model: Pick<Model, "power">, { stats, build }: Record<keyof Power, Features>): Power {
  return { stats: weighed(model.power, stats), build: weighed(model.power, build) };
}

/** Keeps the books of one battle, from its `battle-start` to its `battle-end`. */
export class BattleCost {
  result: "won" | "lost" | "retreated" | null = null;
  private isOpen = false;
  private turns = 0;
  private taken = 0;
  private dealt = 0;
  private foeHp = 0;

  constructor(private readonly partyHp: number) {}

  /** The share of its max HP that the party lost, less what it healed by its own means, and the price of a slow fight. */
  get lost(): number {
    return Math.max(0, this.taken / this.partyHp + BattleCost.LEAST) + BattleCost.DELAY * this.turns ** 2;
  }

  /** How much of the battle that paid for. */
  get done(): number {
    return this.result === "won" ? 1 : Math.min(1, Math.max(0.1, this.dealt / this.foeHp));
  }

  /** Keeps a battle that costs nothing from seeming infinitely easy. */
  static readonly LEAST = 0.03;
  /** A party that is never hurt can still run out of turns. Twenty of them cost as much as 40% of its HP. */
  static readonly DELAY = 0.001;

  note(events: readonly GameEvent[]): void {
    let isDrinking = false;
    for (const event of events) {
      if (event.type === "battle-start" && !this.result) {
        this.isOpen = true;
        this.foeHp = sum(event.foes, ({ hp }) => hp);
      }
      if (!this.isOpen) continue;
      if (event.type === "use" || event.type === "act") isDrinking = event.type === "use";
      else if (event.type === "hit" || event.type === "damage") this.add(event.target, event.damage - event.blocked);
      else if (event.type === "heal" && !isDrinking) this.add(event.target, -event.amount);
      else if (event.type === "battle-end") [this.isOpen, this.result, this.turns] = [false, event.result, event.turns];
    }
  }

  private add(unit: string, damage: number): void {
    if (unit.startsWith("h")) this.taken += damage;
    else this.dealt += damage;
  }
}
