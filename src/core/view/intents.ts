// Prices the foes' moves by walking the order ahead. An earlier move can change a later one, as a net that leaves a hero
// Vulnerable does, so the walk keeps two futures: one in which only what is certain happens, and one in which all does.

import { isSameList, must, sum } from "../../lib/index.js";
import {
  actorOf,
  baseDamage,
  battleOf,
  betOf,
  blockerOf,
  blockFrom,
  type Blow,
  blowOf,
  everyoneIn,
  finalDamage,
  hasCondition,
  idsOf,
  intendedTargets,
  intentsOf,
  interruptibleIntent,
  isPending,
  moveOf,
  openingLeftBy,
  standingFoes,
  unitById,
  victimAfterInterrupt,
} from "../battle/index.js";
import { type ReadonlyGame, STATUS } from "../game.js";
import type { Condition, Follow, Intent, IntentHit, IntentView, SideEffect, Unit } from "../model/index.js";
import { hasStatus, isStanding, sheetOf } from "../units/index.js";
import { Future } from "./foresight.js";
import { blowOn } from "./moves.js";
import { sideEffectsOf, sideEffectsOfDefence, sideEffectsOfHook } from "./side-effects.js";

export interface Foreseen {
  view: IntentView;
  /** On its first target, between the units as they will be by then. */
  blow: Blow | null;
}

/** Every move on show, by its intent. */
export function foreseeIntents(game: ReadonlyGame): Map<Intent, Foreseen> {
  const { turn, order, upcoming } = battleOf(game);
  const walk = new Walk(game);
  const shown = sum(standingFoes(game), (foe) => sum(intentsOf(foe), (intent) => Number(intent.shown)));
  [order.slice(1), ...upcoming.map(idsOf)].forEach((ids, turnsAhead) => {
    if (walk.foreseen.size === shown) return;
    if (turnsAhead > 0) walk.endTurn();
    for (const id of ids) walk.act(must(unitById(game.state, id)), turn + turnsAhead);
  });
  return walk.foreseen;
}

/** The most that the moves on show would do to the actor, were it to miss a Risky blow now. */
export function damageIfExposed(game: ReadonlyGame, foreseen: Map<Intent, Foreseen>): number {
  const { content, state } = game;
  const hero = actorOf(game);
  const damageIn = (moves: typeof foreseen): number =>
    sum([...moves.values()], ({ view }) => blowOn(view, hero.id)?.max ?? 0);
  const [damage, opening] = [damageIn(foreseen), openingLeftBy(content, hero)];
  if (damage === 0 || !opening) return damage;
  const statuses = [...hero.statuses.filter(({ id }) => id !== opening.id), opening];
  const party = state.party.map((each) => (each === hero ? { ...hero, statuses } : each));
  return damageIn(foreseeIntents({ content, state: { ...state, party } }));
}

class Walk {
  readonly foreseen = new Map<Intent, Foreseen>();
  private readonly sure: Future;
  private readonly all: Future;

  constructor(private readonly game: ReadonlyGame) {
    this.sure = new Future(game);
    this.all = new Future(game);
  }

  endTurn(): void {
    const units = everyoneIn(this.game);
    this.sure.endTurn(units);
    this.all.endTurn(units);
    for (const unit of units) this.apply(sideEffectsOfHook(this.game, unit, "turn-end"), true);
  }

  act(unit: Unit, turn: number): void {
    const intent = unit.mind && isStanding(unit) && intentsOf(unit).find((each) => each.shown && each.turn === turn);
    if (intent) this.play(unit, intent);
    this.sure.act(unit.id);
    this.all.act(unit.id);
  }

  private play(foe: Unit, intent: Intent): void {
    const foreseen = this.foresee(foe, intent);
    const { stunned, action, chance, hits, effects } = foreseen.view;
    this.foreseen.set(intent, foreseen);
    if (stunned) {
      for (const future of [this.sure, this.all]) future.remove(foe, ({ id }) => id === STATUS.stun);
    } else if (action === "wind-up") {
      this.apply(
        effects.filter(({ when }) => when === "always"),
        true,
      );
    } else if (isPending(this.game, intent)) {
      for (const { target, min, max } of hits) {
        this.all.hurt(target, max);
        if (chance === 100) this.sure.hurt(target, min);
      }
      this.apply(effects, chance === 100);
    }
  }

  private apply(effects: readonly SideEffect[], isSure: boolean): void {
    for (const effect of effects) {
      this.all.apply(effect);
      if (effect.chance === 100 && (effect.when === "always" || (isSure && effect.when === "hit")))
        this.sure.apply(effect);
    }
  }

