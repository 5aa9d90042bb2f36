import type { Command } from "commander";
import { openContent, readReplay } from "../../node/index.js";
import { judgeRun, surveyRun } from "../../node/review/index.js";
import { luckLines, type Player, type Review, ReviewError } from "../../session/index.js";
import type { Translator, Voice } from "../../text/index.js";
import { startGame, type Ui } from "../../ui/index.js";
import { ReviewScreen } from "../../ui/review/index.js";
import { addSharedFlags, type SharedFlags } from "../flags.js";
import { addExamples } from "../help.js";
import { overridesOf } from "../launch.js";
import { checkNotRanked, withReplayFile } from "../moment.js";
import { withPlayer } from "../open.js";
import { print, printJson } from "../output.js";
import { typedWord } from "../reports/layout.js";
import { ProcessTerminal } from "../tty.js";
import { hasScreen, listCommands } from "./replay.js";

export function define(command: Command, t: Translator): void {
  command.argument("<file>", t("review.argument"));
  addSharedFlags(command, t, "json", "data", "ascii", "no-color", "theme", "screen-reader");
  addExamples(command, t, [
    ["colosseum review run.replay", t("review.example.text")],
    ["colosseum --from run.replay --at 120", t("review.example.practise")],
  ]);
  command.action((file: string, flags: SharedFlags) => review(file, flags, t));
}

async function review(file: string, flags: SharedFlags, t: Translator): Promise<void> {
  const say = { t, content: await openContent(flags.data) };
  await withReplayFile(say, file, async (bytes) => {
    const survey = await surveyRun(say, bytes).catch((error: unknown) => {
      if (!(error instanceof ReviewError && error.code === "commands-only")) throw error;
    });
    if (!survey) return listCommands(say, await readReplay(file), file, flags);
    await checkNotRanked(say, flags, survey.seed);
    if (flags.json) return printJson(await judgeRun(say, bytes, survey));
    if (hasScreen(flags)) return show(say, bytes, flags);
    printSurvey(t, survey);
    if (survey.unjudged === null) printMistakes(t, await judgeRun(say, bytes, survey), file, flags);
  });
}

function section(heading: string, lines: readonly string[]): void {
  print("", heading, ...lines.map((line) => `  ${line}`));
}

function printSurvey(t: Translator, survey: Review): void {
  const { ending, unjudged, story, chances } = survey;
  print(ending);
  section(t("review.heading.luck"), luckLines(survey));
  if (unjudged !== null) return section(t("review.heading.story"), [...story.map(({ text }) => text), unjudged]);
  section(
    `${t("review.heading.chances")} (${t("review.chances.note")})`,
    chances.map(({ text }) => text),
  );
}

function printMistakes(t: Translator, { mistakes }: Review, file: string, { data }: SharedFlags): void {
  const pack = data === undefined ? "" : ` --data ${typedWord(data)}`;
  const lines = mistakes.flatMap(({ text, at }) => [
    text,
    `  ${t("review.practise.flags", { command: `colosseum --from ${typedWord(file)} --at ${at}${pack}` })}`,
  ]);
  section(t("review.heading.mistakes"), lines.length > 0 ? lines : [t("review.no-mistakes")]);
}

function show({ t, content }: Voice, bytes: Uint8Array, flags: SharedFlags): Promise<void> {
  const overrides = overridesOf(flags, t);
  const use = (player: Player): Promise<void> => {
    const tty = new ProcessTerminal(flags.color);
    const host = { suspend: tty.suspend, opening: (ui: Ui) => ui.push(new ReviewScreen(ui, bytes, () => ui.quit())) };
    return tty.host(() => startGame({ terminal: tty.terminal, player, locale: t.lang, overrides, host }));
  };
  return withPlayer(flags, t, use, { content });
}
