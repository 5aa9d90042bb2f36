import fc from "fast-check";
import { expect, test } from "vitest";
import { createBot } from "../../src/bots/index.js";
import { ContentError, FILES, TABLES } from "../../src/content/index.js";
import { parseScenario } from "../../src/content/reader/index.js";
import { apply, type Content, newRun, type RunSetup, viewOf } from "../../src/core/index.js";
import { loadContent } from "../../src/node/data/index.js";
import { createTranslator } from "../../src/text/index.js";
import { packOf } from "./support.js";

/** Raise FUZZ to search further than a test run has time for. */
const SCALE = Number(process.env.FUZZ ?? 1);
const game = loadContent();

const SCENARIO = {
  seed: 7,
  belly: 50,
  bag: ["apple"],
  party: [
    { hero: "warrior", level: 5, statuses: ["poison"], equipment: [] },
    { troop: "cavalry", slot: 3, atk: 80, hp: 300, skills: ["green-dragon-slash"] },
  ],
  foes: [{ monster: "rock-golem", level: 2, elements: ["rock"], ai: "balanced" }],
  map: ["#######", "#@..:>#", "#....#"],
  traps: [{ x: 2, y: 1, kind: "warp" }],
  items: [{ x: 3, y: 1, id: "apple" }],
  packs: [{ x: 4, y: 2, foes: ["slime"] }],
};

const ids = TABLES.flatMap((table) => [...game[table].keys()]);
const junk = fc.oneof(
  fc.constantFrom(null, 0, 1, 2, 5, 99, -1, 0.5, 1e6, true, "", "constructor", "\u001b[2J", [], {}, [null], [[]]),
  fc.constantFrom(...ids),
  fc.jsonValue({ maxDepth: 2 }),
);
const edits = fc.array(fc.tuple(fc.nat(), junk), { minLength: 1, maxLength: 2 });

/** A copy in which each edit has replaced one value, at any depth. */
function mutated(original: unknown, changes: [number, unknown][]) {
  const root = { value: JSON.parse(JSON.stringify(original)) };
  const slotsIn = (holder: object): [object, string][] =>
    Object.entries(holder).flatMap(([key, value]) => [
      [holder, key] as [object, string],
      ...(value && typeof value === "object" ? slotsIn(value) : []),
    ]);
  for (const [pick, value] of changes) {
    const slots = slotsIn(root);
    const [holder, key] = slots[pick % slots.length];
    Object.assign(holder, { [key]: structuredClone(value) });
  }
  return JSON.stringify(root.value);
}

/** What is accepted can be played, and what is not gets whole, printable sentences. */
function expectPlayableOrRefused(read: () => [Content, RunSetup]) {
  let content, setup;
  try {
    [content, setup] = read();
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    const lines = [...error.message.split("\n"), ...error.describe(createTranslator("ko"))];
    for (const line of lines) expect(line).not.toMatch(/[\p{Cc}\p{Cf}]|undefined|problem\.|\{[a-z]{4,}\}/u);
    return;
  }
  const { state } = newRun(content, setup);
  const bot = createBot("skilled", content, "1");
  for (let commands = 0; commands < 20 && !state.ending; commands++)
    apply(content, state, bot.decide(viewOf(content, state)));
  expect(JSON.parse(JSON.stringify(state))).toEqual(state);
}

test("a scenario with values changed at random", () => {
  const property = fc.property(edits, fc.boolean(), (changes, onMap) => {
    const source = mutated(onMap ? { ...SCENARIO, foes: [] } : SCENARIO, changes);
    expectPlayableOrRefused(() => [game, { seed: "1", scenario: parseScenario(game, source) }]);
  });
  fc.assert(property, { seed: 1, numRuns: 200 * SCALE });
});

test("a scenario with bytes changed at random", () => {
  const clean = Buffer.from(JSON.stringify(SCENARIO, null, 1));
  const place = fc.nat(clean.length);
  const property = fc.property(place, fc.nat(8), fc.uint8Array({ maxLength: 3 }), (at, cut, put) => {
    const source = Buffer.concat([clean.subarray(0, at), put, clean.subarray(at + cut)]);
    expectPlayableOrRefused(() => [game, { seed: "1", scenario: parseScenario(game, source) }]);
  });
  fc.assert(property, { seed: 2, numRuns: 200 * SCALE });
});

test("a pack with values changed at random", () => {
  const property = fc.property(fc.constantFrom(...Object.keys(FILES)), fc.nat(), edits, (part, pick, changes) => {
    const entries = part === "rules" ? [game.rules] : [...game[part].values()];
    const pack = packOf({ [FILES[part]]: mutated(entries[pick % entries.length], changes) });
    expectPlayableOrRefused(() => [loadContent({ pack }), { seed: "1" }]);
  });
  fc.assert(property, { seed: 3, numRuns: 25 * SCALE });
});
