import type { Sprite } from "../../core/index.js";
import { best } from "../../lib/index.js";
import { type Align, type Canvas, type Color, foregroundOf, type Rect } from "../canvas/index.js";
import { pixelsOf, scaledSize } from "./paint.js";

/** In cells. Every unit has the first two, a boss all three, an event the first two, and a relic the first. */
export const SPRITE = {
  small: { width: 8, height: 4 },
  big: { width: 16, height: 8 },
  huge: { width: 24, height: 12 },
} as const;

export interface SpriteOptions {
  /** Facing left. */
  flip?: boolean;
  /** In greys: fallen, locked or spent. */
  dim?: boolean;
  /** A silhouette in one colour: a hit's flash, or a foe not yet met. */
  tint?: Color | undefined;
  /** May be drawn at twice its size. */
  zoom?: boolean;
  align?: Align;
}

type Size = Pick<Rect, "width" | "height">;

/** One drawing of a sprite, with its size in cells. */
interface Drawing extends Size {
  rows: readonly string[];
  /** Its size over that of the rows, or null for text. */
  scale: number | null;
}

const MIRRORED = new Map(
  ["/\\", "()", "<>", "[]", "{}", "`'"].flatMap(([a = "", b = ""]) => [[a, b] as const, [b, a] as const]),
);

function lettered(rows: readonly string[]): Drawing {
  return { rows, scale: null, width: Math.max(...rows.map((row) => row.length)), height: rows.length };
}

function scaled(rows: readonly string[], scale: number): Drawing {
  const { width, height } = scaledSize(rows, scale);
  return { rows, scale, width, height: Math.ceil(height / 2) };
}

/** Whether sprites are drawn in half blocks here, and not as line art. */
export function showsPixels({ depth, glyphSet }: Canvas): boolean {
  return depth >= 16 && (glyphSet === "unicode" || glyphSet === "console");
}

function drawingsOf(canvas: Canvas, { pixels, text = [] }: Sprite, zoom = false): Drawing[] {
  if (!pixels || !showsPixels(canvas)) return text.map(lettered);
  // Among drawings of one size the first is taken, so a fine one comes before a doubled one.
  return (zoom ? [1, 2] : [1]).flatMap((scale) => pixels.map((rows) => scaled(rows, scale)));
}

function largestIn(room: Size, drawings: Drawing[]): Drawing | undefined {
  const fitting = drawings.filter(({ width, height }) => width <= room.width && height <= room.height);
  return best(fitting, ({ width, height }) => width * height);
}

/** A pack's sprite may lack a small drawing. Then its smallest is shrunk, or its text is cut down to the head. */
function withSmall(drawings: Drawing[]): Drawing[] {
  const { width, height } = SPRITE.small;
  const least = best(drawings, (each) => -each.width * each.height);
  if (!least || largestIn(SPRITE.small, drawings)) return drawings;
  if (least.scale !== null)
    return [...drawings, scaled(least.rows, Math.min(width / least.width, height / least.height))];
  const left = Math.max(0, (least.width - width) >> 1);
  return [...drawings, lettered(least.rows.slice(0, height).map((row) => row.slice(left, left + width)))];
}

/** The cells that `drawSprite` would take in that room, or null if no drawing fits. */
export function spriteSize(
  canvas: Canvas,
  sprite: Sprite,
  { zoom }: SpriteOptions = {},
  room: Size = canvas,
): Size | null {
  const drawing = largestIn(room, withSmall(drawingsOf(canvas, sprite, zoom)));
  return drawing ? { width: drawing.width, height: drawing.height } : null;
}

/** Stands the largest drawing that fits on the canvas's last row, and returns where. Draws nothing if none fits. */
export function drawSprite(canvas: Canvas, sprite: Sprite, options: SpriteOptions = {}): Rect | null {
  const drawing = largestIn(canvas, withSmall(drawingsOf(canvas, sprite, options.zoom)));
  if (!drawing) return null;
  const { width, height } = drawing;
  const spare = canvas.width - width;
  const x = { left: 0, center: spare >> 1, right: spare }[options.align ?? "center"];
  const place = { x, y: canvas.height - height, width, height };
  put(canvas.at(place), sprite, drawing, options);
  return place;
}

/** The rows that `drawScene` or `drawStrip` would take of that many, or 0. */
export function sceneHeight(canvas: Canvas, sprite: Sprite, rows = canvas.height): number {
  return sceneIn(canvas, sprite, rows)?.height ?? 0;
}

/** The tallest drawing that fits, from the first row. One too wide loses its sides. Returns the row after it. */
export function drawScene(canvas: Canvas, sprite: Sprite, options: SpriteOptions = {}): number {
  const drawing = sceneIn(canvas, sprite, canvas.height);
  if (!drawing) return 0;
  put(canvas.region((canvas.width - drawing.width) >> 1, 0, drawing.width, drawing.height), sprite, drawing, options);
  return drawing.height;
}

/** Like `drawScene`, but repeated from side to side. */
export function drawStrip(canvas: Canvas, sprite: Sprite, options: SpriteOptions = {}): number {
  const drawing = sceneIn(canvas, sprite, canvas.height);
  if (!drawing?.width) return 0;
  const { width, height } = drawing;
  const first = (((canvas.width - width) >> 1) % width) - width;
  for (let x = first; x < canvas.width; x += width) put(canvas.region(x, 0, width, height), sprite, drawing, options);
  return height;
}

function sceneIn(canvas: Canvas, sprite: Sprite, height: number): Drawing | undefined {
  return largestIn({ width: Infinity, height }, drawingsOf(canvas, sprite));
}

function put(place: Canvas, sprite: Sprite, { rows, scale }: Drawing, options: SpriteOptions): void {
  const { flip = false, dim = false, tint } = options;
  if (scale === null) {
    const color = tint ?? (dim ? "faint" : (sprite.color ?? "grey"));
    rows.forEach((row, y) => putText(place, y, flip ? mirror(row.padEnd(place.width)) : row, color));
    return;
  }
  const { palette } = place;
  const flat = tint ? foregroundOf(palette.attr(tint, palette.paper)) : null;
  const depth = place.depth === 256 ? 256 : 16;
  const pixels = pixelsOf(rows, { depth, isLight: palette.theme === "light", flip, dim, scale, flat });
  place.pixels(0, place.height - pixels.height / 2, pixels);
}

/** The spaces around a row are see-through. */
function putText(place: Canvas, y: number, row: string, color: Color): void {
  place.text(row.length - row.trimStart().length, y, row.trim(), color);
}

function mirror(row: string): string {
  return [...row]
    .reverse()
    .map((character) => MIRRORED.get(character) ?? character)
    .join("");
}
