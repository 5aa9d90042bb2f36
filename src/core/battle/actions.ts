import { must, sum } from "../../lib/index.js";
import { between, chance } from "../dice.js";
import { type Game, type ReadonlyGame, STATUS } from "../game.js";
import type { ActiveSkill, Content, EventOf, Percent, Risk, Status, Unit, Winding } from "../model/index.js";
import { burnBelly } from "../party/index.js";
import { absorb, addStatus, blame, fall, hasStatus, isStanding, statusFrom } from "../units/index.js";
import { type Bet, betOf, blockFrom, defenceRoll } from "./bet.js";
import { baseDamage, type Blow, blowOf, counterBlow, critChance, finalDamage } from "./blow.js";
import { changeFavour, isMeterFull } from "./crowd.js";
import { afterHarm, gainFocus, lightUp, raiseBlock, runActions } from "./effects.js";
import {
  actionsOfBlow,
  actionsOfRoll,
  type BlowActions,
  isOnTarget,
  ownActionsOf,
  type RollActions,
  triggerContext,
} from "./hooks.js";
import { interrupt } from "./intents.js";
import {
  activeSkill,
  actorOf,
  battleOf,
  blockerOf,
  idsOf,
  type Move,
  setCooldown,
  struckBy,
  unitById,
} from "./sides.js";

/** Variance is rolled in this many even steps, so that both ends of a forecast can come up. */
const VARIANCE_STEPS = 200;

export function announce(
  game: Game,
  source: Unit,
  action: EventOf<"act">["action"],
  skill: ActiveSkill | null,
  risk: Risk | null,
  targets: readonly Unit[],
): void {
  game.events.push({
    type: "act",
    source: source.id,
    action,
    skill: skill?.id ?? null,
    risk,
    targets: idsOf(targets),
  });
}

/** Every roll of a hero is counted, a reroll too. */
function rollDie(game: Game, unit: Unit, risk: Risk, odds: Percent): boolean {
  const { dice, tally } = game.state;
  const success = chance(dice.battle, odds);
  if (unit.side === "party") {
    tally.rolls[risk]++;
    if (success) tally.landed[risk]++;
  }
  return success;
}

/** What a roll does whichever way it falls. */
function placeBet(game: Game, unit: Unit, { parts }: Bet, actions: RollActions, target?: Unit): void {
  unit.focus = false;
  for (const id of new Set(parts.flatMap(({ source, id }) => (source === "relic" ? id : [])))) lightUp(game, id, true);
  runActions(game, actions.roll, triggerContext(unit, target, undefined, 0, true, 1));
}

export function defend(game: Game, unit: Unit, risk: Risk): void {
  const roll = defenceRoll(risk);
  const [bet, block, actions] = [betOf(game, unit, roll), blockFrom(game, unit, risk), actionsOfRoll(game, unit, roll)];
  announce(game, unit, "defend", null, risk, []);
  placeBet(game, unit, bet, actions);
  const success = rollDie(game, unit, risk, bet.chance);
  if (success) {
    raiseBlock(game, unit, block);
    // A foe's defence is ended by the turn, not by anyone's action.
    unit.guard = { until: unit.side === "party" ? (unit.guard?.until ?? []) : [], risk };
  }
  game.events.push({ type: "defend", unit: unit.id, risk, success, block: unit.block });
  runActions(game, success ? actions.success : actions.failure, triggerContext(unit, undefined, roll, 0, true, 1));
}

/** An attack or a skill, from its cooldown to its last effect. */
export function perform(game: Game, move: Move, target: Unit | undefined, risk: Risk): void {
  const { source, skill } = move;
  const { winding } = source;
  source.winding = null;
  if (skill && !winding) {
    if (skill.cooldown) setCooldown(source, skill.id, skill.cooldown);
    if (skill.lastStand) source.lastStandUsed = true;
    if (skill.windUp) return windUp(game, move, skill, target, risk);
  }
  if (skill?.kind !== "support") return assault(game, move, target, risk, winding?.promised);
  const targets = struckBy(game.state, move, target);
  announce(game, source, "skill", skill, null, targets);
  for (const each of targets) runActions(game, skill.deeds?.filter(isOnTarget) ?? [], triggerContext(source, each));
  if (isStanding(source)) runActions(game, ownActionsOf(move), triggerContext(source));
}

