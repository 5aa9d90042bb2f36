import type { Count } from "./road.js";
import type { Ai, Behaviour, GearSlot, Point, Rank, Risk, StageKind, Stat, Troop } from "./terms.js";

/** A whole run, as plain JSON. Totals are derived, never stored. */
export interface RunState {
  seed: string;
  /** The dungeon the run began in. */
  dungeon: string;
  /** Counts on through the rounds: 1 to 36. */
  stage: number;
  stageKind: StageKind;
  /** The kind of each stage of this round so far, by floor, where that is known. Replaced, never edited. */
  path: readonly (StageKind | null)[];
  rank: number;
  /** Drawn as a round opens: the seed of its route and Elites, and its boss. With none, it is the dungeon's first. */
  round: { seed: string; boss: string | null };
  /** The events that have been decided, in order. */
  story: Episode[];
  /** Every relic that has been held. */
  owned: string[];
  counts: Partial<Record<Count, number>>;
  /** The heroes' Risky hits and misses in a row. */
  streaks: { risky: number; miss: number };
  feats: string[];
  /** All finished map and battle turns. */
  turn: number;
  belly: number;
  gold: number;
  bag: string[];
  autoEat: boolean;
  party: Unit[];
  relics: HeldRelic[];
  /** How many picks of each the run has been offered. */
  picks: { relics: number; talents: number };
  wager: PlacedWager | null;
  /** Modifiers that the next battle brings, to make up for what the rules that the run began under did not offer. */
  owed: string[];
  floor: Floor | null;
  battle: Battle | null;
  /** Decisions waiting, the current one first. */
  choices: Choice[];
  /** Dungeons whose boss has fallen. */
  clears: string[];
  ending: Ending | null;
  dice: { battle: Dice; map: Dice };
  tally: Tally;
}

/** `option` is null if the party walked away. */
export interface Episode {
  event: string;
  option: string | null;
  won: boolean;
}

export interface HeldRelic {
  id: string;
  counters: Record<string, number>;
}

export interface PlacedWager {
  id: string;
  stake: number;
  payout: number;
  count: number;
}

export interface Dice {
  state: number;
  /** With one, each roll is a cryptographic hash of it and a counter, so past rolls do not give away the next. */
  secret?: string;
}

/** What a unit's totals follow from. The readonly parts are replaced, never edited, so totals can be cached. */
export interface Makeup {
  level: number;
  base: Readonly<Record<Stat, number>>;
  /** A monster's own HP and damage; null where the heroes' formulas apply. */
  line: Readonly<{ hp: number; damage: number }> | null;
  skills: readonly string[];
  gear: Readonly<Partial<Record<GearSlot, string>>>;
  modifiers: readonly string[];
  talents: readonly string[];
  /** The ids of the party's relics. */
  relics: readonly string[];
  /** The rules of the run's rank that hold for this unit. */
  handicaps: readonly string[];
  /** Allies' auras and synergies, for this battle. */
  auras: readonly string[];
  synergies: readonly string[];
  statuses: readonly Status[];
}

export interface Unit extends Makeup {
  /** h0, h1... or f0, f1... */
  id: string;
  side: "party" | "foes";
  /** A hero's or monster's id; null for a unit that a scenario wrote out by its stats. */
  kind: string | null;
  rank: Rank;
  troop: Troop;
  elements: string[];
  slot: number;
  hp: number;
  exp: number;
  block: number;
  /** Set while Block lasts: a unit's id for each action that it outlasts, and whether it came from a defence. */
  guard: { until: string[]; risk: Risk | null } | null;
  focus: boolean;
  /** Replaced, never edited, so that a view can share it. */
  cooldowns: Record<string, number>;
  /** A skill that was wound up and lands on its next action. */
  winding: Winding | null;
  lastStandUsed: boolean;
  /** Just lost an action to Stun, and cannot be stunned until it has acted. */
  steady: boolean;
  /** Only foes have one. */
  mind: Mind | null;
}

export interface Winding {
  skill: string;
  target: string | null;
  risk: Risk;
  /** A hero's blow keeps the chance and the damage that it was forecast with, by target. */
  promised?: { chance: number; damage: Record<string, number> };
}

export interface Status {
  id: string;
  turns: number;
  /** Damage a turn. */
  dose: number;
  /** Outlasts its turns until the unit next acts. */
  held: boolean;
}

export interface Mind {
  ai: Ai;
  intent: Intent;
  /** Its moves for the turns after that, as far as they are decided. */
  later: Intent[];
  /** Its last intent was interrupted, so a boss's present one cannot be. */
  shaken: boolean;
  phased: boolean;
  fled: boolean;
  summoned: boolean;
}

export const INTENT_ACTIONS = ["attack", "skill", "wind-up", "defend", "wait", "flee"] as const;

export interface Intent {
  action: (typeof INTENT_ACTIONS)[number];
  /** The battle turn it is for. */
  turn: number;
  skill: string | null;
  risk: Risk;
  target: string | null;
  crit: boolean;
  interrupted: boolean;
  /** It has been on screen at a decision. No other move is played, but for a plain opening one. */
  shown: boolean;
}

/** A `trial` is a scenario's battle. */
export const BATTLE_KINDS = ["pack", "elite", "boss", "trial"] as const;
export type BattleKind = (typeof BATTLE_KINDS)[number];

