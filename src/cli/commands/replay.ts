import type { Command } from "commander";
import { loadContent } from "../../content/index.js";
import { must } from "../../lib/index.js";
import {
  createPlayer,
  describeMismatch,
  describeVerdict,
  explainProblem,
  explainReplayError,
  Playback,
  readReplay,
  type Replay,
  ReplayError,
} from "../../play/index.js";
import { formatCommand, replyTo } from "../../protocol/index.js";
import { errorCode, type Moment, reasonOf } from "../../storage/index.js";
import { describeView, narrate, type Translator, type Voice } from "../../text/index.js";
import { startGame, type Ui } from "../../ui/index.js";
import { showReplay } from "../../ui/replay/index.js";
import { EXIT, Failure } from "../failure.js";
import { addSharedFlags, type SharedFlags } from "../flags.js";
import { addExamples } from "../help.js";
import { overridesOf } from "../launch.js";
import { saveFolder } from "../open.js";
import { print, printJson, warn } from "../output.js";
import { ProcessTerminal } from "../tty.js";

interface ReplayFlags extends SharedFlags {
  verify?: true;
}

export function define(command: Command, t: Translator): void {
  command.argument("<file>", t("replay.argument")).option("--verify", t("replay.flag.verify"));
  addSharedFlags(command, t, "json", "data", "ascii", "no-color", "theme", "screen-reader", "no-animation");
  addExamples(command, t, [
    ["colosseum replay run.replay", t("replay.example.watch")],
    ["colosseum replay run.replay --verify", t("replay.example.verify")],
  ]);
  command.action((file: string, flags: ReplayFlags) => replayFile(file, flags, t));
}

async function replayFile(file: string, flags: ReplayFlags, t: Translator): Promise<void> {
  const say = { t, content: loadContent({ pack: flags.data }) };
  const replay = read(file, t);
  const mismatch = describeMismatch(say, replay.start);
  warn(...mismatch);
  if (replay.fault) warn(t("replay.report", { error: replay.fault.error.split("\n")[0] ?? "" }));
  const playback = begin(say, replay, file);

  if (flags.verify) playback.finish();
  else if (flags.json) tell(playback, (moment) => printJson(replyTo(moment, playback)));
  else if (!hasScreen(flags)) tellInWords(say, playback);
  else await watch(say, playback, flags, mismatch.join(" "));
  if (playback.verdict) conclude(say, playback, replay, flags);
}

function hasScreen({ screenReader }: ReplayFlags): boolean {
  return !screenReader && process.env.TERM !== "dumb" && process.stdin.isTTY && process.stdout.isTTY;
}

/** With the player's own theme and keys. */
async function watch({ t, content }: Voice, playback: Playback, flags: ReplayFlags, warning: string): Promise<void> {
  if (playback.verdict && playback.verdict.kind !== "matched") return;
  const overrides = overridesOf(flags, t);
  const player = createPlayer({ store: saveFolder(flags), content });
  const tty = new ProcessTerminal(flags.color);
  const host = { suspend: tty.suspend, opening: (ui: Ui) => showReplay(ui, playback, warning) };
  await tty.host(() => startGame({ terminal: tty.terminal, player, locale: t.lang, overrides, host }));
}

function conclude(say: Voice, playback: Playback, { start }: Replay, flags: ReplayFlags): void {
  const verdict = must(playback.verdict);
  const message = describeVerdict(say, verdict, playback.length);
  const sameData = start.data === say.content.id;
  const ok = verdict.kind === "matched" && (sameData || !flags.verify);
  if (flags.verify && flags.json) {
    const difference =
      verdict.kind === "matched" ? null : { at: verdict.at, command: verdict.command, kind: verdict.kind };
    printJson({ ok, commands: playback.length, hash: playback.hash, sameData, difference, message });
  }
  if (verdict.kind !== "matched") {
    if (verdict.kind === "threw" && process.env.COLOSSEUM_DEBUG) console.error(verdict.error);
    throw new Failure(message);
  }
  if (flags.verify && !flags.json) print(ok ? message : say.t("replay.matched-by-luck"));
  if (!ok) process.exitCode = EXIT.failed;
}

function read(file: string, t: Translator): Replay {
  try {
    return readReplay(file);
  } catch (error) {
    if (error instanceof ReplayError) throw new Failure(explainReplayError(t, error, file));
    throw errorCode(error) ? new Failure(t("replay.unreadable", { file, reason: reasonOf(error) })) : error;
  }
}

function begin({ t, content }: Voice, replay: Replay, file: string): Playback {
  try {
    return new Playback(content, replay);
  } catch (error) {
    const problem = explainProblem(t, error, content);
    throw problem === null ? error : new Failure(`${t("replay.cannot-begin", { file })}\n${problem}`);
  }
}

function tell(playback: Playback, show: (moment: Moment) => void): void {
  if (playback.verdict && playback.verdict.kind !== "matched") return;
  show(must(playback.history[0]));
  playback.subscribe(show);
  playback.finish();
}

function tellInWords(say: Voice, playback: Playback): void {
  let before: Playback["view"] | null = null;
  tell(playback, ({ command, events }) => {
    const heading = command ? [`${playback.position}> ${say.t.plain(formatCommand(command))}`] : [];
    print(...heading, ...narrate(say, events, before, playback.view).map(({ text }) => `  ${text}`));
    before = playback.view;
  });
  if (playback.verdict?.kind === "matched") print("", ...describeView(say, playback.view));
}
