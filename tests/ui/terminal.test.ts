import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { detectCapabilities } from "../../src/ui/terminal/index.js";
import { shorten } from "../../src/ui/terminal/shorten.js";
import { Emulator } from "../support/emulator.js";
import { VirtualTerminal } from "../support/terminal.js";

const deaf = { key() {}, mouse() {}, paste() {}, isPaste: () => false, refresh() {} };

test.each([
  ...["xterm", "xterm-256color", "tmux", "tmux-256color", "screen-256color", "screen.xterm-256color", "putty"].map(
    (name) => [name, 256],
  ),
  ...["xterm-kitty", "xterm-ghostty", "alacritty", "never-heard-of-it", "../../etc/passwd", ""].map((name) => [
    name,
    256,
  ]),
  ["linux", 16],
  ["screen", 16],
  ["ansi", 8],
  ["vt100", 0],
] as [string, number][])("TERM=%s has %i colours", (TERM, colors) => {
  expect(detectCapabilities({ TERM }).colors).toBe(colors);
});

test("NO_COLOR counts unless it is empty", () => {
  expect(detectCapabilities({ TERM: "xterm", NO_COLOR: "1" }).colors).toBe(0);
  expect(detectCapabilities({ TERM: "xterm", NO_COLOR: "" }).colors).toBe(256);
  expect(detectCapabilities({ TERM: "xterm" }, { color: false }).colors).toBe(0);
});

test.each([
  [{ LANG: "ko_KR.UTF-8" }, "unicode"],
  [{ LANG: "en_US.utf8", LC_ALL: "C" }, "ascii"],
  [{}, "ascii"],
  [{ WT_SESSION: "1" }, "unicode"],
  [{ LANG: "C.UTF-8", TERM: "linux" }, "console"],
])("%o gets %s glyphs", (env, glyphs) => {
  expect(detectCapabilities(env).glyphs).toBe(glyphs);
});

test("closing undoes every mode, and lets go of the streams and the process", () => {
  const events = ["exit", "uncaughtException", "SIGINT", "SIGTERM"];
  const before = events.map((event) => process.listenerCount(event));
  const screen = new VirtualTerminal();
  screen.terminal.open(deaf);
  expect(events.map((event) => process.listenerCount(event))).toEqual(before);
  screen.terminal.close();
  expect(screen.output).toContain("\x1b[?1049h");
  expect(screen.restored).toBe(true);
  expect([screen.input.eventNames(), screen.sink.eventNames()]).toEqual([[], []]);
  expect(events.map((event) => process.listenerCount(event))).toEqual(before);
});

test("the host's own tmux or VTE changes nothing for a player", () => {
  vi.stubEnv("TMUX", "/tmp/none,1,0").stubEnv("VTE_VERSION", "7000");
  const screen = new VirtualTerminal();
  const mouse = vi.fn();
  screen.terminal.open({ ...deaf, mouse });
  screen.send("\x1b[M !!").terminal.close();
  expect(mouse).toHaveBeenCalledWith({ kind: "click", x: 0, y: 0 });
  expect(screen.output).not.toContain("\x1bPtmux");
  expect(process.env.TMUX).toBe("/tmp/none,1,0");
  vi.unstubAllEnvs();
});

test.each([
  [1e9, 1e9, 320, 100],
  [0, 0, 80, 24],
  [NaN, -5, 80, 1],
])("a window of %d by %d gets a screen of %d by %d", (columns, rows, width, height) => {
  const { terminal } = new VirtualTerminal();
  terminal.resize(columns, rows);
  expect([terminal.screen.width, terminal.screen.height]).toEqual([width, height]);
  terminal.close();
});

test("a shortened frame looks like the one that blessed wrote", () => {
  const flags = fc.subarray(["1", "4", "7"]);
  const colors = fc.tuple(
    fc.constantFrom("", "41", "104", "48;5;1", "48;5;233"),
    fc.constantFrom("", "31", "97", "38;5;4", "38;5;48"),
  );
  const look = fc.tuple(flags, colors).map((parts) => `\x1b[m\x1b[${parts.flat().filter(Boolean).join(";")}m`);
  const move = fc.nat(9).map((column) => `\x1b[1;${column + 1}H`);
  const seen = (frame: string) => {
    const emulator = new Emulator();
    emulator.write(`${frame}\x1b[1;40Hz`);
    return Array.from({ length: 40 }, (_, x) => emulator.cell(x, 0)).map((cell) =>
      cell.char.trim() || cell.inverse || cell.underline ? cell : cell.bg,
    );
  };
  const pieces = fc.array(fc.oneof(look, move, fc.constantFrom("a", " ", "mH", "\x1b[?25l")), {
    size: "medium",
    maxLength: 14,
  });
  const property = fc.property(pieces, (parts) => {
    const frame = `${parts.join("")}\x1b[m`;
    expect(seen(shorten(frame))).toEqual(seen(frame));
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
