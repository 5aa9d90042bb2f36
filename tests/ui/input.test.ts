import fc from "fast-check";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { clickBytes } from "../support/emulator.js";
import { type VirtualOptions, VirtualTerminal } from "../support/terminal.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function listen(options?: VirtualOptions) {
  const screen = new VirtualTerminal(options);
  const heard: string[] = [];
  screen.terminal.open({
    key: (name) => heard.push(name),
    mouse: ({ kind, x, y }) => heard.push(`${kind} ${x},${y}`),
    paste: (text) => heard.push(`paste ${text}`),
    refresh: () => {},
  });
  onTestFinished(() => screen.terminal.close());
  return Object.assign(screen, { heard });
}

const NAMED = {
  up: ["\x1b[A", "\x1bOA", "\x1b[1;2A"],
  down: ["\x1b[B", "\x1bOB"],
  right: ["\x1b[C", "\x1bOC"],
  left: ["\x1b[D", "\x1bOD"],
  home: ["\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~"],
  end: ["\x1b[F", "\x1bOF", "\x1b[4~", "\x1b[8~"],
  pageup: ["\x1b[5~"],
  pagedown: ["\x1b[6~"],
  f1: ["\x1bOP", "\x1b[11~", "\x1b[[A"],
  enter: ["\r", "\r\n", "\r\0", "\x1bOM"],
  backspace: ["\x7f", "\b"],
  "shift-tab": ["\x1b[Z"],
  "ctrl-c": ["\x03"],
  space: [" "],
  "1": ["1", "\x1bOq"],
  "5": ["5", "\x1bOu", "\x1b[E", "\x1bOE", "\x1b[G"],
  "9": ["\x1bOy"],
  ".": [".", "\x1bOn"],
  L: ["L"],
  ㅗ: ["ㅗ"],
  "click 4,2": [clickBytes(4, 2), "\x1b[M %#\x1b[M#%#"],
  "right-click 0,0": ["\x1b[<2;1;1M"],
  "wheel-down 0,0": ["\x1b[<65;1;1M"],
};
const CASES = Object.entries(NAMED).flatMap(([name, sequences]) => sequences.map((sequence) => ({ name, sequence })));

test.each(CASES)("$sequence is $name, once", ({ name, sequence }) => {
  expect(listen().send(sequence).heard).toEqual([name]);
});

test("keys read the same wherever the packets are cut", () => {
  const screen = listen();
  const all = [...CASES, { name: "paste a\rb", sequence: "\x1b[200~a\rb\x1b[201~" }];
  const property = fc.property(fc.array(fc.constantFrom(...all)), fc.integer({ min: 1, max: 5 }), (keys, size) => {
    screen.heard.length = 0;
    const bytes = Buffer.from(keys.map(({ sequence }) => sequence).join(""));
    for (let at = 0; at < bytes.length; at += size) screen.send(bytes.subarray(at, at + size));
    expect(screen.heard).toEqual(keys.map(({ name }) => name));
  });
  fc.assert(property, { seed: 1 });
});

test("Esc alone is a key after a moment, and at once when another key follows", () => {
  const screen = listen().send("\x1b");
  expect(screen.heard).toEqual([]);
  vi.advanceTimersByTime(30);
  expect(screen.send("\x1bj").heard).toEqual(["escape", "escape", "j"]);
});

test("the late rest of an arrow key is never taken for letters", () => {
  const screen = listen().send("\x1b");
  vi.advanceTimersByTime(200);
  expect(screen.send("[A").heard).toEqual(["escape", "up"]);
});

test("a paste is not keys, however long, and whether or not the terminal marks it", () => {
  const screen = listen().send(`\x1b[200~${"o\x1b[A".repeat(100_000)}\x1b[201~s`);
  expect(screen.heard).toEqual([`paste ${"o\x1b[A".repeat(64)}`, "s"]);
  expect(listen().send("git commit --amend please\r").heard).toEqual(["paste git commit --amend please\r"]);
  expect(listen().send("l".repeat(40)).heard).toHaveLength(40);
});

test("a click is placed within the centred frame", () => {
  expect(listen({ columns: 200, rows: 60 }).click(41, 12).heard).toEqual(["click 1,2"]);
});

test("no bytes throw, or leave the keyboard dead", () => {
  const screen = listen();
  const piece = fc.oneof(
    fc.uint8Array({ maxLength: 6 }),
    fc.constantFrom("\x1b", "\x1b[", "\x1b[<", "\x1b[M", "\x1b[200~", "1;", "M"),
  );
  const property = fc.property(fc.array(piece), (pieces) => {
    for (const bytes of pieces) screen.send(Buffer.from(bytes));
    vi.advanceTimersByTime(2000);
    expect(screen.send("x").heard.at(-1)).toBe("x");
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
