import { expect, test, vi } from "vitest";
import { folderStore } from "../../src/node/index.js";
import { createPlayer, memoryStore } from "../../src/session/index.js";
import { tempDir } from "../support/cli.js";
import { content, openGame } from "../support/game.js";
import { savedIn } from "../support/play.js";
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
  const store = folderStore(env.COLOSSEUM_HOME, { unguarded: true });
  const saved = async () => (await savedIn(store)).view;
  const { seed, keys } = await seedWithFight();

  const game = await launch(["--no-animation"], { env }).until("> New run");
  await game.press("enter").until("Choose your hero");
  await game.press("s", ...seed, "enter").until(`Seed ${seed}`);
  await game.press("enter").until("Round 1 of 3");
  await game.press("escape").until("In sight");
  const start = game.cursor;
  expect(game.cell(start.x, start.y).char).toBe("@");

  const hash = async () => (await savedIn(store)).hash;
  const playKey = async (screen: typeof game, key: string) => {
    const before = await hash();
    // Slowly, as keys that seem to be held down are ignored once a foe is near.
    await new Promise((wake) => setTimeout(wake, 150));
    screen.press(key);
    await expect.poll(hash, { timeout: 30_000 }).not.toBe(before);
  };
  for (const key of keys) {
    await playKey(game, key);
    if (key === "right") await game.until(() => game.cursor.x === start.x + 2);
  }
  await game.until(/Safe [ ▇]+100%[^]*Normal[^]*Risky/);
  await playKey(game, "1");
  await game.until("Focus");
  const healthAndOdds = ({ text }: typeof game) => text.match(/\d+\/\d+|\d+%/g);
  const field = healthAndOdds(game);
  expect((await game.press("ctrl-c").exited).exitCode).toBe(0);
  expect(game.restored).toBe(true);

  const again = await launch(["--no-animation"], { env }).until("> Continue");
  await again.press("enter").until("[Play]");
  expect(healthAndOdds(again)).toEqual(field);
  while ((await saved()).battle) await playKey(again, "2");
  await again.until("Belly");
  expect((await saved()).tally.kills).toBeGreaterThan(0);
});

test("two terminals in one process play as each would alone", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "hrtime"] });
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
  const play = async (chosen: typeof players) => {
    const games = await Promise.all(chosen.map((options) => openGame(options)));
    for (let turn = 0; turn < 33; turn++) {
      vi.advanceTimersByTime(500);
      for (const [index, game] of games.entries()) await game.keys(chosen[index]!.keys[turn % 11]!, "enter");
    }
    return games.map((game) => ({
      output: game.output,
      hash: game.player.run?.hash,
      turn: game.player.run?.view.turn,
    }));
  };
  const together = await play(players);
  expect(together).toEqual([...(await play([players[0]!])), ...(await play([players[1]!]))]);
  expect(together.map(({ turn }) => turn! > 0)).toEqual([true, true]);
  expect(together.map(({ output }) => /[가-힣]{3}/.test(output))).toEqual([false, true]);
  vi.useRealTimers();
});
