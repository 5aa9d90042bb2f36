import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { createBot } from "../src/bots/index.js";
import { apply, hashState, modeOf, newRun, viewOf } from "../src/core/index.js";
import { hashJson } from "../src/lib/index.js";
import { loadContent } from "../src/node/data/index.js";
import { type Effort, mb, type Row, times } from "./figures.js";
import { BIN } from "./programs.js";

const TARGET = 30;
/** Ten times the runs may take this much more memory: the collector's heap grows for a while before it levels. */
const FLAT = 1.15;
const TURN_MS = { ours: 1000, rival: 250 };
const HERE = fileURLToPath(new URL(".", import.meta.url));

interface Simulation {
  actions: number;
  results: { seed: string; hash: string }[];
  seconds: number;
  memory: number;
}

/** A program, and all that it has written to these descriptors by its end. */
function start(args: string[], ...descriptors: number[]): { child: ChildProcess; output: Promise<string[]> } {
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit", "pipe"] });
  process.once("exit", () => child.kill("SIGKILL"));
  const texts = Promise.all(descriptors.map((descriptor) => text(child.stdio[descriptor] as Readable)));
  const output = once(child, "exit").then(([status]) =>
    status === 0 ? texts : Promise.reject(new Error(`Failed: ${args.join(" ")}`)),
  );
  return { child, output };
}

/** `rival` is woken for a turn after each few of the simulator's, so that a machine whose speed drifts is the same for both. */
async function simulate(runs: number, rival?: ChildProcess): Promise<Simulation> {
  const args = ["sim", "--runs", String(runs), "--bot", "skilled", "--jobs", "1", "--seed", "1", "--json"];
  const { child, output } = start(["--require", join(HERE, "usage.cjs"), BIN, ...args], 1, 3);
  const running = (): boolean => child.exitCode === null && child.signalCode === null;
  while (rival && running()) {
    await sleep(TURN_MS.ours);
    child.kill("SIGSTOP");
    rival.kill("SIGCONT");
    await sleep(TURN_MS.rival);
    rival.kill("SIGSTOP");
    child.kill("SIGCONT");
  }
  const [report = "", usage = ""] = await output;
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(usage) as NodeJS.ResourceUsage;
  return { ...JSON.parse(report), seconds: (userCPUTime + systemCPUTime) / 1e6, memory: maxRSS / 1024 };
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

/** Showdown, warmed up and asleep; null if it cannot be installed. */
async function startShowdown(warmUpSeconds: number): Promise<ReturnType<typeof start> | null> {
  const folder = join(HERE, "showdown");
  if (!existsSync(join(folder, "node_modules"))) {
    const flags = ["--no-package-lock", "--ignore-scripts", "--no-audit", "--no-fund"];
    if (spawnSync("npm", ["install", "--prefix", folder, ...flags]).status !== 0) return null;
  }
  const showdown = start([join(folder, "battles.js"), String(warmUpSeconds)], 1);
  await Promise.race([once(showdown.child.stdio[3] as Readable, "data"), showdown.output]);
  showdown.child.kill("SIGSTOP");
  return showdown;
}

async function rateOf({ child, output }: ReturnType<typeof start>): Promise<number> {
  child.kill("SIGTERM");
  child.kill("SIGCONT");
  const { actions, seconds } = JSON.parse((await output)[0] ?? "") as Pick<Simulation, "actions" | "seconds">;
  return actions / seconds;
}

export async function simulator({ simRuns, showdownSeconds }: Effort): Promise<Row[]> {
  const short = await simulate(simRuns);
  const rival = await startShowdown(showdownSeconds);
  const long = await simulate(simRuns * 10, rival?.child);
  const showdown = rival && (await rateOf(rival));
  const hash = check(short, long);
  const rate = long.actions / long.seconds;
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
