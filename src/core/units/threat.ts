import { highestFirst } from "../../lib/index.js";

import type { Content, Danger, Percent, Unit } from "../model/index.js";
import { newMonster } from "./create.js";
import { perMonster } from "./per-monster.js";
import { sheetOf } from "./sheet.js";

/** A unit reduced to what an estimate needs. */
export interface Strength {
  hp: number;
  /** The share of a physical blow that gets through its defence. */
  exposure: number;
  /** Damage in an average turn, before the target's defence. */
  output: number;
}

export function strengthOf(content: Content, unit: Unit): Strength {
  const { rules } = content;
  const { totals, skillPace } = sheetOf(content, unit);
  const { attack, strategyPower, defence } = totals;
  const power = unit.troop === "strategist" ? Math.max(attack, strategyPower) : attack;
  const pace = unit.side === "party" ? rules.packs.heroOutput : (rules.risks.normal.chance / 100) * skillPace;
  return { hp: unit.hp, exposure: 1 - defence / (defence + rules.formulas.physical.soak), output: power * pace };
}

export const monsterStrength = perMonster((content, kind, level, difficulty) =>
  strengthOf(content, newMonster(content, "f0", kind, level, difficulty)),
);

/** The share of its HP that a party should lose felling these foes one by one, the most urgent first. */
export function threatOf(party: readonly Strength[], foes: readonly Strength[]): Percent {
  let hp = 0;
  let output = 0;
  let exposure = 0;
  for (const hero of party) {
    hp += hero.hp;
    output += hero.output;
    exposure += hero.exposure;
  }
  output = Math.max(1, output);
  exposure /= party.length;
  const urgencies: number[] = [];
  for (const foe of foes) urgencies.push((foe.output * foe.exposure) / foe.hp);
  let turns = 0;
  let lost = 0;
  for (const foe of highestFirst(foes, urgencies)) {
    turns += foe.hp / foe.exposure / output;
    lost += foe.output * exposure * turns;
  }
  return (lost * 100) / hp;
}

export function dangerOf(content: Content, threat: Percent): Danger {
  const { trivial, easy, fair, hard } = content.rules.packs.danger;
  if (threat <= trivial) return "trivial";
  if (threat <= easy) return "easy";
  if (threat <= fair) return "fair";
  return threat <= hard ? "hard" : "deadly";
}
