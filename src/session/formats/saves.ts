import * as z from "zod/mini";
import { TROOPS } from "../../core/index.js";
import { lazy } from "../../lib/index.js";
import type { Format } from "./format.js";
import { OUTCOMES, type RunSave, type Score, type StoredProfile } from "./model.js";
import { causeSchema, stateSchema, tallySchema } from "./state-schema.js";
import { profileFromVersion1, runFromVersion1, scoreFromVersion1 } from "./version-1.js";

const infoFields = lazy(() => ({
  // The id and the time become part of a file's name.
  id: z.string().check(z.regex(/^[0-9a-f]{8,32}$/)),
  startedAt: z.iso.datetime(),
  seed: z.string(),
  hero: z.nullable(z.string()),
  dungeon: z.string(),
  rank: z.int(),
  daily: z.boolean(),
  ranked: z.boolean(),
}));

export const scoreSchema = lazy(() =>
  z.object({
    ...infoFields(),
    pack: z.nullable(z.string()),
    stage: z.int(),
    turn: z.int(),
    gold: z.number(),
    party: z.array(z.object({ kind: z.nullable(z.string()), troop: z.enum(TROOPS), level: z.int() })),
    clears: z.array(z.string()),
    outcome: z.enum(OUTCOMES),
    cause: z.nullable(causeSchema()),
    points: z.int(),
    tally: tallySchema(),
    endedAt: z.iso.datetime(),
  }),
);

export const RUN_FORMAT: Format<RunSave> = {
  name: "colosseum-run",
  migrations: [runFromVersion1],
  schema: lazy(() =>
    z.object({
      info: z.object({ ...infoFields(), pack: z.nullable(z.object({ name: z.string(), dir: z.string() })) }),
      content: z.string(),
      steps: z.int(),
      savedAt: z.iso.datetime(),
      score: z.nullable(scoreSchema()),
      state: stateSchema(),
    }),
  ),
};

export const PROFILE_FORMAT: Format<StoredProfile> = {
  name: "colosseum-profile",
  migrations: [profileFromVersion1],
  schema: lazy(() =>
    z.object({
      clears: z.record(z.string(), z.int()),
      ranks: z.record(z.string(), z.int()),
      feats: z.record(z.string(), z.string()),
      collection: z.object({ relics: z.array(z.string()), events: z.array(z.string()) }),
      bestiary: z.record(z.string(), z.object({ met: z.int(), felled: z.int() })),
      hints: z.array(z.string()),
      credited: z.array(z.object({ run: z.string(), clears: z.int(), steps: z.int(), rank: z.optional(z.int()) })),
      best: z.nullable(z.array(z.object({ id: z.string(), pack: z.nullable(z.string()), points: z.int() }))),
      bestDaily: z.nullable(z.object({ seed: z.string(), points: z.int() })),
    }),
  ),
};

/** Version 1 is the whole of `scores.json`. Later versions are lines of `scores.log`, each a list of one score. */
export const SCORES_FORMAT: Format<Score[]> = {
  name: "colosseum-scores",
  migrations: [(scores: Score[]) => scores.map(scoreFromVersion1)],
  schema: lazy(() => z.array(scoreSchema())),
};
