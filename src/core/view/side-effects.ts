import { clamp, sum } from "../../lib/index.js";
import {
  actionsOfBlow,
  actionsOfRoll,
  actionsOn,
  betOf,
  blowOf,
  countAfter,
  countNow,
  defenceRoll,
  favourGain,
  goldOf,
  isOnTarget,
  type Move,
  openingLeftBy,
  ownActionsOf,
  recipientsOf,
  triggerContext,
} from "../battle/index.js";
import { entry, type ReadonlyGame } from "../game.js";
import { isFloorDeed, type Deed, type EffectAction, type Risk, type SideEffect, type Unit } from "../model/index.js";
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
  const list = new SideEffectList(game, source);
  if (skill?.windUp && !source.winding) list.add("always", skill.windUp.deeds ?? [], source);
  if (skill?.kind === "support") {
    for (const { unit } of struck) list.add("always", skill.deeds?.filter(isOnTarget) ?? [], source, unit);
    return list.add("always", ownActionsOf(move), source);
  }
  if (source.side === "party") list.payForAttacking();
  const first = struck[0]?.unit;
  const roll = { risk, skill };
  const once = actionsOfRoll(game, source, roll, first);
  list.add("always", once.roll, source, first);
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
    list.addKill(unit, actionsOn(game, "fall", triggerContext(unit, source)), unit, source);
    list.addKill(unit, actions.kill, source, unit);
    if (!skill?.windUp) list.add("hit", actions.interrupt, source, unit);
  }
  const total = { min: sum(struck, ({ min }) => min), max: sum(struck, ({ max }) => max) };
  // Only one target need be struck for a skill that rolls for each to succeed.
  if (skill?.rollsEach) total.min = Math.min(...struck.map(({ min }) => min));
  list.add("hit", once.success, source, first, total, false);
  if (betOf(game, source, roll, first).chance < 100) {
    const opening = source.side === "party" && risk === "risky" ? openingLeftBy(game.content, source) : null;
    if (opening) list.effects.push({ ...plainEffect("miss", "afflict", source.id), id: opening.id });
    list.add("miss", once.failure, source, first);
  }
  if (source.side === "party" && risk === "safe") list.effects.push(plainEffect("always", "focus", source.id));
  return list.effects;
}

export function sideEffectsOfDefence(game: ReadonlyGame, unit: Unit, risk: Risk): SideEffect[] {
  const list = new SideEffectList(game);
  const { roll, success, failure } = actionsOfRoll(game, unit, defenceRoll(risk));
  list.add("always", roll, unit);
  list.add("hit", success, unit);
  return list.add("miss", betOf(game, unit, defenceRoll(risk)).chance < 100 ? failure : [], unit);
}

export function sideEffectsOfHook(game: ReadonlyGame, unit: Unit, hook: "turn-end" | "reroll"): SideEffect[] {
  return new SideEffectList(game).add("always", actionsOn(game, hook, triggerContext(unit)), unit);
}

export function plainEffect(when: SideEffect["when"], type: SideEffect["type"], target: string | null): SideEffect {
  return { when, type, target, chance: 100, id: null, turns: 0, min: 0, max: 0 };
}

const NO_BLOW = { min: 0, max: 0 };

class SideEffectList {
  readonly effects: SideEffect[] = [];

  constructor(
    private readonly game: ReadonlyGame,
    private readonly mover?: Unit,
    /** The changes to counters, Favour and belly so far that no die but the roll's decides. */
    private readonly counted: { key: string; when: SideEffect["when"]; change: number }[] = [],
  ) {}

  /** `isDealt` says that the doer deals the blow, so that Block on `target` can keep a wound's status off. */
  add(
    when: SideEffect["when"],
    deeds: readonly Deed[],
    doer: Unit,
    target?: Unit,
    hit = NO_BLOW,
    isDealt = true,
  ): SideEffect[] {
    for (const deed of deeds) {
      if (isFloorDeed(deed)) continue;
      const effect = { ...plainEffect(when, deed.type, null), chance: deed.chance ?? 100 };
      if (deed.type === "summon") this.effects.push({ ...effect, id: deed.monster });
      else if (deed.type === "count") this.addCount(effect, deed);
      else if (deed.type === "feed") this.addFeed(effect, deed.belly);
      else if (deed.type === "gold") this.addGold(effect, goldOf(this.game, deed));
      else if (deed.type === "favour") this.addFavour(effect, deed.points);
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

  /** The turn's first blow costs belly before anything can fill it. */
  payForAttacking(): void {
    const { battle, belly } = this.game.state;
    if (!battle?.attacked && belly > 0) this.counted.push({ key: "belly", when: "always", change: -1 });
  }

  /** What would reach the victim is left out, since it has fallen by then. */
  addKill(victim: Unit, deeds: readonly Deed[], doer: Unit, target: Unit): void {
    if (deeds.length === 0) return;
    const effects = new SideEffectList(this.game, this.mover, [...this.counted]).add("kill", deeds, doer, target);
    this.effects.push(...effects.filter((effect) => effect.target !== victim.id));
  }

  private addChange(effect: SideEffect, change: number): void {
    if (change !== 0) this.effects.push({ ...effect, min: change, max: change });
  }

  /** A cost takes no more than those that are sure to come before it have left. */
  private addGold(effect: SideEffect, gold: number): void {
    const earlier = sum(this.effects, ({ type, when, chance, min }) =>
      type === "gold" && chance === 100 && (when === "always" || when === effect.when) ? min : 0,
    );
    this.addChange(effect, Math.max(gold, -(this.game.state.gold + earlier)));
  }

  private addCount(effect: SideEffect, deed: Deed & { type: "count" }): void {
    this.addBounded({ ...effect, id: deed.relic ?? null }, `${deed.relic} ${deed.counter}`, (earlier) => {
      const before = countNow(this.game, deed) + earlier;
      return countAfter(this.game, deed, before) - before;
    });
  }

  private addFeed(effect: SideEffect, belly: number): void {
    const { content, state } = this.game;
    this.addBounded(effect, "belly", (earlier) => {
      const before = state.belly + earlier;
      return clamp(before + belly, 0, content.rules.belly.max) - before;
    });
  }

  private addFavour(effect: SideEffect, points: number): void {
    this.addBounded(effect, "favour", (earlier) => favourGain(this.game, earlier + points) - earlier);
  }

  /** A number with a range changes from where the deeds that are sure to come before have left it. */
  private addBounded(effect: SideEffect, key: string, changeAfter: (earlier: number) => number): void {
    const earlier = sum(this.counted, (each) =>
      each.key === key && (each.when === "always" || each.when === effect.when) ? each.change : 0,
    );
    const change = changeAfter(earlier);
    if (effect.chance === 100) this.counted.push({ key, when: effect.when, change });
    this.addChange(effect, change);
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
      // Making a move ends the immunity that a Stun leaves.
      if (recipient === this.mover && recipient.steady)
        least.recipient = most.recipient = { ...recipient, steady: false };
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
