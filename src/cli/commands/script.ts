import { type Command, Option } from "commander";
import { memoryStore, type Player, type Run } from "../../session/index.js";
import type { Translator } from "../../text/index.js";
import { explainScriptError, runScript, ScriptError } from "../../tools/script/index.js";
import { badUsage, Failure } from "../failure.js";
import { addRunFlags, addSharedFlags, someText } from "../flags.js";
import { addExamples } from "../help.js";
import { resumeSaved, saveFolder, warnOfNotices, wishOf, withPlayer } from "../open.js";
import { warn } from "../output.js";
import { addMomentFlags, NEW_RUN, type PlayFlags } from "../play-flags.js";

interface ScriptFlags extends PlayFlags {
  commands?: string;
  compact?: true;
  save?: true;
  force?: true;
}

export function define(command: Command, t: Translator): void {
  command.option("--commands <list>", t("script.flag.commands"));
  command.addOption(new Option("--compact", t("script.flag.compact")).implies({ json: true }));
  addRunFlags(command, t, "seed", "hero", "dungeon", "rank", "stage")
    .addOption(new Option("--daily", t("cli.flag.daily")).conflicts("seed"))
    .option("--scenario <file>", t("cli.flag.scenario"), someText(t, "--scenario"))
    .option("--record <file>", t("cli.flag.record"), someText(t, "--record"))
    .addOption(new Option("--practice").conflicts("save").hideHelp())
    .addOption(new Option("--save", t("script.flag.save")).conflicts(["stage", "scenario"]))
    .option("--force", t("script.flag.force"))
    .option("--without-pack", t("cli.flag.without-pack"))
    .addOption(new Option("--continue", t("cli.flag.continue")).conflicts([...NEW_RUN, "force"]));
  addMomentFlags(command, t);
  addSharedFlags(command, t, "json", "data", "save-dir", "ascii").addHelpText("after", `\n${t("script.help")}`);
  addExamples(command, t, [
    ['colosseum script --seed 42 --commands "explore; auto; auto"', t("script.example.commands")],
    ["colosseum script --seed 42 --json < moves.txt", t("script.example.json")],
    ["colosseum script --scenario duel.json --record duel.replay", t("script.example.scenario")],
  ]);
  command.action((flags: ScriptFlags) => script(flags, t));
}

function script(flags: ScriptFlags, t: Translator): Promise<void> {
  if (flags.force && !flags.save) throw badUsage(t("script.force-alone"));
  const practice = !flags.save && !flags.continue;
  // Practice reads no settings either, so that a script does the same for everyone.
  const options = practice ? { store: memoryStore(), reports: saveFolder(flags) } : {};
  return withPlayer(flags, t, (player) => play(player, practice ? { ...flags, practice } : flags, t), options);
}

async function play(player: Player, flags: ScriptFlags, t: Translator): Promise<void> {
  const run = await openRun(player, flags, t).finally(() => warnOfNotices(player, t));
  const input = flags.commands === undefined ? process.stdin : [Buffer.from(flags.commands.replaceAll(";", "\n"))];
  if (input === process.stdin && process.stdin.isTTY) warn(t("script.typing"));
  const beforeReply = async (): Promise<void> => {
    await player.saving;
    warnOfNotices(player, t);
  };
  try {
    await runScript({ run, input, output: process.stdout, json: !!flags.json, compact: flags.compact, t, beforeReply });
  } catch (error) {
    if (error instanceof ScriptError) throw new Failure(explainScriptError(t, error));
    const file = await player.reportCrash(error);
    throw file === null ? error : new Failure(t("script.crashed", { error: String(error), file }));
  }
}

async function openRun(player: Player, flags: ScriptFlags, t: Translator): Promise<Run> {
  if (flags.continue) return resumeSaved(player, flags, t);
  const wish = await wishOf(player, flags, t);
  if (flags.practice) return player.practice(wish);
  if (player.saved && !flags.force) throw badUsage(t("script.would-replace", { stage: player.saved.stage }));
  return player.start(wish);
}
