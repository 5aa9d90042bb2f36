import { type BattleView, type Command, type Content, entry, type View } from "../core/index.js";
import { must, sum } from "../lib/index.js";
import { worthOfDeeds } from "./appraisal.js";
import { BattleEstimate, powerOf } from "./battle-estimate.js";
import { BattlePlanner } from "./battle-planner.js";
import type { BotStyle } from "./bot.js";
import { HEALTH, healthOf } from "./condition.js";
import { LEANINGS } from "./drafting.js";

/** An item is kept for later unless it is worth this share of a hero's max HP more than any action. */
const ITEM_RESERVE = { pack: 0.3, trial: 0.1, elite: 0.22, boss: 0.08 };

/** A build takes its own risk unless another is this much better. */
const LEANING = 1.3;

/** Prices every option, item and swap by the party HP it should save, and takes the best. */
export function fight(content: Content, view: View, battle: BattleView, habits: BotStyle): Command {
  const reading = new BattleEstimate(content, view, battle);
  const way = wayOut(reading);
  if (way) return way;
  const planner = new BattlePlanner(reading, habits.risk);
  let choice: Command | undefined;
  let top = -Infinity;
  const consider = (command: Command, worth: number): void => {
    if (worth <= top) return;
    choice = command;
    top = worth;
  };

  const leaning = habits.build && LEANINGS[habits.build];
  // A scenario's relics may have taken a bot's one risk away.
  const fixed = battle.options.some(({ command }) => command.risk === habits.risk) ? habits.risk : undefined;
  for (const option of battle.options) {
    if (fixed === undefined || (option.command.risk ?? fixed) === fixed)
      consider(
        option.command,
        planner.worthOf(option) *
          (leaning && option.command.risk === leaning ? LEANING : 1) *
          (habits.correction?.(reading, option) ?? 1),
      );
  }
  if (!battle.trivial) considerItems(reading, consider, habits.thrift ?? 1);
  considerSwaps(reading, consider);
  return must(choice, "something to do in battle");
}

/** Leaves a fight that looks lost, if there is a gate to run to. */
function wayOut(reading: BattleEstimate): Command | undefined {
  const { content, view, battle, heroes, foes, turnsLeft } = reading;
  if (!battle.canRetreat || view.gates.length === 0 || healthOf(view) >= HEALTH.toRun) return undefined;
  const hp = sum(heroes, (hero) => hero.hp);
  if (sum(foes, (foe) => reading.menace(foe)) * turnsLeft * 0.5 < hp) return undefined;
  const smoke = view.bag.find(({ id }) => entry(content.items, id).use?.deeds.some(({ type }) => type === "escape"));
  if (smoke) return { type: "use", item: smoke.id };
  const survives = heroes.some((hero) => reading.incomingOn(hero) * 2 < hero.hp);
  return survives && foes.some(({ intent }) => intent?.turn !== 1) ? { type: "retreat" } : undefined;
}

function considerItems(
  reading: BattleEstimate,
  consider: (command: Command, worth: number) => void,
  thrift: number,
): void {
  const { content, view, battle, actor } = reading;
  const reserve = ITEM_RESERVE[battle.kind] * actor.maxHp * thrift;
  let last = "";
  for (const { id: item } of view.bag) {
    if (item === last) continue;
    const { use } = entry(content.items, item);
    if (!use || use.where === "floor" || use.deeds[0]?.type === "feed") continue;
    last = item;
    if (use.deeds[0]?.type === "revive") {
      const fallen = view.party.find(({ hp }) => hp === 0);
      if (fallen && reading.turnsLeft > 2) consider({ type: "use", item, hero: fallen.id }, fallen.maxHp - reserve);
      continue;
    }
    for (const hero of use.on === "hero" ? reading.heroes : [actor]) {
      const worth = worthOfDeeds(reading, use.deeds, hero, 0) - reserve;
      if (worth > 0) consider({ type: "use", item, hero: hero.id }, worth);
    }
  }
}

/** Steps in for a hero who is about to fall. With no other option at all, any swap will do. */
function considerSwaps(reading: BattleEstimate, consider: (command: Command, worth: number) => void): void {
  const { actor } = reading;
  for (const other of reading.heroes) {
    if (other === actor) continue;
    const front = reading.inFront(actor) ? actor : other;
    const back = front === actor ? other : actor;
    const shelters =
      reading.inFront(front) &&
      !reading.inFront(back) &&
      back.hp > front.hp &&
      (front.troop === "archer" || front.hp < front.maxHp * 0.25);
    const saved = shelters ? reading.outlook(front) - reading.cost(back, reading.incomingOn(front)) : 0;
    consider(
      { type: "swap", hero: other.id },
      saved > 0 ? saved - powerOf(actor) * reading.bestRate * 0.5 : -Number.MAX_VALUE,
    );
  }
}
