import { highestFirst, sum } from "../../lib/index.js";
import { entry } from "../game.js";
import type { Content, Danger, Percent, Skill, Unit } from "../model/index.js";
import { newMonster } from "./create.js";
import { edgeOf } from "./edge.js";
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
  const { attack, strategyPower, defence } = sheetOf(content, unit).totals;
  const power = unit.troop === "strategist" ? Math.max(attack, strategyPower) : attack;
  const pace =
    unit.side === "party"
      ? rules.packs.heroOutput * edgeOf(content, unit)
      : (rules.risks.normal.chance / 100) *
        (1 + sum(unit.skills, (id) => surplusOf(content, entry(content.skills, id))));
  return { hp: unit.hp, exposure: 1 - defence / (defence + rules.formulas.physical.soak), output: power * pace };
}

/** How much a foe's skill adds to plain attacks, if a blow on a row finds two heroes. */
function surplusOf(content: Content, skill: Skill): number {
  if (skill.kind === "passive" || skill.kind === "support") return content.rules.packs.trickWeight;
  const blows = (skill.power ?? 1) * (skill.aim === "foe" ? 1 : 2);
  return Math.max(0, blows - 1) / (skill.every ?? (skill.cooldown ?? 0) + 1);
}

export function monsterStrength(
  content: Content,
  kind: string,
  level: number,
  difficulty: number,
  handicaps: readonly string[] = [],
): Strength {
  return strengthOf(content, newMonster(content, "f0", kind, level, difficulty, handicaps));
}

/** The share of its HP that a party should lose felling these foes one by one, the most urgent first. */
export function threatOf(party: readonly Strength[], foes: readonly Strength[]): Percent {
  const output = Math.max(
    1,
    sum(party, (hero) => hero.output),
  );
  const exposure = sum(party, (hero) => hero.exposure) / party.length;
  let turns = 0;
  let lost = 0;
  for (const foe of highestFirst(foes, (foe) => (foe.output * foe.exposure) / foe.hp)) {
    turns += foe.hp / foe.exposure / output;
    lost += foe.output * exposure * turns;
  }
  return (lost * 100) / sum(party, (hero) => hero.hp);
}

export function dangerOf(content: Content, threat: Percent): Danger {
  const { trivial, easy, fair, hard } = content.rules.packs.danger;
  if (threat <= trivial) return "trivial";
  if (threat <= easy) return "easy";
  if (threat <= fair) return "fair";
  return threat <= hard ? "hard" : "deadly";
}
