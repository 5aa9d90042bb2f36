import { must, unreachable } from "../../lib/index.js";
import { chance, pick } from "../dice.js";
import { entry, type Game, type ReadonlyGame, STATUS } from "../game.js";
import {
  type Deed,
  type EffectAction,
  GEAR_SLOTS,
  type Hook,
  isFloorDeed,
  type PARTY_HOOKS,
  type Unit,
} from "../model/index.js";
import { changeBelly, changeGold, withGear } from "../party/index.js";
import {
  type ActionContext,
  afflict,
  amountOf,
  heal,
  hpShare,
  hurt,
  isHarmful,
  isStanding,
  keepingHpShare,
  removeStatuses,
  revive,
  sheetOf,
  slotFor,
  suffer,
  unitId,
} from "../units/index.js";
import { createFoe } from "../world/index.js";
import { stepsOf } from "./conditions.js";
import { changeFavour } from "./crowd.js";
import { actionsOn, countAfter, type TriggerContext, triggerContext } from "./hooks.js";
import { cancel, interrupt, moveOnTo } from "./intents.js";
import { joinOrders } from "./order.js";
import { activeSkill, alliesOf, asFighter, battleOf, enemiesOf, mindOf, setCooldown, standingFoes } from "./sides.js";

function deepIn(depth: number, doer: Unit, target?: Unit): TriggerContext {
  return triggerContext(doer, target, undefined, 0, true, depth);
}

export function trigger(game: Game, hook: Hook, context: TriggerContext): void {
  const actions = actionsOn(game, hook, context);
  if (actions.length > 0) runActions(game, actions, { ...context, depth: context.depth + 1 });
}

/** Sets the skills that a unit starts without, and runs its `battle-start` effects. */
export function takeTheField(game: Game, unit: Unit): void {
  for (const { id, delay } of sheetOf(game.content, unit).actives) if (delay) setCooldown(unit, id, delay);
  trigger(game, "battle-start", triggerContext(unit));
}

export function runActions(game: Game, deeds: readonly Deed[], context: TriggerContext): void {
  for (const deed of deeds) {
    if (!chance(game.state.dice.battle, deed.chance ?? 100)) continue;
    if (deed.type === "count") {
      count(game, deed);
      continue;
    }
    const gold = deed.type === "gold" ? goldOf(game, deed) : null;
    if (deed.relic !== undefined && gold !== 0) lightUp(game, deed.relic, deed.type === "favour");
    if (gold !== null) changeGold(game, gold);
    else if (deed.type === "favour") changeFavour(game, deed.points);
    else if (deed.type === "feed") changeBelly(game, deed.belly);
    else if (deed.type === "summon") summon(game, context.doer, deed.monster);
    else
      for (const recipient of recipientsOf(game, deed, context))
        runAction(game, deed, { doer: context.before ?? context.doer, recipient, hit: context.hit }, context);
  }
}

/** The party's own hooks are done by its first hero standing. */
export function triggerParty(game: Game, hook: (typeof PARTY_HOOKS)[number]): void {
  const hero = game.state.party.find(isStanding);
  if (hero) trigger(game, hook, triggerContext(hero));
}

export function lightUp({ events }: Game, id: string, quiet: boolean): void {
  const last = events.at(-1);
  if (last?.type === "relic" && last.id === id) last.quiet &&= quiet;
  else events.push({ type: "relic", id, quiet });
}

/** The party cannot lose more than it has. */
export function goldOf(game: ReadonlyGame, { gold, per, relic }: Deed & { type: "gold" }): number {
  return Math.max(-game.state.gold, gold * stepsOf(game, per, relic)) || 0;
}

function count(game: Game, deed: Deed & { type: "count" }): void {
  const { wager, relics } = game.state;
  const value = countAfter(game, deed);
  const relic = relics.find(({ id }) => id === deed.relic);
  if (wager && deed.relic === undefined) wager.count = value;
  if (!relic || relic.counters[deed.counter] === value) return;
  relic.counters = { ...relic.counters, [deed.counter]: value };
  lightUp(game, relic.id, true);
}

/** Reviving is for the fallen, and every other deed for the standing. */
export function recipientsOf(
  { state }: Pick<Game, "state">,
  deed: EffectAction,
  { doer, target }: TriggerContext,
): Unit[] {
  if (deed.to !== "foes" && deed.to !== "allies") {
    const unit = deed.to === "self" ? doer : (target ?? doer);
    return suits(deed, unit) ? [unit] : [];
  }
  const side =
    deed.to === "foes" ? enemiesOf(state, doer) : doer.side === "party" ? state.party : alliesOf(state, doer);
  return side.filter((unit) => suits(deed, unit));
}

function suits(deed: EffectAction, unit: Unit): boolean {
  return deed.type === "revive" ? unit.hp === 0 && unit.side === "party" : isStanding(unit);
}

