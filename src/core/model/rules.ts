import type { Danger, Percent, Rank, Rarity, Risk, Troop } from "./terms.js";

/** Both ends included. */
export type Range = [number, number];

/** data/rules.json: every number that belongs to no single piece of content. */
export interface Rules {
  start: { hero: string; dungeon: string; gold: number; bag: string[] };
  risks: Record<Risk, { chance: Percent; factor: number }>;
  formulas: {
    hp: { cmd: number; level: number; base: number };
    physical: { atk: number; cmd: number; soak: number };
    strategy: { int: number; resistInt: number; resistCmd: number; soak: number };
    crit: { factor: number; atkForCertain: number };
    variance: number;
  };
  troops: {
    beats: Partial<Record<Troop, Troop>>;
    advantage: number;
    disadvantage: number;
    infantryDefence: number;
    charge: { factor: number; through: Percent };
  };
  elements: { strong: number; weak: number };
  battle: {
    turnLimit: number;
    orderJitter: number;
    focus: number;
    gearLuckCap: number;
    /** The strike back of a Risky defence that holds, as a skill factor. */
    counter: number;
    jeer: { from: number; percentPerTurn: number };
    lastStandBelow: Percent;
    getUpHp: Percent;
    retreat: { belly: number; headStart: number };
    /** How deep effects may set off other effects. */
    chainCap: number;
  };
  ai: {
    reckless: { skill: Percent };
    balanced: { lowHpWeight: number; advantageWeight: number; defendAt: Percent };
    /** How often a foe that cannot attack defends rather than waits. */
    idleDefend: Percent;
  };
  belly: { max: number; hungryAt: number; warnAt: number; starveDamage: number; autoEatAt: number; restUntil: number };
  floor: {
    width: number;
    height: number;
    sight: number;
    searchRadius: number;
    regen: { percent: number; every: number };
    traps: { base: number; floorsPerExtra: number; max: number; nearTreasure: Percent };
    /** Belly laid near the main route: base + the route's steps x perStep. */
    food: { base: number; perStep: number; small: string; big: string };
    setPiece: Percent;
  };
  packs: {
    wakeRadius: number;
    /** Turns a pack hunts a party it can no longer see. */
    memory: number;
    flee: { below: Percent; speed: number; turns: number };
    ranged: { every: number; range: number; power: number };
    shot: { speed: number; power: number };
    /** Shares of the typical party's HP that a fight should cost, as factors on the stage's `threat`. */
    budget: { spread: Range; guard: number; elite: number };
    /** The highest share of the party's HP that each label stands for. */
    danger: Record<Exclude<Danger, "deadly">, Percent>;
    /** Damage a hero deals in a turn, in plain attacks, for estimating threat. */
    heroOutput: number;
    /** What a foe's passive or support skill adds to its threat, as a share of its attack. */
    trickWeight: number;
  };
  /** Highest `from` first. Each draw picks evenly among its monsters. */
  wild: { from: number; draws: { monsters: string[]; chance: Percent }[] }[];
  experience: {
    curve: { base: number; linear: number; quadratic: number; pivot: number };
    rank: Record<Rank, number>;
    /** Extra experience for each level behind the stage's typical one, and its cap. */
    catchUp: { percentPerLevel: number; maxPercent: number };
    maxLevel: number;
  };
  loot: {
    bagSize: number;
    sellPercent: Percent;
    rarity: Record<"drop" | "treasure" | "shop" | "elite" | "boss", Record<Rarity, number>>;
    packDrop: Percent;
    /** Gold from one pack: (base + area level x perLevel), varied by `spread`; the others are factors on it. */
    gold: { base: number; perLevel: number; spread: Range; pile: number; elite: number; boss: number };
    offers: number;
  };
  shop: { gear: number; supplies: number; staples: string[] };
  rest: { heal: Percent; drills: number };
  /** `fromStage[i]` is the first stage at which a party of i + 1 is offered one more. */
  recruits: { fromStage: number[]; offers: number; creatureJoins: Percent };
  /** Floor numbers within a round. One is drawn from each range. */
  gates: { shop: Range[]; rest: Range[]; elite: Range[] };
}
