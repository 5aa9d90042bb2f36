import * as z from "zod";
import type { Scenario } from "../../core/index.js";
import { AIS, MAX_SIDE, STATS, TROOPS } from "../../core/index.js";
import { LIMITS } from "../limits.js";
import * as is from "./parts.js";
import { elements, equipment, skills } from "./units.js";

const unit = z.strictObject({
  hero: is.ref("heroes").optional(),
  monster: is.ref("monsters").optional(),
  troop: z.enum(TROOPS).optional(),
  slot: is
    .whole(0, MAX_SIDE - 1)
    .optional()
    .describe("0 to 2 are the front row."),
  level: is.level.optional(),
  ...is.each(STATS, is.amount.optional()).shape,
  hp: is.whole(0, 1_000_000_000).optional().describe("Current HP; full if left out."),
  skills: skills.optional(),
  statuses: is.list(is.ref("statuses")).optional(),
  elements,
  equipment: equipment.optional(),
  modifiers: is.list(is.ref("modifiers")).optional(),
  talents: is.list(is.ref("talents")).optional(),
  ai: z.enum(AIS).optional(),
});

const point = { x: is.whole(0, LIMITS.mapWidth - 1), y: is.whole(0, LIMITS.mapHeight - 1) };
const placed = <T extends z.ZodType>(thing: T): z.ZodOptional<z.ZodArray<T>> => is.list(thing, 0, 200).optional();

export const scenario = is.exactly<Scenario>()(
  z.strictObject({
    seed: is.text(LIMITS.seedLength).register(is.roles, { is: "seed" }).optional(),
    belly: is.amount.optional(),
    gold: is.whole(0, 1_000_000_000).optional(),
    bag: is.list(is.ref("items"), 0, 99).optional(),
    relics: is.list(is.ref("relics"), 0, 20).optional(),
    favour: is.whole(0, 100).optional().describe("Brings the crowd to the battle, with this much on the meter."),
    autoEat: is.flag,
    party: is.list(unit, 1, MAX_SIDE).optional(),
    foes: is.list(unit, 0, MAX_SIDE).optional().describe("With foes, the scenario is one battle."),
    map: is
      .list(z.string().max(LIMITS.mapWidth), 1, LIMITS.mapHeight)
      .optional()
      .describe("Rows of # wall, . floor, ' door, , rubble, : pit, > gate and one @ for the party."),
    traps: placed(z.strictObject({ ...point, kind: is.ref("traps") })),
    items: placed(z.strictObject({ ...point, id: is.ref("items") })),
    packs: placed(z.strictObject({ ...point, foes: is.list(is.ref("monsters"), 1, MAX_SIDE) })),
  }),
);
