import type { BattleKind, Cause, ChoiceKind, Intent } from "./state.js";
import type { GearSlot, Point, Risk, StageKind, Troop } from "./terms.js";

/** What the player perceived, as ids and resulting numbers. `source`, `target`, `unit` and `hero` are unit ids. */
export type GameEvent = RunEvent | FloorEvent | BattleEvent | UnitEvent | BagEvent | BetEvent;

export type EventOf<T extends GameEvent["type"]> = Extract<GameEvent, { type: T }>;

/** Enough to name and draw a unit after it has left the view. */
export interface Fighter {
  id: string;
  kind: string | null;
  troop: Troop;
  level: number;
  slot: number;
  hp: number;
  maxHp: number;
}

type RunEvent =
  | { type: "dungeon"; dungeon: string }
  | { type: "stage"; dungeon: string; stage: number; floor: number; kind: StageKind }
  | { type: "choice"; kind: ChoiceKind }
  | { type: "recruit"; hero: string; kind: string }
  | { type: "modifier"; id: string }
  | { type: "clear"; dungeon: string; boss: string }
  /** An event is decided. `chance` is null where nothing was rolled. */
  | { type: "event"; id: string; option: string | null; chance: number | null; won: boolean }
  | { type: "over"; outcome: "won" | "lost"; cause: Cause | null };

/** Why travel, exploring or resting ended. `guarded`: only what sleeping foes guard is left. */
export type StopReason =
  | "arrived"
  | "explored"
  | "guarded"
  | "foe"
  | "item"
  | "gate"
  | "sight"
  | "trap"
  | "hunger"
  | "hurt"
  | "confused"
  | "blocked"
  | "battle"
  | "rested";

type FloorEvent =
  | ({ type: "step"; astray: boolean } & Point)
  /** A confused step went into a wall. */
  | { type: "stumble" }
  | { type: "stop"; reason: StopReason }
  | ({ type: "spot-pack"; pack: number; foes: string[]; asleep: boolean } & Point)
  | ({ type: "spot-item"; id: string } & Point)
  | ({ type: "spot-gate"; n: number; to: StageKind } & Point)
  | ({ type: "spot-room"; id: string } & Point)
  | ({ type: "spot-trap"; kind: string } & Point)
  | { type: "search"; found: number }
  | ({ type: "trap"; kind: string } & Point)
  | ({ type: "warp" } & Point)
  | { type: "paralysed"; turns: number }
  | { type: "confused"; turns: number }
  | { type: "clear-headed" }
  | { type: "wake"; pack: number; foes: string[] }
  /** An arrow, or with `skill` a homing shot that has been launched. */
  | ({ type: "shoot"; monster: string; skill: string | null } & Point)
  | { type: "burst"; monster: string; skill: string }
  /** A pack has walked onto a known trap. */
  | ({ type: "lure"; kind: string; pack: number; foes: string[]; percent: number } & Point)
  | { type: "reveal" }
  | { type: "hungry" }
  | { type: "starving"; damage: number }
  /** A change other than the cost of a turn. */
  | { type: "belly"; change: number; belly: number };

type BattleEvent =
  | { type: "battle-start"; kind: BattleKind; foes: Fighter[]; resumed: boolean; ambush: boolean; corridor: boolean }
  | { type: "synergy"; id: string; heroes: string[] }
  | { type: "turn"; turn: number; order: string[] }
  /** Everyone has acted. Statuses tick, and `turn-end` effects follow. */
  | { type: "turn-end" }
  | { type: "jeer"; percent: number }
  /** Opens an action; what follows, up to the next `act`, is its result. `risk` is null where nothing is rolled. */
  | {
      type: "act";
      source: string;
      action: Intent["action"] | "counter";
      skill: string | null;
      risk: Risk | null;
      targets: string[];
    }
  /** `damage` is before Block; `blocked` of it was absorbed. */
  | {
      type: "hit";
      source: string;
      target: string;
      damage: number;
      crit: boolean;
      risk: Risk;
      blocked: number;
      vulnerable: boolean;
      hpAfter: number;
      blockAfter: number;
    }
  | { type: "miss"; source: string; target: string; risk: Risk }
  | { type: "defend"; unit: string; risk: Risk; success: boolean; block: number }
  | { type: "block"; unit: string; block: number }
  | { type: "charge"; source: string; through: boolean; target: string }
  | { type: "focus"; unit: string }
  | { type: "interrupt"; source: string; target: string; skill: string | null }
  | { type: "broken"; unit: string; skill: string }
  | { type: "stunned"; unit: string }
  /** A foe lets its turn pass, because the party has had no chance to see its move. */
  | { type: "hold"; unit: string }
  | { type: "disarm"; source: string; target: string; item: string }
  | { type: "refresh"; unit: string }
  | { type: "retarget"; unit: string; target: string }
  | { type: "advance"; units: { id: string; slot: number }[] }
  | { type: "swap"; unit: string; with: string }
  /** `replaces`: the fallen whose place it takes, and who leave the view. */
  | { type: "summon"; source: string; foe: Fighter; replaces: string[] }
  | { type: "phase"; unit: string; kind: string }
  | { type: "flee"; unit: string }
  /** The crowd's roar at a hero's landed Risky blow. */
  | { type: "cheer"; source: string; felled: boolean }
  | { type: "retreat" }
  | { type: "battle-end"; result: "won" | "lost" | "retreated"; onTime: boolean; turns: number };

type UnitEvent =
  /** Damage that is not a blow. `effect` is a deed, such as thorns or a bomb. */
  | {
      type: "damage";
      target: string;
      damage: number;
      blocked: number;
      hpAfter: number;
      by: "status" | "trap" | "shot" | "starvation" | "effect" | "cost";
      id: string | null;
    }
  | { type: "heal"; target: string; amount: number; hpAfter: number }
  | { type: "status"; target: string; status: string; turns: number; dose: number }
  | { type: "status-end"; target: string; status: string }
  | { type: "resist"; target: string; status: string }
  | { type: "no-heal"; target: string }
  | { type: "death"; target: string }
  | { type: "revive"; target: string; hpAfter: number }
  | { type: "exp"; amount: number }
  | { type: "level"; hero: string; level: number }
  | { type: "place"; hero: string; slot: number };

type BagEvent =
  | { type: "gold"; amount: number; gold: number }
  | { type: "pickup"; item: string }
  /** It stays on the floor. */
  | { type: "bag-full"; item: string }
  | { type: "drop"; item: string }
  | { type: "item-lost"; item: string }
  | { type: "use"; item: string; hero: string | null; auto: boolean }
  | { type: "equip"; item: string; hero: string }
  | { type: "unequip"; item: string; hero: string; slot: GearSlot }
  | { type: "buy"; item: string; price: number }
  | { type: "sell"; item: string; price: number }
  | { type: "autoeat"; on: boolean };

type BetEvent =
  | { type: "relic-gained"; id: string }
  | { type: "relic-sold"; id: string; price: number }
  | { type: "relic-lost"; id: string }
  /** A relic acts. `quiet`: it only changed a number that was on show. */
  | { type: "relic"; id: string; quiet: boolean }
  | { type: "talent"; hero: string; id: string }
  | { type: "favour"; value: number }
  | { type: "reroll"; source: string }
  /** A full meter goes into the purse. */
  | { type: "favour-kept"; points: number }
  | { type: "purse"; points: number; gold: number }
  | { type: "wager"; id: string; state: "placed" | "won" | "lost"; gold: number }
  /** Gold that went on something other than an item. */
  | { type: "spend"; on: "relic" | "modifier" | "reroll"; price: number };
