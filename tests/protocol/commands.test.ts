import fc from "fast-check";
import { expect, test } from "vitest";
import { formatCommand, parseCommand, VERBS } from "../../src/session/index.js";

const EXAMPLES = {
  "move ne": { type: "move", direction: "ne" },
  wait: { type: "wait" },
  search: { type: "search" },
  rest: { type: "rest" },
  explore: { type: "explore" },
  "travel 3 0": { type: "travel", x: 3, y: 0 },
  "gate 2": { type: "gate", n: 2 },
  "attack f0 risky": { type: "attack", target: "f0", risk: "risky" },
  "skill meditate": { type: "skill", skill: "meditate" },
  "skill tackle f1": { type: "skill", skill: "tackle", target: "f1" },
  "skill way-of-peace safe": { type: "skill", skill: "way-of-peace", risk: "safe" },
  "skill tackle f1 normal": { type: "skill", skill: "tackle", target: "f1", risk: "normal" },
  "defend safe": { type: "defend", risk: "safe" },
  "swap h1": { type: "swap", hero: "h1" },
  retreat: { type: "retreat" },
  "choose 1": { type: "choose", n: 1 },
  "buy 4": { type: "buy", n: 4 },
  "sell apple": { type: "sell", item: "apple" },
  leave: { type: "leave" },
  "use apple": { type: "use", item: "apple" },
  "use apple h0": { type: "use", item: "apple", hero: "h0" },
  "equip club h2": { type: "equip", item: "club", hero: "h2" },
  "unequip armor h0": { type: "unequip", slot: "armor", hero: "h0" },
  "drop apple": { type: "drop", item: "apple" },
  "place h0 4": { type: "place", hero: "h0", slot: 4 },
  "autoeat on": { type: "autoeat", on: true },
  "autoeat off": { type: "autoeat", on: false },
  auto: { type: "auto" },
} as const;

test("every command reads and writes as the manual has it", () => {
  expect(new Set(Object.values(EXAMPLES).map(({ type }) => type))).toEqual(new Set(VERBS));
  for (const [line, order] of Object.entries(EXAMPLES)) {
    expect(parseCommand(line)).toStrictEqual({ ok: true, order });
    expect(formatCommand(order)).toBe(line);
  }
});

test("letter case, spaces and comments make no difference", () => {
  expect(parseCommand("\uFEFF  ATTACK\tF0 \u00a0 Risky# now")).toEqual(parseCommand("attack f0 risky"));
  expect(["", "  ", "# wait", " #"].map(parseCommand)).toEqual([null, null, null, null]);
});

test.each([
  ["atack f0 safe", { code: "unknown-command", word: "atack", suggestion: "attack" }],
  ["eat apple", { code: "unknown-command", suggestion: "use" }],
  ["constructor", { code: "unknown-command", suggestion: undefined }],
  ["attack f0", { code: "missing-argument", label: "RISK", usage: "attack TARGET RISK" }],
  ["defend riksy", { code: "bad-argument", word: "riksy", suggestion: "risky" }],
  ["move north", { code: "bad-argument", suggestion: "n" }],
  ["travel 1.5 2", { code: "bad-argument", word: "1.5", label: "X" }],
  ["gate -1", { code: "bad-argument", word: "-1" }],
  ["skill a b safe now", { code: "extra-argument", word: "now", usage: "skill ID [TARGET] [RISK]" }],
])("%s is a mistake that is named", (line, mistake) => {
  expect(parseCommand(line)).toMatchObject({ ok: false, mistake });
});

test("any line is a command that reads back the same, a mistake, or nothing", () => {
  const word = fc.oneof(fc.constantFrom(...Object.keys(EXAMPLES).join(" ").split(" ")), fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(fc.constantFrom("", ...VERBS), fc.array(word, { maxLength: 3 }), (verb, words) => {
      const parsed = parseCommand([verb, ...words].join(" "));
      if (parsed?.ok) expect(parseCommand(formatCommand(parsed.order))).toEqual(parsed);
      else if (parsed) expect(parsed.mistake.code).toMatch(/^unknown-command$|-argument$/);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
