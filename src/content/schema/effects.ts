import * as z from "zod";
import {
  type Amount,
  BASES,
  BENDABLE,
  BOOSTABLE,
  type Condition,
  type Effect,
  type EffectAction,
  FORBIDDEN,
  HOOKS,
  RECIPIENTS,
  RISKS,
  ROLL_KINDS,
  ROWS,
} from "../../core/index.js";
import { exactly, factor, flag, list, number, percent, ref, turns, whole } from "./parts.js";

const damageKind = z.enum(["physical", "strategy"]).optional();
const change = number(-100, 1000);

export const amount = exactly<Amount>()(z.strictObject({ percent: number(0, 10_000), of: z.enum(BASES) }));

const counter = z.string().min(1).max(20);
const per = z.strictObject({ counter, each: whole(1, 100_000).optional(), max: whole(1, 1000).optional() }).optional();
const tally = whole(0, 1_000_000).optional();

export const when = exactly<Condition>()(
  z.strictObject({
    risk: z.enum(RISKS).optional(),
    damage: damageKind,
    foesAtLeast: whole(1, 5).optional(),
    hpBelow: percent.optional(),
    targetHpBelow: percent.optional(),
    targetHas: ref("statuses").optional(),
    hasBlock: flag,
    roll: z.enum(ROLL_KINDS).optional(),
    skill: ref("skills").optional(),
    focus: flag,
    row: z.enum(ROWS).optional(),
    targetRow: z.enum(ROWS).optional(),
    targetMenaces: flag,
    weakness: flag,
    counter: counter.optional(),
    atLeast: tally,
    atMost: tally,
  }),
).optional();

const aimed = { to: z.enum(RECIPIENTS).optional(), chance: percent.optional() };

const anyDeed = exactly<EffectAction>()(
  z.discriminatedUnion("type", [
    z.strictObject({
      type: z.literal("afflict"),
      status: ref("statuses"),
      dose: amount.optional(),
      turns: turns.optional(),
      ...aimed,
    }),
    z.strictObject({ type: z.enum(["heal", "revive", "block", "hurt", "pay"]), amount, ...aimed }),
    z.strictObject({
      type: z.enum(["cure", "disarm", "focus", "refresh", "interrupt", "reveal", "escape", "warp", "snatch"]),
      ...aimed,
    }),
    z.strictObject({ type: z.literal("summon"), monster: ref("monsters"), ...aimed }),
    z.strictObject({ type: z.literal("feed"), belly: whole(-10_000, 10_000), ...aimed }),
    z.strictObject({ type: z.literal("gold"), gold: whole(-100_000, 100_000), per, ...aimed }),
    z.strictObject({ type: z.literal("favour"), points: whole(-100, 100), ...aimed }),
    z.strictObject({ type: z.literal("count"), counter, add: whole(-1000, 1000).optional(), set: tally, ...aimed }),
    z.strictObject({ type: z.literal("spikes"), damage: whole(0, 1_000_000), noise: whole(0, 100), ...aimed }),
    z.strictObject({ type: z.literal("paralyse"), turns, ...aimed }),
    z.strictObject({ type: z.literal("confuse"), turns, astray: percent, ...aimed }),
    z.strictObject({ type: z.literal("hunger"), belly: whole(0, 10_000), ...aimed }),
  ]),
);

export const deed = anyDeed.meta({ id: "deed" });
export const deeds = list(deed, 0, 10);

const effect = exactly<Effect>()(
  z.discriminatedUnion("type", [
    z.strictObject({
      type: z.literal("boost"),
      stat: z.enum(BOOSTABLE),
      flat: number(-100_000, 100_000).optional(),
      percent: number(-99, 1000).optional(),
    }),
    z.strictObject({ type: z.enum(["deal", "take"]), percent: change, damage: damageKind, when }),
    z.strictObject({ type: z.literal("forbid"), what: z.enum(FORBIDDEN) }),
    z.strictObject({
      type: z.literal("chance"),
      set: percent.optional(),
      add: number(-100, 100).optional(),
      per,
      when,
    }),
    z.strictObject({
      type: z.literal("factor"),
      set: factor.optional(),
      add: number(-100, 100).optional(),
      times: factor.optional(),
      per,
      when,
    }),
    z.strictObject({ type: z.literal("bend"), what: z.enum(BENDABLE), percent: change }),
    z.strictObject({ type: z.literal("resist"), status: ref("statuses"), percent }),
    z.strictObject({ type: z.literal("potency"), status: ref("statuses"), percent: change }),
    z.strictObject({ type: z.literal("on"), hook: z.enum(HOOKS), when, deeds }),
  ]),
);

export const effects = list(effect.meta({ id: "effect" }), 0, 20);
