import * as z from "zod";
import {
  BUILDS,
  type Element,
  GEAR_SLOTS,
  type Item,
  MAX_SIDE,
  type Modifier,
  MODIFIER_SOURCES,
  RARITIES,
  STATS,
  type StatusKind,
  type Synergy,
  TROOPS,
} from "../../core/index.js";
import { amount, deeds, effects } from "./effects.js";
import * as is from "./parts.js";

export const status = is.exactly<StatusKind>()(
  z.strictObject({
    ...is.named,
    turns: is.turns,
    harmful: z.boolean(),
    dose: amount.optional(),
    needsWound: is.flag,
    lingers: is.flag,
    effects: effects.optional(),
  }),
);

export const element = is.exactly<Element>()(
  z.strictObject({ ...is.named, strong: is.list(is.ref("elements")), weak: is.list(is.ref("elements")) }),
);

export const item = is.exactly<Item>()(
  z.strictObject({
    ...is.named,
    price: is.amount,
    rarity: z.enum(RARITIES),
    tier: is.tier,
    slot: z.enum(GEAR_SLOTS).optional().describe("Makes it gear."),
    stats: is.each(STATS, is.whole(-10_000, 10_000).optional()).optional(),
    effects: effects.optional(),
    skill: is.ref("skills").optional().describe("Whoever wears it can use this skill."),
    build: z.enum(BUILDS).optional(),
    issued: z.boolean().optional(),
    use: z
      .strictObject({ where: z.enum(["anywhere", "battle", "floor"]), on: z.enum(["hero", "party"]), deeds })
      .optional()
      .describe("Makes it a supply."),
  }),
);

export const synergy = is.exactly<Synergy>()(
  z.strictObject({
    ...is.named,
    troop: z.enum(TROOPS).optional(),
    count: is.whole(1, MAX_SIDE).optional(),
    heroes: is.list(is.ref("heroes"), 1, MAX_SIDE).optional(),
    effects,
  }),
);

export const modifier = is.exactly<Modifier>()(
  z.strictObject({ ...is.named, text: is.summary, from: z.enum(MODIFIER_SOURCES), effects }),
);
