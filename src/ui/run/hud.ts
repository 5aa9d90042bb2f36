import type { View } from "../../core/index.js";
import { clamp } from "../../lib/index.js";
import { nameOf, stageLabel, type Voice, withoutIdleRelics } from "../../text/index.js";
import { type Canvas, type Line, logRowsIn, sceneLayout, strip, type Style, widthOf } from "../app/index.js";
import { drawBetBar, hasBets, joined, type Part, relicsIn, type Session, span } from "../scene/index.js";
import { drawHints, type Hint, isNarrow, isShort } from "../widgets/index.js";
import { bestUpgrade } from "../upgrades.js";

const BELLY: Record<View["hunger"], { mark: string; style: Style }> = {
  fed: { mark: "", style: "text" },
  warning: { mark: "⚠ ", style: "warning" },
  starving: { mark: "☠ ", style: { fg: "bad", bold: true } },
};

/** What the log may take from the scene to show its news whole. */
const MOST_EXTRA_ROWS = 2;

/**
 * Draws the header, the relics, the log and the keys, and returns the room between them.
 * `logRows` is for 80x24, and counts the row of relics. News of events after `upTo` is held back.
 */
export function drawHud(
  canvas: Canvas,
  session: Session,
  hints: readonly Hint[],
  logRows: number,
  upTo?: number,
): Canvas {
  const { window } = canvas;
  const { view, history } = session.run;
  const rows = logRowsIn(window, logRows);
  const hasBar = hasBets(view) && rows > 1;
  const { width } = strip(window, 0, 1);
  const usual = Math.max(rows && session.log.rowsNeeded(width), rows - Number(hasBar));
  const canGrow = rows > 1 && !isShort(canvas);
  const logHeight = canGrow ? clamp(session.log.rowsWanted(width), usual, usual + MOST_EXTRA_ROWS) : usual;
  const layout = sceneLayout(window, logHeight, hasBar);
  drawHeader(canvas.at(layout.header), session);
  if (hasBar)
    drawBetBar(
      canvas.at(layout.bar),
      session,
      view,
      relicsIn(withoutIdleRelics(session.run.content, history.at(-1)?.events ?? [])),
    );
  session.log.draw(canvas.at(layout.log), upTo);
  if (!session.watching)
    drawHints(
      canvas.at(layout.hints).panel(),
      session.ui,
      isNarrow(canvas) ? [...hints, ...usualHints(session)] : hints,
    );
  return canvas.at(layout.body);
}

/** The keys that belong to no scene. They stand beside the tabs, or in a narrow window after the scene's own. */
export function usualHints({ ui: { t } }: Session): Hint[] {
  return [
    ["route", t("run.key.route")],
    ["relics", t("battle.key.relics")],
    ["help", t("run.key.help")],
    ["look-up", t("frame.look-up")],
    ["history", t("run.key.history")],
  ];
}

/** The key that puts on better gear, while the bag holds any. */
export function upgradeHints({ ui, say, run, coach }: Session): Hint[] {
  const upgrade = bestUpgrade(run.content, run.view);
  if (!upgrade) return [];
  const item = nameOf(say, "items", upgrade.item);
  coach.offer("bag.upgrade", say.t("bag.hint.upgrade", { key: ui.keyLabel("wear") }));
  return [["wear", say.t("bag.key.wear", { item })]];
}

/** Where the party is, and what it has. Each field keeps its place as its number grows, so that a step redraws only digits. */
function drawHeader(area: Canvas, { ui, say, run: { view } }: Session): void {
  const { t, content } = say;
  const { max } = content.rules.belly;
  const { mark, style } = BELLY[view.hunger];
  const isStacked = area.height > 1;
  const label = span(`${t("run.belly")} `, "dim");
  const belly = span(`${mark}${view.belly}/${max}`.padStart(String(max).length * 2 + 3), style);
  const gold = [span(`  ${t("run.gold")} `, "dim"), span(String(view.gold).padEnd(4), "gold")];
  const gauge = isStacked || area.width >= 100 ? 10 : 0;
  const width = widthOf([label, belly, ...gold]) + gauge;
  const means = area.region(isStacked ? 0 : area.width - width, area.height - 1);
  const end = means.bar(means.text(0, 0, label), 0, gauge, view.belly, max, view.hunger === "fed" ? "food" : style);
  means.text(end, 0, [belly, ...gold]);
  const place = area.region(0, 0, isStacked ? area.width : area.width - width - 2, 1);
  const rules = joined(
    [view.rank > 0 && span(t("road.rank", { rank: view.rank }), "accent"), twistOf(say, view)],
    " · ",
  );
  const titled = (title: string): Line => [span(title, "title"), ...(rules.length > 0 ? ["  ", ...rules] : [])];
  const [long, short] = [stageLabel(say, view), t("run.route.stage", { n: view.floor })];
  place.line(0, [titled(long), titled(short)].find((line) => widthOf(line) <= place.width) ?? short, "title");
  area.onClick(() => ui.perform("route"));
}

function twistOf(say: Voice, { twist }: View): Part {
  return twist !== null && span(nameOf(say, "modifiers", twist), "accent");
}

/** What ails the party, each thing once, with the most turns it has left. */
export function ailmentsOf(say: Voice, view: View): string[] {
  const turns = new Map<string, number>();
  for (const hero of view.party)
    for (const { id, turns: left } of hero.statuses) turns.set(id, Math.max(left, turns.get(id) ?? 0));
  const ailments = [...turns].map(([id, left]) => `${nameOf(say, "statuses", id)} ${left}`);
  return view.confused > 0 ? [`${say.t("run.confused")} ${view.confused}`, ...ailments] : ailments;
}
