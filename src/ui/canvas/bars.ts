import { clamp } from "../../lib/index.js";
import type { Color } from "./palette.js";

/** A bar looks full only when full, and empty only when empty. */
export function filledCells(value: number, most: number, length: number): number {
  if (value <= 0 || most <= 0 || length <= 0) return 0;
  return value >= most ? length : clamp(Math.round((value * length) / most), 1, length - 1);
}

export function healthColor(hp: number, maxHp: number): Color {
  return hp * 2 > maxHp ? "hpHigh" : hp * 4 > maxHp ? "hpMid" : "hpLow";
}
