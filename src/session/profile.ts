import { type Content, type GameEvent, isDungeonOpen, isHeroOpen, openRelics } from "../core/index.js";
import type { RunSave, Score, StoredProfile } from "./formats/model.js";
import type { RunEnding } from "./model.js";
import type { LogEntry } from "./run-log.js";

/** Far more than could be waiting for credit at once, or be brought back from a backup by accident. */
const RUNS_REMEMBERED = 50;

export const PROFILE_FILE = "profile.json";

/** News for the bestiary. */
export type Sighting = [kind: string, count: "met" | "felled"];

export function emptyProfile(): StoredProfile {
  return {
    clears: {},
    ranks: {},
    feats: {},
    collection: { relics: [], events: [] },
    bestiary: {},
    hints: [],
    credited: [],
    best: null,
    bestDaily: null,
  };
}

export function creditOf(profile: StoredProfile, run: string): StoredProfile["credited"][number] {
  return profile.credited.find((credit) => credit.run === run) ?? { run, clears: 0, steps: -1 };
}

/** Counts the run's clears, feats and finds, and the sightings in its log, that are not counted yet. So doing it again changes nothing. */
export function creditRun(
  profile: StoredProfile,
  { info, state }: Pick<RunSave, "info" | "state">,
  entries: readonly LogEntry[],
): void {
  const credit = creditOf(profile, info.id);
  if (!profile.credited.includes(credit)) profile.credited = [...profile.credited, credit].slice(-RUNS_REMEMBERED);
  for (const dungeon of state.clears.slice(credit.clears))
    profile.clears[dungeon] = (own(profile.clears, dungeon) ?? 0) + 1;
  credit.clears = Math.max(credit.clears, state.clears.length);
  if (state.ending?.outcome === "won" && state.rank >= (own(profile.ranks, state.dungeon) ?? 0))
    credit.rank = profile.ranks[state.dungeon] = state.rank + 1;
  for (const feat of state.feats) if (!Object.hasOwn(profile.feats, feat)) profile.feats[feat] = info.id;
  const { relics, events } = profile.collection;
  for (const relic of state.owned) if (!relics.includes(relic)) relics.push(relic);
  for (const { event } of state.story) if (!events.includes(event)) events.push(event);
  for (const { n, sightings = [] } of entries) {
    if (n <= credit.steps) continue;
    credit.steps = n;
    for (const [kind, count] of sightings)
      (profile.bestiary[kind] = own(profile.bestiary, kind) ?? { met: 0, felled: 0 })[count]++;
  }
}

/** `foes` gives the kind of each foe in the battle that was on before the events, and is kept up to date. */
export function sightingsIn(events: readonly GameEvent[], foes: Map<string, string | null>): Sighting[] {
  const sightings: Sighting[] = [];
  const note = (kind: string | null | undefined, count: Sighting[1]): void =>
    void (kind && sightings.push([kind, count]));
  for (const event of events) {
    if (event.type === "battle-start") {
      foes.clear();
      for (const foe of event.foes) foes.set(foe.id, foe.kind);
      if (!event.resumed) for (const kind of new Set(foes.values())) note(kind, "met");
    } else if (event.type === "summon") {
      if (![...foes.values()].includes(event.foe.kind)) note(event.foe.kind, "met");
      foes.set(event.foe.id, event.foe.kind);
    } else if (event.type === "death") {
      note(foes.get(event.target), "felled");
    }
  }
  return sightings;
}

/** What is open now, and would not be without this run. */
export function openedBy(content: Content, now: StoredProfile, { id: run, clears }: Score): RunEnding["unlocked"] {
  const feats = Object.entries(now.feats);
  const before = { clears: { ...now.clears }, feats: Object.fromEntries(feats.filter(([, first]) => first !== run)) };
  const { rank = Infinity } = creditOf(now, run);
  for (const dungeon of clears) before.clears[dungeon] = Math.max(0, (own(before.clears, dungeon) ?? 0) - 1);
  const opened = (ids: Iterable<string>, isOpen: typeof isHeroOpen): string[] =>
    [...ids].filter((id) => isOpen(content, id, now) && !isOpen(content, id, before));
  return {
    feats: feats.flatMap(([feat, first]) => (first === run ? feat : [])),
    relics: openRelics(content, now).filter((relic) => !openRelics(content, before).includes(relic)),
    rank: rank <= content.ranks.size ? rank : null,
    heroes: opened(content.heroes.keys(), isHeroOpen),
    dungeons: opened(content.dungeons.keys(), isDungeonOpen),
  };
}

/** A pack may well call a monster "constructor". */
function own<T>(record: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}
