import { expect, test, vi } from "vitest";
import { listen } from "../line/support.js";
import { faultsIn } from "../screens/faults.js";
import { openGame } from "../support/game.js";
import { playerOn } from "../support/play.js";

const SLOW = { timeout: 60_000, interval: 100 };

/** A saved run that starves where it starts, after one battle, so that there is little to play out. */
async function loser() {
  const player = await playerOn();
  const run = await player.start({ seed: "7" });
  while (run.view.tally.battles === 0 || run.view.mode !== "explore") run.send({ type: "auto" });
  run.send({ type: "autoeat", on: false });
  while (!run.ending) run.send({ type: run.view.mode === "explore" ? "wait" : "auto" });
  return { player, run };
}

test("one key reviews the run at any size, and one more practises from a moment", { timeout: 120_000 }, async () => {
  const { player, run } = await loser();
  const game = await openGame({ player });
  game.ui.update(() => game.ui.showRun(run));
  await game.settle();
  await game.keys("c", "x");
  expect(game.text).not.toContain("Review ─");

  await game.keys("c");
  await vi.waitFor(() => expect(game.text).toContain("practise from here"), SLOW);
  for (const [columns, rows] of [
    [40, 30],
    [64, 16],
    [120, 36],
    [80, 24],
  ] as const) {
    game.ui.display.marks = [];
    game.resize(columns, rows);
    await vi.waitFor(() => expect(game.text).toMatch(/rolls succeeded[^]*Chance to win[^]*Best roll/), SLOW);
    expect([...game.flaws(), ...faultsIn(game.ui.display.marks, { width: columns, height: rows })], game.text).toEqual(
      [],
    );
  }
  await game.keys("down", "up", "enter");
  expect(player.run).toMatchObject({ practice: true, view: { seed: "7", outcome: null } });
  expect(await player.scores()).toHaveLength(1);
});

test("line mode tells the review of a past run, and practises from it", { timeout: 120_000 }, async () => {
  const { player } = await loser();
  await player.leave();
  const line = await listen({ player });
  expect(await line.type("review")).toMatch(/rolls succeeded[^]*Stage 1, Floor: from \d+% to \d+%/);
  expect(await line.type("1")).toMatch(/Choose a moment[^]*Best roll/);
  await line.type("best roll");
  expect(player.run).toMatchObject({ practice: true, view: { mode: "battle" } });
  await line.hangUp();
});
