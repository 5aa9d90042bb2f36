import { expect, test } from "vitest";
import { memoryStore, type Store } from "../../src/session/index.js";
import { mergeSaves } from "../../src/session/merge.js";
import { switchRun, takeUpWaitingRun, waitingRuns } from "../../src/session/waiting-runs.js";
import { auto, inBattle, playerOn, savedIn, verdictOf } from "../support/play.js";

/** A store with one ended run, and one saved in its first battle. */
async function veteran(seed: string, settings = {}) {
  const store = memoryStore();
  const player = await playerOn(store);
  player.changeSettings(settings);
  await player.start({ seed: `old ${seed}` });
  const { hash, info } = auto(await player.start({ seed }), inBattle);
  await player.close();
  return { store, hash, id: info.id, bestiary: (await playerOn(store)).profile.bestiary };
}

/** Fails after that many changes. */
function cutAfter(store: Store, changes: number): Store {
  return {
    ...store,
    async write(all) {
      for (const change of all) {
        if (changes-- <= 0) throw new Error("cut");
        await store.write([change]);
      }
    },
  };
}

const met = (bestiary: Record<string, { met: number }>) => Object.values(bestiary).reduce((n, { met }) => n + met, 0);

test("a merge keeps both sides' runs, scores, records, counts and settings, however often it is cut short", async () => {
  const from = await veteran("phone", { theme: "light", speed: 2 });
  const into = await veteran("desk", { theme: "colorblind" });
  for (
    let changes = 0;
    await mergeSaves(from.store, cutAfter(into.store, changes)).then(() => false, Boolean);
    changes++
  );
  await mergeSaves(from.store, into.store);

  const player = await playerOn(into.store);
  expect((await player.scores()).map(({ seed }) => seed).sort()).toEqual(["old desk", "old phone"]);
  expect(await into.store.list("runs")).toHaveLength(4);
  expect(player.settings).toMatchObject({ theme: "colorblind", speed: 2 });
  expect((await savedIn(into.store)).hash).toBe(into.hash);
  expect(await waitingRuns(into.store)).toMatchObject([{ id: from.id }]);

  await switchRun(into.store, from.id);
  const switched = await playerOn(into.store);
  const run = await switched.resume();
  expect([run.hash, await verdictOf(run)]).toEqual([from.hash, "matched"]);
  expect(met(switched.profile.bestiary)).toBe(met(from.bestiary) + met(into.bestiary));
  expect(await waitingRuns(into.store)).toMatchObject([{ id: into.id }]);
});

test("a run that has no rival is the saved one after a merge", async () => {
  const [from, into] = [await veteran("phone"), memoryStore()];
  await mergeSaves(from.store, into);
  expect([(await savedIn(into)).hash, await waitingRuns(into)]).toEqual([from.hash, []]);
});

test("a switch that is cut short anywhere leaves each run once", async () => {
  const [from, into] = [await veteran("phone"), await veteran("desk")];
  await mergeSaves(from.store, into.store);
  for (let changes = 0, isCut = true; isCut; changes++) {
    const [waiting] = await waitingRuns(into.store);
    isCut = await switchRun(cutAfter(into.store, changes), waiting!.id).then(() => false, Boolean);
    await takeUpWaitingRun(into.store);
    const ids = [(await playerOn(into.store)).saved!, ...(await waitingRuns(into.store))].map(({ id }) => id);
    expect(ids.sort()).toEqual([from.id, into.id].sort());
  }
});