function windUp(game: Game, move: Move, skill: ActiveSkill, target: Unit | undefined, risk: Risk): void {
  const { source } = move;
  const targets = struckBy(game.state, move, target);
  announce(game, source, "wind-up", skill, null, targets);
  source.winding = { skill: skill.id, target: target?.id ?? null, risk };
  if (source.side === "party") {
    const damage = Object.fromEntries(targets.map((foe) => [foe.id, baseDamage(game, blowOf(move, foe, risk))]));
    source.winding.promised = { chance: betOf(game, source, { risk, skill }, targets[0]).chance, damage };
  }
  runActions(game, skill.windUp?.deeds ?? [], triggerContext(source));
}

/** A blow on its way: `aimed` is whom its chance was forecast on, which a charge that is stopped does not change. */
interface Assault {
  move: Move;
  aimed: Unit;
  targets: Unit[];
  risk: Risk;
  promised: Winding["promised"];
}

function assault(game: Game, move: Move, aimedAt: Unit | undefined, risk: Risk, promised: Winding["promised"]): void {
  const { state } = game;
  const { source, skill } = move;
  const blocker = blockerOf(state, move, aimedAt);
  const through = !blocker || chance(state.dice.battle, game.content.rules.troops.charge.through);
  const targets = struckBy(state, move, through ? aimedAt : blocker);
  const [first] = targets;
  if (!first) return;
  announce(game, source, skill ? "skill" : "attack", skill, risk, targets);
  if (blocker) game.events.push({ type: "charge", source: source.id, through, target: first.id });
  const blow = { move, aimed: aimedAt ?? first, targets, risk, promised };
  const struck = throwDice(game, blow);
  if (struck.length > 0 || source.side !== "party" || !isMeterFull(game)) return conclude(game, blow, struck);
  battleOf(game).missed = {
    skill: skill?.id ?? null,
    aimed: blow.aimed.id,
    targets: idsOf(targets),
    risk,
    ...(promised && { promised }),
  };
  state.choices = [{ kind: "reroll", offers: [{ n: 1, kind: "reroll", id: "miss" }] }];
  game.events.push({ type: "choice", kind: "reroll" });
}

/** Whom the blow lands on. One roll serves every target, unless a hero's skill rolls for each. */
function throwDice(game: Game, { move: { source, skill }, aimed, targets, risk, promised }: Assault): Unit[] {
  const odds = promised?.chance ?? betOf(game, source, { risk, skill }, aimed).chance;
  const lands = (): boolean => rollDie(game, source, risk, odds);
  const struck = skill?.rollsEach && source.side === "party" ? targets.filter(lands) : lands() ? targets : [];
  for (const { id } of targets.filter((target) => !struck.includes(target)))
    game.events.push({ type: "miss", source: source.id, target: id, risk });
  return struck;
}

/** The blow that waits on the crowd. */
export function missedBlow(game: ReadonlyGame): Assault {
  const { skill, aimed, targets, risk, promised } = must(battleOf(game).missed);
  const unit = (id: string): Unit => must(unitById(game.state, id));
  const move = {
    source: actorOf(game),
    skill: skill === null ? null : activeSkill(game.content, skill),
    turn: battleOf(game).turn,
  };
  return { move, aimed: unit(aimed), targets: targets.map(unit), risk, promised };
}

/** Ends the blow that missed: the full meter buys another roll at the same odds, or goes into the purse. */
export function answerMiss(game: Game, rollsAgain: boolean): void {
  const battle = battleOf(game);
  const crowd = must(battle.crowd);
  const blow = missedBlow(game);
  const { source, skill } = blow.move;
  battle.missed = null;
  if (rollsAgain) {
    game.events.push({ type: "reroll", source: source.id });
    announce(game, source, skill ? "skill" : "attack", skill, blow.risk, blow.targets);
  } else {
    game.events.push({ type: "favour-kept", points: crowd.favour });
  }
  conclude(game, blow, rollsAgain ? throwDice(game, blow) : [], () => {
    if (!rollsAgain) crowd.purse += crowd.favour;
    changeFavour(game, -crowd.favour);
  });
}

