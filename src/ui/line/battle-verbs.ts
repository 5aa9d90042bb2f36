import { type BattleView, type Breakdown, RISKS, type Risk } from "../../core/index.js";
import { must } from "../../lib/index.js";
import {
  describeBreakdown,
  describeIntent,
  describeSkill,
  describeUnit,
  nameOf,
  summary,
  unitNames,
} from "../../text/index.js";
import { actionOf, targetOf } from "./aim.js";
import { standingFoes, unitState } from "./briefing.js";
import type { Table, Verb } from "./table.js";
import { findNamed, numbered, sentence } from "./words.js";

const battleOf = (table: Table): BattleView => must(table.view.battle, "a battle");

function riskOf(word: string | undefined): Risk | undefined {
  return RISKS.find((risk, index) => word === risk || word === String(index + 1));
}

function strike(table: Table, risk: Risk): void {
  const option = table.aim.at(battleOf(table), risk);
  if (!option) return table.talk.say(...table.briefing.turn());
  table.lastRisk = risk;
  table.aim.turnTo(targetOf(option)?.startsWith("f") ? must(targetOf(option)) : "");
  table.send(option.command);
}

function sayOdds(table: Table): void {
  table.briefing.repeatOdds();
  table.talk.say(...table.briefing.turn());
}

/** With a risk it acts at once; without, it gives the odds and leaves the choice to 1, 2 and 3. */
function take(table: Table, action: string, risk: Risk | undefined): void {
  table.aim.choose(action);
  if (risk) strike(table, risk);
  else sayOdds(table);
}

const isOpen = (table: Table, action: string): boolean =>
  battleOf(table).options.some((option) => actionOf(option) === action);

function plainAction(action: "attack" | "defend"): Verb {
  return (table, [word, ...rest]) => {
    if (rest.length > 0 || (word && !riskOf(word))) return false;
    if (isOpen(table, action)) return take(table, action, riskOf(word));
    return table.talk.say(table.talk.t(action === "attack" ? "refusal.back-row" : "refusal.cannot-defend"));
  };
}

function skill(table: Table, words: string[]): unknown {
  const { talk, view } = table;
  const { t, content } = talk;
  const actor = view.party.find(({ id }) => id === battleOf(table).actor);
  const skills = (actor?.skills ?? [])
    .filter((id) => content.skills.get(id)?.kind !== "passive")
    .map((id) => ({ id, name: nameOf(talk, "skills", id) }));
  if (words.length === 0) {
    const list = skills.map(({ id }) => {
      const text = summary(describeSkill(talk, id));
      return { name: isOpen(table, `skill ${id}`) ? text : t("line.skill.unready", { text }) };
    });
    return talk.say(...numbered(list), t(list.length > 0 ? "line.skill.how" : "line.skill.none"));
  }
  const risk = words.length > 1 ? riskOf(words.at(-1)) : undefined;
  const named = risk ? words.slice(0, -1) : words;
  const chosen = findNamed(skills, named);
  if (!chosen) return words.length > 1 && !/^\d/.test(words[0] ?? "") ? false : talk.say(t("refusal.no-such-skill"));
  // The rules say best why it cannot be used.
  if (!isOpen(table, `skill ${chosen.id}`)) return table.send({ type: "skill", skill: chosen.id });
  return take(table, `skill ${chosen.id}`, risk);
}

/** Alone, it moves on to the next that the action can reach. */
function target(table: Table, words: string[]): void {
  const { talk, view, aim } = table;
  const battle = battleOf(table);
  const reachable = [...new Set(aim.reach(battle).flatMap((option) => targetOf(option) ?? []))];
  if (reachable.length === 0) return talk.say(talk.t("line.target.none"));
  const current = reachable.findIndex((id) => aim.options(battle).some((option) => targetOf(option) === id));
  const units = table.heroes.some(({ id }) => reachable.includes(id)) ? table.heroes : standingFoes(talk, view);
  const id = words.length === 0 ? reachable[(current + 1) % reachable.length] : findNamed(units, words)?.id;
  if (!id || !reachable.includes(id)) return talk.say(talk.t(id ? "refusal.out-of-reach" : "refusal.no-such-target"));
  aim.turnTo(id);
  sayOdds(table);
}

function look(table: Table, words: string[]): unknown {
  const { talk, view } = table;
  const battle = battleOf(table);
  const named = findNamed(standingFoes(talk, view), words);
  const foe = battle.foes.find(({ id }) => id === named?.id);
  if (foe) return table.describe(describeUnit(talk, foe, named?.name));
  if (words.length > 0) return false;
  const order = talk.t.list(battle.order.map(unitNames(talk, view)), "series");
  talk.say(
    talk.t("line.battle.clock", { turn: battle.turn, limit: battle.turnLimit, order }),
    ...battle.foes.flatMap((each, index) =>
      each.intent ? [sentence(`${index + 1}. ${unitState(talk, view, each)}`), describeIntent(talk, view, each)] : [],
    ),
  );
  return sayOdds(table);
}

/** `why 3` explains the hero's Risky roll, and `why slime` that foe's intent. */
function why(table: Table, words: string[]): void {
  const { talk, view, run } = table;
  const risk = words.length === 0 ? "normal" : riskOf(words[0]);
  const option = risk && table.aim.at(battleOf(table), risk);
  const foe = findNamed(standingFoes(talk, view), words[0] === "foe" ? words.slice(1) : words);
  const breakdown: Breakdown | null = option ? run.explain(option.command) : foe ? run.explainIntent(foe.id) : null;
  if (!breakdown) return talk.say(talk.t("line.why.nothing"));
  talk.say(...describeBreakdown(talk, view, breakdown).map(({ label, value }) => `${label}: ${value}.`));
}

/** The built-in player fights on unheard, until the battle ends or a hero is in danger. */
function fight(table: Table): void {
  const { autoStopHp } = table.talk.player.settings;
  const inDanger = (): number => table.view.party.filter(({ hp, maxHp }) => hp * 100 < maxHp * autoStopHp).length;
  const atFirst = inDanger();
  for (;;) {
    const story = table.act({ type: "auto" });
    if (!story) return;
    if (table.run.history.at(-1)?.events.some(({ type }) => type === "battle-end")) return table.report(story);
    if (inDanger() > atFirst)
      return table.report([...story, table.talk.t("line.fight.stopped", { percent: autoStopHp })]);
  }
}

function swap(table: Table, words: string[]): unknown {
  const hero = findNamed(table.heroes, words);
  return hero ? table.send({ type: "swap", hero: hero.id }) : false;
}

const riskVerbs = RISKS.flatMap((risk, index) =>
  [risk, String(index + 1)].map((word) => [word, (table: Table) => strike(table, risk)]),
);

export const BATTLE_VERBS: Record<string, Verb> = {
  ...(Object.fromEntries(riskVerbs) as Record<string, Verb>),
  "": (table) => (table.lastRisk ? strike(table, table.lastRisk) : sayOdds(table)),
  a: plainAction("attack"),
  attack: plainAction("attack"),
  d: plainAction("defend"),
  defend: plainAction("defend"),
  s: skill,
  // With an id it is the protocol's command, which acts at once.
  skill: (table, words) => !table.talk.content.skills.has(words[0] ?? "") && skill(table, words),
  t: target,
  target,
  look,
  why,
  fight,
  swap,
};
