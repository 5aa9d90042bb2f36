import { best, distance, sameSpot } from "../lib/index.js";
import { type Command, type Content, entry, foodValue, type Point, type View } from "../core/index.js";
import type { BotStyle } from "./bot.js";
import { HEALTH, healthOf, LARDER, larderOf } from "./condition.js";
import { stepTowards } from "./footsteps.js";
import { bestGate } from "./routing.js";

export function roam(content: Content, view: View, habits: BotStyle): Command {
  const health = healthOf(view);
  const larder = larderOf(content, view);
  const isWatched = view.packs.some(({ inSight }) => inSight);
  const isHunted = view.packs.some(({ inSight, mood }) => inSight && mood === "hunting");

  const isHurt = view.party.some(({ hp, maxHp }) => hp > 0 && hp < maxHp * (habits.rests ? 1 : HEALTH.toWait));
  const wantsRest = isHurt && !isWatched && (habits.rests || larder > LARDER.toWait || (health < 0.35 && larder > 60));
  if (wantsRest && view.belly > content.rules.belly.restUntil) return { type: "rest" };
  const meal = best(
    view.bag.filter(({ id }) => foodValue(entry(content.items, id)) > 0),
    ({ id }) => -foodValue(entry(content.items, id)),
  );
  if (meal && (wantsRest || view.belly <= 5)) return { type: "use", item: meal.id };
  const remedy = remedyFor(content, view);
  if (remedy) return remedy;

  const isUnguarded = (item: Point): boolean =>
    view.packs.every((pack) => distance(pack, item) > content.rules.packs.wakeRadius);
  const isInReach = (goal: Point): boolean => stepTowards(view, (spot) => sameSpot(spot, goal)) !== undefined;
  // A pack is fought when it is met, since coming back for it would cost belly.
  const prey = view.packs.find(
    (pack) =>
      !isHunted &&
      pack.mood !== "fleeing" &&
      larder > 40 &&
      health * (1 - pack.threat / 100) > HEALTH.toSpare &&
      isInReach(pack),
  );
  if (prey) return { type: "travel", x: prey.x, y: prey.y };

  if (view.gates.length === 0) return view.explored ? { type: "wait" } : { type: "explore" };
  const hasReason =
    isHunted ||
    habits.explores ||
    (larder > LARDER.toExplore && health > HEALTH.toExplore) ||
    [...view.items, ...view.sights.filter(({ event }) => event)].some(isUnguarded);
  if (hasReason && !view.explored && !(isHunted && health < HEALTH.toRun)) return { type: "explore" };
  return { type: "gate", n: bestGate(content, view, view.gates, habits).n };
}

/** Heals whoever is in real trouble, cures what would do real harm, and reads any map. */
function remedyFor(content: Content, view: View): Command | undefined {
  const patient = view.party.find(
    ({ hp, maxHp, statuses }) => hp > 0 && hp < maxHp * 0.3 && statuses.every(({ id }) => id !== "seared"),
  );
  const isSick = view.party.some(({ maxHp, statuses }) =>
    statuses.some(({ dose, turns }) => dose * turns > maxHp * 0.12),
  );
  for (const { id: item } of view.bag) {
    const { use } = entry(content.items, item);
    const type = use?.deeds[0]?.type;
    if (type === "heal" && patient && use?.where === "anywhere") return { type: "use", item, hero: patient.id };
    if (type === "cure" && isSick && use?.where === "anywhere" && use.on === "party") return { type: "use", item };
    if (type === "reveal" && view.mode === "explore" && view.gates.length === 0) return { type: "use", item };
  }
  return undefined;
}
