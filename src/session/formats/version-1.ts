// What 1.0.0 stored, brought up to date. Its data has the types of today less the fields that are added here.

import { apply, type Content, FRONT_ROW, type RunState } from "../../core/index.js";
import { hashJson } from "../../lib/index.js";
import type { LogEntry } from "../run-log.js";
import type { RunInfo, RunSave, Score, StoredProfile } from "./model.js";

/** Each object of a state that has gained fields, with their values for a run from before them. */
function additionsTo(state: RunState): [object, Record<string, unknown>][] {
  const { battle, floor } = state;
  // Foes are now built for a party with relics and talents, which these steps of Veteran stand in for.
  const owed = Array<string>([4, 10, 13, 13, 22, 25].filter((stage) => stage <= state.stage).length).fill("veteran");
  const minds = battle?.foes.flatMap(({ mind }) => mind ?? []) ?? [];
  const each = <T extends object>(
    list: readonly (T | null)[],
    fields: (one: T) => Record<string, unknown>,
  ): [object, Record<string, unknown>][] =>
    list.flatMap((one) => (one ? [[one, fields(one)] as [object, Record<string, unknown>]] : []));
  return [
    [state, { relics: [], picks: { relics: 0, talents: 0 }, wager: null, owed }],
    [state, { path: [], rank: 0, round: { seed: state.seed, boss: null }, story: [], owned: [] }],
    [state, { counts: {}, streaks: { risky: 0, miss: 0 }, feats: [] }],
    ...each([...state.party, ...(battle?.foes ?? [])], () => ({ talents: [], relics: [], handicaps: [] })),
    ...each([battle], () => ({ firstTurn: 1, front: FRONT_ROW, upcoming: [], crowd: null, missed: null })),
    ...each(minds, () => ({ later: [] })),
    ...each(
      minds.map(({ intent }) => intent),
      () => ({ shown: true }),
    ),
    ...each(floor?.packs ?? [], () => ({ battle: null })),
  ];
}

export function runFromVersion1({ info, score, state, ...rest }: RunSave): RunSave {
  for (const [part, fields] of additionsTo(state)) Object.assign(part, fields);
  return {
    ...rest,
    info: { ...info, rank: 0, ranked: wasRanked(info) },
    score: score && scoreFromVersion1(score),
    state,
  };
}

export function scoreFromVersion1<T extends Score>(score: T): T {
  return { ...score, rank: 0, ranked: wasRanked(score) };
}

/** 1.0.0 did not note whether a seed was chosen, but those that it drew had nine digits. */
function wasRanked({ daily, seed }: Pick<RunInfo, "daily" | "seed">): boolean {
  return daily || /^[1-9]\d{8}$/.test(seed);
}

/** The clear that won a run of 1.0.0, by where it began. Such a win opens rank 1. */
const LAST_ROUNDS = { underground: "kings-arena", "mt-steel": "mt-steel" };

export function profileFromVersion1(profile: StoredProfile): StoredProfile {
  const won = Object.entries(LAST_ROUNDS).filter(([, last]) => (profile.clears[last] ?? 0) > 0);
  return {
    ...profile,
    ranks: Object.fromEntries(won.map(([start]) => [start, 1])),
    feats: {},
    collection: { relics: [], events: [] },
    credited: profile.credited.map((credit) => ({ ...credit, steps: 0 })),
    best: null,
    bestDaily: null,
  };
}

/** Plays the commands that a killed 1.0.0 logged beyond its save, for as long as each leads to its hash. Says how many did. */
export function catchUpVersion1(content: Content, save: RunSave, entries: readonly LogEntry[]): number {
  let played = 0;
  for (const { command, hash } of entries) {
    const state = structuredClone(save.state);
    if (command === null || !apply(content, state, command).ok || hashAsVersion1(state) !== hash) break;
    save.state = state;
    save.steps++;
    played++;
  }
  return played;
}

function hashAsVersion1(state: RunState): string {
  const old = structuredClone(state);
  for (const [part, fields] of additionsTo(old))
    for (const name of Object.keys(fields)) Reflect.deleteProperty(part, name);
  return hashJson(old);
}
