import type { Point } from "../../../core/index.js";
import { clamp } from "../../../lib/index.js";
import { nameOf } from "../../../text/index.js";
import { type Canvas, type Color, type Line, spansOf, type Style, widthOf } from "../../app/index.js";
import type { Card } from "../field/field.js";
import { moveBadge } from "../icons.js";
import { bold, firstFitting, joined, span } from "../../scene/index.js";
import { iconOf, PORTRAIT } from "../portraits.js";
import type { BattleTextContext } from "../text-context.js";
import { type Beat, blastedBy } from "./beats.js";
import type { Float } from "./floats.js";
import type { Force, Pose } from "./motions.js";
import type { Shot } from "./playback.js";
import { largeNumber, swollen, token } from "./sprites.js";

/** What the effects of one frame are drawn with. */
export interface Stage {
  canvas: Canvas;
  context: BattleTextContext;
  cards: readonly Card[];
  /** The row between the sides. */
  middle: number;
  force: Force;
  ascii: boolean;
}

const PARTICLE = "•";
const SPARKS = ["✦", "✦", "+", "·"];
const SPARK_COLORS: readonly Color[] = ["crit", "orange", "fire", "damage"];
const BANNER_COLORS = { start: "title", phase: "bad", won: "good", lost: "bad", retreated: "warning" } as const;

/** The unit whose icon has left its card. */
export function awayIn({ beat, motion, frame }: Shot): string | null {
  return motion.poses[frame] && beat.act ? beat.act.source : null;
}

export function drawEffects(stage: Stage, shot: Shot): void {
  const { beat, motion, frame } = shot;
  const pose = motion.poses[frame];
  const since = frame - motion.impact;
  if (since === 0) drawImpact(stage, beat);
  if (pose && beat.act) drawActor(stage, beat.act, pose, since <= 0);
  if (since >= 0) for (const unit of blastedBy(beat)) drawExplosion(stage, unit, since);
  if (pose && beat.act) drawCaption(stage, beat.act);
  for (const { floats, age } of shot.rising) {
    for (const card of stage.cards)
      drawFloats(
        stage,
        card,
        floats.filter(({ unit }) => unit === card.figure.id),
        age,
      );
  }
  if (beat.banner) drawBanner(stage, beat.banner);
}

function cardOf({ cards }: Stage, id: string | undefined): Card | undefined {
  return cards.find(({ figure }) => figure.id === id);
}

function centreOf(card: Card): Point {
  const { x, y, width, height } = card.portrait ?? card.card;
  return { x: x + (width >> 1), y: y + (height >> 1) };
}

function centred(canvas: Canvas, { x, y }: Point, line: Line, style?: Style): void {
  const width = widthOf(line);
  canvas.text(clamp(x - (width >> 1), 0, canvas.width - width), y, line, style);
}

/** Those who were hit light up for a frame. */
function drawImpact(stage: Stage, { events }: Beat): void {
  for (const event of events) {
    const card = event.type === "hit" ? cardOf(stage, event.target) : undefined;
    if (card?.portrait) stage.canvas.at(card.portrait).tint({ fg: "strong", bold: true });
  }
}

function drawActor(stage: Stage, act: NonNullable<Beat["act"]>, pose: Pose, outward: boolean): void {
  const { canvas, context, force } = stage;
  const { content, emoji } = context;
  const card = cardOf(stage, act.source);
  if (!card) return;
  const { reach = 0, sway = 0, swell = 0 } = pose;
  const home = centreOf(card);
  const goal = contactPoint(card, cardOf(stage, act.targets[0]) ?? card);
  const along = (share: number): Point => ({
    x: Math.round(home.x + (goal.x - home.x) * share),
    y: Math.round(home.y + (goal.y - home.y) * share),
  });
  const spot = { x: along(reach).x + sway, y: along(reach).y };
  const art = card.portrait ? swollen(card.look.art, swell) : token(iconOf(content, card.figure, emoji), swell);
  const color = swell > 0 && act.risk ? act.risk : card.look.color;

  const particles = outward && reach > 0 ? force.particles : 0;
  for (let n = 0; n < particles; n++) {
    const { x, y } = along((reach * n) / (particles + 1));
    canvas.text(x + (n % 2 ? 1 : -1) * n, y, PARTICLE, color);
  }
  const width = Math.max(...art.map(widthOf));
  const left = card.portrait ? spot.x - (PORTRAIT.width >> 1) - swell : spot.x - (width >> 1);
  const top = card.portrait ? spot.y + (PORTRAIT.height >> 1) + 1 - art.length : spot.y - (art.length >> 1);
  art.forEach((row, y) =>
    canvas.text(left + row.length - row.trimStart().length, top + y, row.trim(), { fg: color, bold: true }),
  );
}

/** The action and its risk, on the bottom edge of the actor's card. */
function drawCaption(stage: Stage, { source, move, skill, risk }: NonNullable<Beat["act"]>): void {
  const { canvas, context } = stage;
  const { t, emoji } = context;
  const card = cardOf(stage, source)?.card;
  if (!card) return;
  const badge = moveBadge(move, risk, emoji);
  const title = bold(skill ? nameOf(context, "skills", skill) : t(`battle.move.${move}`), "strong");
  const wordings = [joined([badge, risk && span(t(`terms.risk.${risk}`), risk), title]), joined([badge, title])];
  const caption = firstFitting(card.width - 4, wordings);
  centred(canvas, { x: card.x + (card.width >> 1), y: card.y + card.height - 1 }, [" ", ...spansOf(caption), " "]);
}

/** Just short of the target, so that neither hides the other. */
function contactPoint(actor: Card, target: Card): Point {
  const [from, to] = [centreOf(actor), centreOf(target)];
  if (actor === target) return from;
  if (actor.portrait && target.portrait && Math.abs(to.x - from.x) > PORTRAIT.width)
    return { x: to.x - Math.sign(to.x - from.x) * (PORTRAIT.width - 2), y: to.y - Math.sign(to.y - from.y) };
  const { y, height } = target.card;
  const half = actor.portrait ? PORTRAIT.height >> 1 : 0;
  return { x: to.x, y: to.y < from.y ? y + height - 1 + half : y - half };
}

/** Rings of sparks that spread and cool. A cell is twice as tall as it is wide. */
function drawExplosion(stage: Stage, unit: string, age: number): void {
  const card = cardOf(stage, unit);
  if (!card) return;
  const { x, y } = centreOf(card);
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

function drawFloats({ canvas, context, ascii }: Stage, card: Card, floats: readonly Float[], age: number): void {
  if (floats.length === 0) return;
  const { x, y } = centreOf(card);
  const crit = floats.find((float) => float.crit)?.crit;
  const large = crit ? largeNumber(crit, ascii) : [];
  // They start low enough to have three rows to rise through.
  const row = Math.max(y + (card.portrait || card.card.height > 3 ? 1 : 0), 3 + large.length) - (age >> 1);
  const words = floats.map(({ text, color }) => bold(text, color));
  if (crit) words.unshift(bold(context.t("battle.float.crit"), "crit"));
  centred(canvas, { x, y: row }, ["  ", ...joined(words), "  "]);
  large.forEach((line, n) =>
    centred(canvas, { x, y: row - large.length + n }, ` ${line} `, { fg: "crit", bold: true }),
  );
}

function drawBanner({ canvas, context, middle }: Stage, banner: NonNullable<Beat["banner"]>): void {
  const text = `   ${context.t(`battle.banner.${banner}`)}   `;
  centred(canvas, { x: canvas.width >> 1, y: middle }, text, { fg: BANNER_COLORS[banner], bold: true, inverse: true });
}
