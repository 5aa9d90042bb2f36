import { type Content, type GameEvent, isDungeonOpen, isHeroOpen, type RunState, type Unlocks } from "../core/index.js";
import type { RunSave, StoredProfile, Vault } from "../storage/index.js";
import type { RunEnding } from "./model.js";

/** Far more than could be waiting for credit at once, or be brought back from a backup by accident. */
const RUNS_REMEMBERED = 50;

export function emptyProfile(): StoredProfile {
  return { clears: {}, bestiary: {}, hints: [], credited: [] };
}

export function changeProfile(vault: Vault, kind: "quick" | "lasting", change: (profile: StoredProfile) => void): void {
  const profile = vault.profile.copy() ?? emptyProfile();
  change(profile);
  vault.profile.handOver(profile, kind);
}

export function clearsCredited(vault: Vault, runId: string): number {
  return vault.profile.value?.credited.find(({ run }) => run === runId)?.clears ?? 0;
}

/** Counts the run's clears that are not counted yet, so doing it again changes nothing. Says whether there were any. */
export function creditClears(vault: Vault, { info, state }: Pick<RunSave, "info" | "state">): boolean {
  const counted = state.clears.length === 0 ? 0 : clearsCredited(vault, info.id);
  if (state.clears.length <= counted) return false;
  changeProfile(vault, "lasting", (profile) => {
    for (const dungeon of state.clears.slice(counted))
      profile.clears[dungeon] = (own(profile.clears, dungeon) ?? 0) + 1;
    const others = profile.credited.filter(({ run }) => run !== info.id);
    profile.credited = [...others, { run: info.id, clears: state.clears.length }].slice(-RUNS_REMEMBERED);
  });
  return true;
}

/** Saves an ended run, credits it and erases its save. Every step can be done twice, so it may be cut short anywhere. */
export function settle(vault: Vault, save: RunSave): void {
  const scores = vault.scores.value ?? [];
  vault.run.put(save, "quick");
  vault.flush();
  creditClears(vault, save);
  if (save.score && !scores.some(({ id }) => id === save.info.id)) vault.scores.put([...scores, save.score], "lasting");
  vault.log.erase();
  vault.run.put(null, "lasting");
  vault.flush();
}

/** `foes` gives the kind of each foe in the battle that was on before the events. Says whether there was any news. */
export function noteFoes(vault: Vault, events: readonly GameEvent[], foes: Map<string, string | null>): boolean {
  const news: [kind: string | null | undefined, count: "met" | "felled"][] = [];
  for (const event of events) {
    if (event.type === "battle-start") {
      foes.clear();
      for (const foe of event.foes) foes.set(foe.id, foe.kind);
      for (const kind of new Set(foes.values())) news.push([kind, "met"]);
    } else if (event.type === "summon") {
      if (![...foes.values()].includes(event.foe.kind)) news.push([event.foe.kind, "met"]);
      foes.set(event.foe.id, event.foe.kind);
    } else if (event.type === "death" && foes.has(event.target)) {
      news.push([foes.get(event.target), "felled"]);
    }
  }
  if (news.length === 0) return false;
  changeProfile(vault, "quick", ({ bestiary }) => {
    for (const [kind, count] of news)
      if (kind) (bestiary[kind] = own(bestiary, kind) ?? { met: 0, felled: 0 })[count]++;
  });
  return true;
}

export function foesOf(state: RunState): Map<string, string | null> {
  return new Map(state.battle?.foes.map(({ id, kind }) => [id, kind]));
}

/** What is open now, and would not be without these clears. */
export function openedBy(content: Content, now: Unlocks, clears: readonly string[]): RunEnding["unlocked"] {
  const before = { clears: { ...now.clears } };
  for (const dungeon of clears) before.clears[dungeon] = Math.max(0, (own(before.clears, dungeon) ?? 0) - 1);
  const opened = (ids: Iterable<string>, isOpen: typeof isHeroOpen): string[] =>
    [...ids].filter((id) => isOpen(content, id, now) && !isOpen(content, id, before));
  return {
    heroes: opened(content.heroes.keys(), isHeroOpen),
    dungeons: opened(content.dungeons.keys(), isDungeonOpen),
  };
}

/** A pack may well call a monster "constructor". */
function own<T>(record: Record<string, T>, key: string): T | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}
