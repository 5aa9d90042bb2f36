import type { Point } from "../../../core/index.js";
import { clamp } from "../../../lib/index.js";
import { type Canvas, type Color, type Line, spansOf, type Style, truncate, widthOf } from "../../app/index.js";
import { showsPixels } from "../../art/index.js";
import { bold, joined } from "../../scene/index.js";
import { type Body, drawBody } from "../field/field.js";
import { iconOf } from "../icons.js";
import type { BattleTextContext } from "../text-context.js";
import { type Act, type Beat, blastedBy } from "./beats.js";
import type { Float } from "./floats.js";
import type { Force, Pose } from "./motions.js";
import type { Shot } from "./playback.js";
import { largeNumber, token } from "./sprites.js";

/** What the effects of one frame are drawn with. */
export interface Stage {
  canvas: Canvas;
  context: BattleTextContext;
  bodies: readonly Body[];
  force: Force;
  ascii: boolean;
}

const PARTICLE = "•";
const SPARKS = ["✦", "✦", "+", "·"];
const SPARK_COLORS: readonly Color[] = ["crit", "orange", "fire", "damage"];
const BANNER_COLORS = {
  start: "title",
  ambush: "good",
  phase: "bad",
  won: "good",
  lost: "bad",
  retreated: "warning",
} as const;

/** The unit that has left its place. */
export function awayIn({ beat, motion, frame }: Shot): string | null {
  return motion.poses[frame] && beat.act ? beat.act.source : null;
}

/** What moves behind the plates: the sprites. */
export function drawMotion(stage: Stage, { beat, motion, frame }: Shot): void {
  const pose = motion.poses[frame];
  if (frame === motion.impact) drawImpact(stage, beat);
  if (pose && beat.act && bodyOf(stage, beat.act.source)?.sprite)
    drawActor(stage, beat.act, pose, frame <= motion.impact);
}

/** What flies over them. */
export function drawEffects(stage: Stage, shot: Shot): void {
  const { beat, motion, frame } = shot;
  const pose = motion.poses[frame];
  const since = frame - motion.impact;
  if (pose && beat.act && !bodyOf(stage, beat.act.source)?.sprite) drawActor(stage, beat.act, pose, since <= 0);
  if (since >= 0) for (const unit of blastedBy(beat)) drawExplosion(stage, unit, since);
  for (const { floats, age } of shot.rising) {
    for (const body of stage.bodies)
      drawFloats(
        stage,
        body,
        floats.filter(({ unit }) => unit === body.figure.id),
        age,
      );
  }
  if (beat.banner) drawBanner(stage, beat.banner);
}

function bodyOf({ bodies }: Stage, id: string | undefined): Body | undefined {
  return bodies.find(({ figure }) => figure.id === id);
}

function centreOf({ sprite, plate }: Body): Point {
  const { x, y, width, height } = sprite ?? plate;
  return { x: x + (width >> 1), y: y + (height >> 1) };
}

function centred(canvas: Canvas, { x, y }: Point, line: Line, style?: Style): void {
  const width = widthOf(line);
  canvas.text(clamp(x - (width >> 1), 0, canvas.width - width), y, line, style);
}

/** Those who were hit light up for a frame. */
function drawImpact(stage: Stage, { events }: Beat): void {
  for (const event of events) {
    const body = event.type === "hit" ? bodyOf(stage, event.target) : undefined;
    if (body?.sprite) drawBody(stage.canvas, body, body.sprite, { tint: "strong" });
  }
}

