import { expect, test } from "vitest";
import { createTranslator, narrateHistory, narrateLatest } from "../../src/text/index.js";
import { auto, content, playerOn } from "../support/play.js";

test("the latest messages read as they do in the whole history", async () => {
  const say = { t: createTranslator("en"), content };
  const run = await (await playerOn()).practice({ seed: "told", stage: 7 });
  for (let commands = 0; commands < 150 && !run.ending; commands++) {
    auto(run, 1);
    if (commands % 3 > 0) continue;
    const latest = narrateLatest(say, run.history, run.view, 12);
    const whole = narrateHistory(say, run.history, run.view);
    expect(latest).toEqual(whole.slice(-latest.length));
    expect(latest.flat().length).toBeGreaterThanOrEqual(Math.min(12, whole.flat().length));
  }
});
