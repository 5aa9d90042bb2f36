import { describe, expect, test } from "vitest";
import { LANGUAGES } from "../../src/text/index.js";
import { faultsIn } from "./faults.js";
import { holdTheClock } from "./support.js";
import { type Stop, TOURS } from "./tour.js";

holdTheClock();

/** The least of each form, and the most, which one language is enough for. The tours are played at the last. */
const SIZES = [
  [40, 30],
  [64, 16],
  [120, 36],
  [200, 60],
  [80, 24],
] as const;

describe.each(LANGUAGES)("in every window, in %s", (language) => {
  test.each(Object.entries(TOURS))("%s", async (_, tour) => {
    const found: string[] = [];
    const stop: Stop = (name, game) => {
      game.ui.display.marks = [];
      for (const [width, height] of SIZES.filter(([columns]) => language === "en" || columns < 200)) {
        game.resize(width, height);
        const faults = [...faultsIn(game.ui.display.marks, { width, height }), ...(width <= 80 ? game.flaws() : [])];
        if (faults.length > 0) found.push(`${name} at ${width}x${height}: ${faults.join("; ")}\n${game.text}`);
      }
    };
    await tour({ settings: { language } }, stop);
    expect(found.join("\n\n")).toBe("");
  });
});
