import { type PracticeRun, type Settings, THEMES } from "../session/index.js";
import type { Translator } from "../text/index.js";
import type { LineModeOptions } from "../ui/line/index.js";
import { oneOf } from "./flags.js";
import type { PlayFlags } from "./play-flags.js";

/** The settings that flags change for one launch. */
export function overridesOf({ lang, ascii, theme, animation }: PlayFlags, t: Translator): Partial<Settings> {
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

/** The run that the line mode opens before any menu. */
export function openingOf(flags: PlayFlags, wish: PracticeRun | null): LineModeOptions["start"] {
  if (flags.continue) return { mode: "continue" };
  if (flags.practice || wish?.from) return { mode: "practice", wish: wish ?? {} };
  return wish ? { mode: "new", wish } : undefined;
}
