import fc from "fast-check";
import { expect, test } from "vitest";
import { hashJson, memo, Revision } from "../../src/lib/index.js";

const SEEDED = { seed: 1, numRuns: 300 };

test("a value keeps the hash that replays and logs were written with", () => {
  const value = { a: [1, 2.5, null, true, false, "x"], rows: ["#".repeat(40), ".".repeat(40)], b: { c: -7 } };
  expect([hashJson(value), hashJson(value)]).toEqual(["1632f2bf247d00ae", "1632f2bf247d00ae"]);
});

test("a revision changes just when the JSON of its data does", () => {
  const small = fc.integer({ min: 0, max: 1 });
  const data = fc.record({ hp: small, mark: fc.option(fc.record({ turns: fc.array(small, { maxLength: 2 }) })) });
  const property = fc.property(fc.array(data, { minLength: 2, maxLength: 12 }), (versions) => {
    const revision = new Revision();
    const numbers = versions.map((version) => revision.of(version));
    for (let at = 1; at < versions.length; at++)
      expect(numbers[at] === numbers[at - 1]).toBe(JSON.stringify(versions[at]) === JSON.stringify(versions[at - 1]));
  });
  fc.assert(property, SEEDED);
});

test("a memo is made again when a source changes, or one is added", () => {
  const remember = memo<number>();
  let made = 0;
  expect([[1], [1], [1, 2], [1, 3], [1]].map((sources) => remember(sources, () => ++made))).toEqual([1, 1, 2, 3, 4]);
});
