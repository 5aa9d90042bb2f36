/** The game's closed vocabularies, as lists so that schemas and parsers can share them. */

export const RISKS = ["safe", "normal", "risky"] as const;
export type Risk = (typeof RISKS)[number];

export const TROOPS = ["infantry", "archer", "cavalry", "strategist"] as const;
export type Troop = (typeof TROOPS)[number];

export const GEAR_SLOTS = ["weapon", "shield", "armor", "accessory"] as const;
export type GearSlot = (typeof GEAR_SLOTS)[number];

export const RARITIES = ["common", "rare", "epic", "legendary"] as const;
export type Rarity = (typeof RARITIES)[number];

export const RANKS = ["normal", "elite", "boss"] as const;
export type Rank = (typeof RANKS)[number];

export const SIZES = ["small", "medium", "large", "huge"] as const;
export type Size = (typeof SIZES)[number];

export const BEHAVIOURS = ["chase", "patrol", "wait", "flee", "ranged"] as const;
export type Behaviour = (typeof BEHAVIOURS)[number];

export const AIS = ["reckless", "balanced"] as const;
export type Ai = (typeof AIS)[number];

export const STAGE_KINDS = ["battle", "elite", "shop", "rest", "event", "boss", "camp"] as const;
export type StageKind = (typeof STAGE_KINDS)[number];

/** What an Elite bout pays besides its purse and its pick of gear. */
export const PRIZES = ["relic", "talent", "gold"] as const;
export type Prize = (typeof PRIZES)[number];

export const ELITE_DANGERS = ["fair", "hard", "deadly"] as const;
export type EliteDanger = (typeof ELITE_DANGERS)[number];

export const DIRECTIONS = ["n", "ne", "e", "se", "s", "sw", "w", "nw"] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** `strategy` is the equipment bonus in the strategy formula. */
export const STATS = ["atk", "cmd", "int", "spd", "luck", "weapon", "armor", "strategy"] as const;
export type Stat = (typeof STATS)[number];

export const NO_STATS: Readonly<Record<Stat, number>> = {
  atk: 0,
  cmd: 0,
  int: 0,
  spd: 0,
  luck: 0,
  weapon: 0,
  armor: 0,
  strategy: 0,
};

export const BUILDS = ["steady", "rhythm", "luck", "grudge", "crowd", "bleed", "block", "burn"] as const;
export type Build = (typeof BUILDS)[number];

export const DANGERS = ["trivial", "easy", "fair", "hard", "deadly"] as const;
export type Danger = (typeof DANGERS)[number];

export const ROOM_SHAPES = ["plain", "round", "pillared", "pitted", "rough"] as const;
export type RoomShape = (typeof ROOM_SHAPES)[number];

/** Map characters. Floors, doors and rubble can be walked on; only walls stop sight. */
export const TILE = { unknown: " ", wall: "#", floor: ".", door: "'", rubble: ",", pit: ":" } as const;

/** What a view's map draws over the terrain. A pack is its leader's letter. */
export const MARK = {
  party: "@",
  gate: ">",
  trap: "^",
  spentTrap: "_",
  shot: "*",
  food: "%",
  gear: ")",
  supply: "!",
  gold: "$",
  event: "?",
} as const;

/** Slots below this are the front row. */
export const FRONT_ROW = 3;
export const MAX_SIDE = 5;

/** 0 to 100. */
export type Percent = number;

/** Words that belong to a piece of content. The rules never read them. */
export interface Words {
  en: string;
  ko?: string;
}

export interface Named {
  id: string;
  name: Words;
  line?: Words;
}

export interface Point {
  x: number;
  y: number;
}
