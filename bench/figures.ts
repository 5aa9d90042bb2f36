export interface Row {
  measure: string;
  ours: string;
  beside: string;
  target: string;
  /** Null where the yardstick is not installed. */
  met: boolean | null;
}

export interface Effort {
  launches: number;
  steps: number;
  /** Actions in each battle. */
  actions: number;
  idleSeconds: number;
  runs: number;
  simRuns: number;
  showdownSeconds: number;
}

export function percentile(values: readonly number[], percent: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil((percent / 100) * sorted.length) - 1)] ?? NaN;
}

export const median = (values: readonly number[]): number => percentile(values, 50);
export const ms = (value: number): string => `${value.toFixed(value < 10 ? 2 : 0)} ms`;
export const mb = (value: number): string => `${value.toFixed(0)} MB`;
export const times = (ratio: number): string => `${ratio.toFixed(ratio < 10 ? 2 : 0)}x`;

/** In Markdown, ready for the docs. */
export function table(rows: readonly Row[]): string {
  const verdict = (met: boolean | null): string => (met === null ? "no yardstick" : met ? "met" : "MISSED");
  const head = ["Measure", "Colosseum", "Beside", "Target", "Verdict"];
  const body = rows.map(({ measure, ours, beside, target, met }) => [measure, ours, beside, target, verdict(met)]);
  const widths = head.map((_, column) => Math.max(...[head, ...body].map((cells) => cells[column]?.length ?? 0)));
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(" | ")} |`;
  return [head, widths.map((width) => "-".repeat(width)), ...body].map(line).join("\n");
}
