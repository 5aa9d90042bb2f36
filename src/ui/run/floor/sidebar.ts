// What stands beside the map, or in a narrow window under it: the minimap, the party and what is in sight.

import { entry, type HeroView, type PackView, type Point, type View } from "../../../core/index.js";
import { best, must } from "../../../lib/index.js";
import { catchUpIn, unitNames, type Voice } from "../../../text/index.js";
import { type Canvas, type Line, type Span, THUMB_ROWS, widthOf } from "../../app/index.js";
import { drawSprite, SPRITE, unitSprite } from "../../art/index.js";
import {
  abbreviate,
  bold,
  drawMeter,
  firstFitting,
  meant,
  healthBar,
  keyWord,
  type Session,
  span,
} from "../../scene/index.js";
import { levelMeaning } from "../roster.js";
import { isLarge } from "../../widgets/index.js";
import { showHero } from "../details.js";
import { ailmentsOf } from "../hud.js";
import type { FloorMap } from "./map.js";
import { drawMinimap, minimapRows } from "./minimap.js";
import { DANGER_COLORS, type Sight } from "./sights.js";

/** The rows that the list keeps before anything else grows: without pictures, and with. */
const LEAST_LISTED = { plain: 2, pictured: 7 };
const NARROW_MINIMAP = 18;

export interface SidebarClicks {
  travel(tile: Point): void;
  look(tile: Point): void;
}

/** Boxes that share their edges. Where rows are short, the minimap gives way while there is something to list. */
export function drawSidebar(canvas: Canvas, session: Session, floorMap: FloorMap, clicks: SidebarClicks): void {
  const { t } = session.say;
  const { view } = floorMap;
  const listed = listedOf(floorMap);
  const ailments = ailmentsOf(session.say, view).join(", ");
  const mapRows = minimapRows(floorMap.size, canvas.width - 2) + 1;
  const left = (heroRows: number): number =>
    canvas.height - mapRows - view.party.length * heroRows - Number(ailments !== "") - 3;
  const heroRows = isLarge(canvas) && left(SPRITE.small.height) >= LEAST_LISTED.pictured ? SPRITE.small.height : 1;
  const hasMap = left(heroRows) >= (listed.length > 0 ? LEAST_LISTED.plain : -1);
  if (hasMap)
    drawMinimap(canvas.region(0, 0, canvas.width, mapRows + 1).box({ title: t("floor.map") }), floorMap, clicks.travel);

  const top = hasMap ? mapRows : 0;
  const roster = canvas.region(0, top, canvas.width, view.party.length * heroRows + Number(ailments !== "") + 2);
  const inside = hasMap ? section(roster, partyTitle(session)) : roster.box({ title: partyTitle(session) });
  view.party.forEach((hero, index) => {
    const row = inside.region(1, index * heroRows, inside.width - 2, heroRows);
    drawHero(row, session, hero);
    row.onClick(() => showHero(session, hero));
  });
  const ailing = inside.region(1, view.party.length * heroRows);
  if (ailments) ailing.line(0, ailments, "warning");
  if (ailments) ailing.onClick(() => clicks.look(must(view.position)));
  const rest = canvas.region(0, top + roster.height - 1);
  if (rest.height > 2) drawSights(section(rest, t("floor.in-sight")).region(1, 0), session, listed, clicks.look);
}

/** The rows that `drawFootbar` takes. */
export function footbarRows({ view, size }: FloorMap): number {
  return THUMB_ROWS + Math.max(view.party.length, minimapRows(size, NARROW_MINIMAP - 2)) + 2;
}

/** The same for a narrow window: the two most pressing sights as buttons, over the party and the minimap. */
export function drawFootbar(canvas: Canvas, session: Session, floorMap: FloorMap, clicks: SidebarClicks): void {
  const { ui, say } = session;
  const listed = listedOf(floorMap);
  const shown = listed.slice(0, listed[0]?.pack && canvas.width < 56 ? 1 : 2);
  const width = Math.floor(canvas.width / Math.max(1, shown.length));
  shown.forEach((sight, index) => {
    const button = canvas.region(index * width, 0, width - 1, THUMB_ROWS);
    drawSight(button, session, sight);
    button.onClick(() => clicks.look(sight));
  });
  const boxes = canvas.region(0, THUMB_ROWS);
  const ailments = ailmentsOf(say, floorMap.view).join(", ");
  const roster = boxes
    .region(0, 0, boxes.width - NARROW_MINIMAP)
    .box({ title: partyTitle(session), ...(ailments && { footer: span(ailments, "warning") }) });
  floorMap.view.party.forEach((hero, y) => drawHero(roster.region(0, y, roster.width, 1), session, hero));
  roster.onClick(() => ui.perform("inventory"));
  drawMinimap(
    boxes.region(boxes.width - NARROW_MINIMAP, 0).box({ title: say.t("floor.map") }),
    floorMap,
    clicks.travel,
  );
}

