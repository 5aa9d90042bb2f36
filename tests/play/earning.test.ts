import { expect, test } from "vitest";
import { memoryStore } from "../../src/session/index.js";
import { emptyProfile } from "../../src/session/profile.js";
import { profileFromVersion1 } from "../../src/session/formats/version-1.js";
import { auto, content, hasEnded, playerOn, saveChampion } from "../support/play.js";

async function win(store) {
  await saveChampion(store, 36);
  const player = await playerOn(store);
  const { ending } = auto(await player.resume(), hasEnded);
  await player.close();
  return ending!;
}

test("a win opens the next rank and earns its feats, once", async () => {
  const store = memoryStore();
  await expect((await playerOn(store)).start({ rank: 1 })).rejects.toThrow("locked-rank");
  const { unlocked } = await win(store);
  expect([unlocked.rank, unlocked.feats.length > 0]).toEqual([1, true]);
  expect((await win(store)).unlocked).toMatchObject({ rank: null, feats: [], relics: [] });

  const player = await playerOn(store);
  expect(Object.keys(player.profile.feats)).toEqual(unlocked.feats);
  await expect(player.start({ rank: 2 })).rejects.toThrow("locked-rank");
  expect((await player.start({ rank: 1 })).info.rank).toBe(1);
  await player.abandon();
  expect((await player.allScores()).at(-1)).toMatchObject({ rank: 1, outcome: "abandoned" });
});

test("a relic is in the collection as soon as it is held, and a seeded run starts with none", async () => {
  const store = memoryStore();
  const player = await playerOn(store);
  await expect(player.start({ seed: "1", relic: [...content.relics.keys()][0] })).rejects.toThrow("same-for-all");
  const { view } = auto(await player.start({ seed: "1" }), (run) => run.view.relics.length > 0);
  await player.close();
  expect((await playerOn(store)).profile.collection.relics).toEqual([view.relics[0]!.id]);
});

test("a win in 1.0.0 opens rank 1 where it began, and a clear short of one does not", () => {
  const ranksAfter = (clears) => profileFromVersion1({ ...emptyProfile(), clears }).ranks;
  expect(ranksAfter({ underground: 3, colosseum: 1 })).toEqual({});
  expect(ranksAfter({ "kings-arena": 1, "mt-steel": 2 })).toEqual({ underground: 1, "mt-steel": 1 });
});
