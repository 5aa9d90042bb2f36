import { eastAsianWidthType } from "get-east-asian-width";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import keys from "../../data/ui/keys.json" with { type: "json" };
import { createPlayer, memoryStore } from "../../src/session/index.js";
import {
  actionsOf,
  Dialog,
  KEY_GROUPS,
  type KeyGroup,
  Keymap,
  Prompt,
  type Screen,
  startGame,
} from "../../src/ui/index.js";
import { clickBytes } from "../support/emulator.js";
import { content, type GameOptions, openGame } from "../support/game.js";
import { auto, inBattle } from "../support/play.js";
import { VirtualTerminal } from "../support/terminal.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A screen that only notes what it is told. */
async function probe(groups: KeyGroup[] = ["floor", "move"], options: GameOptions = {}) {
  const game = await openGame(options);
  const heard: string[] = [];
  const screen: Screen = {
    keys: groups,
    draw: (canvas) => void canvas.box().button(0, 0, `heard ${heard.length}`, () => heard.push("button")),
    onKey: ({ action, name }) => void heard.push(action ?? `(${name})`),
  };
  game.ui.update(() => game.ui.push(screen));
  return Object.assign(game, { heard });
}

describe("keys", () => {
  test.each([
    ["arrows and their corners", ["up", "pageup", "right", "pagedown", "down", "end", "left", "home"]],
    ["vi keys", [..."kulnjbhy"]],
    ["vi keys under Caps Lock", [..."KULNJBHY"]],
    ["the number pad", [..."89632147"]],
    ["the number pad in application mode", [..."xyvsrqtw"].map((letter) => `\x1bO${letter}`)],
    ["a Russian layout", [..."лгдтоирн"]],
    ["a Korean input method", [..."ㅏㅕㅣㅜㅓㅠㅗㅛ"]],
  ])("%s walk in all eight directions", async (_, pressed) => {
    expect((await probe()).press(...pressed).heard).toEqual(["n", "ne", "e", "se", "s", "sw", "w", "nw"]);
  });

  test("keys that the input method joined into a syllable count one by one", async () => {
    expect((await probe()).press("내", "ㅘ").heard).toEqual(["search", "explore", "w", "n"]);
  });

  test("the first group wins, and the wheel scrolls but never walks", async () => {
    expect((await probe(["battle", "menu"])).press("2", "wheel-down", "?").heard).toEqual(["normal", "down", "help"]);
    expect((await probe()).press("wheel-down", "ctrl-s", "ctrl-q", "\x1b[200~ooo\x1b[201~").heard).toEqual([]);
  });

  test("no two actions share a name", () => {
    const names = Object.values(keys).flatMap(Object.keys);
    expect(names).toEqual([...new Set(names)]);
  });

  test("no two actions of a group share a key", () => {
    const keymap = new Keymap({});
    for (const group of KEY_GROUPS) {
      const bound = actionsOf(group).flatMap((action) => keymap.keysOf(action));
      expect(bound).toEqual([...new Set(bound)]);
    }
  });

  test("a key given to one action is taken from its rival, which is never left without", () => {
    const keymap = new Keymap({});
    expect(keymap.withKey("explore", 0, "k")).toEqual({ explore: ["k"], n: ["up", "8"] });
    expect(keymap.withKey("explore", 0, "x")).toEqual({ explore: ["x"], look: ["o"] });
    expect(keymap.withKey("explore", 1, "x")).toBeNull();
    expect(keymap.withoutKey("explore", 0)).toBeNull();
    expect(new Keymap({ explore: ["z"] }).withKey("explore", 0, "o")).toEqual({});
  });

  test.each([30, 250, 600])(
    "a key held from before does nothing, with its first repeat after %i ms; a fresh press counts",
    async (delay) => {
      const game = (await probe()).press("l");
      game.ui.update(() => game.ui.ignoreHeldKeys());
      vi.advanceTimersByTime(delay);
      for (let repeat = 0; repeat < 20; repeat++) {
        game.press("l");
        vi.advanceTimersByTime(33);
      }
      vi.advanceTimersByTime(200);
      expect(game.heard).toEqual(["e"]);
      game.press("l");
      vi.advanceTimersByTime(200);
      expect(game.press("l").heard).toEqual(["e", "e", "e"]);
    },
  );

  test("keys typed ahead of a surprise are dropped", async () => {
    const game = await probe();
    game.input.prependOnceListener("data", () => game.ui.ignoreHeldKeys());
    expect(game.send("lol").press("k").heard).toEqual(["n"]);
  });

  test("a key held from before answers no question", async () => {
    const [game, choose] = [(await probe()).press("2"), vi.fn()];
    game.ui.update(() =>
      game.ui.push(
        new Dialog(game.ui, { title: "Sure?", numbered: true, choices: [{ label: "No" }, { label: "Yes", choose }] }),
      ),
    );
    for (const wait of [500, 33, 33, 33]) {
      vi.advanceTimersByTime(wait);
      game.press("2");
    }
    vi.advanceTimersByTime(1000);
    expect(choose).not.toHaveBeenCalled();
  });

  test("a key that was bound under Caps Lock works without it, and one from another layout is explained", async () => {
    const game = await probe(undefined, { settings: { keys: { explore: ["V"] } } });
    expect(game.press("v", "é").heard).toEqual(["explore", "(é)"]);
    expect(game.text).toContain("hold Shift");
  });
});

