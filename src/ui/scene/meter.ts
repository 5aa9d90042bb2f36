import { type Canvas, type Color, filledCells } from "../canvas/index.js";

/** A bar as a row's background, for words to be written on. The part that is `atStake` has a colour of its own. */
export function drawMeter(row: Canvas, value: number, max: number, color: Color, atStake = 0): void {
  const filled = filledCells(value, max, row.width);
  const kept = row.depth === 0 ? filled : filledCells(value - atStake, max, row.width);
  row.region(0, 0, kept).fill({ bg: color });
  if (row.depth === 0) return;
  row.region(kept, 0, filled - kept).fill({ bg: "barStake" });
  row.region(filled, 0).fill({ bg: "barEmpty" });
}

export function healthBar(hp: number, maxHp: number): Color {
  return hp * 2 > maxHp ? "barHigh" : hp * 4 > maxHp ? "barMid" : "barLow";
}
