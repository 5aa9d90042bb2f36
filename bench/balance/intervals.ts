import { winInterval } from "../../src/tools/sim/index.js";
import { median, percentile } from "../figures.js";
import type { Figures } from "./figures.js";

const Z = 1.959964;

export function percent(rate: number): string {
  return (rate * 100).toFixed(1);
}

/** A share, with its 95% Wilson interval. */
export function share(part: number, whole: number): string {
  const [low, high] = winInterval(part, Math.max(1, whole));
  return `${percent(part / Math.max(1, whole))}% (${percent(low)}–${percent(high)})`;
}

export function wins(figures: Figures): string {
  return share(figures.wins, figures.count);
}

/** One win rate over another, with its 95% interval by the log method, which treats the two as independent. */
export function ratio(a: Figures, b: Figures): string {
  if (a.wins === 0 || b.wins === 0) return `×${(a.wins && a.winRate / b.winRate).toFixed(2)}`;
  const value = a.winRate / b.winRate;
  const reach = Math.exp(Z * Math.sqrt(1 / a.wins - 1 / a.count + 1 / b.wins - 1 / b.count));
  return `×${value.toFixed(2)} (${(value / reach).toFixed(2)}–${(value * reach).toFixed(2)})`;
}

/** The median, and the range that holds the middle 90%. */
export function spread(values: readonly number[]): string {
  return `${median(values)} (${percentile(values, 5)}–${percentile(values, 95)})`;
}
