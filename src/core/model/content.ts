import type { Amount, Condition, Effect, EffectAction, Hook } from "./effects.js";
import type { Feat, RankRule, StoryEvent } from "./road.js";
import type { Range, Rules } from "./rules.js";
import type {
  Ai,
  Behaviour,
  Build,
  GearSlot,
  Named,
  Percent,
  Rank,
  Rarity,
  Risk,
  RoomShape,
  Size,
  Stat,
  Troop,
  Words,
} from "./terms.js";

/** Each table is one file in data/: a list of entries, kept in the file's order. */
export interface Content {
  /** Identifies the numbers and behaviour, not the words. */
  id: string;
  rules: Rules;
  statuses: ById<StatusKind>;
  elements: ById<Element>;
  skills: ById<Skill>;
  heroes: ById<Hero>;
  /** data/enemies.json */
  monsters: ById<Monster>;
  items: ById<Item>;
  synergies: ById<Synergy>;
  modifiers: ById<Modifier>;
  traps: ById<TrapKind>;
  rooms: ById<SetPiece>;
  dungeons: ById<Dungeon>;
  relics: ById<Relic>;
  talents: ById<Talent>;
  wagers: ById<Wager>;
  events: ById<StoryEvent>;
  ranks: ById<RankRule>;
  feats: ById<Feat>;
  sprites: ById<Sprite>;
}

/** A picture of a unit, a relic or a place. No rule reads it. */
export interface Sprite {
  id: string;
  /** Another sprite, whose own drawings serve where this has none. */
  like?: string;
  /** One drawing for each size, as rows of the letters in data/ui/paints.json. */
  pixels?: string[][];
  /** The same as rows of ASCII, for terminals without colour or blocks. */
  text?: string[][];
  /** Of `text` and `glyph`. */
  color?: "red" | "orange" | "yellow" | "green" | "cyan" | "blue" | "purple" | "brown" | "grey";
  glyph?: string;
  emoji?: string;
}

/** `standIn` makes up an entry for an id that the table lacks, where showing something matters more than the rules. */
export type ById<T> = ReadonlyMap<string, T> & { standIn?(id: string): T };

/** A monster's line is base + level x perLevel; a hero's is base + (level - 1) x perLevel. Both round down. */
export interface StatLine {
  base: number;
  perLevel: number;
}

export interface StatusKind extends Named {
  turns: number;
  harmful: boolean;
  /** Damage a turn, unless the source sets its own. */
  dose?: Amount;
  /** Does not land with a blow that Block absorbed whole. */
  needsWound?: boolean;
  /** Goes on after battle. */
  lingers?: boolean;
  effects?: Effect[];
}

export interface Element extends Named {
  strong: string[];
  weak: string[];
}

/** `burst` is one foe and its neighbours in the row. */
export const AIMS = ["foe", "burst", "front", "foes", "self", "ally", "allies"] as const;
export type Aim = (typeof AIMS)[number];

export type Skill = ActiveSkill | Passive;

export interface ActiveSkill extends Named {
  /** A `support` skill deals no blow, takes no risk and always works. */
  kind: "physical" | "strategy" | "support";
  aim: Aim;
  /** The skill factor of the damage formula; 1 if left out. */
  power?: number;
  element?: string;
  cooldown?: number;
  /** Turns it is cooling down when a battle starts. */
  delay?: number;
  /** Ready only on every Nth turn; a foe then always uses it. */
  every?: number;
  /** Takes an action to wind up, with these deeds on its user, and lands on the next. */
  windUp?: { breaks: boolean; deeds?: EffectAction[] };
  /** Usable once a battle, at low HP. */
  lastStand?: boolean;
  /** Its owner also launches it on the map, as a homing shot. */
  homing?: boolean;
  /** A hero rolls for each target apart. It counts as a miss only if all miss. */
  rollsEach?: boolean;
  deeds?: EffectAction[];
}

export interface Passive extends Named {
  kind: "passive";
  /** What it does, in short. Without it the effects are spelled out. */
  text?: Words;
  /** Holds for the owner's whole side, all battle long. */
  aura?: boolean;
  /** Holds for the whole of the other side instead, all battle long. It is how a boss bends the party's bet. */
  against?: boolean;
  effects: Effect[];
}

export interface Hero extends Named {
  troop: Troop;
  elements?: string[];
  stats: Record<"atk" | "cmd" | "int" | "spd", StatLine>;
  /** Active skills, passives and the last stand. */
  skills: string[];
  /** What it wears on joining: one list for each item tier. */
  kits: string[][];
  /** What makes it a starting hero. Without one it is open from the first run. */
  unlock?: { clears?: number; dungeon?: string };
  /** Joins only where it was beaten, not after bouts. */
  creature?: boolean;
}

export interface Monster extends Named {
  glyph: string;
  emoji: string;
  size: Size;
  /** `normal` if left out. Elites lead Elite bouts; bosses appear only where a dungeon or the wild table names them. */
  rank?: Rank;
  minLevel: number;
  hp: StatLine;
  damage: StatLine;
  exp: StatLine;
  /** Multiplies its HP, damage and stats. */
  might?: number;
  /** On the map; the party's is 1. */
  speed: number;
  behaviour: Behaviour;
  flies?: boolean;
  troop: Troop;
  elements?: string[];
  /** 0 if left out. A monster's atk only sets its chance to crit. */
  stats?: Partial<Record<"atk" | "cmd" | "int" | "spd", StatLine>>;
  skills?: string[];
  equipment?: string[];
  /** `reckless` if left out. */
  ai?: Ai;
  /** Weights; always Normal if left out. */
  risks?: Partial<Record<Risk, number>>;
  /** `chance` is a weight against the dungeon's other own foes. `zones` are dungeon ids; all, if left out. */
  spawn?: { chance: number; zones?: string[] };
  escorts?: string[];
  /** Once, on falling under `below`: it learns `skills` and does `deeds`. */
  phase?: { below: Percent; line: Words; skills?: string[]; deeds?: EffectAction[] };
  /** The hero it may become once beaten. */
  joins?: string;
  /** Told in place of the dungeon's, when it falls as its boss. */
  ending?: Words;
}

