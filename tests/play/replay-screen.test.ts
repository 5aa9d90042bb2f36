import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { parseReplay, Playback, type Replay } from "../../src/play/index.js";
import { showReplay } from "../../src/ui/replay/index.js";
import { LOOKS, openGame } from "../support/game.js";
import { auto, content, playerOn } from "../support/play.js";

const run = auto(playerOn().practice({ seed: "watch" }), ({ view }) => view.stage > 1);
const recorded = parseReplay(auto(run, 3).replay());

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function watch(replay: Replay = recorded, options: Parameters<typeof openGame>[0] = {}) {
  const playback = new Playback(content, replay);
  return { playback, game: openGame({ ...options, host: { opening: (ui) => showReplay(ui, playback) } }) };
}

test("a replay plays by itself, pauses, steps, and changes speed", () => {
  const { playback, game } = watch();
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

test.each(LOOKS)("it skips to the next stage and stops at the end, whole on the screen in %s", (_, settings) => {
  const { playback, game } = watch(recorded, { settings });
  expect(game.press("pagedown").flaws()).toEqual([]);
  expect(playback.position).toBe(playback.length - 3);
  game.press("space");
  vi.advanceTimersByTime(60_000);
  expect([playback.verdict, playback.hash, game.flaws()]).toEqual([{ kind: "matched" }, run.hash, []]);
});

test("it stops at the first difference, and says so", () => {
  const steps = recorded.steps.map((step, index) => (index === 1 ? { ...step, hash: "0" } : step));
  const { playback, game } = watch({ ...recorded, steps });
  vi.advanceTimersByTime(60_000);
  expect(playback.position).toBe(2);
  expect(game.text).toContain("The replay differs at command 2");
});