function drawActor(stage: Stage, act: Act, pose: Pose, outward: boolean): void {
  const { canvas, context, force } = stage;
  const body = bodyOf(stage, act.source);
  if (!body) return;
  const { reach = 0, sway = 0, swell = 0 } = pose;
  const home = centreOf(body);
  const goal = contactPoint(body, bodyOf(stage, act.targets[0]) ?? body);
  const along = (share: number): Point => ({
    x: Math.round(home.x + (goal.x - home.x) * share),
    y: Math.round(home.y + (goal.y - home.y) * share),
  });
  const spot = { x: along(reach).x + sway, y: along(reach).y };
  const color = act.risk ?? "info";
  const particles = outward && reach > 0 ? force.particles : 0;
  for (let n = 0; n < particles; n++) {
    const { x, y } = along((reach * n) / (particles + 1));
    canvas.text(x - Math.sign(goal.x - home.x) * ((body.sprite?.width ?? 0) >> 1), y + (n % 3) - 1, PARTICLE, color);
  }
  if (!body.sprite) {
    const rows = token(iconOf(context.content, body.figure, context.emoji), swell);
    return rows.forEach((row, y) =>
      centred(canvas, { ...spot, y: spot.y - (rows.length >> 1) + y }, row, { fg: color, bold: true }),
    );
  }
  const place = { ...body.sprite, x: body.sprite.x + spot.x - home.x, y: body.sprite.y + spot.y - home.y };
  // It swells by a halo in the colour of its risk. Line art has no body to have one, and takes the colour itself.
  const halo = Math.min(swell, place.width >> 3);
  const hasHalo = swell > 0 && showsPixels(canvas);
  for (const side of hasHalo ? [-halo, halo] : [])
    drawBody(canvas, body, { ...place, x: place.x + side }, { tint: color });
  drawBody(canvas, body, place, { tint: swell > 0 && !hasHalo ? color : undefined });
}

/** Just short of the target, so that neither hides the other. */
function contactPoint(actor: Body, target: Body): Point {
  const [from, to] = [centreOf(actor), centreOf(target)];
  if (actor.figure.side === target.figure.side) return from;
  const apart = ((actor.sprite?.width ?? 6) + (target.sprite?.width ?? 6)) * 0.4;
  return { x: to.x - Math.sign(to.x - from.x) * Math.round(apart), y: to.y };
}

/** Rings of sparks that spread and cool. A cell is twice as tall as it is wide. */
function drawExplosion(stage: Stage, unit: string, age: number): void {
  const body = bodyOf(stage, unit);
  if (!body) return;
  const { x, y } = centreOf(body);
  for (let ring = 0; ring < stage.force.rings; ring++) {
    const radius = 1.5 + age * 0.8 + ring * 1.3;
    const sparks = 8 + ring * 4;
    for (let n = 0; n < sparks; n++) {
      const angle = ((n + ring / 2) * 2 * Math.PI) / sparks;
      const [across, down] = [Math.round(Math.cos(angle) * radius * 2.6), Math.round(Math.sin(angle) * radius)];
      stage.canvas.text(x + across, y + down, SPARKS[age] ?? "", { fg: SPARK_COLORS[age], bold: true });
    }
  }
}

function drawFloats({ canvas, context, ascii }: Stage, body: Body, floats: readonly Float[], age: number): void {
  if (floats.length === 0) return;
  const { x, y } = centreOf(body);
  const crit = floats.find((float) => float.crit)?.crit;
  const large = crit ? largeNumber(crit, ascii) : [];
  // They start low enough to have three rows to rise through.
  const row = Math.max(y + Number(body.sprite !== null), 2 + large.length) - (age >> 1);
  const words = floats.map(({ text, color }) => bold(text, color));
  if (crit) words.unshift(bold(context.t("battle.float.crit"), "crit"));
  centred(canvas, { x, y: row }, onPaper(truncate([" ", ...joined(words), " "], canvas.width)));
  large.forEach((line, n) =>
    centred(canvas, { x, y: row - large.length + n }, ` ${line} `, { fg: "crit", bg: "background", bold: true }),
  );
}

/** So that it can be read over a sprite. */
function onPaper(line: Line): Line {
  return spansOf(line).map(({ text, style = "text" }) => ({
    text,
    style: { ...(typeof style === "string" ? { fg: style } : style), bg: "background" },
  }));
}

function drawBanner({ canvas, context }: Stage, banner: NonNullable<Beat["banner"]>): void {
  const text = `   ${context.t(`battle.banner.${banner}`)}   `;
  centred(canvas, { x: canvas.width >> 1, y: canvas.height >> 1 }, text, {
    fg: BANNER_COLORS[banner],
    bold: true,
    inverse: true,
  });
}
