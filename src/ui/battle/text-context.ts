import type { Voice } from "../../text/index.js";
import type { Action } from "../app/index.js";
import type { Plan } from "./orders.js";

/** What it takes to word any part of the battle screen. */
export interface BattleTextContext extends Voice {
  readonly plan: Plan;
  readonly emoji: boolean;
  /** The host has buttons in place of a keyboard. */
  readonly isTouch: boolean;
  name(unit: string): string;
  /** Whether a foe was called into this battle by another. */
  isSummoned(foe: string): boolean;
  keyLabel(action: Action): string;
}
