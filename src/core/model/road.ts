// What lies between the fights, and what a player comes back for: events, ranks and feats.

import type { Effect } from "./effects.js";
import type { Named, Percent, Rank, Words } from "./terms.js";

/** A scene with a decision. Walking away is always allowed, and costs nothing. */
export interface StoryEvent extends Named {
  text: Words;
  /** Dungeon ids; all, if left out. With none, it happens only where a set piece names it. */
  zones?: string[];
  needs?: Needs;
  options: EventOption[];
}

/** Every field given must hold. */
export interface Needs {
  hero?: string;
  relic?: string;
  /** An earlier decision of the run. */
  after?: { event: string; option?: string; won?: boolean };
}

export interface EventOption {
  id: string;
  text: Words;
  needs?: Needs;
  /** Before the roll, however it falls. */
  stakes?: Consequence[];
  /** Luck adds to it. Without one the option is sure. */
  chance?: Percent;
  win: EventResult;
  lose?: EventResult;
}

export interface EventResult {
  text: Words;
  gives?: Consequence[];
}

export const PICKS = ["relic", "floor-relic", "gear", "talent", "recruit"] as const;

export type Consequence =
  /** In multiples of what a pack carries, so that it keeps its worth through the run. */
  | { type: "gold"; packs: number }
  /** A share of each hero's max HP. It never fells anyone. */
  | { type: "hp"; percent: number }
  | { type: "belly"; belly: number }
  | { type: "item"; item: string }
  | { type: "modifier"; modifier: string }
  | { type: "relic"; relic: string }
  /** The one named, or else the newest. */
  | { type: "lose-relic"; relic?: string }
  | { type: "hero"; hero: string }
  | { type: "pick"; of: (typeof PICKS)[number] }
  /** Maps the floor and shows its traps. */
  | { type: "reveal" };

/** One step of the ladder. A run of rank N is played under the first N. */
export interface RankRule extends Named {
  text: Words;
  /** For every hero. */
  party?: Effect[];
  /** For every foe, or for `only` those. */
  foes?: Effect[];
  only?: Rank[];
}

/** What a run counts as it goes. A `-streak` and `richest` hold the most that was reached. */
export const COUNTS = [
  "interrupts",
  "crits",
  "defences",
  "rerolls",
  "wagers-won",
  "wagers-lost",
  "elites",
  "retreats",
  "ambushes",
  "lures",
  "traps",
  "meals",
  "purchases",
  "falls",
  "gambles-won",
  "gambles-lost",
  "risky-streak",
  "miss-streak",
  "richest",
] as const;
export type Count = (typeof COUNTS)[number];

/** What a feat can ask about. `build` is the most relics of one emblem, and `health` the party's share of its HP. */
export const MEASURES = [
  ...COUNTS,
  "stage",
  "rank",
  "clears",
  "won",
  "turns",
  "kills",
  "best-hit",
  "safe-rolls",
  "normal-rolls",
  "risky-rolls",
  "relics",
  "build",
  "talents",
  "heroes",
  "events",
  "belly",
  "health",
] as const;
export type Measure = (typeof MEASURES)[number];

/** Earned when all of it holds at the end of a battle, an event, a stage or the run. */
export interface Feat extends Named {
  text: Words;
  when?: { measure: Measure; atLeast?: number; atMost?: number }[];
  /** At the moment that this boss falls. */
  boss?: string;
  dungeon?: string;
  after?: Needs["after"];
  /** A hero to start as, or a relic to start with. */
  opens?: { hero?: string; relic?: string };
}
