import { type Percent, type Risk, STATS } from "./terms.js";

/**
 * Statuses, gear, passives, synergies and modifiers all speak this one language.
 * An `Effect` holds for as long as its source does; a `EffectAction` happens once.
 */

export const BOOSTABLE = [...STATS, "attack", "defence", "maxHp", "block"] as const;
export type Boostable = (typeof BOOSTABLE)[number];

export type DamageKind = "physical" | "strategy";

export type Effect =
  /** (stat + every flat) x (1 + every percent). */
  | { type: "boost"; stat: Boostable; flat?: number; percent?: number }
  /** A factor on blows dealt: physical ones, unless `damage` says otherwise. */
  | { type: "deal"; percent: number; damage?: DamageKind; when?: Condition }
  /** A factor on blows taken: of both kinds, unless `damage` names one. */
  | { type: "take"; percent: number; damage?: DamageKind; when?: Condition }
  | { type: "forbid"; what: "defend" | "heal" }
  /** Cuts a status's damage by `percent`; at 100 the status does not land at all. */
  | { type: "resist"; status: string; percent: Percent }
  /** Raises the damage of a status that the owner inflicts. */
  | { type: "potency"; status: string; percent: number }
  | { type: "on"; hook: Hook; when?: Condition; deeds: EffectAction[] };

/**
 * The owner's: `hit` a blow landed, `miss` a blow missed, `struck` it took a blow, `blocked` its Block absorbed one,
 * `defend` its defence held, `kill` it felled a unit, `fall` it fell. The other unit involved is the deeds' `target`.
 */
export const HOOKS = [
  "battle-start",
  "turn-end",
  "hit",
  "miss",
  "struck",
  "blocked",
  "defend",
  "kill",
  "fall",
] as const;
export type Hook = (typeof HOOKS)[number];

/** Every field given must hold. "Target" is the other unit in the blow. */
export interface Condition {
  risk?: Risk;
  damage?: DamageKind;
  foesAtLeast?: number;
  hpBelow?: Percent;
  targetHpBelow?: Percent;
  targetHas?: string;
  hasBlock?: boolean;
}

/** `hit` is the blow's damage (the part absorbed, for `blocked`); `maxHp` is the recipient's; the rest are the doer's. */
export const BASES = ["hit", "maxHp", "attack", "defence", "strategy"] as const;
export interface Amount {
  percent: number;
  of: (typeof BASES)[number];
}

/** Seen from the doer: `allies` includes itself. */
export const RECIPIENTS = ["target", "self", "allies", "foes"] as const;
export type Recipient = (typeof RECIPIENTS)[number];

/** `to` defaults to `target`, `chance` to 100. */
export type EffectAction = { to?: Recipient; chance?: Percent } & (
  | { type: "afflict"; status: string; dose?: Amount; turns?: number }
  | { type: "heal"; amount: Amount }
  | { type: "revive"; amount: Amount }
  | { type: "block"; amount: Amount }
  /** Damage that ignores defence but not Block, and is no blow: it sets off no `hit` or `struck`. */
  | { type: "hurt"; amount: Amount }
  /** Removes every harmful status. */
  | { type: "cure" }
  | { type: "disarm" }
  | { type: "focus" }
  /** Readies every skill that is cooling down. */
  | { type: "refresh" }
  | { type: "interrupt" }
  | { type: "summon"; monster: string }
  | { type: "feed"; belly: number }
  /** Maps the floor and shows its traps. */
  | { type: "reveal" }
  /** Leaves a pack's battle at no cost. */
  | { type: "escape" }
);
