import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { newDice, roll } from "../../src/core/index.js";
import { createPlayer, memoryStore } from "../../src/session/index.js";
import { content, type GameOptions, openGame } from "../support/game.js";

/** MONKEY_SEEDS=50 lets it loose for longer. */
const SEEDS = Number(process.env.MONKEY_SEEDS ?? 1);
const BURSTS = 5;
const MOVES = 90;

/** The keys that get a run somewhere, so that the monkey also sees what lies deeper. */
const ONWARD = ["o", "o", "enter", "enter", "2", "3", "1", "f", ">"];
const ANY = [
  ...Array.from({ length: 94 }, (_, code) => String.fromCharCode(33 + code)),
  ..."adeghijklmnprsuwxyzㅗ한🔥",
  ..."escape tab shift-tab space backspace delete home end pageup pagedown wheel-up wheel-down ctrl-l".split(" "),
  ...["up", "down", "left", "right"].flatMap((key) => [key, key, key, key]),
  ...["\x1b", "\x1b[", "\x1b[<2;9;9M", "\x1b[200~{bold}\x1b[2J\x1b[201~"],
];
const SIZES = [
  [80, 24],
  [80, 24],
  [40, 30],
  [64, 16],
  [81, 25],
  [100, 30],
  [120, 40],
  [200, 50],
  [1, 1],
  [79, 40],
  [30, 5],
] as const;

const PLACES: [string, GameOptions][] = [
  ["the main menu", {}],
  ["the first floor", { practice: {} }],
  ["a boss, in Korean", { practice: { stage: 12 }, settings: { language: "ko" } }],
  ["a late floor, in ASCII", { practice: { stage: 31 }, settings: { ascii: true, animation: false } }],
  [
    "the mountain, with emoji",
    { practice: { dungeon: "mt-steel", stage: 6 }, settings: { emoji: true, intensity: 999 } },
  ],
  ["the last boss, without colour", { practice: { stage: 36 }, env: { NO_COLOR: "1", TERM: "screen" } }],
];

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "hrtime"] }));
afterEach(() => void vi.useRealTimers());

const CASES = PLACES.flatMap(([place, options]) =>
  Array.from({ length: SEEDS }, (_, seed) => ({ place, options, seed: String(seed) })),
);

test.each(CASES)("monkey $seed, let into $place, finds no crash and no dead end", async ({ place, options, seed }) => {
  const dice = newDice("monkey", place, seed);
  const below = (limit: number) => Math.floor(roll(dice) * limit);
  const pick = <T>(list: readonly T[]) => list[below(list.length)]!;
  vi.spyOn(Math, "random").mockImplementation(() => roll(dice));
  const player = createPlayer({ store: memoryStore(), content });

  for (let burst = 0; burst < BURSTS; burst++) {
    const game = await openGame({ ...options, player, settings: { animation: true, ...options.settings } });
    let quit = false;
    const ended = game.ui.done.then(() => (quit = true));

    for (let move = 0; move < MOVES; move++) {
      const luck = below(100);
      if (luck < 45) game.press(pick(ONWARD));
      else if (luck < 80) game.press(pick(ANY));
      else if (luck < 97) game.click(below(game.xterm.cols), below(game.xterm.rows));
      else game.resize(...pick(SIZES));
      await vi.advanceTimersByTimeAsync(pick([0, 0, 40, 150, 500]));
      if (game.xterm.cols < 80 && below(3) === 0) game.resize(80, 24);
      if (move % 10 === 0) expect(game.flaws(), game.text).toEqual([]);
    }
    await Promise.race([ended, vi.advanceTimersByTimeAsync(2000)]);
    if (quit) continue;

    const { t } = game.ui;
    const shown = game.text;
    if (vi.getTimerCount() === 0) expect(game.press("ctrl-l").text).toBe(shown);
    game.resize(80, 24);
    for (let tries = 0; tries < 12 && !game.text.includes(t("menu.subtitle")); tries++) {
      if (game.text.includes(t("settings.leave"))) game.click(t("settings.leave"));
      else game.press("escape");
      await vi.advanceTimersByTimeAsync(500);
    }
    expect(game.text).toContain(t("menu.subtitle"));
    expect(vi.getTimerCount()).toBe(0);
    game.ui.quit();
    await ended;
    expect(game.restored).toBe(true);
  }
});
