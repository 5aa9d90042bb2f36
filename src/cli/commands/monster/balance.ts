import type { Command } from "commander";
import { LIMITS } from "../../../content/index.js";
import { loadContent, writeMonsters } from "../../../node/data/index.js";
import type { Translator } from "../../../text/index.js";
import { assess, USUAL_TRIALS } from "../../../tools/workshop/index.js";
import { badUsage } from "../../failure.js";
import { addSharedFlags, type SharedFlags, wholeNumber } from "../../flags.js";
import { addExamples } from "../../help.js";
import { print, printJson } from "../../output.js";
import { balanceLines } from "../../reports/balance.js";
import { lookUp } from "./browse.js";
import { applyCommand, checkPackFolder } from "./pack.js";

interface BalanceFlags extends SharedFlags {
  level?: number[];
  trials?: number;
  apply?: true;
}

const MOST_TRIALS = 10_000;

export function defineBalance(command: Command, t: Translator): void {
  const levels = (text: string): number[] => text.split(",").map(wholeNumber(t, "--level", 1, LIMITS.level));
  command
    .argument("<id>", t("workshop.flag.monster"))
    .option("--level <n,n>", t("workshop.flag.levels"), levels)
    .option(
      "--trials <n>",
      t("workshop.flag.trials", { usual: USUAL_TRIALS }),
      wholeNumber(t, "--trials", 1, MOST_TRIALS),
    )
    .option("--apply", t("workshop.flag.apply"));
  addSharedFlags(command, t, "json", "data");
  addExamples(command, t, [
    ["colosseum monster balance rock-golem", t("workshop.example.balance")],
    ["colosseum monster balance grave-moth --data my-pack --apply", t("workshop.example.apply")],
  ]);
  command.action((word: string, flags: BalanceFlags) => balance(word, flags, t));
}

function balance(word: string, flags: BalanceFlags, t: Translator): void {
  const { data: pack, apply } = flags;
  if (apply && pack === undefined) throw badUsage(t("workshop.error.apply-needs-pack"));
  if (apply && pack !== undefined) checkPackFolder(t, pack);
  const { say, monster } = lookUp(t, pack, word);
  const { id } = monster;
  const added = pack !== undefined && loadContent({ pack }).monsters.has(id);
  if (apply && !added) throw badUsage(t("workshop.error.only-planned", { id }));
  const report = assess(say.content, monster, { levels: flags.level, trials: flags.trials });
  const { suggestion } = report;
  const file = apply && added && suggestion ? writeMonsters(pack, [{ id, ...suggestion.lines }], "fields") : null;
  if (flags.json) return printJson({ ...report, file });
  print(...balanceLines(say, monster, report));
  if (file !== null) print("", t("workshop.balance.applied", { file }));
  else if (suggestion && added && !flags.level) print("", t("workshop.next.apply"), `  ${applyCommand(id, pack)}`);
}
