import type { Player, PracticeRun } from "../../play/index.js";
import type { Settings } from "../../storage/index.js";
import { localeLanguage, type Translator } from "../../text/index.js";
import { type Host, startGame, startRun } from "../../ui/index.js";
import { Failure } from "../failure.js";
import { keepHeapSmall } from "../heap.js";
import { openingOf, overridesOf } from "../launch.js";
import { openPlayer, wishOf } from "../open.js";
import type { PlayFlags } from "../play-flags.js";
import { onGoodbye, ProcessTerminal } from "../tty.js";

interface Launch {
  flags: PlayFlags;
  player: Player;
  overrides: Partial<Settings>;
  /** The run to start at once, if the flags describe one. */
  wish: PracticeRun | null;
}

/** `colosseum` with no command. */
export async function play(flags: PlayFlags, t: Translator): Promise<void> {
  const overrides = overridesOf(flags, t);
  const inLines = flags.screenReader || process.env.TERM === "dumb";
  const player = openPlayer(flags, t, inLines ? {} : { later: setImmediate });
  const asked = wishOf(player, flags, t);
  const wish = Object.values(asked).some((value) => value !== undefined) ? asked : null;
  // Before the screen opens, so that a missing or busy save is an ordinary error.
  if (flags.continue) player.resume();

  keepHeapSmall();
  try {
    const launch = { flags, player, overrides, wish };
    await (inLines ? playInLines(launch) : playOnScreen(launch));
  } catch (error) {
    if (process.env.COLOSSEUM_DEBUG) console.error(error);
    throw new Failure(describeCrash(player, error, t));
  } finally {
    player.close();
  }
}

function playOnScreen({ flags, player, overrides, wish }: Launch): Promise<void> {
  const tty = new ProcessTerminal(flags.color);
  const host: Host = {
    practice: flags.practice,
    suspend: tty.suspend,
    opening: (ui) => (player.run ? ui.showRun(player.run) : wish && startRun(ui, wish)),
  };
  const locale = localeLanguage(process.env);
  return tty.host(() => startGame({ terminal: tty.terminal, player, locale, overrides, host }));
}

async function playInLines({ flags, player, overrides, wish }: Launch): Promise<void> {
  const { runLineMode } = await import("../../ui/line/index.js");
  // Every command is saved before its reply, so there is nothing to wait for.
  onGoodbye(() => process.exit());
  const start = openingOf(flags, wish);
  const { stdin: input, stdout: output, env } = process;
  await runLineMode({ input, output, player, locale: localeLanguage(env), overrides, start });
}

function describeCrash(player: Player, error: unknown, t: Translator): string {
  const saved = player.run !== null && !player.run.practice;
  const report = player.reportCrash(error);
  return [
    t("frame.crash", { error: error instanceof Error ? error.message : String(error) }),
    ...(saved ? [t("frame.crash.saved")] : []),
    ...(report ? [t("frame.crash.report", { report })] : []),
  ].join("\n");
}
