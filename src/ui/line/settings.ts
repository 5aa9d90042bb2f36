import type { LineConsole } from "./line-console.js";
import { pick } from "./questions.js";

const AUTO_STOPS = [0, 15, 30, 50];

/** Only the settings that mean something without a screen. */
export async function changeSettings(io: LineConsole): Promise<void> {
  const { player } = io;
  for (;;) {
    const { t } = io;
    const { autoEat, hints, autoStopHp } = player.settings;
    const state = (on: boolean): string => t(on ? "line.settings.on" : "line.settings.off");
    const nextStop = AUTO_STOPS.find((percent) => percent > autoStopHp) ?? 0;
    const chosen = await pick(io, t("line.settings.title"), [
      { name: t("line.settings.language"), change: () => io.changeLanguage(t.lang === "en" ? "ko" : "en") },
      {
        name: t("line.settings.auto-eat", { state: state(autoEat) }),
        change: () => player.changeSettings({ autoEat: !autoEat }),
      },
      {
        name: t("line.settings.hints", { state: state(hints) }),
        change: () => player.changeSettings({ hints: !hints }),
      },
      {
        name: t("line.settings.auto-stop", { percent: autoStopHp }),
        change: () => player.changeSettings({ autoStopHp: nextStop }),
      },
      { name: t("line.back"), change: null },
    ]);
    if (!chosen?.change) return io.say(t("line.settings.done"));
    chosen.change();
  }
}
