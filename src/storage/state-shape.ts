import * as core from "../core/index.js";
import { type Fields, flag, listOf, mapOf, number, object, oneOf, optional, orNull, text } from "./shape.js";
import type { Shape } from "./shape.js";

// Kinds of value only, never ranges: the checksum catches damage, and a range drawn too tight would refuse a true save.

const ids = listOf(text);
const risk = oneOf(core.RISKS);
const stageKind = oneOf(core.STAGE_KINDS);
const at: Fields<core.Point> = { x: number, y: number };
const point = object<core.Point>(at);

function each<K extends string, T>(keys: readonly K[], shape: Shape<T>): Shape<Record<K, T>> {
  return object(Object.fromEntries(keys.map((key) => [key, shape])) as Fields<Record<K, T>>);
}

const mind = object<core.Mind>({
  ai: oneOf(core.AIS),
  intent: object<core.Intent>({
    action: oneOf(["attack", "skill", "wind-up", "defend", "wait", "flee"]),
    turn: number,
    skill: orNull(text),
    risk,
    target: orNull(text),
    crit: flag,
    interrupted: flag,
  }),
  shaken: flag,
  phased: flag,
  fled: flag,
  summoned: flag,
});

const unit = object<core.Unit>({
  id: text,
  side: oneOf(["party", "foes"]),
  kind: orNull(text),
  rank: oneOf(core.RANKS),
  troop: oneOf(core.TROOPS),
  elements: ids,
  slot: number,
  level: number,
  hp: number,
  exp: number,
  block: number,
  base: each(core.STATS, number),
  line: orNull(object({ hp: number, damage: number })),
  skills: ids,
  gear: mapOf(text),
  modifiers: ids,
  auras: ids,
  synergies: ids,
  statuses: listOf(object<core.Status>({ id: text, turns: number, dose: number, held: flag })),
  guard: orNull(object({ until: ids, risk: orNull(risk) })),
  focus: flag,
  cooldowns: mapOf(number),
  winding: orNull(object({ skill: text, target: orNull(text), risk })),
  lastStandUsed: flag,
  steady: flag,
  mind: orNull(mind),
});

const pack = object<core.Pack>({
  ...at,
  id: number,
  foes: listOf(object({ kind: text, wounds: number })),
  wild: flag,
  behaviour: oneOf(core.BEHAVIOURS),
  mood: oneOf(["asleep", "idle", "patrolling", "hunting", "fleeing", "cornered"]),
  patience: number,
  wait: number,
  aim: number,
  beat: listOf(point),
  lastSeen: orNull(point),
  inSight: flag,
  hasFled: flag,
  gold: number,
  item: orNull(text),
});

const floor = object<core.Floor>({
  tiles: listOf(text),
  known: listOf(text),
  position: point,
  gates: listOf(object<core.Gate>({ ...at, to: stageKind, seen: flag })),
  traps: listOf(object<core.Trap>({ ...at, kind: text, state: oneOf(["hidden", "revealed", "spent"]) })),
  items: listOf(object<core.FloorItem>({ ...at, id: text, gold: number, seen: flag, left: flag })),
  packs: listOf(pack),
  shots: listOf(object<core.Shot>({ ...at, monster: text, skill: text })),
  sights: listOf(object<core.Floor["sights"][number]>({ ...at, id: text, seen: flag })),
  turns: number,
  paralysed: number,
  confused: orNull(object({ turns: number, astray: number })),
});

const battle = object<core.Battle>({
  kind: oneOf(["pack", "elite", "boss", "trial"]),
  pack: orNull(number),
  turn: number,
  foes: listOf(unit),
  order: ids,
  attacked: flag,
  formation: listOf(number),
});

const offer = object<core.Offer>({
  n: number,
  kind: oneOf(["gate", "item", "hero", "modifier", "heal"]),
  id: text,
  price: optional(number),
});

const choice = object<core.Choice>({
  kind: oneOf(["gates", "shop", "rest", "reward", "recruit", "boon"]),
  offers: listOf(offer),
});

export const causeShape = object<core.Cause>({
  kind: oneOf(["foe", "status", "trap", "shot", "starvation", "time"]),
  id: orNull(text),
});

export const tallyShape = object<core.Tally>({
  actions: number,
  battles: number,
  kills: number,
  bestHit: number,
  rolls: each(core.RISKS, number),
  landed: each(core.RISKS, number),
});

/** A change here is a new version of the save's format and of the replay's: see docs/saves.md. */
export const isRunState = object<core.RunState>({
  seed: text,
  dungeon: text,
  stage: number,
  stageKind,
  turn: number,
  belly: number,
  gold: number,
  bag: ids,
  autoEat: flag,
  party: listOf(unit),
  floor: orNull(floor),
  battle: orNull(battle),
  choices: listOf(choice),
  clears: ids,
  ending: orNull(object<core.Ending>({ outcome: oneOf(["won", "lost"]), cause: orNull(causeShape) })),
  dice: each(["battle", "map"], object<core.Dice>({ state: number, secret: optional(text) })),
  tally: tallyShape,
});
