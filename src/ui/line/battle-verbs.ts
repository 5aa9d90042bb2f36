import { type BattleView, type Breakdown, type HeroView, type Risk, RISKS } from "../../core/index.js";
import { must } from "../../lib/index.js";
import {
  describeBreakdown,
  explainStatuses,
  describeIntent,
  describeSkill,
  describeUnit,
  nameOf,
  summary,
  unitNames,
} from "../../text/index.js";
import { actionOf, targetOf } from "./aim.js";
import { standingFoes, unitState } from "./briefing.js";
import type { LineRun, Verb } from "./line-run.js";
import { findNamed, numbered, sentence } from "./words.js";

const battleOf = (game: LineRun): BattleView => must(game.view.battle, "a battle");

function riskOf(word: string | undefined): Risk | undefined {
  return RISKS.find((risk, index) => word === risk || word === String(index + 1));
}

function strike(game: LineRun, risk: Risk): void {
  const option = game.aim.at(battleOf(game), risk);
  if (!option) return game.io.say(...game.briefing.turn());
  game.lastRisk = risk;
  game.aim.turnTo(targetOf(option)?.startsWith("f") ? must(targetOf(option)) : "");
  game.send(option.command);
}

function sayOdds(game: LineRun): void {
  game.briefing.repeatOdds();
  game.io.say(...game.briefing.turn());
}

/** With a risk it acts at once; without, it gives the odds and leaves the choice to 1, 2 and 3. */
function take(game: LineRun, action: string, risk: Risk | undefined): void {
  game.aim.choose(action);
  if (risk) strike(game, risk);
  else sayOdds(game);
}

const isOpen = (game: LineRun, action: string): boolean =>
  battleOf(game).options.some((option) => actionOf(option) === action);

function plainAction(action: "attack" | "defend"): Verb {
  return (game, [word, ...rest]) => {
    if (rest.length > 0 || (word && !riskOf(word))) return false;
    if (isOpen(game, action)) return take(game, action, riskOf(word));
    return game.io.say(game.io.t(action === "attack" ? "refusal.back-row" : "refusal.cannot-defend"));
  };
}

function skill(game: LineRun, words: string[]): unknown {
  const { io, view } = game;
  const { t, content } = io;
  const actor = view.party.find(({ id }) => id === battleOf(game).actor);
  const skills = (actor?.skills ?? [])
    .filter((id) => content.skills.get(id)?.kind !== "passive")
    .map((id) => ({ id, name: nameOf(io, "skills", id) }));
  if (words.length === 0) {
    const list = skills.map(({ id }) => {
      const text = summary(describeSkill(io, id));
      return { name: isOpen(game, `skill ${id}`) ? text : t("line.skill.unready", { text }) };
    });
    return io.say(...numbered(list), t(list.length > 0 ? "line.skill.how" : "line.skill.none"));
  }
  const risk = words.length > 1 ? riskOf(words.at(-1)) : undefined;
  const named = risk ? words.slice(0, -1) : words;
  const chosen = findNamed(skills, named);
  if (!chosen) return words.length > 1 && !/^\d/.test(words[0] ?? "") ? false : io.say(t("refusal.no-such-skill"));
  // The rules say best why it cannot be used.
  if (!isOpen(game, `skill ${chosen.id}`)) return game.send({ type: "skill", skill: chosen.id });
  return take(game, `skill ${chosen.id}`, risk);
}

/** Alone, it moves on to the next that the action can reach. */
function target(game: LineRun, words: string[]): void {
  const { io, view, aim } = game;
  const battle = battleOf(game);
  const reachable = [...new Set(aim.reach(battle).flatMap((option) => targetOf(option) ?? []))];
  if (reachable.length === 0) return io.say(io.t("line.target.none"));
  const current = reachable.findIndex((id) => aim.options(battle).some((option) => targetOf(option) === id));
  const units = game.heroes.some(({ id }) => reachable.includes(id)) ? game.heroes : standingFoes(io, view);
  const id = words.length === 0 ? reachable[(current + 1) % reachable.length] : findNamed(units, words)?.id;
  if (!id || !reachable.includes(id)) return io.say(io.t(id ? "refusal.out-of-reach" : "refusal.no-such-target"));
  aim.turnTo(id);
  sayOdds(game);
}

