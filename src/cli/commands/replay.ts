import type { Command } from "commander";
import { asciiJson, drained, errorCode, must, printable, reasonOf } from "../../lib/index.js";
import { openContent, readReplay, recordBeside } from "../../node/index.js";
import {
  describeMismatch,
  describeVerdict,
  explainProblem,
  explainReplayError,
  formatCommand,
  type Moment,
  Playback,
  type Player,
  type Replay,
  ReplayError,
  replyTo,
  type Verdict,
  verifyReplay,
} from "../../session/index.js";
import { describeView, narrate, type Translator, type Voice } from "../../text/index.js";
import { startGame, type Ui } from "../../ui/index.js";
import { showReplay } from "../../ui/replay/index.js";
import { EXIT, Failure } from "../failure.js";
import { addSharedFlags, type SharedFlags } from "../flags.js";
import { addExamples } from "../help.js";
import { overridesOf } from "../launch.js";
import { withPlayer } from "../open.js";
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
  const say = { t, content: await openContent(flags.data) };
  try {
    const replay = await readReplay(file);
    if (replay.fault) warn(t("replay.report", { error: replay.fault.error.split("\n")[0] ?? "" }));
    if (replay.start.version === 1) return listCommands(say, replay, file, flags);
    if (flags.verify) return await verify(say, replay, file, flags);
    await show(say, new Playback(say.content, replay), flags);
    // A crash report ends by meeting its fault again, if these are the rules that made it.
    if (replay.fault && describeMismatch(say, replay.start).length === 0) await verify(say, replay, file, flags);
  } catch (error) {
    if (error instanceof ReplayError) throw new Failure(explainReplayError(t, error, file));
    throw errorCode(error) && error instanceof Error && "syscall" in error
      ? new Failure(t("replay.unreadable", { file, reason: reasonOf(error) }))
      : error;
  }
}

/** A replay of 1.0.0 holds nothing of what was shown, so this gives all that it does hold. */
export function listCommands(
  { t }: Voice,
  { start, steps }: Replay,
  file: string,
  { json, verify: verifies }: ReplayFlags,
): void {
  const { game, pack } = start;
  const [setup, commands, record] = [
    start.setup ?? start.state,
    steps.map(({ command }) => command ?? ""),
    recordBeside(file),
  ];
  const message = t("replay.commands-only", { game, file });
  if (json) printJson({ ok: !verifies, game, pack, setup, commands, record, message });
  if (verifies) throw new Failure(message);
  if (json) return warn(message);
  print(
    message,
    ...["", t("replay.heading.setup"), `  ${asciiJson({ pack, ...(start.setup ?? { state: setup }) })}`],
    ...[
      "",
      t("replay.heading.commands", { count: commands.length }),
      ...commands.map((command, index) => `${index + 1}> ${t.plain(command)}`),
    ],
    ...(record === null ? [] : ["", t("replay.heading.record"), ...record.trimEnd().split("\n").map(t.plain)]),
  );
}

async function verify(say: Voice, replay: Replay, file: string, flags: ReplayFlags): Promise<void> {
  const { t, content } = say;
  const { start, steps } = replay;
  warn(...describeMismatch(say, start));
  let verdict: Verdict;
  try {
    if (start.setup?.scenario)
      (await import("../../content/reader/index.js")).parseScenario(
        content,
        JSON.stringify(start.setup.scenario),
        file,
      );
    verdict = verifyReplay(content, replay);
  } catch (error) {
    const problem = explainProblem(t, error, content);
    throw problem === null ? error : new Failure(`${t("replay.cannot-begin", { file })}\n${problem}`);
  }
  const commands = steps.length - 1;
  const message = describeVerdict(say, verdict, commands);
  const sameData = start.data === content.id;
  const ok = verdict.kind === "matched" && sameData;
  const difference =
    verdict.kind === "matched" ? null : { at: verdict.at, command: verdict.command, kind: verdict.kind };
  if (flags.verify && flags.json) printJson({ ok, commands, hash: verdict.hash, sameData, difference, message });
  if (verdict.kind === "threw" && process.env.COLOSSEUM_DEBUG) console.error(verdict.error);
  if (difference) throw new Failure(message);
  if (flags.verify && !flags.json) print(ok ? message : t("replay.matched-by-luck"));
  if (!ok) process.exitCode = EXIT.failed;
}

async function show({ t }: Voice, playback: Playback, flags: ReplayFlags): Promise<void> {
  const say = { t, content: playback.content };
  try {
    if (flags.json) await tell(playback, (moment) => printJson(replyTo(t, moment, playback)));
    else if (hasScreen(flags)) await watch(say, playback, flags);
    else await tellInWords(say, playback);
  } catch (error) {
    // What a line shows is checked only by showing it.
    throw error instanceof Failure || error instanceof ReplayError || process.env.COLOSSEUM_DEBUG
      ? error
      : new ReplayError("bad-line", playback.position + 2);
  }
}

export function hasScreen({ screenReader }: SharedFlags): boolean {
  return !screenReader && process.env.TERM !== "dumb" && process.stdin.isTTY && process.stdout.isTTY;
}

/** With the player's own theme and keys. */
function watch({ t, content }: Voice, playback: Playback, flags: ReplayFlags): Promise<void> {
  const overrides = overridesOf(flags, t);
  const use = (player: Player): Promise<void> => {
    const tty = new ProcessTerminal(flags.color);
    const host = { suspend: tty.suspend, opening: (ui: Ui) => showReplay(ui, playback) };
    return tty.host(() => startGame({ terminal: tty.terminal, player, locale: t.lang, overrides, host }));
  };
  return withPlayer(flags, t, use, { content });
}

async function tell(playback: Playback, show: (moment: Moment) => void): Promise<void> {
  show(must(playback.history[0]));
  playback.subscribe(show);
  while (!playback.isOver) {
    playback.step();
    if (process.stdout.writableNeedDrain) await drained(process.stdout);
  }
}

async function tellInWords(say: Voice, playback: Playback): Promise<void> {
  let before: Playback["view"] | null = null;
  await tell(playback, ({ command, events }) => {
    const heading = command ? [`${playback.position}> ${say.t.plain(formatCommand(command))}`] : [];
    print(...heading, ...narrate(say, events, before, playback.view).map(({ text }) => `  ${text}`));
    before = playback.view;
  });
  print("", ...describeView(say, playback.view).map(printable));
}
