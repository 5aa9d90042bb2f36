import type { Voice } from "../../text/index.js";
import type { Action } from "../frame/index.js";
import type { Plan } from "./orders.js";

/** What it takes to word any part of the battle screen. */
export interface Telling extends Voice {
  readonly plan: Plan;
  readonly emoji: boolean;
  /** The same object for as long as everyone keeps their name. */
  readonly cast: object;
  name(unit: string): string;
  keyLabel(action: Action): string;
}
