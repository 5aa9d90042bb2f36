import fc from "fast-check";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { Keymap } from "../../src/ui/index.js";
import { looksPasted } from "../../src/ui/input/index.js";
import { clickBytes } from "../support/emulator.js";
import { type VirtualOptions, VirtualTerminal } from "../support/terminal.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function listen(options?: VirtualOptions) {
  const screen = new VirtualTerminal({ escapeDelay: 30, ...options });
  const heard: string[] = [];
  screen.terminal.open({
    key: (name) => heard.push(name),
    mouse: ({ kind, x, y }) => heard.push(`${kind} ${x},${y}`),
    paste: (text) => heard.push(`paste ${text}`),
    isPaste: (text) => looksPasted(text, (key) => new Keymap({}).isBound(key)),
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

test("Esc alone is a key after a moment", () => {
  const screen = listen().send("\x1b");
  expect(screen.heard).toEqual([]);
  vi.advanceTimersByTime(30);
  expect(screen.heard).toEqual(["escape"]);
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

const UNKNOWN = [
  ...[
    "\x1b[27;2;13~",
    "\x1b[13;2u",
    "\x1b[?1;2c",
    "\x1b[?1;2$y",
    "\x1b[2$",
    "\x1b[I",
    "\x9b1;2c",
    `\x1b[${"1;".repeat(500)}m`,
  ],
  ...["\x1b]11;rgb:1111/2222/3333\x07", "\x1b]10;rgb:1/2/3\x1b\\", "\x1bP>|xterm(390)\x1b\\", "\x1b_Gi=1;OK\x1b\\"],
  ...[
    "\x1b ",
    "\x1bl",
    "\x1b\r",
    "\x1b\x1b[C",
    "\x1b[1;3C",
    "\x1b[<128;1;1M",
    "\x1b[<66;1;1M",
    "\x1b[<67;1;1M",
    "\x1b[<32;1;1M",
  ],
];

test.each(UNKNOWN)("%j is dropped whole", (sequence) => {
  expect(listen().send(`${sequence}x`).heard).toEqual(["x"]);
});

test("no sequence that the game does not know plays a key, wherever the packets are cut", () => {
  const screen = listen();
  const parameters = fc.stringMatching(/^[?>=]?[0-9;:]{0,12}[ -/]?$/).filter((text) => !/^\d+\$$/.test(text));
  const body = fc.stringMatching(/^[ -~]{0,40}$/);
  const unknown = fc.oneof(
    fc.constantFrom(...UNKNOWN),
    fc.tuple(parameters, fc.constantFrom(..."cmnrtuyR")).map(([inside, end]) => `\x1b[${inside}${end}`),
    fc.tuple(fc.constantFrom(..."]P_^X"), body).map(([opener, text]) => `\x1b${opener}${text}\x1b\\`),
    fc.constantFrom(..."123aelor.>").map((key) => `\x1b${key}`),
  );
  const property = fc.property(fc.array(unknown), fc.integer({ min: 1, max: 9 }), (sequences, size) => {
    const bytes = Buffer.from(sequences.join(""));
    for (let at = 0; at < bytes.length; at += size) screen.send(bytes.subarray(at, at + size));
    vi.advanceTimersByTime(2000);
    expect(screen.heard).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  "ok see you",
  "https://example.org/a",
  "kim@example.org",
  "12 Rose Lane",
  "192.168.1.32",
  "hello",
  "안녕하세요",
  "привет мир",
])("%j is a paste", (text) => {
  expect(listen().send(text).heard).toEqual([`paste ${text}`]);
});

test.each(["hjkl", "llllkkkjjy", "oo>1", "2323121", "s1s2d3", "jjj jj ", "89632147", "lllo"])(
  "%j is keys bunched by a slow line",
  (text) => {
    expect(listen().send(text).heard).toHaveLength(text.length);
  },
);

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
