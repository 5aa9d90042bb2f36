import { type Content, entry, type RouteStop, sellPrice, type StageKind, type View } from "../core/index.js";
import { best, must } from "../lib/index.js";
import type { BotStyle } from "./bot.js";
import { HEALTH, healthOf, larderOf } from "./condition.js";

/** The health that an Elite asks for beyond the usual, and what its prize takes off that. */
const DANGER = { fair: -0.04, hard: 0, deadly: 0.3 };
const PRIZE = { relic: HEALTH.forRelic, talent: 0.06, gold: 0.03 };
/** Gold keeps until the next shop, so no purse makes one worth more than a healthy party's Elite. */
const MOST_FOR_SHOP = 0.6;
/** What the stop after next counts for, and so on. */
const PATIENCE = 0.5;

/** The gate to the best stop, counting what can be reached from it. */
export function bestGate<T extends { to: StageKind; recruits?: boolean }>(
  content: Content,
  view: View,
  gates: readonly T[],
  habits: BotStyle,
): T {
  const { route } = view;
  const health = healthOf(view);
  const { floors } = entry(content.dungeons, view.dungeon);
  const spare = view.bag.reduce(
    (gold, { id }) => gold + (entry(content.items, id).slot ? sellPrice(content, id) : 0),
    view.gold,
  );
  const appeal = ({
    kind,
    floor,
    danger = "hard",
    prize = "gold",
  }: Pick<RouteStop, "kind" | "floor" | "danger" | "prize">): number => {
    if (kind === "elite") return (health - HEALTH.forElite - DANGER[danger] + PRIZE[prize]) * 4;
    if (kind === "rest") return (HEALTH.forRestGate - health) * 4 + (floor === floors - 1 ? 1 : 0);
    if (kind === "shop")
      return Math.min(MOST_FOR_SHOP, spare / (150 + 25 * view.stage) - 0.8) + (larderOf(content, view) < 60 ? 1 : 0);
    return kind === "event" ? HEALTH.forEvent - health : 0;
  };
  const worths: number[] = [];
  const beyond = ({ next }: RouteStop): number => PATIENCE * Math.max(...next.map((place) => must(worths[place])), 0);
  for (const [place, stop] of [...route.entries()].reverse()) worths[place] = appeal(stop) + beyond(stop);

  const step = route.find(({ status }) => status === "open")?.step;
  return must(
    best(gates, ({ to, recruits }) => {
      if (to === habits.gate) return Infinity;
      const place = route.findIndex((stop) => stop.step === step && stop.kind === to);
      return (worths[place] ?? appeal({ kind: to, floor: view.floor + 1 })) + (recruits ? HEALTH.forRecruit * 4 : 0);
    }),
  );
}
