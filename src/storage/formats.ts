import { TROOPS } from "../core/index.js";
import type { Format } from "./format.js";
import type { Pack, RunInfo, RunSave, Score, Standing, StoredProfile } from "./model.js";
import { type Fields, flag, isObject, listOf, mapOf, number, object, oneOf, orNull, text, whole } from "./shape.js";
import { causeShape, isRunState, tallyShape } from "./state-shape.js";

/** These two become part of a file's name. */
const runId = (value: unknown): value is string => text(value) && /^[0-9a-f]{8,32}$/.test(value);
const time = (value: unknown): value is string => text(value) && /^\d{4}-\d\d-\d\dT[\d:.]{8,12}Z$/.test(value);

const infoFields: Fields<RunInfo> = {
  id: runId,
  seed: text,
  hero: orNull(text),
  dungeon: text,
  daily: flag,
  pack: orNull(object<Pack>({ name: text, dir: text })),
  startedAt: time,
};

const score = object<Score>({
  ...infoFields,
  pack: orNull(text),
  stage: whole(1),
  turn: whole(),
  gold: number,
  party: listOf(object<Standing["party"][number]>({ kind: orNull(text), troop: oneOf(TROOPS), level: whole() })),
  clears: listOf(text),
  outcome: oneOf(["won", "lost", "abandoned"]),
  cause: orNull(causeShape),
  points: whole(),
  tally: tallyShape,
  endedAt: time,
});

export const RUN_FORMAT: Format<RunSave> = {
  name: "colosseum-run",
  migrations: [],
  shape: object<RunSave>({
    info: object<RunInfo>(infoFields),
    content: text,
    steps: whole(),
    savedAt: time,
    score: orNull(score),
    state: isRunState,
  }),
};

export const PROFILE_FORMAT: Format<StoredProfile> = {
  name: "colosseum-profile",
  migrations: [],
  shape: object<StoredProfile>({
    clears: mapOf(whole()),
    bestiary: mapOf(object({ met: whole(), felled: whole() })),
    hints: listOf(text),
    credited: listOf(object({ run: text, clears: whole() })),
  }),
};

export const SCORES_FORMAT: Format<Score[]> = { name: "colosseum-scores", migrations: [], shape: listOf(score) };

/** Each setting is checked alone, by `readSettings`, so that one slip does not cost the rest. */
export const SETTINGS_FORMAT: Format<Record<string, unknown>> = {
  name: "colosseum-settings",
  migrations: [],
  shape: isObject,
  editable: true,
};
