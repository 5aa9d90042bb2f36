import { type Line, type Span, widthOf } from "../app/index.js";
import { abbreviate, bold, firstFitting, joined, type Label, span } from "../scene/index.js";
import type { BattleTextContext } from "./text-context.js";

/** A longer name goes by its key word in a crowded turn order. */
const SHORT_NAME = 11;

/** A setting that is switched by a key or a click. */
export interface Switch {
  key: string;
  label: string;
  on: boolean;
  /** Worth pressing now. */
  advised?: boolean;
  click(): void;
}

/** The turn, what the crowd and the belly are doing, who acts next, and the switches. */
export function headerLabels(context: BattleTextContext, width: number, switches: readonly Switch[]): Label[] {
  const { t, plan, content } = context;
  const { battle, view } = plan;
  const labels: Label[] = [];
  let right = width;
  for (const { key, label, on, advised, click } of switches.toReversed()) {
    const face: Span = on
      ? { text: `[${label}]`, style: { fg: "accent", inverse: true } }
      : advised
        ? bold(`[${label}]`, "good")
        : span(`[${label}]`, "dim");
    const line = [span(`${key} `, "key"), face];
    right -= widthOf(line) + 1;

    labels.push({ x: right, y: 0, line, click });
  }
  const late = battle.turn >= content.rules.battle.jeer.from;
  const { party, foes } = battle.shares;
  const news = joined(
    [
      bold(t("battle.turn", { turn: battle.turn, limit: battle.turnLimit }), late ? "warning" : "title"),
      late && span(t("battle.jeer", { percent: battle.jeer }), "warning"),
      late && bold(t("battle.shares", { party, foes }), party >= foes ? "good" : "bad"),
      view.hunger !== "fed" &&
        !late &&
        span(t("battle.belly", { mark: view.hunger === "starving" ? "☠" : "⚠", belly: view.belly }), "warning"),
    ],
    "  ",
  );
  const left = 1 + widthOf(news) + 2;
  return [{ x: 1, y: 0, line: news }, { x: left, y: 0, line: orderLine(context, right - left - 1) }, ...labels];
}

function orderLine(context: BattleTextContext, width: number): Line {
  const { t, plan } = context;
  const units = plan.battle.order.map((id) => ({
    name: context.name(id),
    color: plan.view.party.some((hero) => hero.id === id) ? ("hero" as const) : ("foe" as const),
  }));
  const names = (most: number): Span[] =>
    units.map(({ name, color }, index) => (index === 0 ? bold : span)(abbreviate(name, most), color));
  const full = joined(names(Infinity), " › ");
  const led = [span(`${t("battle.next")} `, "dim"), ...full];
  if (widthOf(led) <= width) return led;
  const short = names(SHORT_NAME);
  // The last to act are counted rather than every name cut to a stump: they come into view as the turn goes on.
  return firstFitting(width, [
    full,
    () => joined(short, " › "),
    () => joined(short, "›"),
    ...units.map((_, cut) => () => joined([...short.slice(0, -cut - 1), span(`+${cut + 1}`, "dim")], "›")),
  ]);
}
