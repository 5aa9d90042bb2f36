import type { StatLine } from "../../core/index.js";
import { best, sum } from "../../lib/index.js";

const NUMBER = String.raw`\d+(?:\.\d+)?`;
const GROWTH = String.raw`(${NUMBER})(?:[x*×]?(?:l|lv|level))?`;
const WRITTEN_LINE = new RegExp(`^(${NUMBER})(?:\\+${GROWTH})?$`, "i");

/** `80+12L` is 80 and 12 for each level. So are `80 + 12` and `80 + 12 x level`. */
export function parseLine(text: string): StatLine | null {
  const match = WRITTEN_LINE.exec(text.trim().replace(/\s*([+x*×]|l(?:v|evel)?)\s*/gi, "$1"));
  return match && { base: Number(match[1]), perLevel: Number(match[2] ?? 0) };
}

export function formatLine({ base, perLevel }: StatLine): string {
  return perLevel === 0 ? String(base) : `${base}+${perLevel}L`;
}

export interface Sample {
  level: number;
  value: number;
}

/** The line that strays least from the samples in proportion to their size, in numbers that a designer would write. */
export function fitLine(samples: readonly Sample[]): StatLine {
  const weighed = (term: (sample: Sample) => number): number =>
    sum(samples, (sample) => term(sample) / Math.max(1, sample.value) ** 2);
  const [total, levels, values] = [weighed(() => 1), weighed(({ level }) => level), weighed(({ value }) => value)];
  const squares = weighed(({ level }) => level ** 2);
  const products = weighed(({ level, value }) => level * value);
  const slope = samples.length > 1 ? (total * products - levels * values) / (total * squares - levels ** 2) : 0;
  // A line can neither fall nor start below 1. Where the free fit does, the best line lies on one of those edges.
  const lines = [
    { base: (values - slope * levels) / total, perLevel: slope },
    { base: Math.max(1, values / total), perLevel: 0 },
    { base: 1, perLevel: (products - levels) / squares },
  ].filter(({ base, perLevel }) => base >= 1 && perLevel >= 0);
  const fit = best(lines, (line) => -weighed(({ level, value }) => (line.base + line.perLevel * level - value) ** 2));
  const { base = 1, perLevel = 0 } = fit ?? {};
  return { base: Math.round(base), perLevel: perLevel >= 10 ? Math.round(perLevel) : Math.round(perLevel * 10) / 10 };
}

/** The element with the median measure. */
export function middling<T>(list: readonly T[], measure: (element: T) => number): T | undefined {
  return list.toSorted((a, b) => measure(a) - measure(b))[list.length >> 1];
}
