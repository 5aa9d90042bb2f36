import type { Features } from "../../src/bots/expert/index.js";
import { clamp, getOrCreate, must } from "../../src/lib/index.js";

export interface Row {
  features: Features;
  /** A share for `logistic`, and an amount for `log`. */
  target: number;
  /** Added to the prediction before the link. */
  offset?: number;
}

/** What a weight is believed to be before the data, and how firmly, in the units of the likelihood. */
export type Prior = (name: string) => { mean: number; firmness: number };

const LINKS = {
  logistic: { mean: (x: number) => 1 / (1 + Math.exp(-x)), slope: (mean: number) => mean * (1 - mean) },
  log: { mean: Math.exp, slope: (mean: number) => mean },
};
const NEWTON_STEPS = 12;
/** Holds a weight at 0. */
const RIGID = 1e9;

/** A ridge regression by Newton's method. A weight whose name starts with + is never below 0. */
export function regress(link: keyof typeof LINKS, rows: readonly Row[], prior: Prior, start: Features = {}): Features {
  const { mean, slope } = LINKS[link];
  const columns = new Map<string, number>();
  const cells = rows.map(({ features }) => {
    const entries = Object.entries(features).filter(([, value]) => value !== 0);
    return {
      at: Int32Array.from(entries, ([name]) => getOrCreate(columns, name, () => columns.size)),
      values: Float64Array.from(entries, ([, value]) => value),
    };
  });
  const names = [...columns.keys()];
  const priors = names.map(prior);
  const weights = names.map((name, column) => start[name] ?? must(priors[column]).mean);
  for (let step = 0; step < NEWTON_STEPS; step++) {
    const gradient = priors.map(({ mean, firmness }, column) => (mean - (weights[column] as number)) * firmness);
    const curvature = priors.map(({ firmness }, column) =>
      new Float64Array(names.length).fill(firmness, column, column + 1),
    );
    for (const [index, { at, values }] of cells.entries()) {
      const { target, offset = 0 } = must(rows[index]);
      const predicted = mean(
        values.reduce((total, value, cell) => total + value * (weights[at[cell] as number] as number), offset),
      );
      const steepness = slope(predicted);
      for (let a = 0; a < at.length; a++) {
        const line = must(curvature[at[a] as number]);
        (gradient[at[a] as number] as number) += (target - predicted) * (values[a] as number);
        for (let b = 0; b < at.length; b++)
          (line[at[b] as number] as number) += steepness * (values[a] as number) * (values[b] as number);
      }
    }
    for (const [column, name] of names.entries())
      if (name.startsWith("+") && weights[column] === 0 && (gradient[column] as number) < 0)
        must(curvature[column])[column] = RIGID;
    const change = solve(curvature, gradient);
    const largest = Math.max(...change.map(Math.abs));
    for (const [column, name] of names.entries())
      weights[column] = clamp(
        (weights[column] as number) + (change[column] as number) / Math.max(1, largest / 2),
        name.startsWith("+") ? 0 : -Infinity,
        Infinity,
      );
    if (largest < 1e-3) break;
  }
  return Object.fromEntries(names.map((name, column) => [name, weights[column] as number]));
}

/** Gaussian elimination, in place. The matrix is positive definite, so no rows need swapping. */
function solve(matrix: Float64Array[], vector: number[]): number[] {
  for (const [pivot, line] of matrix.entries()) {
    for (let row = pivot + 1; row < matrix.length; row++) {
      const below = must(matrix[row]);
      const factor = (below[pivot] as number) / (line[pivot] as number);
      for (let column = pivot; column < line.length; column++)
        (below[column] as number) -= factor * (line[column] as number);
      (vector[row] as number) -= factor * (vector[pivot] as number);
    }
  }
  for (let row = matrix.length - 1; row >= 0; row--) {
    const line = must(matrix[row]);
    for (let column = row + 1; column < line.length; column++)
      (vector[row] as number) -= (line[column] as number) * (vector[column] as number);
    (vector[row] as number) /= line[row] as number;
  }
  return vector;
}
