// Which actions a hook calls for. Nothing here changes the game, so forecasts read the same lists that play runs.

import { clamp } from "../../lib/index.js";
import { entry, type ReadonlyGame, WAGER } from "../game.js";
import type { Deed, EffectAction, Hook, ROLL_HOOKS, Unit } from "../model/index.js";
import { sheetOf } from "../units/index.js";
import { atRisk } from "./bet.js";
import type { Blow } from "./blow.js";
import { holds, readCounter, type Roll } from "./conditions.js";
import { favourFor } from "./crowd.js";
import { interruptibleIntent } from "./shown-moves.js";
import type { Move } from "./sides.js";

/** What set some deeds off. */
export interface TriggerContext {
  doer: Unit;
  target: Unit | undefined;
  blow: Roll | undefined;
  /** The blow's damage, and whether any of it got past Block. */
  hit: number;
  wounded: boolean;
  /** How many effects have set each other off to get here. */
  depth: number;
  /** The doer as it stood before the blow. Amounts follow that, as their forecast did, whatever the blow does to it. */
  before?: Unit;
}

export function triggerContext(
  doer: Unit,
  target?: Unit,
  blow?: Roll,
  hit = 0,
  wounded = true,
  depth = 0,
  before?: Unit,
): TriggerContext {
  return { doer, target, blow, hit, wounded, depth, before };
}

/** What the doer's effects for a hook would do now, in the order of its sheet. The wager counts last. */
export function actionsOn(game: ReadonlyGame, hook: Hook, { doer, target, blow, depth }: TriggerContext): Deed[] {
  const { content, state } = game;
  const actions: Deed[] = [];
  if (depth < content.rules.battle.chainCap) {
    for (const { effect, source, id } of sheetOf(content, doer).on) {
      if (effect.hook !== hook || !holds(game, effect.when, doer, target, blow, id)) continue;
      for (const deed of effect.deeds) actions.push(source === "relic" ? { relic: id, ...deed } : deed);
    }
  }
  const wager = state.wager && state.battle && doer.side === "party" && entry(content.wagers, state.wager.id);
  if (wager && wager.hook === hook && holds(game, wager.when, doer, target, blow))
    actions.push({ type: "count", counter: WAGER, add: 1 });
  return actions;
}

/** What a blow sets off if it lands: `hit`, `kill` and `interrupt` are done by its source, the others by its target. */
export type BlowActions = Record<"hit" | "kill" | "interrupt" | "blocked" | "struck", readonly Deed[]>;

/** Conditions are read before the blow lands, so the forecast and the hit get the same list. */
export function actionsOfBlow(game: ReadonlyGame, blow: Blow): BlowActions {
  const { source, target, skill, risk } = blow;
  const [dealt, taken] = [triggerContext(source, target, blow), triggerContext(target, source, blow)];
  const hit = [...(skill?.deeds?.filter(isOnTarget) ?? []), ...actionsOn(game, "hit", dealt)];
  const interrupts = source.side === "party" && risk === "risky" && interruptibleIntent(game, target);
  return {
    hit: blow.isWeakened ? [] : atRisk(game.content, source, risk, hit),
    kill: actionsOn(game, "kill", dealt),
    interrupt: interrupts ? actionsOn(game, "interrupt", dealt) : [],
    blocked: actionsOn(game, "blocked", taken),
    struck: actionsOn(game, "struck", taken),
  };
}

/** What a roll sets off once, however many it strikes: before its result, and after either one. */
export type RollActions = Record<(typeof ROLL_HOOKS)[number], readonly Deed[]>;

export function actionsOfRoll(game: ReadonlyGame, unit: Unit, roll: Roll, target?: Unit): RollActions {
  const context = triggerContext(unit, target, roll);
  const on = (hook: Hook): Deed[] => actionsOn(game, hook, context);
  if (roll.isDefence) return { roll: on("roll"), success: [...on("defend"), ...on("success")], failure: on("failure") };
  const favour = (landed: boolean): Deed[] =>
    unit.side === "party" ? [{ type: "favour", points: favourFor(game.content, roll.risk, landed) }] : [];
  return {
    roll: on("roll"),
    success: [...atRisk(game.content, unit, roll.risk, ownActionsOf(roll)), ...on("success"), ...favour(true)],
    failure: [...on("miss"), ...on("failure"), ...favour(false)],
  };
}

export function isOnTarget(deed: EffectAction): boolean {
  return (deed.to ?? "target") === "target";
}

/** A skill's deeds that are not for its targets happen once, however many it struck. */
export function ownActionsOf({ skill }: Pick<Move, "skill">): EffectAction[] {
  return skill?.deeds?.filter((deed) => !isOnTarget(deed)) ?? [];
}

type Count = Deed & { type: "count" };

export function countNow(game: ReadonlyGame, { counter, relic }: Count): number {
  return relic === undefined ? (game.state.wager?.count ?? 0) : readCounter(game, counter, relic);
}

/** The value that a `count` would leave, if it found the counter at `before`. */
export function countAfter(game: ReadonlyGame, deed: Count, before = countNow(game, deed)): number {
  const { content } = game;
  const { counter, relic, set, add = 0 } = deed;
  if (relic === undefined) return before + add;
  const max = entry(content.relics, relic).counters?.[counter]?.max ?? 0;
  return clamp((set ?? before) + add, 0, max);
}
