import fc from "fast-check";
import { expect, test } from "vitest";
import { explainProblem, noticeText, parseReplay, Playback, ReplayError } from "../../src/play/index.js";
import { memoryStore } from "../../src/storage/index.js";
import { createTranslator } from "../../src/text/index.js";
import { auto, content, inBattle, playerOn, rewriteSave } from "../support/play.js";

const t = createTranslator();
const files = new Map<string, string>();
const player = playerOn(memoryStore(files));
player.changeSettings({ speed: 2 });
player.start({ seed: "earlier" });
const run = auto(player.start({ seed: "fuzz" }), inBattle);
run.close();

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

test("whichever file is damaged, and however, the very same run opens", () => {
  const names = ["run.json", "run.log", "profile.json", "scores.json", "settings.json"];
  fc.assert(
    fc.property(fc.constantFrom(...names), slip, (name, damage) => {
      const store = memoryStore(new Map(files));
      store.replace(name, damage(store.read(name)!));
      const reopened = playerOn(store);
      expect(reopened.resume().hash).toBe(run.hash);
      expect(reopened.scores()).toHaveLength(1);
      for (const notice of reopened.takeNotices()) expect(noticeText(t, notice)).toContain(name);
    }),
    { seed: 3, numRuns: 300, unbiased: true },
  );
});

test("a save with a true checksum and false contents opens or is clearly refused, and never blocks a new run", () => {
  fc.assert(
    fc.property(graft, (change) => {
      const store = memoryStore(new Map(files));
      rewriteSave(store, change);
      const reopened = playerOn(store);
      try {
        expect(reopened.resume().view.mode).toBeDefined();
      } catch (error) {
        expectClearRefusal(error);
      }
      expect(reopened.start({ seed: "fuzz" }).view.turn).toBe(0);
    }),
    { seed: 4, numRuns: 100, unbiased: true },
  );
});

test("a damaged replay is refused or judged, and what it passes ends where the recording did", () => {
  const duel = auto(playerOn().practice({ scenario: { foes: [{ monster: "slime", level: 30 }] } }), 3);
  const regrafted = graft.map((change) => (text: string) => {
    const lines = text
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    change(lines);
    return lines.map((line) => JSON.stringify(line)).join("\n");
  });
  fc.assert(
    fc.property(fc.constantFrom(run.replay(), duel.replay()), fc.oneof(slip, regrafted), (text, damage) => {
      try {
        const playback = new Playback(content, parseReplay(damage(text)));
        const { kind } = playback.finish();
        expect(kind).not.toBe("threw");
        if (kind === "matched") expect(text).toContain(playback.hash);
      } catch (error) {
        expectClearRefusal(error);
      }
    }),
    { seed: 5, numRuns: 400, unbiased: true },
  );
});
