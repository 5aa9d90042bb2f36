import * as z from "zod";
import type { Amount, Condition, EffectAction, Effect } from "../../core/index.js";
import { BASES, BOOSTABLE, HOOKS, RECIPIENTS, RISKS } from "../../core/index.js";
import { exactly, flag, list, number, percent, ref, turns, whole } from "./parts.js";

const damageKind = z.enum(["physical", "strategy"]).optional();
const change = number(-100, 1000);

export const amount = exactly<Amount>()(z.strictObject({ percent: number(0, 10_000), of: z.enum(BASES) }));

const when = exactly<Condition>()(
  z.strictObject({
    risk: z.enum(RISKS).optional(),
    damage: damageKind,
    foesAtLeast: whole(1, 5).optional(),
    hpBelow: percent.optional(),
    targetHpBelow: percent.optional(),
    targetHas: ref("statuses").optional(),
    hasBlock: flag,
  }),
).optional();

const aimed = { to: z.enum(RECIPIENTS).optional(), chance: percent.optional() };

const deed = exactly<EffectAction>()(
  z.discriminatedUnion("type", [
    z.strictObject({
      type: z.literal("afflict"),
      status: ref("statuses"),
      dose: amount.optional(),
      turns: turns.optional(),
      ...aimed,
    }),
    z.strictObject({ type: z.enum(["heal", "revive", "block", "hurt"]), amount, ...aimed }),
    z.strictObject({ type: z.enum(["cure", "disarm", "focus", "refresh", "interrupt", "reveal", "escape"]), ...aimed }),
    z.strictObject({ type: z.literal("summon"), monster: ref("monsters"), ...aimed }),
    z.strictObject({ type: z.literal("feed"), belly: whole(1, 10_000), ...aimed }),
  ]),
);

export const deeds = list(deed.meta({ id: "deed" }), 0, 10);

const effect = exactly<Effect>()(
  z.discriminatedUnion("type", [
    z.strictObject({
      type: z.literal("boost"),
      stat: z.enum(BOOSTABLE),
      flat: number(-100_000, 100_000).optional(),
      percent: number(-99, 1000).optional(),
    }),
    z.strictObject({ type: z.enum(["deal", "take"]), percent: change, damage: damageKind, when }),
    z.strictObject({ type: z.literal("forbid"), what: z.enum(["defend", "heal"]) }),
    z.strictObject({ type: z.literal("resist"), status: ref("statuses"), percent }),
    z.strictObject({ type: z.literal("potency"), status: ref("statuses"), percent: change }),
    z.strictObject({ type: z.literal("on"), hook: z.enum(HOOKS), when, deeds }),
  ]),
);

export const effects = list(effect.meta({ id: "effect" }), 0, 20);
