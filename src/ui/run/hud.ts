import type { HeroView, View } from "../../core/index.js";
import { nameOf, stageLabel, unitConditions, unitNames, type Voice } from "../../text/index.js";
import {
  type Canvas,
  type Line,
  padEnd,
  padStart,
  sceneLayout,
  type Span,
  type Style,
  truncate,
  widthOf,
} from "../app/index.js";
import { drawBetBar, hasBets, relicsIn, type Session } from "../scene/index.js";
import { drawHints, type Hint } from "../widgets/index.js";
import { showHero } from "./details.js";
import { bestUpgrade } from "./items.js";

/** For numbers that change with each step. The tile just left is drawn in it, so it costs no change of colour. */
export const TICKING: Style = "floor";

const BELLY: Record<View["hunger"], { mark: string; style: Style }> = {
  fed: { mark: " ", style: TICKING },
  warning: { mark: "⚠", style: "warning" },
  starving: { mark: "☠", style: { fg: "bad", bold: true } },
};

/** Draws the header, the log and the keys, and returns the room between them. */
export function drawHud(
  canvas: Canvas,
  session: Session,
  hints: readonly Hint[],
  logRows: number,
  upTo?: number,
): Canvas {
  const layout = sceneLayout(canvas, logRows);
  drawHeader(canvas.at(layout.header).panel(), session);
  const { view, history } = session.run;
  const log = canvas.at(layout.log);
  const barRows = Number(hasBets(view) && log.height > 1);
  if (barRows > 0)
    drawBetBar(log.region(0, 0, log.width, 1).panel(), session, view, relicsIn(history.at(-1)?.events ?? []));
  session.log.draw(log.region(0, barRows), upTo);
  if (!session.watching) drawHints(canvas.at(layout.hints).panel(), session.ui, hints);
  return canvas.at(layout.body);
}

/** The key that puts on better gear, while the bag holds any. */
export function upgradeHints({ ui, say, run, coach }: Session): Hint[] {
  const upgrade = bestUpgrade(run.content, run.view);
  if (!upgrade) return [];
  const item = nameOf(say, "items", upgrade.item);
  coach.offer("bag.upgrade", say.t("bag.hint.upgrade", { key: ui.keyLabel("wear") }));
  return [["wear", say.t("bag.key.wear", { item })]];
}

/** Each field keeps its place as its number grows, so that a step redraws only digits. */
function drawHeader(row: Canvas, { say, run: { view } }: Session): void {
  const { t, content } = say;
  const { mark, style } = BELLY[view.hunger];
  const fields: Span[] = [
    { text: `${t("run.turn")} `, style: "dim" },
    { text: String(view.turn).padEnd(5), style: TICKING },
    { text: `${t("run.belly")} `, style: "dim" },
    { text: `${mark} ${view.belly}/${content.rules.belly.max}`.padEnd(11), style },
    { text: `${t("run.gold")} `, style: "dim" },
    { text: String(view.gold).padEnd(5), style: "gold" },
  ];
  const left = row.width - widthOf(fields);
  row.text(left, 0, fields);
  row.region(0, 0, left - 1).line(0, stageLabel(say, view), "title");
}

/** A box with a row for each hero: its health, unless `note` has something else to say. */
export function drawRoster(
  canvas: Canvas,
  session: Session,
  title: Line,
  note?: (hero: HeroView, row: Canvas) => void,
): void {
  const { say, run } = session;
  const inside = canvas.box({ title });
  const names = unitNames(say, run.view);
  const nameWidth = Math.min(16, Math.max(...run.view.party.map(({ id }) => widthOf(names(id)))));
  run.view.party.slice(0, inside.height).forEach((hero, y) => {
    const row = inside.region(1, y, inside.width - 2, 1);
    row.text(0, 0, truncate(names(hero.id), nameWidth), "hero");
    row.onClick(() => showHero(session, hero));
    const rest = row.region(nameWidth + 2, 0);
    if (note) note(hero, rest);
    else rest.region(drawVitals(rest, say, hero), 0).line(0, conditionsOf(say, hero), "warning");
  });
}

/** Level, bar and HP. Returns the x after them. */
export function drawVitals(row: Canvas, { t }: Voice, hero: HeroView): number {
  const bar = row.text(0, 0, padEnd(t("run.level", { level: hero.level }), 6), "dim");
  const end = row.bar(bar, 0, 12, hero.hp, hero.maxHp);
  return row.text(end + 1, 0, padStart(`${hero.hp}/${hero.maxHp}`, 9)) + 2;
}

function conditionsOf(say: Voice, hero: HeroView): string {
  return hero.hp === 0 ? say.t("run.fallen") : unitConditions(say, hero).join(", ");
}

/** What ails the party, each thing once, with the most turns it has left. */
export function ailmentsOf(say: Voice, view: View): string[] {
  const turns = new Map<string, number>();
  for (const hero of view.party)
    for (const { id, turns: left } of hero.statuses) turns.set(id, Math.max(left, turns.get(id) ?? 0));
  const ailments = [...turns].map(([id, left]) => `${nameOf(say, "statuses", id)} ${left}`);
  return view.confused > 0 ? [`${say.t("run.confused")} ${view.confused}`, ...ailments] : ailments;
}
