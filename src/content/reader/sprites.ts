import type { Sprite } from "../../core/index.js";
import { PAINT_LETTERS } from "../schema/sprites.js";
import type { Inspection } from "./inspect.js";
import { type Finding, type Path, quote } from "./report.js";

const NOT_PAINT = new RegExp(`[^.${PAINT_LETTERS.join("")}]`, "u");

export function* checkSprite({ value, sound }: Inspection<Sprite>): Iterable<Finding> {
  if (!value.pixels && !value.text && !value.like) yield { path: [], code: "no-drawing" };
  if (!sound("pixels")) return;
  for (const [size, rows] of (value.pixels ?? []).entries()) {
    for (const [y, row] of rows.entries()) yield* checkPaints(row, ["pixels", size, y]);
    const ragged = rows.findIndex((row) => row.length !== rows[0]?.length);
    if (ragged >= 0) yield { path: ["pixels", size, ragged], code: "ragged-rows" };
  }
}

function* checkPaints(row: string, path: Path): Iterable<Finding> {
  const stray = NOT_PAINT.exec(row);
  if (!stray) return;
  yield {
    path,
    code: "bad-paint",
    params: { value: quote(stray[0]), x: stray.index, paints: PAINT_LETTERS.join(" ") },
  };
}
