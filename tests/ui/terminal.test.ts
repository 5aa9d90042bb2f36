import { expect, test, vi } from "vitest";
import { detectCapabilities } from "../../src/ui/terminal/index.js";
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
