import { expect, test } from "vitest";
import { strideFrom } from "../../src/server/web/welcome.js";
import { playerOn } from "../support/play.js";

test("a newcomer's walk ends in a fight on the first floor, within a few strides", async () => {
  const player = await playerOn();
  for (let seed = 1; seed <= 30; seed++) {
    const run = await player.practice({ seed: String(seed) });
    for (let strides = 0; strides < 12 && run.view.mode === "explore"; strides++) run.send(strideFrom(run.view));
    expect([seed, run.view.mode, run.view.stage]).toEqual([seed, "battle", 1]);
  }
});
