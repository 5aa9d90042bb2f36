import { expect, test, vi } from "vitest";
import { folderStore } from "../../src/node/index.js";
import { createPlayer, memoryStore } from "../../src/session/index.js";
import { tempDir } from "../support/cli.js";
import { content, openGame } from "../support/game.js";
import { launch } from "../support/pty.js";

/** A seed whose first floor has a fight that exploring soon runs into, and that one blow does not end. */
async function seedWithFight() {
  for (let seed = 1; ; seed++) {
    const run = await createPlayer({ store: memoryStore(), content }).start({ seed: String(seed) });
    const moved = run.send({ type: "move", direction: "e" }).ok;
    let explores = 0;
    while (run.view.mode === "explore" && run.send({ type: "explore" }).ok) explores++;
    let waits = 0;
    while (run.view.mode === "explore" && waits < 8 && run.send({ type: "wait" }).ok) waits++;
    const foes = run.view.battle?.foes ?? [];
    if (moved && foes.length > 1)
      return { seed: String(seed), keys: ["right", ..."o".repeat(explores), ...".".repeat(waits)] };
  }
}

test("menu, walk, fight, quit, Continue: the real program, through a terminal", async () => {
  const env = { COLOSSEUM_HOME: tempDir() };
  const vault = new Vault(folderStore(env.COLOSSEUM_HOME));
  const saved = () => vault.read(vault.run)!.state;
  const { seed, keys } = await seedWithFight();

  const game = await launch(["--no-animation"], { env }).until("> New run");
  await game.press("enter").until("Choose your hero");
  await game.press("s", ...seed, "enter").until(`Seed ${seed}`);
  await game.press("enter").until("Turn 0");
  const start = game.cursor;
  expect(game.cell(start.x, start.y).char).toBe("@");

  for (const key of keys) {
    const { turn } = saved();
    // Slowly, as keys that seem to be held down are ignored once a foe is near.
    await new Promise((wake) => setTimeout(wake, 150));
    await game.press(key).until(() => saved().turn > turn || saved().battle !== null);
    if (key === "right") expect(game.cursor).toEqual({ x: start.x + 1, y: start.y });
  }
  await game.until(/Safe +100%[^]*Normal[^]*Risky/);
  const { actions } = saved().tally;
  await game.press("1").until(() => saved().tally.actions > actions);
  await game.until("Focus");
  const healthAndOdds = ({ text }: typeof game) => text.match(/\d+\/\d+|\d+%/g);
  const field = healthAndOdds(game);
  expect((await game.press("ctrl-c").exited).exitCode).toBe(0);
  expect(game.restored).toBe(true);

  const again = await launch(["--no-animation"], { env }).until("> Continue");
  await again.press("enter").until("[Battle]");
  expect(healthAndOdds(again)).toEqual(field);
  while (saved().battle) {
    const before = saved().tally.actions;
    await again.press("2").until(() => saved().tally.actions > before);
  }
  await again.until("Belly");
  expect(saved().tally.kills).toBeGreaterThan(0);
});

test("two terminals in one process play as each would alone", () => {
  vi.useFakeTimers();
  const players = [
    { practice: { seed: "7" }, keys: [..."oo2o2lo22xo"] },
    {
      practice: { seed: "7", stage: 13 },
      settings: { language: "ko", theme: "light" } as const,
      columns: 100,
      rows: 30,
      keys: [..."jo3oi3o33.o"],
    },
  ];
  const play = (chosen: typeof players) => {
    const games = chosen.map(async (options) => openGame(options));
    for (let turn = 0; turn < 33; turn++) {
      vi.advanceTimersByTime(500);
      games.forEach((game, index) => game.press(chosen[index]!.keys[turn % 11]!, "enter"));
    }
    return games.map((game) => ({
      output: game.output,
      hash: game.player.run?.hash,
      turn: game.player.run?.view.turn,
    }));
  };
  const together = play(players);
  expect(together).toEqual(players.flatMap((player) => play([player])));
  expect(together.map(({ turn }) => turn! > 0)).toEqual([true, true]);
  expect(together.map(({ output }) => /[가-힣]{3}/.test(output))).toEqual([false, true]);
  vi.useRealTimers();
});
