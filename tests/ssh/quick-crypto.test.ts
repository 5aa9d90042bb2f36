import crypto from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createHmac, randomFillSync } from "../../src/ssh/wire/quick-crypto.js";

const bytes = (length: number, seed: number) => Buffer.from(Array.from({ length }, (_, at) => at * 131 + seed));
const size = fc.oneof(fc.nat(200), fc.integer({ min: 4000, max: 4200 }), fc.nat(35_000));

test("a packet's MAC is Node's own, at any length and with others under way", () => {
  const message = fc.record({
    algorithm: fc.constantFrom("sha256", "sha256", "sha512"),
    key: fc.constantFrom(32, 32, 0, 64, 65),
    parts: fc.array(size, { maxLength: 3 }),
    seed: fc.nat(255),
  });
  const property = fc.property(fc.array(message, { maxLength: 6 }), (messages) => {
    const macs = messages.map(({ algorithm, key, seed }) => ({
      ours: createHmac(algorithm, bytes(key, seed)),
      node: crypto.createHmac(algorithm, bytes(key, seed)),
    }));
    for (let turn = 0; turn < 3; turn++) {
      messages.forEach(({ parts, seed }, index) => {
        const part = bytes(parts[turn] ?? 0, seed + turn);
        macs[index]!.ours.update(part);
        macs[index]!.node.update(part);
        // ssh2 uses one buffer for every packet's number.
        part.fill(0);
      });
    }
    for (const { ours, node } of macs) expect(ours.digest().toString("hex")).toBe(node.digest("hex"));
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test("padding fills only its place, and never repeats", () => {
  const seen = new Set<string>();
  for (let packet = 0; packet < 1000; packet++) {
    const target = Buffer.alloc(23);
    randomFillSync(target, 2, 19);
    expect([target.readUInt16BE(0), target.readUInt16BE(21)]).toEqual([0, 0]);
    seen.add(target.toString("hex"));
  }
  expect(seen.size).toBe(1000);
});
