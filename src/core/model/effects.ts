import { type Percent, type Risk, RISKS, STATS } from "./terms.js";

/**
 * Statuses, gear, passives, synergies, modifiers, talents and relics all speak this one language.
 * An `Effect` holds for as long as its source does; an `EffectAction` happens once.
 */

export const BOOSTABLE = [...STATS, "attack", "defence", "maxHp", "block"] as const;
export type Boostable = (typeof BOOSTABLE)[number];

export type DamageKind = "physical" | "strategy";

export const BENDABLE = [
  "prices",
  "gold",
  "purse",
  "payout",
  "rest",
  "focus",
  "meter",
  "relics",
  "offers",
  "spikes",
  "starvation",
  "mending",
] as const;
export type Bendable = (typeof BENDABLE)[number];

export const FORBIDDEN = ["defend", "heal", ...RISKS] as const;
export type Forbidden = (typeof FORBIDDEN)[number];

/** Counters that the game keeps itself. `hunger` is the belly that is missing, and `room` the free places for relics. */
export const GAUGES = ["gold", "belly", "hunger", "favour", "turn", "foes", "back-foes", "fallen", "room"] as const;
export type Gauge = (typeof GAUGES)[number];

/** Applies once for each `each` (1 if left out) on a gauge or on a counter of the same relic, at most `max` times. */
export interface Scale {
  counter: string;
  each?: number;
  max?: number;
}

export type Effect =
  /** (stat + every flat) x (1 + every percent). */
  | { type: "boost"; stat: Boostable; flat?: number; percent?: number }
  /** A factor on blows dealt: physical ones, unless `damage` says otherwise. */
  | { type: "deal"; percent: number; damage?: DamageKind; when?: Condition }
  /** A factor on blows taken: of both kinds, unless `damage` names one. */
  | { type: "take"; percent: number; damage?: DamageKind; when?: Condition }
  /** Points on a roll's chance. Every `set` comes first, then Luck, Focus and every `add`. */
  | { type: "chance"; set?: Percent; add?: number; per?: Scale; when?: Condition }
  /** A change to the risk's multiplier, on damage and Block: every `set`, then every `add`, then every `times`. */
  | { type: "factor"; set?: number; add?: number; times?: number; per?: Scale; when?: Condition }
  /** Changes a number that belongs to the whole party. */
  | { type: "bend"; what: Bendable; percent: number }
  | { type: "forbid"; what: Forbidden }
  /** Cuts a status's damage by `percent`; at 100 the status does not land at all. */
  | { type: "resist"; status: string; percent: Percent }
  /** Raises the damage of a status that the owner inflicts. */
  | { type: "potency"; status: string; percent: number }
  | { type: "on"; hook: Hook; when?: Condition; deeds: EffectAction[] };

/** Once for each roll of the owner: `roll` comes before its result, and `success` or `failure` after. */
export const ROLL_HOOKS = ["roll", "success", "failure"] as const;
/**
 * The owner's: `hit` a blow landed, `miss` a blow missed, `struck` it took a blow, `blocked` its Block absorbed one,
 * `kill` it felled a unit, `fall` it fell, `interrupt` it stopped a move. The other unit is the deeds' `target`.
 */
export const BLOW_HOOKS = ["hit", "miss", "struck", "blocked", "kill", "fall", "interrupt"] as const;
/** Once for the whole party. `floor` and `shop` are on arriving, and `reroll` is the crowd's. */
export const PARTY_HOOKS = ["turn", "victory", "reroll", "floor", "trap", "eat", "shop", "buy"] as const;
/** `defend`: the owner's defence held. */
export const HOOKS = ["battle-start", "turn-end", "defend", ...ROLL_HOOKS, ...BLOW_HOOKS, ...PARTY_HOOKS] as const;
export type Hook = (typeof HOOKS)[number];

/** A `strike` is a plain attack or a skill. */
export const ROLL_KINDS = ["attack", "skill", "strike", "defend"] as const;
export const ROWS = ["front", "back"] as const;

/** Every field given must hold. "Target" is the other unit in the blow. */
export interface Condition {
  risk?: Risk;
  damage?: DamageKind;
  foesAtLeast?: number;
  hpBelow?: Percent;
  targetHpBelow?: Percent;
  targetHas?: string;
  hasBlock?: boolean;
  roll?: (typeof ROLL_KINDS)[number];
  skill?: string;
  focus?: boolean;
  row?: (typeof ROWS)[number];
  targetRow?: (typeof ROWS)[number];
  /** The target shows a move that an Interrupt would stop. */
  targetMenaces?: boolean;
  /** The element of the owner's blow is strong against the target. */
  weakness?: boolean;
  /** A gauge, or a counter of the same relic, which must lie within `atLeast` and `atMost`. */
  counter?: string;
  atLeast?: number;
  atMost?: number;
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
  /** Loses HP, but never the last point. */
  | { type: "pay"; amount: Amount }
  | { type: "gold"; gold: number; per?: Scale }
  | { type: "favour"; points: number }
  /** Changes a counter of the same relic. */
  | { type: "count"; counter: string; add?: number; set?: number }
  /** Maps the floor and shows its traps. */
  | { type: "reveal" }
  /** Leaves a pack's battle at no cost. */
  | { type: "escape" }
  /** Hurts every hero, and rouses the packs within `noise` tiles. */
  | { type: "spikes"; damage: number; noise: number }
  | { type: "paralyse"; turns: number }
  | { type: "warp" }
  | { type: "confuse"; turns: number; astray: Percent }
  /** Takes one thing from the bag. */
  | { type: "snatch" }
  | { type: "hunger"; belly: number }
);

/** The deeds that need a floor, and so belong to traps and to items that are used there. */
export const FLOOR_DEEDS = ["reveal", "spikes", "paralyse", "warp", "confuse", "snatch", "hunger"] as const;
export type FloorDeed = Extract<EffectAction, { type: (typeof FLOOR_DEEDS)[number] }>;

export function isFloorDeed(deed: EffectAction): deed is FloorDeed {
  return FLOOR_DEEDS.some((type) => type === deed.type);
}

/** An action, and the relic that it comes from. */
export type Deed = EffectAction & { relic?: string };
