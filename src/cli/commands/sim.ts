import type { Command } from "commander";
import { loadContent } from "../../node/data/index.js";
import type { Translator } from "../../text/index.js";
import { type RunReport, seedAt, SeriesTotals, simulateRuns } from "../../tools/sim/index.js";
import { addRunFlags, addSharedFlags, type RunFlags, type SharedFlags, wholeNumber } from "../flags.js";
import { tuneFor } from "../heap.js";
import { addExamples } from "../help.js";
import { print, printJson } from "../output.js";
import { thousands } from "../reports/layout.js";
import { withProgress } from "../reports/progress.js";
import { causeLines, riskLine, survivalLines, totalsJson, winLines } from "../reports/totals.js";
import { addBotFlags, type BotFlags, botLabel, FIRST_SEED } from "../series-flags.js";

type SimFlags = SharedFlags & RunFlags & BotFlags & { runs?: number };

const RUNS = { usual: 100, most: 1_000_000 };

export function define(command: Command, t: Translator): void {
  command.option("--runs <n>", t("sim.flag.runs", RUNS), wholeNumber(t, "--runs", 1, RUNS.most));
  addBotFlags(command, t);
  addRunFlags(command, t, "seed", "hero", "dungeon", "rank", "stage");
  addSharedFlags(command, t, "json", "data", "ascii");
  addExamples(command, t, [
    ["colosseum sim --runs 200 --bot skilled", t("sim.example.runs")],
    ["colosseum sim --bot ./mine.mjs", t("sim.example.file")],
    ["colosseum sim --runs 50 --dungeon mt-steel --seed 1000 --json", t("sim.example.json")],
  ]);
  command.action((flags: SimFlags) => simulate(flags, t));
}

async function simulate(flags: SimFlags, t: Translator): Promise<void> {
  const content = loadContent({ pack: flags.data });
  const { runs = RUNS.usual, bot = "skilled", seed = FIRST_SEED, hero, dungeon, rank, stage: firstStage } = flags;
  const series = { count: runs, bot, seed, hero, dungeon, rank, stage: firstStage };
  await tuneFor("sim");
  const totals = new SeriesTotals();
  const results: Pick<RunReport, "seed" | "outcome" | "stage" | "turns" | "hash" | "relics" | "bosses" | "gold">[] = [];
  const started = performance.now();
  for await (const run of withProgress(simulateRuns(content, series, flags.jobs), runs, t, flags)) {
    const { outcome, stage, turns, hash, relics, bosses, gold } = run;
    totals.add(run, stage);
    if (flags.json) results.push({ seed: run.seed, outcome, stage, turns, hash, relics, bosses, gold });
  }
  const seconds = Math.round(performance.now() - started) / 1000;
  const { actions } = totals;
  if (flags.json) return printJson({ runs, bot: botLabel(bot), actions, seconds, ...totalsJson(totals), results });

  const say = { t, content };
  print(
    t("sim.title", { runs: thousands(runs), bot: botLabel(bot), first: seed, last: seedAt(seed, runs - 1) }),
    ...winLines(say, totals),
    ...survivalLines(say, totals, dungeon ?? content.rules.start.dungeon, firstStage ?? 1),
    ...causeLines(say, totals),
    "",
    riskLine(say, totals),
    t("sim.speed", { actions: thousands(actions), seconds: seconds.toFixed(1) }),
  );
}
