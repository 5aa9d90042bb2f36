import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Playback, type Replay } from "../../src/session/index.js";
import { showReplay } from "../../src/ui/replay/index.js";
import { LOOKS, openGame } from "../support/game.js";
import { auto, content, playerOn } from "../support/play.js";

const run = auto(await (await playerOn()).practice({ seed: "watch" }), ({ view }) => view.stage > 1);
const recorded = await auto(run, 3).replay();

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function watch(replay: Replay = recorded, options: Parameters<typeof openGame>[0] = {}) {
  const playback = new Playback(content, replay);
  return { playback, game: await openGame({ ...options, host: { opening: (ui) => showReplay(ui, playback) } }) };
}

test("a replay plays by itself, pauses, steps, and changes speed", async () => {
  const { playback, game } = await watch();
  vi.advanceTimersByTime(1700);
  expect(playback.position).toBe(2);
  game.press("space");
  vi.advanceTimersByTime(5000);
  game.press("right");
  expect(game.text).toContain(`Paused 3/${playback.length}`);
  game.press("up", "up", "space");
  vi.advanceTimersByTime(850);
  expect(game.text).toContain(`7/${playback.length} x4`);
});

test.each(LOOKS)("it skips to the next stage and stops at the end, whole on the screen in %s", async (_, settings) => {
  const { playback, game } = await watch(recorded, { settings });
  expect(game.press("pagedown").flaws()).toEqual([]);
  expect(playback.position).toBe(playback.length - 3);
  game.press("space");
  vi.advanceTimersByTime(60_000);
  expect([playback.isOver, playback.hash, game.flaws()]).toEqual([true, run.hash, []]);
});
