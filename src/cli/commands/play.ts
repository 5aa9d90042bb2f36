import type { Player, PracticeRun } from "../../play/index.js";
import type { Settings } from "../../storage/index.js";
import { localeLanguage, type Translator } from "../../text/index.js";
import { type Host, startGame, startRun, THEMES } from "../../ui/index.js";
import { Failure } from "../failure.js";
import { oneOf } from "../flags.js";
import { openPlayer, wishOf } from "../open.js";
import type { PlayFlags } from "../play-flags.js";
import { ProcessTerminal } from "../tty.js";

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
  const player = openPlayer(flags, t);
  const asked = wishOf(player, flags, t);
  const wish = Object.values(asked).some((value) => value !== undefined) ? asked : null;
  // Before the screen opens, so that a missing or busy save is an ordinary error.
  if (flags.continue) player.resume();

  try {
    const launch = { flags, player, overrides, wish };
    await playOnScreen(launch);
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

function overridesOf({ lang, ascii, theme, animation }: PlayFlags, t: Translator): Partial<Settings> {
  const spelled = theme?.replace(/^colou?r-?blind$/i, "colorblind");
  return {
    // Asking for Korean outranks a stored wish for ASCII, in which it cannot be written.
    ...(lang === "ko" && { ascii: false }),
    ...(lang && { language: lang }),
    ...(ascii && { ascii }),
    ...(spelled !== undefined && { theme: oneOf(t, "--theme", THEMES)(spelled) }),
    ...(!animation && { animation }),
  };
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
