import type { Sprite } from "../../core/index.js";
import type { Canvas, Line, Size } from "../app/index.js";
import { drawSprite, type SpriteOptions, spriteSize } from "../art/index.js";
import { type Lines, linesAt, type Pager, rowsOf } from "./scrolling.js";

/** The heights at which a picture is tried, the largest first. */
const PICTURE_ROWS = [16, 12, 8, 5, 4];
/** The least columns beside a picture: for the head, and for all the text. */
const HEAD_COLUMNS = 18;
const TEXT_COLUMNS = 44;
const LEAST_BODY_ROWS = 4;
const GAP = 2;

/** A picture, the few lines that stand beside it, and the rest. */
export interface Article {
  picture?: Sprite | undefined;
  look?: SpriteOptions;
  head: Lines;
  body: Lines;
}

/** The picture is as large as the text allows. Text that still has no room scrolls. */
export function drawArticle(canvas: Canvas, pager: Pager, { picture, look, head, body }: Article): void {
  const options = { zoom: true, ...look };
  const whole = (width: number): Line[] => {
    const rest = linesAt(body, width);
    return [...linesAt(head, width), ...(rest.length > 0 ? ["", ...rest] : [])];
  };
  const beside = (size: Size): number => canvas.width - size.width - GAP;
  const isColumn = (size: Size): boolean => beside(size) >= TEXT_COLUMNS;
  const top = (size: Size): number => Math.max(size.height, rowsOf(head, beside(size)));
  const fits = (size: Size): boolean =>
    (isColumn(size) ? rowsOf(whole, beside(size)) : top(size) + rowsOf(body, canvas.width)) <= canvas.height;
  const room = (rows: number): Size => ({
    width: canvas.width - HEAD_COLUMNS - GAP,
    height: Math.min(rows, canvas.height),
  });
  const sizes = PICTURE_ROWS.flatMap((rows) => (picture && spriteSize(canvas, picture, options, room(rows))) ?? []);
  // The head often leaves room for more than the smallest.
  const leavesBody = (size: Size): boolean =>
    isColumn(size) || top(size) + Math.min(LEAST_BODY_ROWS, rowsOf(body, canvas.width)) <= canvas.height;
  const size = sizes.find(fits) ?? sizes.filter(leavesBody).sort((a, b) => top(a) - top(b))[0];
  if (!picture || !size) return pager.draw(canvas, whole);

  drawSprite(canvas.region(0, 0, size.width, size.height), picture, options);
  const side = canvas.region(size.width + GAP, 0);
  if (isColumn(size)) return pager.draw(side, whole);
  linesAt(head, side.width).reduce<number>((y, line) => side.paragraph(y, line), 0);
  const spare = canvas.height - top(size) - rowsOf(body, canvas.width);
  pager.draw(canvas.region(0, top(size) + Number(spare > 0)), body);
}
