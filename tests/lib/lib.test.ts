import { expect, test } from "vitest";
import { hashJson, tidySeed } from "../../src/lib/index.js";

test("a value keeps the hash that replays and logs were written with", () => {
  const value = { a: [1, 2.5, null, true, false, "x"], rows: ["#".repeat(40), ".".repeat(40)], b: { c: -7 } };
  expect([hashJson(value), hashJson(value)]).toEqual(["1632f2bf247d00ae", "1632f2bf247d00ae"]);
});
test.each([
  ["dragon ", "dragon"],
  ["red\u00a0 dragon", "red dragon"],
  ["시드".normalize("NFD"), "시드"],
  ["👩\u200d🚀", "👩🚀"],
  ["Dragon", "Dragon"],
])("the seed %j is read as %j", (typed, seed) => expect(tidySeed(typed)).toBe(seed));
