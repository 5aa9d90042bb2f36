// Checks the review against bot runs that its model was not fitted to: npm run check-review -- [--runs 1600] [--blunders 30]

import { parseArgs } from "node:util";
import { chanceAt, leadOver, MODEL, powerFrom } from "../../src/bots/expert/index.js";
import { sum } from "../../src/lib/index.js";
import { loadContent } from "../../src/node/data/index.js";
import { table } from "../reference/markdown.js";
import { plantBlunder, reviewPlanted } from "./blunders.js";
import { collect, planOf } from "./collect.js";

const BINS = [0, 0.05, 0.15, 0.25, 0.35, 0.45, 0.55, 0.65, 0.75, 0.85, 0.95, 1.01];

const { values } = parseArgs({
  options: { runs: { type: "string", default: "1600" }, blunders: { type: "string", default: "30" } },
});
const content = loadContent();
const percent = (share: number): string => `${Math.round(share * 100)}%`;

const positions = Array.from({ length: Number(values.runs) }, (_, run) => {
  const sample = collect(content, { ...planOf(content, run).setup, seed: `check-${run}` }, "skilled");
  return sample.positions.map((each) => {
    const lead = leadOver(MODEL, each.place, { ...powerFrom(MODEL, each.party), ...each.growth });
    return { run, won: Number(sample.won), chance: chanceAt({ ...each, lead }) };
  });
}).flat();
const rows = BINS.slice(1).flatMap((high, bin) => {
  const own = positions.filter(({ chance }) => chance >= (BINS[bin] ?? 0) && chance < high);
  if (own.length === 0) return [];
  const won = sum(own, (each) => each.won) / own.length;
  // A run's positions share one outcome, so the interval counts by runs.
  const runs = [...new Set(own.map(({ run }) => run))];
  const spread =
    Math.hypot(...runs.map((run) => sum(own, (each) => (each.run === run ? each.won - won : 0)))) / own.length;
  return [
    [
      percent(sum(own, ({ chance }) => chance) / own.length),
      `${percent(won)} ±${Math.round(196 * spread)}`,
      own.length,
      runs.length,
    ],
  ];
});
console.log(table(["The review says", "Won", "Positions", "Runs"], rows));

const trials = Array.from({ length: Number(values.blunders) }, (_, index) =>
  reviewPlanted(content, plantBlunder(content, index)),
);
const foundIn = (some: typeof trials): string => `${some.filter(({ found }) => found).length} of ${some.length}`;
const kinds = [...new Set(trials.map(({ kind }) => kind))];
const found = kinds.map((kind) => [kind, foundIn(trials.filter((trial) => trial.kind === kind))]);
console.log(`\n${table(["The bot", "Among the three"], [...found, ["any of these", foundIn(trials)]])}`);
console.log(
  `\nThe longest review took ${Math.max(0, ...trials.map(({ seconds }) => seconds)).toFixed(1)} s on each of two cores.`,
);