function listedOf(floorMap: FloorMap): Sight[] {
  return floorMap.sights.filter(
    (sight) => sight.kind === "gate" || sight.kind === "event" || (sight.pack?.inSight ?? floorMap.isLit(sight)),
  );
}

/** A box whose top edge is the bottom edge of the one above. */
function section(canvas: Canvas, title: Line): Canvas {
  const inside = canvas.box({ title });
  canvas.text(0, 0, "├", "border");
  canvas.text(canvas.width - 1, 0, "┤", "border");
  return inside;
}

function partyTitle({ say, run: { view } }: Session): Line {
  return [say.t("run.party"), " ", levelSpan(say, view, must(best(view.party, ({ level }) => level)))];
}

function levelSpan(say: Voice, view: View, hero: HeroView): Span {
  const usual = say.t("run.usual-level", { level: catchUpIn(say.content, view).level });
  return meant(span(say.t("run.level", { level: hero.level }), "dim"), levelMeaning(say, hero, usual));
}

/** Its name on its HP bar, as in battle, and with the rows for it, its picture. */
function drawHero(area: Canvas, { say, run }: Session, hero: HeroView): void {
  const { hp, maxHp } = hero;
  const words = area.height > 1 ? area.region(SPRITE.small.width + 1, 1) : area;
  if (area.height > 1) {
    drawSprite(area.region(0, 0, SPRITE.small.width), unitSprite(say.content, hero), { dim: hp === 0 });
    words.line(1, [levelSpan(say, run.view, hero), `, ${say.t(`terms.troop.${hero.troop}`)}`], "dim");
  }
  const bar = words.region(0, 0, words.width, 1);
  drawMeter(bar, hp, maxHp, healthBar(hp, maxHp));
  const name = abbreviate(unitNames(say, run.view)(hero.id), bar.width - String(maxHp).length - 1);
  bar.text(0, 0, name, "strong");
  bar.line(0, firstFitting(bar.width - widthOf(name) - 1, [`${hp}/${maxHp}`, String(hp)]), "strong", "right");
}

function drawSights(canvas: Canvas, session: Session, listed: readonly Sight[], look: (tile: Point) => void): void {
  const { content, t } = session.say;
  let y = 0;
  for (const [index, sight] of listed.entries()) {
    const { pack } = sight;
    const left = listed.length - index;
    const isPictured = pack !== undefined && isLarge(canvas) && y + SPRITE.small.height + left <= canvas.height;
    const rows = isPictured ? SPRITE.small.height : pack ? 2 : 1;
    // A pack matters more than the count of what does not fit.
    if (y + rows + Number(left > 1 && !pack) > canvas.height && y > 0) {
      if (y < canvas.height) canvas.button(0, y, t("terms.more", { n: left }), () => look(sight), "dim");
      return;
    }
    const area = canvas.region(0, y, canvas.width, Math.min(rows, canvas.height));
    if (isPictured) {
      const kind = must(pack.foes[0]);
      const { troop = "infantry" } = entry(content.monsters, kind);
      drawSprite(area.region(0, 0, SPRITE.small.width), unitSprite(content, { kind, troop }));
    }
    drawSight(isPictured ? area.region(SPRITE.small.width + 1, 1) : area, session, sight);
    area.onClick(() => look(sight));
    y += rows;
  }
}

function drawSight(canvas: Canvas, session: Session, sight: Sight): void {
  const { pack } = sight;
  const emoji = pack && session.ui.emoji && entry(session.say.content.monsters, must(pack.foes[0])).emoji;
  const words = canvas.region(canvas.text(0, 0, bold(sight.glyph, sight.color)) + 1, 0);
  const label = sight.label();
  const labels = [label, sight.brief?.() ?? keyWord(label)].map((text) => (emoji ? `${emoji} ${text}` : text));
  // The glossary knows no rooms.
  const meaning = sight.kind === "room" ? () => [sight.describe()] : undefined;
  words.line(
    0,
    firstFitting(
      words.width,
      labels.map((text) => ({ text, meaning })),
    ),
  );
  if (pack && words.height > 1) drawMenace(words.region(0, 1), session, pack);
}

/** The bar is left out before a word is. */
function drawMenace(row: Canvas, { say: { t } }: Session, pack: PackView): void {
  const words = [
    span(t(`terms.danger.${pack.danger}`), DANGER_COLORS[pack.danger]),
    span(`, ${t(`terms.mood.${pack.mood}`)}`, "dim"),
  ];
  const bar = Math.min(8, row.width - widthOf(words) - 2);
  row.region(bar < 2 ? 0 : row.bar(0, 0, bar, pack.hp, pack.maxHp, "foe") + 1, 0).line(0, words);
}
