// Kinds of value only, never ranges: the checksum catches damage, and a range drawn too tight would refuse a true save.

import * as z from "zod/mini";
import * as core from "../../core/index.js";
import { lazy } from "../../lib/index.js";

export const causeSchema = lazy(() => z.object({ kind: z.enum(core.CAUSE_KINDS), id: z.nullable(z.string()) }));

export const tallySchema = lazy(() => {
  const [number, byRisk] = [z.number(), z.record(z.enum(core.RISKS), z.number())];
  return z.object({ actions: number, battles: number, kills: number, bestHit: number, rolls: byRisk, landed: byRisk });
});

/** The compiler holds this to `RunState`. A change here is a new version of the run's format: see docs/architecture.md. */
export const stateSchema = lazy((): z.ZodMiniType<core.RunState> => {
  const { array: list, nullable: orNull, object, optional } = z;
  const [text, number, flag] = [z.string(), z.number(), z.boolean()];
  const [ids, id, counts] = [list(text), orNull(text), z.record(text, number)];
  const [risk, stageKind] = [z.enum(core.RISKS), z.enum(core.STAGE_KINDS)];
  const at = { x: number, y: number };
  const statuses = list(object({ id: text, turns: number, dose: number, held: flag }));
  const intent = object({
    action: z.enum(core.INTENT_ACTIONS),
    turn: number,
    skill: id,
    risk,
    target: id,
    crit: flag,
    interrupted: flag,
    shown: flag,
  });
  const promised = optional(object({ chance: number, damage: counts }));
  const unit = object({
    id: text,
    side: z.enum(["party", "foes"]),
    kind: id,
    rank: z.enum(core.RANKS),
    troop: z.enum(core.TROOPS),
    elements: ids,
    slot: number,
    level: number,
    hp: number,
    exp: number,
    block: number,
    base: z.record(z.enum(core.STATS), number),
    line: orNull(object({ hp: number, damage: number })),
    skills: ids,
    gear: z.partialRecord(z.enum(core.GEAR_SLOTS), text),
    modifiers: ids,
    talents: ids,
    relics: ids,
    handicaps: ids,
    auras: ids,
    synergies: ids,
    statuses,
    guard: orNull(object({ until: ids, risk: orNull(risk) })),
    focus: flag,
    cooldowns: counts,
    winding: orNull(object({ skill: text, target: id, risk, promised })),
    lastStandUsed: flag,
    steady: flag,
    mind: orNull(
      object({
        ai: z.enum(core.AIS),
        intent,
        later: list(intent),
        shaken: flag,
        phased: flag,
        fled: flag,
        summoned: flag,
      }),
    ),
  });
  const pausedHero = object({ id: text, cooldowns: counts, lastStandUsed: flag, statuses, focus: flag });
  const pack = object({
    ...at,
    id: number,
    foes: list(object({ kind: text, wounds: number })),
    wild: flag,
    behaviour: z.enum(core.BEHAVIOURS),
    mood: z.enum(core.PACK_MOODS),
    patience: number,
    wait: number,
    aim: number,
    beat: list(object(at)),
    lastSeen: orNull(object(at)),
    inSight: flag,
    hasFled: flag,
    battle: orNull(object({ turn: number, foes: list(unit), heroes: list(pausedHero) })),
    gold: number,
    item: id,
  });
  const floor = object({
    tiles: ids,
    known: ids,
    position: object(at),
    gates: list(object({ ...at, to: stageKind, seen: flag })),
    traps: list(object({ ...at, kind: text, state: z.enum(core.TRAP_STATES) })),
    items: list(object({ ...at, id: text, gold: number, seen: flag, left: flag })),
    packs: list(pack),
    shots: list(object({ ...at, monster: text, skill: text })),
    sights: list(object({ ...at, id: text, seen: flag, event: optional(text) })),
    turns: number,
    paralysed: number,
    confused: orNull(object({ turns: number, astray: number })),
  });
  const battle = object({
    kind: z.enum(core.BATTLE_KINDS),
    pack: orNull(number),
    turn: number,
    firstTurn: number,
    front: number,
    foes: list(unit),
    order: ids,
    upcoming: list(list(object({ id: text, pace: number }))),
    attacked: flag,
    formation: list(number),
    crowd: orNull(object({ favour: number, purse: number })),
    missed: orNull(object({ skill: id, aimed: text, targets: ids, risk, promised })),
  });
  const offer = object({ n: number, kind: z.enum(core.OFFER_KINDS), id: text, price: optional(number) });
  const dice = object({ state: number, secret: optional(text) });
  return object({
    seed: text,
    dungeon: text,
    stage: number,
    stageKind,
    path: list(orNull(stageKind)),
    rank: number,
    round: object({ seed: text, boss: id }),
    story: list(object({ event: text, option: id, won: flag })),
    owned: ids,
    counts: z.partialRecord(z.enum(core.COUNTS), number),
    streaks: object({ risky: number, miss: number }),
    feats: ids,
    turn: number,
    belly: number,
    gold: number,
    bag: ids,
    autoEat: flag,
    party: list(unit),
    relics: list(object({ id: text, counters: counts })),
    owed: ids,
    picks: object({ relics: number, talents: number }),
    wager: orNull(object({ id: text, stake: number, payout: number, count: number })),
    floor: orNull(floor),
    battle: orNull(battle),
    choices: list(
      object({
        kind: z.enum(core.CHOICE_KINDS),
        offers: list(offer),
        rerolls: optional(number),
        making: optional(number),
        event: optional(text),
      }),
    ),
    clears: ids,
    ending: orNull(object({ outcome: z.enum(["won", "lost"]), cause: orNull(causeSchema()) })),
    dice: object({ battle: dice, map: dice }),
    tally: tallySchema(),
  });
});
