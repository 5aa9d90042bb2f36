import * as z from "zod";
import {
  type Consequence,
  type Feat,
  MEASURES,
  PICKS,
  type RankRule,
  RANKS,
  type StoryEvent,
} from "../../core/index.js";
import { effects } from "./effects.js";
import * as is from "./parts.js";

const after = z.strictObject({ event: is.ref("events"), option: is.id.optional(), won: is.flag }).optional();
const needs = z
  .strictObject({ hero: is.ref("heroes").optional(), relic: is.ref("relics").optional(), after })
  .optional();

const consequence = is.exactly<Consequence>()(
  z.discriminatedUnion("type", [
    z.strictObject({ type: z.literal("gold"), packs: is.number(-100, 100) }),
    z.strictObject({ type: z.literal("hp"), percent: is.number(-100, 100) }),
    z.strictObject({ type: z.literal("belly"), belly: is.whole(-1000, 1000) }),
    z.strictObject({ type: z.literal("item"), item: is.ref("items") }),
    z.strictObject({ type: z.literal("modifier"), modifier: is.ref("modifiers") }),
    z.strictObject({ type: z.literal("relic"), relic: is.ref("relics") }),
    z.strictObject({ type: z.literal("lose-relic"), relic: is.ref("relics").optional() }),
    z.strictObject({ type: z.literal("hero"), hero: is.ref("heroes") }),
    z.strictObject({ type: z.literal("pick"), of: z.enum(PICKS) }),
    z.strictObject({ type: z.literal("reveal") }),
  ]),
);

const consequences = is.list(consequence.meta({ id: "consequence" }), 0, 4).optional();
const result = z.strictObject({ text: is.sentence, gives: consequences });

const option = z.strictObject({
  id: is.id,
  text: is.words(80),
  needs,
  stakes: consequences,
  chance: is.whole(1, 99).optional(),
  win: result,
  lose: result.optional(),
});

export const event = is.exactly<StoryEvent>()(
  z.strictObject({
    ...is.named,
    text: is.sentence,
    zones: is.list(is.ref("dungeons")).optional(),
    needs,
    options: is.list(option, 1, 4),
  }),
);

export const rank = is.exactly<RankRule>()(
  z.strictObject({
    ...is.named,
    text: is.sentence,
    party: effects.optional(),
    foes: effects.optional(),
    only: is.list(z.enum(RANKS), 1, RANKS.length).optional(),
  }),
);

export const feat = is.exactly<Feat>()(
  z.strictObject({
    ...is.named,
    text: is.sentence,
    when: is
      .list(z.strictObject({ measure: z.enum(MEASURES), atLeast: is.amount.optional(), atMost: is.amount.optional() }))
      .optional(),
    boss: is.ref("monsters").optional(),
    dungeon: is.ref("dungeons").optional(),
    after,
    opens: z.strictObject({ hero: is.ref("heroes").optional(), relic: is.ref("relics").optional() }).optional(),
  }),
);
