import { best, hashJson } from "../lib/index.js";
import { loadDocument, writeDocument } from "./document.js";
import type { StoredProfile } from "./formats/model.js";
import { PROFILE_FORMAT } from "./formats/saves.js";
import { emptyProfile, PROFILE_FILE } from "./profile.js";
import { addScore, loadScores } from "./score-book.js";
import { DEFAULT_SETTINGS, loadSettings, type Settings, storeSettings } from "./settings.js";
import type { Store } from "./store.js";
import { copyRunsToWait, takeUpWaitingRun } from "./waiting-runs.js";

/**
 * Adds all of one player's progress to another's. If both have a saved run, that of `from` waits.
 * Doing it again changes nothing, so it may be cut short. Throws `SaveError` for a file that must be left alone.
 */
export async function mergeSaves(from: Store, into: Store): Promise<void> {
  const { scores } = await loadScores(from);
  await into.write(scores.map(addScore));
  for (const { name } of await from.list("runs")) {
    const data = await from.read(name);
    if (data) await into.write([{ type: "replace", name, data }]);
  }
  await mergeSettings(from, into);
  const own = await loadDocument(into, PROFILE_FILE, PROFILE_FORMAT);
  const other = (await loadDocument(from, PROFILE_FILE, PROFILE_FORMAT)).value ?? emptyProfile();
  const profile = mergedProfile(other, own.value ?? emptyProfile());
  await into.write([...own.repairs, ...writeDocument(PROFILE_FILE, PROFILE_FORMAT, profile)]);
  await copyRunsToWait(from, into);
  await takeUpWaitingRun(into);
}

function mergedProfile(from: StoredProfile, into: StoredProfile): StoredProfile {
  // Counts are added, so the profile itself records that they have been.
  const receipt = { run: `merged ${hashJson(from)}`, clears: 0, steps: -1 };
  if (into.credited.some(({ run }) => run === receipt.run)) return into;
  const dailies = [from.bestDaily, into.bestDaily].filter((daily) => daily !== null);
  const latest = dailies.filter(({ seed }) => dailies.every((other) => other.seed <= seed));
  return {
    clears: combined(from.clears, into.clears, (a, b) => a + b),
    ranks: combined(from.ranks, into.ranks, Math.max),
    feats: { ...from.feats, ...into.feats },
    collection: {
      relics: [...new Set([...into.collection.relics, ...from.collection.relics])],
      events: [...new Set([...into.collection.events, ...from.collection.events])],
    },
    bestiary: combined(from.bestiary, into.bestiary, (a, b) => ({ met: a.met + b.met, felled: a.felled + b.felled })),
    hints: [...new Set([...into.hints, ...from.hints])],
    // The list is cut from its front, and each side's saved run is its last.
    credited: [
      ...[into, from].flatMap(({ credited }) => credited.slice(0, -1)),
      ...[into, from].flatMap(({ credited }) => credited.slice(-1)),
      receipt,
    ],
    best: null,
    bestDaily: best(latest, ({ points }) => points) ?? null,
  };
}

function combined<T>(a: Record<string, T>, b: Record<string, T>, both: (a: T, b: T) => T): Record<string, T> {
  const all = new Map(Object.entries(a));
  for (const [key, value] of Object.entries(b)) all.set(key, all.has(key) ? both(all.get(key) as T, value) : value);
  return Object.fromEntries(all);
}

/** Where both have changed a setting, `into` keeps its own. */
async function mergeSettings(from: Store, into: Store): Promise<void> {
  const [other, own] = [(await loadSettings(from)).settings, (await loadSettings(into)).settings];
  const isChanged = (settings: Settings, name: keyof Settings): boolean =>
    hashJson(settings[name]) !== hashJson(DEFAULT_SETTINGS[name]);
  const names = (Object.keys(other) as (keyof Settings)[]).filter(
    (name) => isChanged(other, name) && !isChanged(own, name),
  );
  await storeSettings(into, Object.fromEntries(names.map((name) => [name, other[name]])));
}
