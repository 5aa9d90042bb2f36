import type { GameEvent } from "./events.js";
import type { Ai, Direction, GearSlot, Risk, Stat, Troop } from "./terms.js";

export type Command =
  | { type: "move"; direction: Direction }
  | { type: "wait" }
  | { type: "search" }
  | { type: "rest" }
  | { type: "explore" }
  | { type: "travel"; x: number; y: number }
  | { type: "gate"; n: number }
  | { type: "attack"; target: string; risk: Risk }
  /** The target may be left out where only one is possible, and the risk then means Normal. */
  | { type: "skill"; skill: string; target?: string; risk?: Risk }
  | { type: "defend"; risk: Risk }
  | { type: "swap"; hero: string }
  | { type: "retreat" }
  | { type: "choose"; n: number }
  | { type: "buy"; n: number }
  /** An item or a relic. */
  | { type: "sell"; item: string }
  | { type: "leave" }
  /** Without a hero: the actor in battle, else the one who needs it most. */
  | { type: "use"; item: string; hero?: string }
  | { type: "equip"; item: string; hero: string }
  | { type: "unequip"; slot: GearSlot; hero: string }
  | { type: "drop"; item: string }
  | { type: "place"; hero: string; slot: number }
  | { type: "autoeat"; on: boolean };

export type CommandOf<T extends Command["type"]> = Extract<Command, { type: T }>;

export const REFUSALS = [
  "run-over",
  "wrong-mode",
  "blocked",
  "no-path",
  "already-there",
  "nothing-to-explore",
  "no-such-gate",
  "foe-in-sight",
  "already-rested",
  "too-hungry",
  "no-such-target",
  "target-needed",
  "out-of-reach",
  "back-row",
  "no-such-skill",
  "cooling-down",
  "not-desperate",
  "already-used",
  "cannot-defend",
  "risk-gone",
  "cannot-retreat",
  "no-such-hero",
  "no-such-slot",
  "no-such-choice",
  "must-choose",
  "not-in-bag",
  "not-usable",
  "not-now",
  "no-effect",
  "not-equipment",
  "slot-empty",
  "bag-full",
  "not-enough-gold",
] as const;
export type RefusalCode = (typeof REFUSALS)[number];

export type Result = { ok: true; events: GameEvent[] } | { ok: false; code: RefusalCode };

export interface RunSetup {
  seed: string;
  /** Random text that the dice come from in place of the seed, which still fixes the world. No view or hash shows it. */
  secret?: string;
  hero?: string;
  dungeon?: string;
  /** Starts there, with that stage's typical party. */
  stage?: number;
  autoEat?: boolean;
  rank?: number;
  /** One that a feat has opened, to start with. */
  relic?: string;
  /** Has the seed's twist, and neither rank nor relic. */
  daily?: boolean;
  /** Without these, everything is open. */
  unlocks?: Unlocks;
  /** The fields above override the scenario's. */
  scenario?: Scenario;
}

/** What all of a player's runs have earned. */
export interface Unlocks {
  /** How often each dungeon has been cleared. */
  clears: Record<string, number>;
  /** The highest rank that is open, by the dungeon that a run begins in. */
  ranks?: Record<string, number>;
  /** Each feat, and the id of the run that first earned it. */
  feats?: Record<string, string>;
}

/** Thrown by `newRun`. `subject` is the id or number at fault. */
export class SetupError extends Error {
  constructor(
    readonly code:
      | "unknown-hero"
      | "locked-hero"
      | "unknown-dungeon"
      | "locked-dungeon"
      | "later-round"
      | "no-such-stage"
      | "no-such-rank"
      | "locked-rank"
      | "locked-relic"
      | "same-for-all",
    readonly subject: string,
  ) {
    super(`${code}: ${subject}`);
  }
}

/** A situation set up by hand. `newRun` expects one that has been validated against the content. */
export interface Scenario {
  seed?: string;
  belly?: number;
  gold?: number;
  bag?: string[];
  relics?: string[];
  /** Brings the crowd to its battle, with this much on the meter. */
  favour?: number;
  autoEat?: boolean;
  party?: ScenarioUnit[];
  foes?: ScenarioUnit[];
  /** Terrain, `@` for the party and `>` for gates. Anything beyond the rows is wall. */
  map?: string[];
  traps?: { x: number; y: number; kind: string }[];
  items?: { x: number; y: number; id: string }[];
  packs?: { x: number; y: number; foes: string[] }[];
}

/** A `hero` or `monster` from the data, with any stat given here in place of its own; or a unit of just these stats. */
export interface ScenarioUnit extends Partial<Record<Stat, number>> {
  hero?: string;
  monster?: string;
  troop?: Troop;
  slot?: number;
  level?: number;
  hp?: number;
  skills?: string[];
  statuses?: string[];
  elements?: string[];
  equipment?: string[];
  modifiers?: string[];
  talents?: string[];
  ai?: Ai;
}