export interface Battle {
  kind: BattleKind;
  /** The pack on the floor that is being fought. */
  pack: number | null;
  turn: number;
  /** The turn that it began or was resumed on. */
  firstTurn: number;
  /** How many fit in each front row. Those who do not take the slots after the back row's. */
  front: number;
  foes: Unit[];
  /** Who has yet to act this turn. The first is the actor. */
  order: string[];
  /** The orders of the turns to come, rolled early so that the moves in them can be shown. */
  upcoming: { id: string; pace: number }[][];
  /** The party has attacked this turn, which costs belly. */
  attacked: boolean;
  /** Each hero's slot before the battle, restored after it. */
  formation: number[];
  /** Null while nobody is watching, as in a run's first fight. `purse` is Favour that was kept. */
  crowd: { favour: number; purse: number } | null;
  /** The actor's blow has missed, and the crowd would let it be rolled again. Nothing else of the blow has happened yet. */
  missed: MissedBlow | null;
}

export interface MissedBlow {
  skill: string | null;
  /** Whom it was aimed at, and whom it would strike. */
  aimed: string;
  targets: string[];
  risk: Risk;
  promised?: Winding["promised"];
}

/** A battle that one side ran from. It goes on from here if they meet again. */
export interface PausedBattle {
  turn: number;
  /** In the order of the pack's list. */
  foes: Unit[];
  heroes: Pick<Unit, "id" | "cooldowns" | "lastStandUsed" | "statuses" | "focus">[];
}

export interface Floor {
  /** Rows of terrain, and the same with what is not yet seen blanked. */
  tiles: string[];
  known: string[];
  position: Point;
  gates: Gate[];
  traps: Trap[];
  items: FloorItem[];
  packs: Pack[];
  shots: Shot[];
  /** Set pieces, announced when first seen. `event` waits on that tile until it is decided. */
  sights: (Point & { id: string; seen: boolean; event?: string })[];
  /** Turns spent here. */
  turns: number;
  paralysed: number;
  confused: { turns: number; astray: number } | null;
}

export interface Gate extends Point {
  to: StageKind;
  seen: boolean;
}

export const TRAP_STATES = ["hidden", "revealed", "spent"] as const;

export interface Trap extends Point {
  kind: string;
  state: (typeof TRAP_STATES)[number];
}

/** A pile of gold has the id `gold`. */
export interface FloorItem extends Point {
  id: string;
  gold: number;
  seen: boolean;
  /** The party has stood on it and left it, so exploring passes it by. */
  left: boolean;
}

export const PACK_MOODS = ["asleep", "idle", "patrolling", "hunting", "fleeing", "cornered", "regrouping"] as const;
export type PackMood = (typeof PACK_MOODS)[number];

export interface Pack extends Point {
  id: number;
  /** The leader first. `wounds` is HP lost in an earlier battle. */
  foes: { kind: string; wounds: number }[];
  wild: boolean;
  behaviour: Behaviour;
  mood: PackMood;
  /** Turns left in its present mood; for a sleeper, turns that it has been disturbed. */
  patience: number;
  /** Ticks until it next moves. */
  wait: number;
  /** Turns it has had the party in sight, which time its shots. */
  aim: number;
  /** A patrol walks to the first of these, then turns round. */
  beat: Point[];
  /** Where the party last saw it, while that may still be true. */
  lastSeen: Point | null;
  inSight: boolean;
  hasFled: boolean;
  battle: PausedBattle | null;
  gold: number;
  item: string | null;
}

/** A homing skill in flight. */
export interface Shot extends Point {
  monster: string;
  skill: string;
}

/** `replace` asks which relic makes room for a new one. */
export const CHOICE_KINDS = [
  "gates",
  "shop",
  "rest",
  "reward",
  "recruit",
  "boon",
  "relic",
  "replace",
  "talent",
  "wager",
  "reroll",
  "event",
] as const;
export type ChoiceKind = (typeof CHOICE_KINDS)[number];

export interface Choice {
  kind: ChoiceKind;
  offers: Offer[];
  /** How often a shop's stock has been changed. */
  rerolls?: number;
  /** For `replace`, the number of the offer that waits in the next choice. */
  making?: number;
  /** The event whose options these are. */
  event?: string;
}

export const OFFER_KINDS = [
  "gate",
  "item",
  "hero",
  "modifier",
  "heal",
  "relic",
  "talent",
  "wager",
  "reroll",
  "event",
] as const;

/** `n` stays the same when other offers are sold. A gate's id is the kind of stage behind it, a reroll's is `miss` or `stock`, and an event's is its option's. */
export interface Offer {
  n: number;
  kind: (typeof OFFER_KINDS)[number];
  id: string;
  price?: number;
}

export const CAUSE_KINDS = ["foe", "status", "trap", "shot", "starvation", "time"] as const;

/** `id` is the monster (or troop), status or trap. */
export interface Cause {
  kind: (typeof CAUSE_KINDS)[number];
  id: string | null;
}

export interface Ending {
  outcome: "won" | "lost";
  cause: Cause | null;
}

export interface Tally {
  /** Map steps of the party and battle actions of every unit. */
  actions: number;
  battles: number;
  kills: number;
  bestHit: number;
  /** The heroes' rolls, and those that succeeded. */
  rolls: Record<Risk, number>;
  landed: Record<Risk, number>;
}