  private foresee(foe: Unit, intent: Intent): Foreseen {
    const { game } = this;
    const { content, state } = game;
    const { action, skill, risk, turn, target, crit } = intent;
    const turnsLater = action === "wind-up" ? 1 : 0;
    const source = this.sure.unit(foe, turnsLater);
    const move = moveOf(game, source, intent);
    const targets = intendedTargets(game, foe, intent);
    const [first] = targets;
    const strikes = first !== undefined && move.skill?.kind !== "support";
    const hits = strikes ? targets.map((hero) => this.hit(foe, intent, hero, turnsLater)) : [];
    const blocker = strikes && target !== null ? blockerOf(state, move, first) : undefined;
    const struck = targets.map((unit, index) => ({
      unit: this.sure.unit(unit, turnsLater),
      min: hits[index]?.min ?? 0,
      max: hits[index]?.max ?? 0,
    }));
    const effects = first
      ? sideEffectsOf(game, move, risk, struck)
      : action === "defend"
        ? sideEffectsOfDefence(game, source, risk)
        : [];
    const interruptible = interruptibleIntent(game, foe) === intent;
    const roll = { risk, skill: move.skill, isDefence: action === "defend" };
    const view: IntentView = {
      action,
      skill,
      risk,
      turn,
      target: target ?? (strikes ? first.id : null),
      chance: strikes || action === "defend" ? betOf(game, source, roll, first).chance : 100,
      damage: hits[0]?.damage ?? 0,
      hits,
      crit,
      follows: followsIn(effects, targets),
      effects,
      block: action === "defend" ? blockFrom(game, source, risk) : 0,
      charge: blocker
        ? {
            through: content.rules.troops.charge.through,
            target: blocker.id,
            damage: this.hit(foe, intent, blocker, 0).max,
          }
        : null,
      interruptible,
      ifInterrupted: interruptible ? this.ifInterrupted(foe, intent) : null,
      stunned: hasStatus(this.sure.unit(foe), STATUS.stun) && isPending(game, intent),
    };
    return { view, blow: strikes ? blowOf(move, must(struck[0]).unit, risk) : null };
  }

  private ifInterrupted(foe: Unit, intent: Intent): IntentView["ifInterrupted"] {
    const victim = victimAfterInterrupt(this.game, foe, intent);
    if (!victim) return null;
    const { max } = this.hit(foe, { ...intent, action: "attack", skill: null, risk: "safe", crit: false }, victim, 0);
    return { target: victim.id, damage: max };
  }

  private hit(foe: Unit, intent: Intent, hero: Unit, turnsLater: number): IntentHit {
    const { game, sure, all } = this;
    const price = (source: Unit, target: Unit): number =>
      finalDamage(
        game.content,
        baseDamage(game, blowOf(moveOf(game, source, intent), target, intent.risk)),
        intent.crit,
        1,
      );
    const [source, target] = [sure.unit(foe, turnsLater), sure.unit(hero, turnsLater)];
    const [otherSource, otherTarget] = [all.unit(foe, turnsLater), all.unit(hero, turnsLater)];
    const mindsHealth = hasCondition(game.content, source, target, isAboutHealth);
    const damage = price(source, mindsHealth ? sure.wounded(target) : target);
    const damages = [damage];
    const isSame =
      isSameList(source.statuses, otherSource.statuses) && isSameList(target.statuses, otherTarget.statuses);
    if (mindsHealth || !isSame) {
      for (const dealer of [source, otherSource])
        for (const taker of [target, otherTarget])
          damages.push(price(dealer, sure.wounded(taker)), price(dealer, all.wounded(taker)));
    }
    // The party's next blow may bring the foe low, or break its Block.
    const { deal } = sheetOf(game.content, source);
    if (deal.some(({ effect: { when } }) => (when?.hpBelow ?? when?.hasBlock) !== undefined))
      for (const taker of [target, otherTarget]) damages.push(price({ ...otherSource, hp: 1, block: 0 }, taker));
    // Healing a hero can take away what protects the wounded.
    const healed = mindsHealth
      ? [target, otherTarget].map((each) => price(otherSource, { ...each, hp: Infinity }))
      : [];
    return {
      target: hero.id,
      damage,
      min: Math.min(...damages),
      max: Math.max(...damages, ...healed),
      covered: target.guard !== null,
    };
  }
}

function isAboutHealth({ hpBelow, targetHpBelow, hasBlock }: Condition): boolean {
  return (hpBelow ?? targetHpBelow ?? hasBlock) !== undefined;
}

/** Each status as on the first target not to resist it. */
function followsIn(effects: readonly SideEffect[], targets: readonly Unit[]): Follow[] {
  const follows: Follow[] = [];
  for (const { type, when, target, id, chance, turns, min } of effects) {
    if (type !== "afflict" || id === null || when === "miss" || when === "kill") continue;
    if (targets.some((unit) => unit.id === target) && !follows.some(({ status }) => status === id))
      follows.push({ status: id, chance, turns, dose: min });
  }
  return follows;
}
