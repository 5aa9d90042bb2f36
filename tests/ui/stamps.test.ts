import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { newDice, pick, roll } from "../../src/core/index.js";
import { Revision } from "../../src/lib/index.js";
import { createPlayer } from "../../src/play/index.js";
import { memoryStore, type Settings } from "../../src/storage/index.js";
import { Stamp } from "../../src/ui/canvas/index.js";
import { content, openGame } from "../support/game.js";
import { auto, playerOn } from "../support/play.js";

const KEYS = [..."ooo22113hjklsdxm>", "enter", "enter", "left", "right", "up", "down", "escape", "tab"];

const CASES: [string, number, Partial<Settings>][] = [
  ["an early floor", 3, {}],
  ["a boss, animated", 12, { animation: true }],
  ["a full party, in Korean", 27, { language: "ko", emoji: true }],
];

const cellsOf = (game: ReturnType<typeof openGame>) =>
  JSON.stringify([
    game.cursor,
    Array.from({ length: 80 * 24 }, (_, at) => game.cell(at % 80, Math.floor(at / 80))).map((cell) =>
      cell.char.trim() ? cell : cell.bg,
    ),
  ]);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test.each(CASES)("%s: a server's screen, which stamps and dozes, is the one drawn afresh", (name, stage, settings) => {
  const files = new Map<string, string>();
  auto(playerOn(memoryStore(files)).start({ seed: "3" }), ({ view }) => view.stage >= stage).close();
  const open = (crowded: boolean) => {
    const player = createPlayer({ store: memoryStore(new Map(files)), content });
    const game = openGame({ player, settings, host: { crowded } });
    game.ui.update(() => game.ui.showRun(player.resume()));
    return game;
  };
  const [thrifty, plain] = [open(true), open(false)];
  const presses = vi.spyOn(Stamp.prototype, "press");
  const dice = newDice("stamps", name);
  let revisions = 0;

  for (let move = 0; move < 200; move++) {
    const key = pick(dice, KEYS);
    const wait = roll(dice) < 0.5 ? 60 : 500;
    for (const game of [thrifty, plain]) game.press(key);
    vi.advanceTimersByTime(wait);
    const spies = [
      vi.spyOn(Stamp.prototype, "fits").mockReturnValue(false),
      vi.spyOn(Revision.prototype, "of").mockImplementation(() => --revisions),
    ];
    plain.ui.update(() => {});
    for (const spy of spies) spy.mockRestore();
    thrifty.ui.update(() => {});
    expect(thrifty.text, `after move ${move}, ${key}`).toBe(plain.text);
    if (move % 5 === 0) expect(cellsOf(thrifty), `after move ${move}, ${key}`).toBe(cellsOf(plain));
  }
  expect(thrifty.player.run?.hash).toBe(plain.player.run?.hash);
  expect(presses.mock.calls.length).toBeGreaterThan(200);
});