function runAction(game: Game, deed: EffectAction, doing: ActionContext, context: TriggerContext): void {
  const { content, events } = game;
  const [{ doer }, { recipient }] = [context, doing];
  if (isFloorDeed(deed)) return;
  switch (deed.type) {
    case "afflict":
      if (context.wounded || !entry(content.statuses, deed.status).needsWound) afflict(game, deed, doing);
      return;
    case "heal":
      return heal(game, recipient, amountOf(content, deed.amount, doing));
    case "revive":
      return revive(game, recipient, amountOf(content, deed.amount, doing));
    case "block":
      if (!game.state.battle) return;
      raiseBlock(game, recipient, amountOf(content, deed.amount, doing));
      events.push({ type: "block", unit: recipient.id, block: recipient.block });
      return;
    case "hurt": {
      const before = recipient.hp;
      hurt(
        game,
        recipient,
        Math.max(1, amountOf(content, deed.amount, doing)),
        "effect",
        doer.side === "foes" ? (doer.kind ?? doer.troop) : null,
      );
      if (recipient.hp < before) afterHarm(game, recipient, doer, context.depth);
      return;
    }
    case "pay": {
      const cost = Math.min(recipient.hp - 1, amountOf(content, deed.amount, doing));
      return cost > 0 ? hurt(game, recipient, cost, "cost", null) : undefined;
    }
    case "cure":
      return cure(game, recipient);
    case "disarm":
      return disarm(game, doer, recipient);
    case "focus":
      return gainFocus(game, recipient);
    case "refresh":
      recipient.cooldowns = {};
      events.push({ type: "refresh", unit: recipient.id });
      return;
    case "interrupt":
      return void interrupt(game, doer, recipient);
    // These act on no unit. Escaping ends the battle, which is for whoever used the item to do.
    case "feed":
    case "gold":
    case "favour":
    case "count":
    case "summon":
    case "escape":
      return;
    default:
      return unreachable(deed);
  }
}

/** No draught gives a foe its weapons back. */
function cure(game: Game, unit: Unit): void {
  removeStatuses(game, unit, (status) => isHarmful(game, status) && status.id !== STATUS.unarmed);
}

export function gainFocus(game: Game, unit: Unit): void {
  if (unit.side !== "party") return;
  unit.focus = true;
  game.events.push({ type: "focus", unit: unit.id });
}

/** Block does not stack. A hero's outlasts each foe's next move and all that are on show, and a foe's lasts until it acts. */
export function raiseBlock(game: Game, unit: Unit, amount: number): void {
  unit.block = Math.max(unit.block, amount);
  const movesOf = (foe: Unit): string[] => [foe.id, ...mindOf(foe).later.flatMap(({ shown }) => (shown ? foe.id : []))];
  unit.guard = {
    until: unit.side === "party" ? standingFoes(game).flatMap(movesOf) : [unit.id],
    risk: unit.guard?.risk ?? null,
  };
}

/** What follows from losing HP in battle: a fall, or a broken wind-up. */
export function afterHarm(game: Game, victim: Unit, by: Unit | undefined, depth = 0, onKill?: readonly Deed[]): void {
  if (!game.state.battle) return;
  if (victim.hp === 0) {
    trigger(game, "fall", deepIn(depth, victim, by));
    if (by && isStanding(by))
      runActions(game, onKill ?? actionsOn(game, "kill", deepIn(depth, by, victim)), deepIn(depth + 1, by, victim));
    return;
  }
  if (victim.winding && activeSkill(game.content, victim.winding.skill)?.windUp?.breaks) {
    game.events.push({ type: "broken", unit: victim.id, skill: victim.winding.skill });
    victim.winding = null;
    if (victim.mind) cancel(victim.mind.intent);
  }
}

/** A wounded boss changes only as the party gets a decision, so that the change never alters a blow on its way. */
export function changePhase(game: Game): boolean {
  for (const foe of standingFoes(game)) {
    const mind = mindOf(foe);
    if (mind.phased || foe.kind === null) continue;
    const { phase } = entry(game.content.monsters, foe.kind);
    if (!phase || hpShare(game, foe) >= phase.below) continue;
    mind.phased = true;
    foe.skills = [...foe.skills, ...(phase.skills ?? [])];
    game.events.push({ type: "phase", unit: foe.id, kind: foe.kind });
    runActions(game, phase.deeds ?? [], triggerContext(foe));
    return true;
  }
  return false;
}

/** Only a foe's gear breaks. */
function disarm(game: Game, source: Unit, foe: Unit): void {
  const worn = GEAR_SLOTS.filter((slot) => foe.gear[slot] !== undefined);
  if (foe.side !== "foes" || worn.length === 0) return;
  const slot = pick(game.state.dice.battle, worn);
  game.events.push({ type: "disarm", source: source.id, target: foe.id, item: must(foe.gear[slot]) });
  keepingHpShare(game, foe, () => (foe.gear = withGear(foe.gear, slot, null)));
  if (worn.length === 1) suffer(game, foe, { status: STATUS.unarmed });
}

/** The slot of a foe whose place on the field was taken by a summoned one. */
export const OFF_FIELD = -1;

function summon(game: Game, source: Unit, kind: string): void {
  if (source.side !== "foes") return;
  const battle = battleOf(game);
  const foe = createFoe(game, unitId("foes", battle.foes.length), kind, source.level);
  const slot = slotFor(foe.troop, alliesOf(game.state, source), battle.front);
  if (slot === undefined) return;
  const gone = battle.foes.filter((other) => other.slot === slot);
  for (const other of gone) other.slot = OFF_FIELD;
  foe.slot = slot;
  keepingHpShare(game, foe, () => (foe.auras = source.auras));
  mindOf(foe).summoned = true;
  battle.foes.push(foe);
  game.events.push({
    type: "summon",
    source: source.id,
    foe: asFighter(game, foe),
    replaces: gone.map(({ id }) => id),
  });
  takeTheField(game, foe);
  joinOrders(game, foe);
  moveOnTo(game, foe, battle.turn + 1);
}
