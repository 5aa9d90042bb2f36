import * as z from "zod";
import type { Hero, Monster, Skill } from "../../core/index.js";
import { AIMS, AIS, BEHAVIOURS, GEAR_SLOTS, MAX_SIDE, RANKS, RISKS, SIZES, TROOPS } from "../../core/index.js";
import { deeds, effects } from "./effects.js";
import * as is from "./parts.js";

const GROWING_STATS = ["atk", "cmd", "int", "spd"] as const;

export const elements = is.list(is.ref("elements"), 0, 2).optional();
export const skills = is.list(is.ref("skills"), 0, 12);
export const equipment = is.list(is.ref("items"), 0, GEAR_SLOTS.length);

export const skill = is.exactly<Skill>()(
  z.discriminatedUnion("kind", [
    z.strictObject({
      ...is.named,
      kind: z.enum(["physical", "strategy", "support"]),
      aim: z.enum(AIMS),
      power: is.factor.optional().describe("Multiplies the blow; 1 if left out."),
      element: is.ref("elements").optional(),
      cooldown: is.whole(0, 99).optional().describe("3 means: used on turn 1, ready on turn 4."),
      delay: is.whole(0, 99).optional().describe("Turns it is cooling down when a battle starts."),
      every: is.turns.optional().describe("Ready only on every Nth turn; a foe then always uses it."),
      windUp: z.strictObject({ breaks: z.boolean(), deeds: deeds.optional() }).optional(),
      lastStand: is.flag,
      homing: is.flag,
      rollsEach: is.flag,
      deeds: deeds.optional(),
    }),
    z.strictObject({
      ...is.named,
      kind: z.literal("passive"),
      text: is.summary,
      aura: is.flag,
      against: is.flag,
      effects,
    }),
  ]),
);

export const hero = is.exactly<Hero>()(
  z.strictObject({
    ...is.named,
    troop: z.enum(TROOPS),
    elements,
    stats: is.each(GROWING_STATS, is.line(0)).describe("Each is base + (level - 1) x perLevel."),
    skills,
    kits: is.list(equipment, 1, 3).describe("What it wears on joining: one list for each item tier."),
    unlock: z.strictObject({ clears: is.whole(0, 1000).optional(), dungeon: is.ref("dungeons").optional() }).optional(),
    creature: is.flag,
  }),
);

/** A flag, or a picture with its modifiers, or several of those joined into one. */
export const ONE_EMOJI =
  /^(\p{RI}{2}|\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?(\u200D\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?){0,3})$/u;

export const monster = is.exactly<Monster>()(
  z.strictObject({
    ...is.named,
    glyph: z.string().regex(/^[A-Za-z]$/, is.because("bad-glyph")),
    emoji: z.string().refine((text) => ONE_EMOJI.test(text), is.because("bad-emoji")),
    size: z.enum(SIZES),
    rank: z.enum(RANKS).optional(),
    minLevel: is.level,
    hp: is.line(1).describe("base + level x perLevel"),
    damage: is.line(0).describe("base + level x perLevel"),
    exp: is.line(0).describe("(base + level x perLevel) x the factor of its rank"),
    might: is.number(0.1, 100).optional().describe("Multiplies its HP, damage and stats."),
    speed: is.number(0.1, 5).describe("On the map; the party's is 1."),
    behaviour: z.enum(BEHAVIOURS),
    flies: is.flag,
    troop: z.enum(TROOPS),
    elements,
    stats: is.each(GROWING_STATS, is.line(0).optional()).optional(),
    skills: skills.optional(),
    equipment: equipment.optional(),
    ai: z.enum(AIS).optional(),
    risks: is.weights(is.each(RISKS, is.weight.optional())).optional().describe("How often it takes each risk."),
    spawn: z
      .strictObject({
        chance: is.weight.describe("A weight against the dungeon's other own foes."),
        zones: is.list(is.ref("dungeons"), 1).optional().describe("Dungeon ids; all, if left out."),
      })
      .optional(),
    escorts: is.list(is.ref("monsters"), 0, MAX_SIDE - 1).optional(),
    phase: z
      .strictObject({ below: is.percent, line: is.sentence, skills: skills.optional(), deeds: deeds.optional() })
      .optional(),
    joins: is.ref("heroes").optional(),
    ending: is.sentence.optional(),
  }),
);
