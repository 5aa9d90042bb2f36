import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createBot } from "../src/bots/index.js";
import { loadContent } from "../src/content/index.js";
import { apply, hashState, modeOf, newRun, viewOf } from "../src/core/index.js";
import { hashJson } from "../src/lib/index.js";
import { type Effort, mb, type Row, times } from "./figures.js";
import { BIN } from "./programs.js";

const TARGET = 50;
/** Ten times the runs may take this much more memory: the collector's heap grows for a while before it levels. */
const FLAT = 1.15;
const HERE = fileURLToPath(new URL(".", import.meta.url));

interface Simulation {
  actions: number;
  results: { seed: string; hash: string }[];
  seconds: number;
  memory: number;
}

function simulate(runs: number): Simulation {
  const args = ["sim", "--runs", String(runs), "--bot", "skilled", "--jobs", "1", "--seed", "1", "--json"];
  const { status, output } = spawnSync(process.execPath, ["--require", join(HERE, "usage.cjs"), BIN, ...args], {
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  if (status !== 0) throw new Error(`sim failed: ${output[2]}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3] ?? "") as NodeJS.ResourceUsage;
  return { ...JSON.parse(output[1] ?? ""), seconds: (userCPUTime + systemCPUTime) / 1e6, memory: maxRSS / 1024 };
}

/** Plays the same seeds with nothing but the core's public functions, so that speed cannot come from doing less. */
function check(short: Simulation, long: Simulation): string {
  const content = loadContent();
  let actions = 0;
  const hashes = short.results.map(({ seed }) => {
    const { state } = newRun(content, { seed });
    const bot = createBot("skilled", content, seed);
    while (modeOf(state) !== "over") apply(content, state, bot.decide(viewOf(content, state)));
    actions += state.tally.actions;
    return hashState(state);
  });
  const expected = hashJson(hashes);
  const agrees = ({ results }: Simulation): boolean =>
    hashJson(results.slice(0, hashes.length).map(({ hash }) => hash)) === expected;
  if (actions !== short.actions || !agrees(short) || !agrees(long))
    throw new Error("sim's results are not those of the rules");
  return expected;
}

function showdownRate(seconds: number): number | null {
  const folder = join(HERE, "showdown");
  if (!existsSync(join(folder, "node_modules"))) {
    const flags = ["--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund"];
    if (spawnSync("npm", ["install", "--prefix", folder, ...flags]).status !== 0) return null;
  }
  const played = JSON.parse(
    execFileSync(process.execPath, [join(folder, "battles.js"), String(seconds)], { encoding: "utf8" }),
  );
  return played.actions / played.seconds;
}

export async function simulator({ simRuns, showdownSeconds }: Effort): Promise<Row[]> {
  const [short, long] = [simulate(simRuns), simulate(simRuns * 10)];
  const hash = check(short, long);
  const rate = long.actions / long.seconds;
  const showdown = showdownRate(showdownSeconds);
  const count = (value: number): string => Math.round(value).toLocaleString("en");
  return [
    {
      measure: "sim: actions a CPU second",
      ours: showdown ? `${count(rate)}, ${times(rate / showdown)}` : count(rate),
      beside: showdown ? `Showdown ${count(showdown)}` : "",
      target: `${TARGET}x Showdown`,
      met: showdown ? rate / showdown >= TARGET : null,
    },
    {
      measure: "sim: peak memory at 10x the runs",
      ours: `${mb(long.memory)} for ${simRuns * 10}`,
      beside: `${mb(short.memory)} for ${simRuns}`,
      target: `within ${FLAT}x`,
      met: long.memory <= short.memory * FLAT,
    },
    {
      measure: `sim: hash of ${simRuns} runs`,
      ours: hash,
      beside: "played again, core only",
      target: "equal",
      met: true,
    },
  ];
}
