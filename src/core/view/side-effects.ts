import { sum } from "../../lib/index.js";
import {
  actionsOfBlow,
  actionsOn,
  blowOf,
  isOnTarget,
  type Move,
  openingLeftBy,
  ownActionsOf,
  recipientsOf,
  successChance,
  triggerContext,
} from "../battle/index.js";
import { entry, type ReadonlyGame } from "../game.js";
import type { EffectAction, Risk, SideEffect, Unit } from "../model/index.js";
import { amountOf, isForbidden, statusFrom } from "../units/index.js";

/** A unit that a move reaches, and the range of the blow on it. */
export interface Struck {
  unit: Unit;
  min: number;
  max: number;
}

/** All that a move does besides its blow, from the same lists of actions that playing it runs. */
export function sideEffectsOf(game: ReadonlyGame, move: Move, risk: Risk, struck: readonly Struck[]): SideEffect[] {
  const { source, skill } = move;
  const list = new SideEffectList(game);
  if (skill?.windUp && !source.winding) list.add("always", skill.windUp.deeds ?? [], source);
  if (skill?.kind === "support") {
    for (const { unit } of struck) list.add("always", skill.deeds?.filter(isOnTarget) ?? [], source, unit);
    return list.add("always", ownActionsOf(move), source);
  }
  for (const hit of struck) {
    const { unit, min, max } = hit;
    const actions = actionsOfBlow(game, blowOf(move, unit, risk));
    list.add("hit", actions.hit, source, unit, hit);
    if (unit.block > 0)
      list.add("hit", actions.blocked, unit, source, {
        min: Math.min(min, unit.block),
        max: Math.min(max, unit.block),
      });
    list.add("hit", actions.struck, unit, source, hit, false);
    list.add("kill", actionsOn(game, "fall", triggerContext(unit, source)), unit, source);
    list.add("kill", actionsOn(game, "kill", triggerContext(source, unit)), source, unit);
  }
  list.add("hit", ownActionsOf(move), source, undefined, {
    min: sum(struck, ({ min }) => min),
    max: sum(struck, ({ max }) => max),
  });
  const first = struck[0]?.unit;
  if (successChance(game.content, source, risk) < 100) {
    const opening = source.side === "party" && risk === "risky" ? openingLeftBy(game.content, source) : null;
    if (opening) list.effects.push({ ...plainEffect("miss", "afflict", source.id), id: opening.id });
    list.add("miss", actionsOn(game, "miss", triggerContext(source, first, { risk, skill })), source, first);
  }
  if (source.side === "party" && risk === "safe") list.effects.push(plainEffect("always", "focus", source.id));
  return list.effects;
}

export function sideEffectsOfDefence(game: ReadonlyGame, unit: Unit, risk: Risk): SideEffect[] {
  return new SideEffectList(game).add(
    "hit",
    actionsOn(game, "defend", triggerContext(unit, undefined, { risk, skill: null })),
    unit,
  );
}

export function sideEffectsOfTurnEnd(game: ReadonlyGame, unit: Unit): SideEffect[] {
  return new SideEffectList(game).add("always", actionsOn(game, "turn-end", triggerContext(unit)), unit);
}

export function plainEffect(when: SideEffect["when"], type: SideEffect["type"], target: string | null): SideEffect {
  return { when, type, target, chance: 100, id: null, turns: 0, min: 0, max: 0 };
}

const NO_BLOW = { min: 0, max: 0 };

class SideEffectList {
  readonly effects: SideEffect[] = [];

  constructor(private readonly game: ReadonlyGame) {}

  /** `isDealt` says that the doer deals the blow, so that Block on `target` can keep a wound's status off. */
  add(
    when: SideEffect["when"],
    deeds: readonly EffectAction[],
    doer: Unit,
    target?: Unit,
    hit = NO_BLOW,
    isDealt = true,
  ): SideEffect[] {
    for (const deed of deeds) {
      const effect = { ...plainEffect(when, deed.type, null), chance: deed.chance ?? 100 };
      if (deed.type === "summon") this.effects.push({ ...effect, id: deed.monster });
      else if (deed.type === "feed") this.effects.push({ ...effect, min: deed.belly, max: deed.belly });
      else {
        const block = isDealt && hit.max > 0 ? (target?.block ?? 0) : 0;
        for (const recipient of recipientsOf(this.game, deed, triggerContext(doer, target))) {
          const details = this.detailsOf(deed, doer, recipient, hit, block);
          if (details) this.effects.push({ ...effect, target: recipient.id, ...details });
        }
      }
    }
    return this.effects;
  }

  /** Null where the action would do nothing. */
  private detailsOf(
    deed: EffectAction,
    doer: Unit,
    recipient: Unit,
    hit: typeof NO_BLOW,
    block: number,
  ): Partial<SideEffect> | null {
    const { content } = this.game;
    const [least, most] = [
      { doer, recipient, hit: hit.min },
      { doer, recipient, hit: hit.max },
    ];
    if (deed.type === "afflict") {
      const [weakest, strongest] = [statusFrom(content, deed, least), statusFrom(content, deed, most)];
      if (!weakest || !strongest) return { type: "resist", id: deed.status };
      const status = { id: deed.status, turns: weakest.turns, min: weakest.dose, max: strongest.dose };
      return block >= hit.min && block > 0 && entry(content.statuses, deed.status).needsWound
        ? { ...status, when: "wound" }
        : status;
    }
    if (deed.type === "disarm") return recipient.side === "foes" && Object.keys(recipient.gear).length > 0 ? {} : null;
    if (deed.type === "focus") return recipient.side === "party" ? {} : null;
    if (deed.type === "heal" && isForbidden(content, recipient, "heal")) return null;
    if (!("amount" in deed)) return {};
    const floor = deed.type === "hurt" ? 1 : 0;
    return {
      min: Math.max(floor, amountOf(content, deed.amount, least)),
      max: Math.max(floor, amountOf(content, deed.amount, most)),
    };
  }
}