describe("the window", () => {
  test("a large one has the game centred at 200x60, and clicks follow it", async () => {
    const game = await probe(undefined, { columns: 220, rows: 64 });
    expect([game.find("┌"), game.find("┘")]).toEqual([
      { x: 10, y: 2 },
      { x: 209, y: 61 },
    ]);
    expect(game.click("heard").heard).toEqual(["button"]);
  });

  test("a small one says what it needs, takes no keys, and leaves no trace", async () => {
    const game = await probe();
    const before = game.text;
    expect(game.resize(63, 24).text).toMatch(/needs 40x30 \/ 64x16[^]*63x24/);
    expect(game.resize(6, 1).text).toBe("40x30");
    game.resize(1, 1).press("l").click(0, 0);
    expect(game.resize(80, 24).text).toBe(before);
  });

  test("Ctrl-L repairs a screen that something else wrote on", async () => {
    const game = await probe();
    const before = game.text;
    game.write("\x1b[5;5H\x1b[41mBroadcast message");
    expect(game.press("ctrl-l").text).toBe(before);
  });

  test("a slow reader is sent nothing more until it has caught up, and then the latest frame", async () => {
    const game = await probe();
    game.sink.writableNeedDrain = true;
    expect(game.press("l", "l").text).toContain("heard 0");
    game.sink.writableNeedDrain = false;
    game.sink.emit("drain");
    expect(game.text).toContain("heard 2");
  });
});

describe("the stack", () => {
  test("an overlay takes the clicks, even one that came in the same packet as the key that opened it", async () => {
    const game = await probe();
    game.input.prependOnceListener("data", () => game.ui.push(new Dialog(game.ui, { title: "Over" })));
    game.send(`z${clickBytes(1, 1)}`);
    expect(game.heard).toEqual([]);
    expect(game.text).not.toContain("Over");
  });

  test("a prompt takes Hangul and pastes as text, without their control characters", async () => {
    const game = await probe();
    const submit = vi.fn();
    game.ui.update(() => game.ui.push(new Prompt(game.ui, { title: "Name", text: "?", maxLength: 6, submit })));
    game.press("한", "j", "x", "backspace", "space", "\x1b[200~a\x07bcdef\x1b[201~", "enter");
    expect(submit).toHaveBeenCalledExactlyOnceWith("한j abc");
  });

  test("an animation draws its frames, and after it nothing is left to wake the process", async () => {
    const game = await probe();
    const frame = () => game.heard.push("frame") < 3 && game.ui.after(30, frame);
    game.ui.after(30, frame);
    vi.advanceTimersByTime(1000);
    expect(game.text).toContain("heard 3");
    expect(vi.getTimerCount()).toBe(0);
  });

  test("a screen's error restores its terminal, stops its timers and ends no other game", async () => {
    const other = await probe();
    const screen = new VirtualTerminal();
    const ui = startGame({ terminal: screen.terminal, player: createPlayer({ store: memoryStore(), content }) });
    ui.after(1000, () => {});
    ui.push({ draw() {}, onKey: () => expect.unreachable("a bug") });
    screen.press("x");
    await expect(ui.done).rejects.toThrow("a bug");
    expect([screen.restored, vi.getTimerCount()]).toEqual([true, 0]);
    expect(other.press("l").text).toContain("heard 1");
  });
});

test("a terminal that draws ambiguous glyphs wide is sent none, with no setting", async () => {
  const game = await openGame({ settings: { language: "ko" } });
  expect(game.output).toContain("─\x1b[6n");
  expect(game.send("\x1b[1;3R").text).toMatch(/[가-힣]/);
  expect([...game.text].filter((glyph) => eastAsianWidthType(glyph.codePointAt(0)!) === "ambiguous")).toEqual([]);
});

test("the panels of a floor and a battle are blessed's elements, and old ones do not pile up", async () => {
  const game = await openGame({ practice: { seed: "15" }, settings: { hints: false } });
  const screen = game.terminal.screen as any; // eslint-disable-line @typescript-eslint/no-explicit-any
  const labels = () =>
    screen
      .collectDescendants()
      .flatMap((element: { _isLabel?: true; getText(): string }) => (element._isLabel ? element.getText().trim() : []));
  // The round opens with a card, which takes the rows of the minimap.
  await game.keys("escape");
  expect(labels()).toEqual(expect.arrayContaining(["Map", "In sight"]));
  game.ui.update(() => auto(game.player.run!, inBattle));
  expect(
    screen.collectDescendants().filter((element: { border?: object }) => element.border).length,
  ).toBeGreaterThanOrEqual(2);
  expect(screen.clickable.filter((element: { detached: boolean }) => element.detached)).toEqual([]);
});
