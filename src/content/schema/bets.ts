import * as z from "zod";
import { BUILDS, HOOKS, MAX_SIDE, RARITIES, type Relic, type Talent, type Wager } from "../../core/index.js";
import { effects, when } from "./effects.js";
import * as is from "./parts.js";

const count = is.whole(0, 1000);

export const relic = is.exactly<Relic>()(
  z.strictObject({
    ...is.named,
    text: is.summary,
    rarity: z.enum(RARITIES),
    build: z.enum(BUILDS).optional(),
    from: z.enum(["floor", "event"]).optional(),
    zones: is.list(is.ref("dungeons"), 1).optional(),
    counters: z
      .record(
        is.id,
        z.strictObject({ lasts: z.enum(["battle", "run"]), start: count.optional(), max: is.whole(1, 1000) }),
      )
      .optional(),
    effects,
  }),
);

export const talent = is.exactly<Talent>()(
  z.strictObject({
    ...is.named,
    hero: is.ref("heroes"),
    learns: is.ref("skills").optional(),
    replaces: is.ref("skills").optional(),
    effects: effects.optional(),
  }),
);

export const wager = is.exactly<Wager>()(
  z.strictObject({
    ...is.named,
    text: is.sentence,
    hook: z.enum(HOOKS),
    when,
    atLeast: count.optional(),
    atMost: count.optional(),
    pays: is.number(1, 100).describe("A win returns the stake times this."),
    needs: z
      .strictObject({
        bout: z.enum(["elite", "boss"]).optional(),
        foes: is.whole(1, MAX_SIDE).optional(),
        backRow: is.flag,
      })
      .optional(),
  }),
);
