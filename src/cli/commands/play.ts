import type { Player, PracticeRun, Settings } from "../../session/index.js";
import { localeLanguage, type Translator } from "../../text/index.js";
import { type Host, startGame, startRun } from "../../ui/index.js";
import { Failure } from "../failure.js";
import { tuneFor } from "../heap.js";
import { openingOf, overridesOf } from "../launch.js";
import { resumeSaved, wishOf, withPlayer } from "../open.js";
import type { PlayFlags } from "../play-flags.js";
import { onGoodbye, ProcessTerminal } from "../tty.js";

interface Launch {
  flags: PlayFlags;
  player: Player;
  overrides: Partial<Settings>;
  /** The run to start at once, if the flags describe one. */
  wish: PracticeRun | null;
}

/** After the first screen, which should not wait for one more module; and after the launcher has kept its bytecode. */
const TUNING_DELAY_MS = 400;

/** `colosseum` with no command. */
export function play(flags: PlayFlags, t: Translator): Promise<void> {
  const overrides = overridesOf(flags, t);
  const inLines = flags.screenReader || process.env.TERM === "dumb";
  return withPlayer(flags, t, async (player) => {
    const asked = await wishOf(player, flags, t);
    const wish = Object.values(asked).some((value) => value !== undefined) ? asked : null;
    // Before the screen opens, so that a missing or busy save is an ordinary error.
    if (flags.continue) await resumeSaved(player, flags, t);
    setTimeout(() => void tuneFor("game"), TUNING_DELAY_MS).unref();
    try {
      await (inLines ? playInLines : playOnScreen)({ flags, player, overrides, wish }, t);
    } catch (error) {
      if (error instanceof Failure) throw error;
      if (process.env.COLOSSEUM_DEBUG) console.error(error);
      throw new Failure(await describeCrash(player, error, t));
    }
  });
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

async function playInLines({ flags, player, overrides, wish }: Launch, t: Translator): Promise<void> {
  const { EndlessInput, LONGEST_LINE, runLineMode } = await import("../../ui/line/index.js");
  const { stdin: input, stdout: output, env } = process;
  onGoodbye(() => input.destroy());
  try {
    await runLineMode({ input, output, player, locale: localeLanguage(env), overrides, start: openingOf(flags, wish) });
  } catch (error) {
    throw error instanceof EndlessInput ? new Failure(t("line.endless", { limit: LONGEST_LINE })) : error;
  } finally {
    input.destroy();
  }
}

async function describeCrash(player: Player, error: unknown, t: Translator): Promise<string> {
  const saved = player.run?.practice === false && !player.trouble;
  const report = await player.reportCrash(error);
  return [
    t("frame.crash", { error: error instanceof Error ? error.message : String(error) }),
    ...(saved ? [t("frame.crash.saved")] : []),
    ...(report ? [t("frame.crash.report", { report })] : []),
  ].join("\n");
}
