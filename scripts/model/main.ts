// Fits the model behind `expert` and the review to bot runs, and writes src/bots/expert/model.json.
// Run it after any change to the rules, the data or `skilled`: npm run fit -- [--runs 4800] [--jobs N]

import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { isMainThread } from "node:worker_threads";
import { loadContent } from "../../src/node/data/index.js";
import { collect, planOf } from "./collect.js";
import { fit } from "./fit.js";
import { inThreads } from "./threads.js";

const { values } = parseArgs({ options: { runs: { type: "string", default: "4800" }, jobs: { type: "string" } } });
const content = loadContent();
const samples = await inThreads(Number(values.runs), Number(values.jobs ?? availableParallelism()), (index) => {
  const { setup, manner } = planOf(content, index);
  return collect(content, setup, manner);
});

if (isMainThread) {
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === "number" ? Number(value.toFixed(3)) : value;
  writeFileSync("src/bots/expert/model.json", `${JSON.stringify(fit(samples), rounded, 2)}\n`);
  console.log(`Fitted to ${samples.length} runs, of which ${samples.filter(({ won }) => won).length} were won.`);
}
