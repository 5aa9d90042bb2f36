import fc from "fast-check";
import { expect, test } from "vitest";
import {
  explainProblem,
  formatReplay,
  noticeText,
  parseReplay,
  ReplayError,
  verifyReplay,
} from "../../src/session/index.js";
import { createTranslator } from "../../src/text/index.js";
import { jsonLines } from "../support/cli.js";
import { content, inBattle, memoryDisk, playerOn, rewriteSave, visit } from "../support/play.js";

const t = createTranslator();
const disk = memoryDisk();
await visit(disk, 0, "earlier");
const run = await visit(disk, inBattle, "fuzz");

/** A stretch of a text replaced by something else. */
const slip = fc
  .tuple(
    fc.nat(1000),
    fc.constantFrom(0, 1, 1, 5, 1e6),
    fc.oneof(fc.string({ maxLength: 3 }), fc.json({ maxDepth: 1 })),
  )
  .map(([place, length, filling]) => (text: string) => {
    const at = Math.floor((place / 1000) * text.length);
    return text.slice(0, at) + filling + text.slice(at + length);
  });

/** One value, somewhere in a JSON tree, replaced by another. */
const graft = fc.tuple(fc.nat(1e6), fc.jsonValue({ maxDepth: 1 })).map(([choice, value]) => (root: object) => {
  const places = (node: object): [object, string][] =>
    Object.entries(node).flatMap(([key, child]) => [
      [node, key],
      ...(child && typeof child === "object" ? places(child) : []),
    ]);
  const all = places(root);
  const [node, key] = all[choice % all.length]!;
  Object.assign(node, { [key]: value });
});

function expectClearRefusal(error: unknown) {
  if (!(error instanceof ReplayError) && explainProblem(t, error, content) === null) throw error;
}

test("whichever file is damaged, and however, the very same run opens", async () => {
  const property = fc.asyncProperty(
    fc.constantFrom("run.json", "run.log", "profile.json", "scores.log"),
    slip,
    async (name, damage) => {
      const store = disk.copy();
      store.put(name, damage(store.text(name)));
      const reopened = await playerOn(store);
      expect((await reopened.resume()).hash).toBe(run.hash);
      expect((await reopened.scores()).length).toBeGreaterThanOrEqual(name === "scores.log" ? 0 : 1);
      for (const notice of reopened.takeNotices()) expect(noticeText(t, notice)).toContain(name);
    },
  );
  await fc.assert(property, { seed: 3, numRuns: 200, unbiased: true });
});

test("a save with a true checksum and false contents opens or is clearly refused, and never blocks a new run", async () => {
  const property = fc.asyncProperty(graft, async (change) => {
    const store = disk.copy();
    await rewriteSave(store, change);
    const reopened = await playerOn(store);
    await reopened.resume().catch(expectClearRefusal);
    expect((await reopened.start({ seed: "fuzz" })).view.turn).toBe(0);
  });
  await fc.assert(property, { seed: 4, numRuns: 100, unbiased: true });
});

test("a damaged replay is refused or judged, and what it passes ends where the recording did", async () => {
  const regrafted = graft.map((change) => (text: string) => {
    const lines = jsonLines(text);
    change(lines);
    return lines.map((line) => JSON.stringify(line)).join("\n");
  });
  const text = formatReplay(await run.replay());
  const property = fc.property(fc.oneof(slip, regrafted), (damage) => {
    try {
      const { kind, hash } = verifyReplay(content, parseReplay(damage(text)));
      if (kind === "matched") expect(text).toContain(hash);
    } catch (error) {
      expectClearRefusal(error);
    }
  });
  fc.assert(property, { seed: 5, numRuns: 200, unbiased: true });
});
