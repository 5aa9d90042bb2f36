import type { GameEvent, HeldRelic, View } from "../../core/index.js";
import {
  countersText,
  describeBets,
  describeEmblem,
  describeFavour,
  describePlacedWager,
  describeRelic,
  describeWord,
  type Description,
  nameOf,
  relicLabel,
  type Voice,
  wagerProgress,
} from "../../text/index.js";
import { drawSprite, relicSprite, SPRITE } from "../art/index.js";
import { type Canvas, foldRows, type Line, type Span, type Style, widthOf, wrap } from "../canvas/index.js";
import { Dialog, hanging, targetRows } from "../widgets/index.js";
import { headingOf } from "./descriptions.js";
import { firstFitting, joined, keyWord, meant, span } from "./labels.js";
import type { Session } from "./scene.js";

/** The columns of the crowd and of a relic, where relics have their pictures. */
const SHELF = { head: 24, least: SPRITE.small.width + 11, most: SPRITE.small.width + 16 };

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
  const text = (width: number): Line[] =>
    describeBets(say, view).flatMap((each) => [
      headingOf(each),
      ...each.facts.flatMap((fact) => hanging("  ", fact, width)),
    ]);
  ui.push(new Dialog(ui, { title, text, width: 78 }));
}

/** The crowd, the wager and the relics. Those that `acted` or are `ready` to count now are lit and starred. */
export function drawBetBar(
  area: Canvas,
  session: Session,
  view: View,
  acted: readonly string[],
  ready: readonly string[] = [],
): void {
  const { say } = session;
  const { favour, wager, relics } = view;
  const { value, max, purse } = favour;
  const ofFavour = (): Description[] => [describeFavour(say, favour, view)];
  const ofPurse = (): Description[] => [describeWord(say, "purse")];
  const crowdWith = (purseWord: string): Span[] =>
    purse === null
      ? []
      : [
          ...[
            span(`${say.t("about.favour")} `, "dim"),
            span("●".repeat(value), value >= max ? "crit" : "gold"),
            span(`${"·".repeat(Math.max(0, max - value))} `, "dim"),
          ].map((part) => meant(part, ofFavour)),
          ...(purse > 0 ? [span(purseWord, "dim"), span(`$${purse} `, "gold")] : []).map((part) =>
            meant(part, ofPurse),
          ),
        ];
  const [crowd, bareCrowd] = [crowdWith(`${say.t("about.purse")} `), crowdWith("")];
  const bet = wager
    ? [
        meant(span(`${wagerProgress(say, wager)} `, wager.broken ? "bad" : "info"), () => [
          describePlacedWager(say, wager),
        ]),
      ]
    : [];
  const isLit = ({ id }: HeldRelic): boolean => acted.includes(id) || ready.includes(id);
  const starOf = (relic: HeldRelic): string => (isLit(relic) ? "★" : "");
  const styleOf = ({ id }: HeldRelic): Style =>
    acted.includes(id)
      ? { fg: "gold", inverse: true }
      : ready.includes(id)
        ? { fg: "gold", bold: true }
        : (say.content.relics.get(id)?.rarity ?? "common");
  if (area.height >= targetRows(area)) area.onClick(() => showBets(session));

  const pitch = Math.min(SHELF.most, Math.floor((area.width - SHELF.head) / Math.max(1, relics.length)));
  if (area.height >= SPRITE.small.height && pitch >= SHELF.least) {
    const head = area.region(0, 1, SHELF.head - 1);
    head.paragraph(head.paragraph(0, crowd), bet);
    relics.forEach((relic, index) =>
      drawShelved(area.region(SHELF.head + index * pitch, 0, pitch - 1), session, relic, starOf(relic), styleOf(relic)),
    );
    return;
  }
  const chips = (name: (whole: string) => string): Span[] =>
    relics.map((relic) =>
      relicSpan(
        say,
        relic,
        `${starOf(relic)}${name(nameOf(say, "relics", relic.id))} ${countersText(relic)}`.trim(),
        styleOf(relic),
      ),
    );
  // At the tightest, a star stands for each.
  const stars = relics.map((relic) => relicSpan(say, relic, starOf(relic) || "☆", styleOf(relic)));
  const head = [...crowd, ...bet, span(crowd.length + bet.length > 0 ? " " : "")];
  const names = joined(
    chips((whole) => whole),
    " · ",
  );
  // Bare names above the log would read as a message.
  const label =
    relics.length > 0 ? `${say.t("about.relics", { count: relics.length, max: view.limits.relics })}  ` : "";
  const wordings = [
    [...head, span(label, "dim"), ...names],
    [...head, ...names],
    () => [...head, ...joined(chips(keyWord), " · ")],
    [...head, span(relics.length > 0 ? `${say.t("battle.key.relics")} ` : "", "dim"), ...stars],
    [...head, ...stars],
    [...bareCrowd, ...bet, ...stars],
  ];
  const least = [...bareCrowd, ...bet];
  area.line(area.height - 1, widthOf(least) > area.width ? least : firstFitting(area.width, [...wordings, least]));
}

/** However little of its name there is room for, looking it up tells of the relic. */
function relicSpan(say: Voice, relic: HeldRelic, text: string, style: Style): Span {
  return meant(span(text, style), () => [describeRelic(say, relic.id, relic), ...describeEmblem(say, relic.id)]);
}

function drawShelved(place: Canvas, { say }: Session, relic: HeldRelic, star: string, style: Style): void {
  drawSprite(place.region(0, 0, SPRITE.small.width), relicSprite(say.content, relic.id));
  const words = place.region(SPRITE.small.width + 1, 1);
  const name = relicSpan(say, relic, star + relicLabel(say, relic), style);
  foldRows(wrap(name, words.width), words.height).forEach((row, y) => words.line(y, row));
}
