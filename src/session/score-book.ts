// Scores are lines added to a file, so that ending a run costs the same however many came before it.

import { isObject } from "../lib/index.js";
import { loadDocument } from "./document.js";
import { checkedLine, isVersion, readCheckedLine, upgrade, versionOf } from "./formats/format.js";
import { type Notice, SaveError, type Score, type StoredProfile } from "./formats/model.js";
import { SCORES_FORMAT } from "./formats/saves.js";
import { bestFirst } from "./score.js";
import { type Change, pathIn, readText, type Store } from "./store.js";

const FILE = "scores.log";
/** How far down a run is given its place. */
const PLACES = 100;

export function addScore(score: Score): Change {
  return {
    type: "append",
    name: FILE,
    text: checkedLine({ version: versionOf(SCORES_FORMAT), data: [score] }),
    lasting: true,
  };
}

/** Every ended run once, oldest first. Throws `SaveError`. */
export async function loadScores(store: Store): Promise<{ scores: Score[]; notices: Notice[] }> {
  const file = pathIn(store, FILE);
  const old = await loadDocument(store, "scores.json", SCORES_FORMAT);
  // Nothing writes that file any more, so mending it needs no lock.
  if (old.repairs.length > 0) await store.write(old.repairs).catch(() => {});
  const scores = new Map(old.value?.map((score) => [score.id, score]));
  let damaged = 0;
  for (const line of (await readText(store, FILE))?.split("\n") ?? []) {
    const record = readCheckedLine(line);
    const decoded =
      isObject(record) && isVersion(record.version)
        ? upgrade(SCORES_FORMAT, { version: record.version, data: record.data })
        : null;
    if (decoded?.kind === "newer") throw new SaveError("newer", file);
    // A line that is only cut short is a write that failed, and was made again.
    if (decoded?.kind !== "good") damaged += Number(line.endsWith("}]}]"));
    else for (const score of decoded.value) if (!scores.has(score.id)) scores.set(score.id, score);
  }
  const notices: Notice[] = damaged > 0 ? [{ code: "scores-damaged", file, count: damaged }] : [];
  return { scores: [...scores.values()], notices: old.notice ? [old.notice, ...notices] : notices };
}

/** The first places of each pack. */
export function topOf(scores: NonNullable<StoredProfile["best"]>): NonNullable<StoredProfile["best"]> {
  const unique = [...new Map(scores.map(({ id, pack, points }) => [id, { id, pack, points }])).values()];
  return [...new Set(unique.map(({ pack }) => pack))].flatMap((pack) => bestFirst(unique, pack).slice(0, PLACES));
}

/** Doing it again changes nothing. */
export function noteScore(profile: StoredProfile, score: Score): void {
  const { best, bestDaily } = profile;
  const { daily, seed, points } = score;
  if (best) profile.best = topOf([...best, score]);
  if (daily && (bestDaily?.seed !== seed || bestDaily.points < points)) profile.bestDaily = { seed, points };
}
