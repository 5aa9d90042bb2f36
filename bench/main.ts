// npm run bench [-- --quick] [launch | keys | battle | memory | sim ...]
// Measures the built game against its targets. docs/performance.md has the method.
import { availableParallelism, cpus, loadavg } from "node:os";
import { parseArgs } from "node:util";
import { battle } from "./battle.js";
import { type Effort, type Row, table } from "./figures.js";
import { keys } from "./keys.js";
import { launch } from "./launch.js";
import { memory } from "./memory.js";
import { simulator } from "./simulator.js";

const FULL: Effort = {
  launches: 31,
  steps: 1000,
  actions: 9,
  idleSeconds: 15,
  runs: 10,
  simRuns: 100,
  showdownSeconds: 10,
};
const QUICK: Effort = { launches: 7, steps: 150, actions: 3, idleSeconds: 2, runs: 4, simRuns: 10, showdownSeconds: 2 };
const PARTS = new Map(Object.entries({ launch, keys, battle, memory, sim: simulator }));

const { values, positionals } = parseArgs({ options: { quick: { type: "boolean" } }, allowPositionals: true });
const unknown = positionals.find((name) => !PARTS.has(name));
if (unknown !== undefined || process.platform !== "linux") {
  console.error(
    unknown
      ? `No part "${unknown}". There are: ${[...PARTS.keys()].join(", ")}.`
      : "The benchmark needs Linux's /proc.",
  );
  process.exit(2);
}

const machine = `${cpus()[0]?.model}, ${availableParallelism()} cores, load ${loadavg()[0]?.toFixed(1)}`;
const rows: Row[] = [];
for (const [name, measure] of PARTS) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.error(`Measuring: ${name}`);
  rows.push(...(await measure(values.quick ? QUICK : FULL)));
}
console.log(`\nNode ${process.version}, ${machine}\n\n${table(rows)}`);
