import * as z from "zod";
import type { Rules } from "../../core/index.js";
import { ELITE_DANGERS, FRONT_ROW, MAX_SIDE, PRIZES, RANKS, RARITIES, RISKS, TROOPS } from "../../core/index.js";
import { amount, each, exactly, factor, level, list, number, percent, range, ref } from "./parts.js";
import { turns, weight, weights, whole } from "./parts.js";
import { floorNumber } from "./places.js";

const group = z.strictObject;
const coefficient = number(0, 10_000);
const divisor = number(1, 100_000);
const count = whole(0, 1000);
const tiles = whole(0, 100);
const speed = number(0.1, 10);

const rising = group({ base: number(0.1, 100), step: number(0.1, 100) });

const battleRules = {
  risks: each(RISKS, group({ chance: percent, factor })),
  formulas: group({
    hp: group({ cmd: coefficient, level: coefficient, base: divisor }),
    physical: group({ atk: coefficient, cmd: coefficient, soak: divisor }),
    strategy: group({ int: coefficient, resistInt: coefficient, resistCmd: coefficient, soak: divisor }),
    crit: group({ factor, atkForCertain: divisor }),
    variance: number(0, 1),
  }),
  troops: group({
    beats: each(TROOPS, z.enum(TROOPS).optional()),
    advantage: factor,
    disadvantage: factor,
    infantryDefence: factor,
    charge: group({ factor, through: percent }),
  }),
  elements: group({ strong: factor, weak: factor }),
  battle: group({
    turnLimit: turns,
    orderJitter: count,
    focus: percent,
    gearLuckCap: percent,
    counter: factor,
    jeer: group({ from: whole(1, 1000), percentPerTurn: coefficient }),
    lastStandBelow: percent,
    getUpHp: number(1, 100),
    retreat: group({ belly: count, headStart: count }),
    corridorFront: whole(2, FRONT_ROW),
    chainCap: whole(0, 5),
    statuses: group({ safeChance: percent, riskyTurns: whole(0, 10) }),
    backRowSkill: ref("skills"),
    foeBlock: each(RANKS, percent),
  }),
  crowd: group({
    meter: whole(1, 12),
    risks: each(RISKS, whole(-12, 12)),
    landed: count,
    pays: coefficient,
    purseMax: count,
  }),
  ai: group({
    reckless: group({ skill: percent }),
    balanced: group({ lowHpWeight: weight, advantageWeight: weight, defendAt: percent }),
    idleDefend: percent,
  }),
};

const floorRules = {
  belly: group({
    max: whole(1, 1000),
    hungryAt: count,
    warnAt: count,
    starveDamage: amount,
    autoEatAt: count,
    restUntil: count,
  }),
  floor: group({
    width: whole(40, 200),
    height: whole(20, 100),
    sight: whole(1, 40),
    searchRadius: tiles,
    regen: group({ percent, every: turns }),
    traps: group({ base: whole(0, 50), floorsPerExtra: floorNumber, max: whole(0, 50), nearTreasure: percent }),
    food: group({ base: number(-1000, 1000), perStep: number(0, 10), small: ref("items"), big: ref("items") }),
    setPiece: percent,
    detour: whole(0, 1000),
  }),
  packs: group({
    wakeRadius: tiles,
    wakeTurns: turns,
    lure: group({ percent, turns: count }),
    memory: count,
    flee: group({ below: percent, speed, turns: count }),
    ranged: group({ every: turns, range: tiles, power: factor }),
    shot: group({ speed, power: factor }),
    budget: group({ spread: range(factor), guard: factor, firstGuard: factor, elite: factor }),
    danger: each(["trivial", "easy", "fair", "hard"], number(0, 1000)),
    heroOutput: number(0.1, 100),
    trickWeight: number(0, 10),
  }),
  wild: list(
    group({ from: level, draws: list(group({ monsters: list(ref("monsters"), 1), chance: number(0.1, 100) }), 1) }),
    1,
  ),
};

const runRules = {
  start: group({ hero: ref("heroes"), dungeon: ref("dungeons"), gold: amount, bag: list(ref("items")) }),
  experience: group({
    curve: group({ base: divisor, linear: coefficient, quadratic: coefficient, pivot: count }),
    rank: each(RANKS, factor),
    catchUp: group({ percentPerLevel: coefficient, maxPercent: coefficient }),
    maxLevel: level,
  }),
  loot: group({
    bagSize: whole(1, 99),
    sellPercent: percent,
    rarity: each(["drop", "treasure", "shop", "elite", "boss"], weights(each(RARITIES, weight))),
    packDrop: percent,
    gold: group({
      base: coefficient,
      perLevel: coefficient,
      spread: range(factor),
      pile: factor,
      elite: factor,
      boss: factor,
    }),
    offers: whole(1, 9),
  }),
  shop: group({
    gear: whole(0, 20),
    supplies: whole(0, 20),
    staples: list(ref("items"), 0, 20),
    relics: whole(0, 9),
    reroll: rising,
    smith: rising,
  }),
  relics: group({
    held: whole(1, 8),
    rarity: weights(each(RARITIES, weight)),
    price: each(RARITIES, amount),
    tiers: list(factor, 3, 3),
    practice: list(group({ from: whole(2, 999), relic: ref("relics") })),
  }),
  talents: group({ everyStages: whole(1, 999) }),
  wagers: group({ stake: factor }),
  rest: group({ heal: percent, drills: whole(0, 8) }),
  recruits: group({ fromStage: list(whole(1, 999), 0, MAX_SIDE - 1), offers: whole(1, 9), creatureJoins: percent }),
  gates: each(["shop", "rest", "elite", "event"], list(range(floorNumber))),
  elites: group({ danger: each(ELITE_DANGERS, factor), prizes: weights(each(PRIZES, weight)), hoard: factor }),
};

export const rules = exactly<Rules>()(group({ ...battleRules, ...floorRules, ...runRules }));