/** Equipment has a `slot`; a consumable has a `use` and turns up from its tier on. */
export interface Item extends Named {
  price: number;
  rarity: Rarity;
  tier: number;
  slot?: GearSlot;
  stats?: Partial<Record<Stat, number>>;
  effects?: Effect[];
  /** Whoever wears it can use this skill. */
  skill?: string;
  /** The way of playing that it feeds. */
  build?: Build;
  /** Comes only in a hero's kit: it never drops and is never stocked. */
  issued?: boolean;
  use?: {
    where: "anywhere" | "battle" | "floor";
    /** `hero`: the deeds' target is the hero named in the command. `party`: nobody is named. */
    on: "hero" | "party";
    deeds: EffectAction[];
  };
}

/** Needs `count` heroes of `troop`, or all of `heroes`. It holds for those that make it up. */
export interface Synergy extends Named {
  troop?: Troop;
  count?: number;
  heroes?: string[];
  effects: Effect[];
}

/** A permanent gain for the whole party, later recruits included. */
export interface Modifier extends Named {
  /** What it does, in short. Without it the effects are spelled out. */
  text?: Words;
  from: ModifierSource;
  effects: Effect[];
}

/** A daily run has one `twist`. An `event` or a `dungeon` names its own, and for `upgrade` see `RunState.owed`. */
export const MODIFIER_SOURCES = ["training", "boss", "smith", "event", "twist", "dungeon", "upgrade"] as const;
export type ModifierSource = (typeof MODIFIER_SOURCES)[number];

/** Held by the party. Its effects hold for every hero. */
export interface Relic extends Named {
  /** What it does, in short. Without it the effects are spelled out. */
  text?: Words;
  rarity: Rarity;
  build?: Build;
  /** It is found only in a floor's set pieces, or only where an event names it. */
  from?: "floor" | "event";
  /** Dungeon ids; all, if left out. */
  zones?: string[];
  /** Each stays within 0 and `max`. One that lasts for a `battle` then goes back to `start`, or 0. */
  counters?: Record<string, { lasts: "battle" | "run"; start?: number; max: number }>;
  effects: Effect[];
}

/** Something that one hero can learn: effects of its own, a skill, or a skill in place of another. */
export interface Talent extends Named {
  hero: string;
  learns?: string;
  replaces?: string;
  effects?: Effect[];
}

/** A side bet on a bout. It counts a hook of the heroes, and is won with the bout if the count is within its bounds. */
export interface Wager extends Named {
  text: Words;
  hook: Hook;
  when?: Condition;
  atLeast?: number;
  atMost?: number;
  /** A win returns the stake times this. */
  pays: number;
  /** It is offered only before such a bout. */
  needs?: { bout?: "elite" | "boss"; foes?: number; backRow?: boolean };
}

export interface TrapKind extends Named {
  glyph: string;
  /** Dungeon ids; all, if left out. */
  zones?: string[];
  /** A deed on a unit is done to every hero. */
  effect: EffectAction | EffectAction[];
}

/** Stamped in the middle of a room. Rows hold terrain and `)` gear, `!` a supply, `%` food, `$` gold, `G` guards, `^` a trap in plain sight, and `?` where `event` happens. */
export interface SetPiece extends Named {
  zones: string[];
  rows: string[];
  event?: string;
}

/** The party a stage is built for. Stages between two rows are interpolated. */
export interface TypicalParty {
  stage: number;
  heroes: number;
  level: number;
  weapon: number;
  armor: number;
  /** How many of each of the smith's works make its plain gear a match for what runs really wear. */
  works?: number;
  /** What its relics and talents multiply its damage by; 1 if left out. */
  edge?: number;
  /** Percent of that party's HP that an ordinary pack should cost. */
  threat: number;
}

/** `line` is its opening. */
export interface Dungeon extends Named {
  ending: Words;
  /** A `ladder` has gates to choose from and a boss as its last stage; a `descent` is all floors, the boss behind the last. */
  layout: "ladder" | "descent";
  floors: number;
  /** The round that follows it in the same run. */
  next?: string;
  clearsToOpen?: number;
  /** On foes' HP and damage. */
  difficulty: number;
  /** The seed draws one of several. */
  boss: string | string[];
  /** A rule of the place, for a run that begins here. */
  modifier?: string;
  /** The item tier from each floor on. */
  tiers: { from: number; tier: number }[];
  /** Floors with a camp after them. */
  camps?: number[];
  /** Heroes who set out with the first. */
  companions?: number;
  /** How many packs roam a floor, guards aside, and the chance that one is wild. */
  packs: Range;
  wild: Percent;
  /** On the food that a floor has; 100 if left out. */
  food?: number;
  dig: {
    dug: Percent;
    roomWidth: Range;
    roomHeight: Range;
    corridor: Range;
    shapes: Partial<Record<RoomShape, number>>;
    /** Fills in all but this many rooms on the way to the gates, and this many beside it. */
    keep?: { way: number; aside: number };
  };
  typical: TypicalParty[];
}
