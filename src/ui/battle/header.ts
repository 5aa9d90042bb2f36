import { movesOf } from "../../core/index.js";
import { note } from "../../text/index.js";
import { type Canvas, type Line, type Span, widthOf } from "../app/index.js";
import type { Meaning } from "../canvas/index.js";
import { abbreviate, bold, firstFitting, joined, meant, span } from "../scene/index.js";
import { unitMeaning } from "./meanings.js";
import { isCramped } from "./orders.js";
import type { BattleTextContext } from "./text-context.js";

/** A longer name goes by its key word in a crowded turn order. */
const SHORT_NAME = 12;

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
export function drawHeader(row: Canvas, context: BattleTextContext, switches: readonly Switch[]): void {
  let right = row.width + 1;
  for (const { key, label, on, advised, click } of switches.toReversed()) {
    const face = span(
      `[${label}]`,
      on ? { fg: "accent", inverse: true } : advised ? { fg: "good", bold: true } : "dim",
    );
    const line = [span(`${key} `, "key"), face];
    right -= widthOf(line) + 1;
    row.button(right, 0, line, click);
  }
  const end = row.text(0, 0, newsLine(context, right - 1)) + 2;
  row.text(end, 0, orderLine(context, right - end - 1));
}

function newsLine({ t, plan, content }: BattleTextContext, width: number): Line {
  const { battle, view } = plan;
  const late = battle.turn >= content.rules.battle.jeer.from;
  const { party, foes } = battle.shares;
  const due = battle.foes.flatMap(movesOf).filter(({ turn }) => turn === battle.turn);
  const isFree = due.length > 0 && due.every(({ action }) => action === "wait");
  const news = [
    bold(t("battle.turn", { turn: battle.turn, limit: battle.turnLimit }), late ? "warning" : "title"),
    isFree && bold(t("battle.free-turn"), "good"),
    late && bold(t("battle.shares", { party, foes }), party >= foes ? "good" : "bad"),
    late && span(t("battle.jeer", { percent: battle.jeer }), "warning"),
    view.hunger !== "fed" &&
      span(t("battle.belly", { mark: view.hunger === "starving" ? "☠" : "⚠", belly: view.belly }), "warning"),
    isCramped(plan) && span(t("battle.corridor"), "info"),
  ];
  return firstFitting(
    width,
    news.map((_, cut) => joined(news.slice(0, news.length - cut), "  ")),
  );
}

/**
 * Who has yet to act, and on into the next turn if a foe moves there before the party chooses again. The last to act are
 * counted rather than every name cut to a stump: they come into view as the turn goes on.
 */
function orderLine(context: BattleTextContext, width: number): Line {
  const { t, plan } = context;
  const { order, nextOrder, foes, turn } = plan.battle;
  const isHero = (id: string): boolean => plan.view.party.some((hero) => hero.id === id);
  const runsOver = foes.flatMap(movesOf).some((move) => move.turn > turn && move.action !== "defend");
  const firsts = [nextOrder.findIndex(isHero), order.every(isHero) ? nextOrder.findIndex((id) => !isHero(id)) : 0];
  const later = runsOver ? nextOrder.slice(0, Math.max(...firsts) + 1) : [];
  const ofOrder: Meaning = () => [
    note(t("battle.order.title"), [
      t("battle.order.now", { names: order.map(context.name).join(", ") }),
      t("battle.inspect.next-order", { order: nextOrder.map(context.name).join(", ") }),
      t("battle.order.means"),
    ]),
  ];
  const link = (text: string): Span => meant(span(text, "dim"), ofOrder);
  const names = (most: number): Span[][] =>
    [...order, ...later].map((id, index) => [
      link(index === 0 ? "" : index === order.length ? ` › ${t("battle.new-turn", { turn: turn + 1 })} ` : " › "),
      meant(
        (index === 0 ? bold : span)(abbreviate(context.name(id), most), isHero(id) ? "hero" : "foe"),
        unitMeaning(context, id),
      ),
    ]);
  const full = names(Infinity).flat();
  const short = names(SHORT_NAME);
  return firstFitting(Math.max(0, width), [
    [link(`${t("battle.order")} `), ...full],
    full,
    () => short.flat(),
    ...short
      .slice(1)
      .map((_, cut) => () => [
        ...short.slice(0, -cut - 1).flat(),
        link(` › ${t("battle.order.more", { n: cut + 1 })}`),
      ]),
    short[0] ?? "",
    "",
  ]);
}