function look(game: LineRun, words: string[]): unknown {
  const { io, view } = game;
  const battle = battleOf(game);
  const named = findNamed(standingFoes(io, view), words);
  const foe = battle.foes.find(({ id }) => id === named?.id);
  if (foe) return game.describe(describeUnit(io, foe, named?.name, battle.foes));
  if (words.length > 0) return false;
  const order = io.t.list(battle.order.map(unitNames(io, view)), "series");
  io.say(
    io.t("line.battle.clock", { turn: battle.turn, limit: battle.turnLimit, order }),
    ...battle.foes.flatMap((each, index) =>
      each.intent ? [sentence(`${index + 1}. ${unitState(io, view, each)}`), describeIntent(io, view, each)] : [],
    ),
  );
  return sayOdds(game);
}

/** `why 3` explains the hero's Risky roll, and `why slime` that foe's intent. */
function why(game: LineRun, words: string[]): void {
  const { io, view, run } = game;
  const risk = words.length === 0 ? "normal" : riskOf(words[0]);
  const option = risk && game.aim.at(battleOf(game), risk);
  const foe = findNamed(standingFoes(io, view), words[0] === "foe" ? words.slice(1) : words);
  const breakdown: Breakdown | null = option ? run.explain(option.command) : foe ? run.explainIntent(foe.id) : null;
  if (!breakdown) return io.say(io.t("line.why.nothing"));
  io.say(...describeBreakdown(io, view, breakdown).map(({ label, value }) => `${label}: ${value}.`));
  if (option) io.say(...explainStatuses(io, option.effects).map((text) => `${text}.`));
}

/** The built-in player fights on unheard, until the battle ends or a hero is in danger. */
function fight(game: LineRun): void {
  const { autoStopHp } = game.io.player.settings;
  const trouble = ({ hp, maxHp }: HeroView): number => (hp * 100 >= maxHp * autoStopHp ? 0 : hp > 0 ? 1 : 2);
  const atFirst = game.view.party.map(trouble);
  for (;;) {
    const story = game.act({ type: "auto" });
    if (!story) return;
    if (game.run.history.at(-1)?.events.some(({ type }) => type === "battle-end")) return game.report(story);
    const hurt = game.view.party.find((hero, index) => trouble(hero) > (atFirst[index] ?? 0));
    if (!hurt) continue;
    const who = unitNames(game.io, game.view)(hurt.id);
    return game.report([
      ...story,
      game.io.t(hurt.hp > 0 ? "line.fight.stopped" : "battle.auto.fell", { percent: autoStopHp, who }),
    ]);
  }
}

function swap(game: LineRun, words: string[]): unknown {
  const hero = findNamed(game.heroes, words);
  return hero ? game.send({ type: "swap", hero: hero.id }) : false;
}

const riskVerbs = RISKS.flatMap((risk, index) =>
  [risk, String(index + 1)].map((word) => [word, (game: LineRun) => strike(game, risk)]),
);

export const BATTLE_VERBS: Record<string, Verb> = {
  ...(Object.fromEntries(riskVerbs) as Record<string, Verb>),
  "": (game) => (game.lastRisk ? strike(game, game.lastRisk) : sayOdds(game)),
  a: plainAction("attack"),
  attack: plainAction("attack"),
  d: plainAction("defend"),
  defend: plainAction("defend"),
  s: skill,
  // With an id it is the protocol's command, which acts at once.
  skill: (game, words) => !game.io.content.skills.has(words[0] ?? "") && skill(game, words),
  t: target,
  target,
  look,
  why,
  fight,
  swap,
  w: swap,
};
