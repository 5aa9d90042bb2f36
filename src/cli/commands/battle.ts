import type { Command } from "commander";
import { LIMITS } from "../../content/index.js";
import {
  type Fighter,
  MAX_SIDE,
  newRun,
  type RunSetup,
  type Scenario,
  type ScenarioUnit,
  typicalParty,
  type Unit,
} from "../../core/index.js";
import { loadContent, readScenario } from "../../node/data/index.js";
import { kindName, type Translator, type Voice } from "../../text/index.js";
import { SeriesTotals, simulateTrials, stageForLevel } from "../../tools/sim/index.js";
import { badUsage, Failure } from "../failure.js";
import { addRunFlags, addSharedFlags, type SharedFlags, someText, wholeNumber } from "../flags.js";
import { addExamples } from "../help.js";
import { print, printJson } from "../output.js";
import { percent, thousands } from "../reports/layout.js";
import { withProgress } from "../reports/progress.js";
import { causeLines, riskLine, totalsJson, turnLines, winLines } from "../reports/totals.js";
import { addBotFlags, type BotFlags, botLabel, FIRST_SEED, idFor } from "../series-flags.js";

interface BattleFlags extends SharedFlags, BotFlags {
  scenario?: string;
  party?: string[];
  foes?: string[];
  level?: number;
  trials?: number;
  seed?: string;
  dungeon?: string;
}

const TRIALS = { usual: 1000, most: 10_000_000 };

export function define(command: Command, t: Translator): void {
  command
    .option("--scenario <file>", t("sim.flag.scenario"), someText(t, "--scenario"))
    .option("--party <ids>", t("sim.flag.party"), side(t, "--party"))
    .option("--foes <ids>", t("sim.flag.foes"), side(t, "--foes"))
    .option("--level <n>", t("sim.flag.level"), wholeNumber(t, "--level", 1, LIMITS.level))
    .option("--trials <n>", t("sim.flag.trials", TRIALS), wholeNumber(t, "--trials", 1, TRIALS.most));
  addBotFlags(command, t);
  addRunFlags(command, t, "seed", "dungeon");
  addSharedFlags(command, t, "json", "data", "ascii");
  addExamples(command, t, [
    ["colosseum battle --party warrior,guan-yu --foes slime,stump --level 5", t("sim.example.sides")],
    ["colosseum battle --foes rock-golem", t("sim.example.typical")],
    ["colosseum battle --scenario fight.json --trials 5000 --bot normal", t("sim.example.scenario")],
  ]);
  command.action((flags: BattleFlags) => fight(flags, t));
}

function side(t: Translator, flag: string): (text: string) => string[] {
  return (text) => {
    const ids = text.split(",").flatMap((id) => id.trim() || []);
    if (ids.length < 1 || ids.length > MAX_SIDE) throw badUsage(t("sim.error.side", { flag, most: MAX_SIDE }));
    return ids;
  };
}

function foesOf(flags: BattleFlags, file: Scenario | undefined, { t, content }: Voice): ScenarioUnit[] {
  const foes = flags.foes?.map((word) => ({ monster: idFor(t, content, "monsters", word) })) ?? file?.foes;
  if (foes) return foes;
  throw file ? new Failure(t("sim.error.no-foes", { file: flags.scenario ?? "" })) : badUsage(t("sim.error.no-battle"));
}

/** Flags override the file. With neither a party nor a file, the party is the typical one for the foes' level. */
function setupOf(flags: BattleFlags, say: Voice): RunSetup {
  const { t, content } = say;
  const { level, dungeon = content.rules.start.dungeon } = flags;
  // An unknown dungeon is refused here, before it is looked into.
  newRun(content, { seed: FIRST_SEED, dungeon });
  const file = flags.scenario === undefined ? undefined : readScenario(content, flags.scenario);
  const atLevel = (unit: ScenarioUnit): ScenarioUnit => ({ ...unit, level: level ?? unit.level });
  const foes = foesOf(flags, file, say).map(atLevel);
  const heroes = flags.party?.map((word) => ({ hero: idFor(t, content, "heroes", word) }));
  const party = (heroes ?? (file && (file.party ?? [{ hero: content.rules.start.hero }])))?.map(atLevel);
  const top = Math.max(...foes.map((foe) => foe.level ?? content.monsters.get(foe.monster ?? "")?.minLevel ?? 1));
  const typical = typicalParty(content, dungeon, stageForLevel(content, dungeon, top));
  return {
    seed: flags.seed ?? file?.seed ?? FIRST_SEED,
    dungeon,
    scenario: { ...file, party: party ?? typical, foes },
  };
}

async function fight(flags: BattleFlags, t: Translator): Promise<void> {
  const content = loadContent({ pack: flags.data });
  const say = { t, content };
  const setup = setupOf(flags, say);
  const { trials = TRIALS.usual, bot = "skilled" } = flags;
  const totals = new SeriesTotals();
  const turnCounts = new Map<number, number>();
  let [turns, hpLost, maxHp] = [0, 0, 0];
  const series = simulateTrials(content, { ...setup, count: trials, bot }, flags.jobs);
  for await (const trial of withProgress(series, trials, t, flags)) {
    totals.add(trial, trial.turns);
    turnCounts.set(trial.turns, (turnCounts.get(trial.turns) ?? 0) + 1);
    turns += trial.turns;
    hpLost += trial.hpLost;
    maxHp = trial.maxHp;
  }
  const [meanTurns, meanHpLost] = [turns / trials, hpLost / trials];
  if (flags.json)
    return printJson({ trials, bot: botLabel(bot), meanTurns, meanHpLost, partyMaxHp: maxHp, ...totalsJson(totals) });
  print(
    ...sideLines(say, setup),
    t("sim.battle.title", { trials: thousands(trials), bot: botLabel(bot) }),
    "",
    ...winLines(say, totals),
    t("sim.battle.cost", {
      turns: meanTurns.toFixed(1),
      hp: thousands(meanHpLost),
      share: percent(meanHpLost / maxHp),
    }),
    riskLine(say, totals),
    ...turnLines(say, turnCounts, trials),
    ...causeLines(say, totals),
  );
}

function sideLines(say: Voice, setup: RunSetup): string[] {
  const { t, content } = say;
  const { state, events } = newRun(content, setup);
  const foes = events.find((event) => event.type === "battle-start")?.foes ?? [];
  const list = (table: "heroes" | "monsters", units: Fighter[] | Unit[]): string =>
    units.map((unit) => t("sim.battle.unit", { name: kindName(say, table, unit), level: unit.level })).join(", ");
  return [
    t("sim.battle.party", { units: list("heroes", state.party) }),
    t("sim.battle.foes", { units: list("monsters", foes) }),
  ];
}
