import { entry, type PackView, type Point } from "../../../core/index.js";
import { must } from "../../../lib/index.js";
import { unitNames } from "../../../text/index.js";
import { type Canvas, type Line, widthOf, wrap } from "../../app/index.js";
import type { Session } from "../../scene/index.js";
import { showHero } from "../details.js";
import { ailmentsOf, TICKING } from "../hud.js";
import type { FloorMap } from "./map.js";
import { drawMinimap, minimapRows } from "./minimap.js";
import { DANGER_COLORS, type Sight } from "./sights.js";

/** From this width on, each hero's row has room for its level. */
const WIDE = 32;

export interface SidebarClicks {
  travel(tile: Point): void;
  look(tile: Point): void;
}

/** The minimap, the party and what is in sight, in boxes that share their edges. */
export function drawSidebar(canvas: Canvas, session: Session, floorMap: FloorMap, clicks: SidebarClicks): void {
  const { t } = session.say;
  const { view } = floorMap;
  const mapRows = Math.min(minimapRows(floorMap.size, canvas.width - 2), canvas.height >> 1);
  drawMinimap(canvas.region(0, 0, canvas.width, mapRows + 2).box({ title: t("floor.map") }), floorMap, clicks.travel);
  const ailments = ailmentsOf(session.say, view).join(", ");
  const roster = canvas.region(0, mapRows + 1, canvas.width, view.party.length + Number(ailments !== "") + 2);
  drawPartyBox(roster, session, ailments, () => clicks.look(must(view.position)));
  const list = section(canvas.region(0, mapRows + roster.height), t("floor.in-sight")).region(1, 0);
  const listed = floorMap.sights.filter(
    (sight) => sight.kind === "gate" || (sight.pack?.inSight ?? floorMap.isLit(sight)),
  );
  drawSights(list, session, listed, view.explored && !session.watching, clicks.look);
}

/** A box whose top edge is the bottom edge of the one above. */
function section(canvas: Canvas, title: Line): Canvas {
  const inside = canvas.box({ title });
  canvas.text(0, 0, "├", "border");
  canvas.text(canvas.width - 1, 0, "┤", "border");
  return inside;
}

function drawPartyBox(canvas: Canvas, session: Session, ailments: string, lookAtParty: () => void): void {
  const { t } = session.say;
  const { party } = session.run.view;
  const level = t("run.level", { level: Math.max(...party.map((hero) => hero.level)) });
  const title = canvas.width < WIDE ? [t("run.party"), { text: ` ${level}`, style: "dim" } as const] : t("run.party");
  const roster = section(canvas, title);
  drawParty(roster.region(1, 0, roster.width - 2), session, canvas.width >= WIDE);
  if (!ailments) return;
  const row = roster.region(1, party.length);
  row.line(0, ailments, "warning");
  row.onClick(lookAtParty);
}

function drawParty(canvas: Canvas, session: Session, wide: boolean): void {
  const { say, run } = session;
  const names = unitNames(say, run.view);
  const barWidth = wide ? 8 : 6;
  const barLeft = canvas.width - barWidth - 5;
  run.view.party.forEach((hero, y) => {
    const row = canvas.region(0, y, canvas.width, 1);
    row.region(0, 0, barLeft - (wide ? 7 : 1)).line(0, names(hero.id), hero.hp > 0 ? "hero" : "dim");
    if (wide) row.text(barLeft - 6, 0, say.t("run.level", { level: hero.level }), "dim");
    row.bar(barLeft, 0, barWidth, hero.hp, hero.maxHp);
    row.line(0, String(hero.hp), hero.hp > 0 ? TICKING : "bad", "right");
    row.onClick(() => showHero(session, hero));
  });
}

function drawSights(
  canvas: Canvas,
  session: Session,
  listed: readonly Sight[],
  onward: boolean,
  look: (tile: Point) => void,
): void {
  const { ui, say } = session;
  let y = 0;
  for (const [index, sight] of listed.entries()) {
    const rows = sight.pack ? 2 : 1;
    const left = listed.length - index;
    // A pack matters more than the count of what does not fit.
    if (y + rows + Number(left > 1 && !sight.pack) > canvas.height && y > 0) {
      canvas.button(0, y, say.t("floor.more", { n: left }), () => look(sight), "dim");
      return;
    }
    const entryArea = canvas.region(0, y, canvas.width, rows);
    drawSight(entryArea, session, sight);
    entryArea.onClick(() => look(sight));
    y += rows;
  }
  if (!onward) return;
  const note = wrap(say.t("floor.explored", { key: ui.keyLabel("gates") }), canvas.width);
  if (y + note.length <= canvas.height)
    note.forEach((row, index) => canvas.text(0, canvas.height - note.length + index, row, "dim"));
}

function drawSight(canvas: Canvas, session: Session, sight: Sight): void {
  const { pack } = sight;
  const emoji = pack && session.ui.emoji && entry(session.say.content.monsters, must(pack.foes[0])).emoji;
  const x = canvas.text(0, 0, sight.glyph, sight.color) + 1;
  canvas.region(x, 0).line(0, emoji ? `${emoji} ${sight.label()}` : sight.label());
  if (pack) drawMenace(canvas.region(x, 1), session, pack);
}

function drawMenace(row: Canvas, { say: { t } }: Session, pack: PackView): void {
  const words: Line = [
    { text: t(`terms.danger.${pack.danger}`), style: DANGER_COLORS[pack.danger] },
    { text: `, ${t(`terms.mood.${pack.mood}`)}`, style: "dim" },
  ];
  const bar = Math.max(2, Math.min(8, row.width - widthOf(words) - 2));
  row.region(row.bar(0, 0, bar, pack.hp, pack.maxHp, "foe") + 1, 0).line(0, words);
}
