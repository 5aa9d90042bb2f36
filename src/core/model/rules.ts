import type { Danger, EliteDanger, Percent, Prize, Rank, Rarity, Risk, Troop } from "./terms.js";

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
    /** `headStart` is the turns for which the pack stays where it is. */
    retreat: { belly: number; headStart: number };
    /** How many fit in a front row in a corridor. */
    corridorFront: number;
    /** How deep effects may set off other effects. */
    chainCap: number;
    /** On a hero's blow: the share of its usual chance that a status has when Safe, and the turns it gains when Risky. */
    statuses: { safeChance: Percent; riskyTurns: number };
    /** What anyone who cannot attack from the back row can do there. */
    backRowSkill: string;
    /** The least Block of a foe's Normal defence, as a share of its max HP. */
    foeBlock: Record<Rank, Percent>;
  };
  /** Favour for a hero's blow at each risk, and for a Risky one that lands. A point pays `pays` percent of a pack's gold. */
  crowd: { meter: number; risks: Record<Risk, number>; landed: number; pays: Percent; purseMax: number };
  /** `price` is multiplied by the factor of the stage's tier. `practice` is what a party that starts late holds. */
  relics: {
    held: number;
    rarity: Record<Rarity, number>;
    price: Record<Rarity, number>;
    tiers: number[];
    practice: { from: number; relic: string }[];
  };
  talents: { everyStages: number };
  /** A stake is this many times a pack's gold. */
  wagers: { stake: number };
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
    /** Once the gates are found, exploring goes no farther than this for unseen ground. */
    detour: number;
  };
  packs: {
    /** Sleepers wake when the party has spent `wakeTurns` within `wakeRadius`. */
    wakeRadius: number;
    wakeTurns: number;
    /** What a known trap takes from each foe that is lured onto it, of its max HP, and the turns that it holds them. */
    lure: { percent: Percent; turns: number };
    /** Turns a pack hunts a party it can no longer see. */
    memory: number;
    flee: { below: Percent; speed: number; turns: number };
    ranged: { every: number; range: number; power: number };
    shot: { speed: number; power: number };
    /** Shares of the typical party's HP that a fight should cost, as factors on the stage's `threat`. */
    budget: { spread: Range; guard: number; firstGuard: number; elite: number };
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
  /** `reroll` and `smith` are prices as factors on a pack's gold: `base`, and `step` more for each earlier time. */
  shop: {
    gear: number;
    supplies: number;
    staples: string[];
    relics: number;
    reroll: { base: number; step: number };
    smith: { base: number; step: number };
  };
  rest: { heal: Percent; drills: number };
  /** `fromStage[i]` is the first stage at which a party of i + 1 is offered one more. */
  recruits: { fromStage: number[]; offers: number; creatureJoins: Percent };
  /** Floor numbers within a round. One is drawn from each range. */
  gates: { shop: Range[]; rest: Range[]; elite: Range[]; event: Range[] };
  /** Each danger is a factor on an Elite bout's budget and purse. A prize of gold is `hoard` times the purse. */
  elites: { danger: Record<EliteDanger, number>; prizes: Record<Prize, number>; hoard: number };
}
