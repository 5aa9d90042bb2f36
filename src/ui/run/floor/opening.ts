import { entry } from "../../../core/index.js";
import { describeBoss, describeModifier, summary } from "../../../text/index.js";
import { type Canvas, type Line, wrap } from "../../app/index.js";
import { arenaSprite, drawScene, sceneHeight } from "../../art/index.js";
import { firstFitting, type Session, span } from "../../scene/index.js";
import { openingOf } from "../rounds.js";
import { drawRoute, routeRows } from "../route/chart.js";

/** The rows of map that stay in view over it: before it gives up words, and before it gives up its picture. */
const MAP_ROWS = { least: 8, beside: 12 };

/** Draws a round's opening at the foot of `body`: its place, its route and its boss. Returns the rows that it took. */
export function drawOpening(body: Canvas, session: Session, dismiss: () => void): number {
  const { say, run } = session;
  const { view } = run;
  const { title, round, story, goal } = openingOf(session, entry(say.content.dungeons, view.dungeon));
  const width = body.width - (body.width > 60 ? 4 : 2);
  const chart = routeRows(width, session);
  let spare = Math.max(body.height > 14 ? 3 : 1, body.height - MAP_ROWS.least - chart - 2);
  // The most needed first. The route's own page has them all.
  const afford = (line: Line | null): Line[] => {
    const rows = line ? wrap(line, width) : [];
    if (rows.length > spare) return [];
    spare -= rows.length;
    return rows;
  };
  const twist = view.twist && span(`${say.t("road.twist")}: ${summary(describeModifier(say, view.twist))}`, "accent");
  const under = [
    goal,
    twist || null,
    ...describeBoss(say, view.boss).facts.map((fact) => span(say.t("run.boss-rule", { rule: fact }), "warning")),
  ].flatMap(afford);
  const over = afford(story);
  const scene = arenaSprite(say.content, view.dungeon);
  const picture = sceneHeight(body, scene, spare + MAP_ROWS.least - MAP_ROWS.beside);
  const height = picture + over.length + chart + under.length + 2;

  const panel = body.region(0, body.height - height);
  const box = panel.box({ title: firstFitting(panel.width - 5, [title, round]), border: "round", style: "accent" });
  panel.onClick(dismiss);
  const inside = box.region((box.width - width) >> 1, 0, width);
  if (picture > 0) drawScene(box.region(0, 0, box.width, picture), scene);
  over.forEach((row, y) => inside.line(picture + y, row, "text", "center"));
  drawRoute(inside.region(0, picture + over.length), session);
  under.forEach((row, y) => inside.line(picture + over.length + chart + y, row, "text", "center"));
  return height;
}