/** Everything is priced and every condition read before anything changes, just as it was forecast. */
function conclude(
  game: Game,
  { move, aimed, targets, risk, promised }: Assault,
  struck: Unit[],
  emptyMeter?: () => void,
): void {
  const { content, state } = game;
  const { source, skill } = move;
  const isHero = source.side === "party";
  const roll = { risk, skill };
  const [bet, actions] = [betOf(game, source, roll, aimed), actionsOfRoll(game, source, roll, aimed)];
  const crit = source.mind?.intent.crit ?? (struck.length > 0 && chance(state.dice.battle, critChance(content, move)));
  const hits = struck.map((target) => price(game, blowOf(move, target, risk), crit, promised?.damage[target.id]));

  emptyMeter?.();
  if (isHero) payForAttacking(game);
  placeBet(game, source, bet, actions, aimed);
  for (const hit of hits) land(game, hit);
  const opening = isHero && risk === "risky" && hits.length === 0 ? openingLeftBy(content, source) : null;
  if (opening) addStatus(game, source, opening);
  const context = triggerContext(
    source,
    targets[0],
    roll,
    sum(hits, ({ damage }) => damage),
    true,
    1,
    hits[0]?.before.source,
  );
  if (isStanding(source)) runActions(game, hits.length > 0 ? actions.success : actions.failure, context);
  if (isHero && risk === "risky" && hits.length > 0) {
    for (const { blow, actions } of hits)
      if (interrupt(game, source, blow.target))
        runActions(game, actions.interrupt, { ...context, target: blow.target });
    game.events.push({ type: "cheer", source: source.id, felled: struck.some((target) => target.hp === 0) });
  }
  if (isHero && risk === "safe" && isStanding(source)) gainFocus(game, source);
  if (!isHero) for (const hero of targets) if (hero.guard?.risk === "risky") strikeBack(game, hero, source);
}

function payForAttacking(game: Game): void {
  const battle = battleOf(game);
  if (!battle.attacked) burnBelly(game, 1);
  battle.attacked = true;
}

/** What a missed Risky blow leaves on a hero until it next acts; null if it is immune. */
export function openingLeftBy(content: Content, hero: Unit): Status | null {
  const status = statusFrom(content, { status: STATUS.vulnerable, turns: 0 }, { doer: hero, recipient: hero, hit: 0 });
  return status && { ...status, held: true };
}

interface Hit {
  blow: Blow;
  damage: number;
  crit: boolean;
  actions: BlowActions;
  before: Pick<Blow, "source" | "target">;
}

/** Foes have no variance, so that their intents are exact. */
function price(game: Game, blow: Blow, crit: boolean, base = baseDamage(game, blow)): Hit {
  const { variance } = game.content.rules.formulas;
  const swing =
    blow.source.side === "party" ? (between(game.state.dice.battle, 0, VARIANCE_STEPS) * 2) / VARIANCE_STEPS - 1 : 0;
  return {
    blow,
    crit,
    damage: finalDamage(game.content, base, crit, 1 + swing * variance),
    actions: actionsOfBlow(game, blow),
    before: { source: { ...blow.source }, target: { ...blow.target } },
  };
}

function land(game: Game, { blow, damage, crit, actions, before }: Hit): void {
  const { source, target, risk } = blow;
  if (!isStanding(target)) return;
  const vulnerable = hasStatus(target, STATUS.vulnerable);
  const blocked = absorb(target, damage);
  const wounded = damage > blocked;
  game.events.push({
    type: "hit",
    source: source.id,
    target: target.id,
    damage,
    crit,
    risk,
    blocked,
    vulnerable,
    hpAfter: target.hp,
    blockAfter: target.block,
  });
  blame(game, target, { kind: "foe", id: source.kind ?? source.troop });
  if (source.side === "party") game.state.tally.bestHit = Math.max(game.state.tally.bestHit, damage);
  if (target.hp === 0) fall(game, target);
  if (wounded) afterHarm(game, target, source, 0, actions.kill);

  runActions(game, actions.hit, triggerContext(source, target, blow, damage, wounded, 1, before.source));
  if (!isStanding(target)) return;
  if (blocked > 0)
    runActions(game, actions.blocked, triggerContext(target, source, blow, blocked, true, 1, before.target));
  runActions(game, actions.struck, triggerContext(target, source, blow, damage, true, 1, before.target));
}

/** A Risky defence that holds answers whoever swings at it, and never misses. */
function strikeBack(game: Game, hero: Unit, foe: Unit): void {
  if (!isStanding(hero) || !isStanding(foe)) return;
  announce(game, hero, "counter", null, null, [foe]);
  land(game, price(game, counterBlow(game.content, hero, foe), false));
}
