// Turns rows of paint letters into a terminal's colours.
import table from "../../../data/ui/paints.json" with { type: "json" };
import { must } from "../../lib/index.js";
import { CLEAR, contrastOf, type Pixels } from "../canvas/index.js";

type Paint = (typeof table)["k"];
const PAINTS: Readonly<Record<string, Paint>> = table;

export interface Finish {
  depth: 16 | 256;
  isLight: boolean;
  flip: boolean;
  dim: boolean;
  scale: number;
  /** One colour for every pixel. */
  flat: number | null;
}

const [BLACK, WHITE] = [16, 231];
/** In the light theme, a pixel on the outline is darkened until it stands out by this much. */
const LEAST_EDGE_CONTRAST = 1.6;
/** Sixteen colours have no dark shades, so a scene's shadows are black: a whole sky of pure blue would glare. */
const SHADOW_CONTRAST = 2;

/** In pixels. */
export function scaledSize(rows: readonly string[], scale: number): { width: number; height: number } {
  const scaled = (length: number): number => Math.max(1, Math.floor(length * scale));
  return { width: scaled(rows[0]?.length ?? 0), height: scaled(rows.length) };
}

/** Twice the size, by the Scale2x rule: a corner between two neighbours of one colour takes it, which smooths diagonals. */
function doubled(rows: readonly string[]): string[] {
  const at = (x: number, y: number): string => rows[y]?.[x] ?? ".";
  const quarter = (x: number, y: number, dx: number, dy: number): string => {
    const side = at(x + dx, y);
    const isCorner = side === at(x, y + dy) && side !== at(x - dx, y) && side !== at(x, y - dy);
    return isCorner ? side : at(x, y);
  };
  return rows.flatMap((row, y) =>
    [-1, 1].map((dy) => [...row].map((_, x) => quarter(x, y, -1, dy) + quarter(x, y, 1, dy)).join("")),
  );
}

export function pixelsOf(rows: readonly string[], finish: Finish): Pixels {
  if (finish.scale === 2) return pixelsOf(doubled(rows), { ...finish, scale: 1 });
  const { flip, scale } = finish;
  const columns = rows[0]?.length ?? 0;
  const { width, height } = scaledSize(rows, scale);
  const isScene = !rows.some((row) => row.includes("."));
  const colors = Int16Array.from({ length: width * height }, (_, at) => {
    const [x, y] = [Math.floor((at % width) / scale), Math.floor(Math.floor(at / width) / scale)];
    return colorAt(rows, flip ? columns - 1 - x : x, y, finish, isScene);
  });
  return { width, height, colors };
}

function colorAt(rows: readonly string[], x: number, y: number, finish: Finish, isScene: boolean): number {
  const { depth, isLight, dim, flat } = finish;
  let paint = PAINTS[rows[y]?.[x] ?? ""];
  if (!paint) return CLEAR;
  if (flat !== null) return flat;
  if (dim) return greyOf(paint, depth, isLight);
  if (isLight && !isScene && isOnOutline(rows, x, y))
    while (contrastOf(paint.of256, WHITE) < LEAST_EDGE_CONTRAST) paint = must<Paint>(PAINTS[paint.darker]);
  if (depth === 256) return paint.of256;
  return isScene && contrastOf(paint.of256, BLACK) < SHADOW_CONTRAST ? 0 : paint.of16;
}

function isOnOutline(rows: readonly string[], x: number, y: number): boolean {
  return [rows[y - 1]?.[x], rows[y + 1]?.[x], rows[y]?.[x - 1], rows[y]?.[x + 1]].some((near = ".") => near === ".");
}

/** Near the background, with enough of the shading left to know it by. */
function greyOf({ of256 }: Paint, depth: 16 | 256, isLight: boolean): number {
  const brightness = Math.log(contrastOf(of256, BLACK)) / Math.log(contrastOf(WHITE, BLACK));
  if (depth === 256) return (isLight ? 244 : 234) + Math.round(brightness * 9);
  if (isLight) return brightness < 0.3 ? 8 : 7;
  return brightness < 0.2 ? 0 : 8;
}
