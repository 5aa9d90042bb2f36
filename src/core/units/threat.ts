import { sum } from "../../lib/index.js";
import { entry } from "../game.js";
import { type Content, type Danger, DANGERS, type Percent, type Unit } from "../model/index.js";
import { newMonster } from "./create.js";
import { sheetOf } from "./sheet.js";

/** A unit reduced to what an estimate needs. */
export interface Might {
  hp: number;
  /** The share of a physical blow that gets through its defence. */
  exposure: number;
  /** Damage in an average turn, before the target's defence. */
  output: number;
}

export function mightOf(content: Content, unit: Unit): Might {
  const { rules } = content;
  const { attack, strategyPower, defence } = sheetOf(content, unit).totals;
  const power = unit.troop === "strategist" ? Math.max(attack, strategyPower) : attack;
  const pace =
    unit.side === "party" ? rules.packs.heroOutput : (rules.risks.normal.chance / 100) * skillPace(content, unit);
  return { hp: unit.hp, exposure: 1 - defence / (defence + rules.formulas.physical.soak), output: power * pace };
}

/** How much a foe's skills add to plain attacks, if a blow on a row finds two heroes. */
function skillPace(content: Content, unit: Unit): number {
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

const mights = new WeakMap<Content, Map<string, Might[]>>();

export function monsterMight(content: Content, kind: string, level: number, difficulty: number): Might {
  let known = mights.get(content);
  if (!known) mights.set(content, (known = new Map()));
  const key = difficulty === 1 ? kind : `${kind} ${difficulty}`;
  let byLevel = known.get(key);
  if (!byLevel) known.set(key, (byLevel = []));
  return (byLevel[level] ??= mightOf(content, newMonster(content, "f0", kind, level, difficulty)));
}

/** The share of its HP that a party should lose felling these foes one by one, the most urgent first. */
export function threatOf(party: readonly Might[], foes: readonly Might[]): Percent {
  const output = Math.max(
    1,
    sum(party, (hero) => hero.output),
  );
  const exposure = sum(party, (hero) => hero.exposure) / party.length;
  const urgency = (foe: Might): number => (foe.output * foe.exposure) / foe.hp;
  let turns = 0;
  let lost = 0;
  for (const foe of foes.toSorted((a, b) => urgency(b) - urgency(a))) {
    turns += foe.hp / foe.exposure / output;
    lost += foe.output * exposure * turns;
  }
  return (lost * 100) / sum(party, (hero) => hero.hp);
}

export function dangerOf(content: Content, threat: Percent): Danger {
  return DANGERS.find((danger) => danger !== "deadly" && threat <= content.rules.packs.danger[danger]) ?? "deadly";
}
