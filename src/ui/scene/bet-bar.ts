import type { GameEvent, View } from "../../core/index.js";
import { must } from "../../lib/index.js";
import { countersText, describeBets, nameOf, wagerProgress } from "../../text/index.js";
import { type Canvas, type Span, spansOf, type Style, truncate, widthOf } from "../canvas/index.js";
import { Dialog } from "../widgets/index.js";
import { headingOf } from "./descriptions.js";
import type { Session } from "./scene.js";

/** Whether there is anything for the bar to show. */
export function hasBets({ relics, favour, wager }: View): boolean {
  return relics.length > 0 || favour.purse !== null || wager !== null;
}

/** The relics that acted in some events. */
export function relicsIn(events: readonly GameEvent[]): string[] {
  return events.flatMap((event) => (event.type === "relic" || event.type === "relic-gained" ? event.id : []));
}

export function showBets({ ui, say, run: { view } }: Session): void {
  const title = say.t("about.relics", { count: view.relics.length, max: view.limits.relics });
  const text = describeBets(say, view).flatMap((each) => [headingOf(each), ...each.facts.map((fact) => `  ${fact}`)]);
  ui.push(new Dialog(ui, { title, text, width: 78 }));
}

/** One row: the crowd, the wager and the relics. Those that `acted` are lit, and those that would count now are `ready`. */
export function drawBetBar(
  row: Canvas,
  session: Session,
  view: View,
  acted: readonly string[],
  ready: readonly string[] = [],
): void {
  const { say } = session;
  const { favour, wager, relics } = view;
  const { value, max, purse } = favour;
  const head: Span[] = [];
  if (purse !== null) {
    head.push(
      { text: `${say.t("about.favour")} `, style: "dim" },
      { text: "●".repeat(value), style: value >= max ? "crit" : "gold" },
      { text: `${"·".repeat(Math.max(0, max - value))} `, style: "dim" },
      { text: purse > 0 ? `$${purse} ` : "", style: "gold" },
    );
  }
  if (wager) head.push({ text: ` ${wagerProgress(say, wager)} `, style: wager.broken ? "bad" : "info" });
  const chips = (most: number): Span[] =>
    relics.flatMap((relic): Span[] => {
      const { id } = relic;
      const fg = say.content.relics.get(id)?.rarity ?? "common";
      const name = nameOf(say, "relics", id);
      const text = `${shortName(name, most)} ${countersText(relic)}`.trim();
      const style: Style = acted.includes(id)
        ? { fg: "gold", inverse: true }
        : ready.includes(id)
          ? { fg: "gold", bold: true }
          : fg;
      return [
        { text: most > 8 ? " · " : " ", style: "faint" },
        { text, style },
      ];
    });
  const fitting = [40, 12, 9, 8, 6, 4].find((most) => widthOf([...head, ...chips(most)]) <= row.width) ?? 3;
  row.line(0, [...head, ...chips(fitting).slice(head.length > 0 ? 0 : 1)]);
  row.onClick(() => showBets(session));
}

/** By its last word, which is the thing itself. */
function shortName(name: string, most: number): string {
  const word = widthOf(name) <= most ? name : must(name.split(" ").at(-1));
  return spansOf(truncate(word, most))
    .map(({ text }) => text)
    .join("");
}
