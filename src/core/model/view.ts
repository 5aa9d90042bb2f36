import type { CommandOf } from "./commands.js";
import type { DamageKind, EffectAction, FloorDeed } from "./effects.js";
import type { Consequence } from "./road.js";
import type { BattleKind, Cause, ChoiceKind, HeldRelic, Intent, Offer, PackMood, PlacedWager, Tally } from "./state.js";
import type {
  Behaviour,
  Danger,
  EliteDanger,
  GearSlot,
  Percent,
  Point,
  Prize,
  Rank,
  Risk,
  StageKind,
  Stat,
  Troop,
} from "./terms.js";

export type Mode = "explore" | "battle" | "choice" | "over";

/** `brief` leaves the options' side effects out. The built-in bots never read them, and play much faster without. */
export type Detail = "full" | "brief";

/** All that the player knows. A snapshot: later commands do not change it. */
export interface View {
  mode: Mode;
  outcome: "won" | "lost" | null;
  cause: Cause | null;
  seed: string;
  /** The dungeon of this stage, and the stage's number within it. */
  dungeon: string;
  floor: number;
  stage: number;
  stageKind: StageKind;
  areaLevel: number;
  rank: number;
  /** The points so far. */
  score: number;
  /** The modifier that is a daily run's twist. */
  twist: string | null;
  /** This round's boss, and its stages in order. */
  boss: string;
  route: readonly RouteStop[];
  turn: number;
  belly: number;
  hunger: "fed" | "warning" | "starving";
  gold: number;
  autoEat: boolean;
  bag: { id: string }[];
  party: HeroView[];
  /** Those that the party would have in its next battle, or has in this one. */
  synergies: string[];
  /** Null, with the lists below it empty, on a stage that has no floor. */
  position: Point | null;
  /** Known tiles, with what stands on them, in the ASCII glyphs. */
  map: string[];
  /** Known tiles alone. */
  terrain: readonly string[];
  /** Tiles in sight now, as y * width + x. */
  lit: readonly number[];
  gates: (Point & { n: number; to: StageKind } & GatePromise)[];
  /** Set pieces that have been seen. One with an `event` waits to be stepped on. */
  sights: (Point & { id: string; event: string | null })[];
  /** A battle begun from this tile would have narrow front rows. */
  corridor: boolean;
  /** Known live traps, and the harmless marks of those that have fired. */
  traps: (Point & { kind: string })[];
  spentTraps: (Point & { kind: string })[];
  /** A pile of gold has the id `gold`. */
  items: (Point & { id: string })[];
  /** Empty during a battle. */
  packs: PackView[];
  shots: (Point & { skill: string })[];
  /** Turns of confusion left. */
  confused: number;
  /** Exploring has nowhere left to go. */
  explored: boolean;
  choice: ChoiceKind | null;
  choices: OfferView[];
  /** While the choice is `event`, which one. */
  event: string | null;
  /** While the choice is `replace`, the relic that needs the room. */
  incoming: string | null;
  battle: BattleView | null;
  /** The battle that waits while a reroll is decided. */
  pausedBattle: BattleView | null;
  relics: HeldRelic[];
  /** `purse` is the gold that a win would bring now; null while nobody is watching. */
  favour: { value: number; max: number; purse: number | null };
  wager: (PlacedWager & { broken: boolean }) | null;
  /** As they stand for this party: its room for relics, the HP that a turn of starving costs, and the factor on spikes. */
  limits: { relics: number; starvation: number; spikes: number };
  clears: string[];
  /** Those that this run has earned. */
  feats: readonly string[];
  tally: Tally;
}

/** One stage that a round offers. */
export interface RouteStop {
  /** Stops of one `step` are alternatives, side by side in the order of `lane`. Both count from 0. */
  step: number;
  lane: number;
  floor: number;
  kind: StageKind;
  /** Where its gates lead, as places in the route's list. */
  next: number[];
  /** `open` can still be reached, and `closed` cannot. */
  status: "past" | "here" | "open" | "closed";
  /** Of an Elite or a boss, the leader first. A brief view leaves an Elite's out. */
  foes?: string[];
  /** Of those foes. */
  level?: number;
  /** Of them all, in a full view. */
  hp?: number;
  danger?: EliteDanger;
  prize?: Prize;
}

/** `recruits`: winning there would bring a new hero; `relic`: and a pick of relics. The rest are as on the route. */
export interface GatePromise extends Pick<RouteStop, "foes" | "danger" | "prize"> {
  recruits: boolean;
  relic: boolean;
  /** Of an Elite, in a full view: the share of its HP that the party as it is should lose there. */
  threat?: Percent;
}

/** A consequence as it would fall now: gold in coins, and the relic that would be lost by name. */
export type Stake =
  | Exclude<Consequence, { type: "gold" | "lose-relic" }>
  | { type: "gold"; gold: number }
  | { type: "lose-relic"; relic: string }
  /** A later event follows from this result. */
  | { type: "sequel" };

/** An event's option. `always` comes before the roll, and `lose` is empty where `chance` is 100. */
export interface Odds {
  chance: Percent;
  always: Stake[];
  win: Stake[];
  lose: Stake[];
}

export interface OfferView extends Offer, Partial<GatePromise> {
  odds?: Odds;
  /** The hero on offer, as it would join. */
  hero?: HeroView;
  /** The share of max HP that resting restores. */
  heal?: Percent;
  /** Who would learn a talent. */
  learner?: string;
  /** Of a wager, with the foes of its bout. */
  stake?: number;
  payout?: number;
  /** What a relic that makes room is sold for. */
  refund?: number;
  /** The blow that a reroll would try again, and the gold that the meter is worth in the purse. */
  blow?: OptionView;
  worth?: number;
}

/** A pack in sight, or one that was left where it does not move. */
export interface PackView extends Point {
  id: number;
  foes: string[];
  level: number;
  hp: number;
  maxHp: number;
  behaviour: Behaviour;
  mood: PackMood;
  /** The turns that the party can spend near a sleeper before the one that wakes it. */
  dozes: number | null;
  inSight: boolean;
  danger: Danger;
  /** The share of the party's present HP that the fight is estimated to cost. */
  threat: Percent;
}

/** Stats with gear, and what the formulas make of them. */
export interface Totals extends Record<Stat, number> {
  maxHp: number;
  /** Physical power and D. */
  attack: number;
  defence: number;
  /** Strategy power and R. */
  strategyPower: number;
  resistance: number;
  /** From a Normal defence. */
  block: number;
  crit: Percent;
}

export interface UnitView {
  id: string;
  kind: string | null;
  troop: Troop;
  elements: readonly string[];
  slot: number;
  level: number;
  hp: number;
  maxHp: number;
  block: number;
  /** A defence of its own holds, which halves damage to infantry. */
  defending: boolean;
  /** One that is `brief` ends when the unit next acts. */
  statuses: { id: string; turns: number; dose: number; brief?: boolean }[];
  skills: readonly string[];
  cooldowns: Record<string, number>;
  /** The skill it has wound up. */
  winding: string | null;
  gear: Readonly<Partial<Record<GearSlot, string>>>;
  totals: Readonly<Totals>;
}

export interface HeroView extends UnitView {
  exp: number;
  expToLevel: number;
  focus: boolean;
  base: Readonly<Record<Stat, number>>;
  modifiers: readonly string[];
  talents: readonly string[];
  relics: readonly string[];
  handicaps: readonly string[];
}

export interface FoeView extends UnitView {
  rank: Rank;
  fled: boolean;
  resists: readonly { status: string; percent: Percent }[];
  /** Null once it has fallen or fled. */
  intent: IntentView | null;
  /** Its moves after that, where they may come before the party's next decision. */
  later: IntentView[];
}

export interface IntentView {
  action: Intent["action"];
  skill: string | null;
  risk: Risk;
  /** The battle turn in which it will be done. */
  turn: number;
  target: string | null;
  chance: Percent;
  /** On `target`, before Block. For a wind-up, what the skill will do an action later. */
  damage: number;
  /** Every unit it would strike. */
  hits: IntentHit[];
  crit: boolean;
  /** Statuses that come with a hit. */
  follows: Follow[];
  /** All that it does besides its blow. */
  effects: SideEffect[];
  /** From a defence that holds. */
  block: number;
  /** For a charge at the back row: the chance that it gets there, and the blow if it does not. */
  charge: { through: Percent; target: string; damage: number } | null;
  /** A hero's Risky hit would turn it into a Safe attack. */
  interruptible: boolean;
  /** That Safe attack; null if it has nobody in reach, or cannot be interrupted. */
  ifInterrupted: { target: string; damage: number } | null;
  /** Stun will cost it this action. */
  stunned: boolean;
}

export interface IntentHit {
  target: string;
  /** If no earlier move that may fail succeeds. */
  damage: number;
  /** The range, however the earlier moves turn out. */
  min: number;
  max: number;
  /** The target's present Block lasts until this blow. */
  covered: boolean;
}

/** Something that a move does besides its blow. */
export interface SideEffect {
  /** `hit`: the roll succeeds. `wound`: some damage gets past Block. `kill`: the target falls. */
  when: "always" | "hit" | "wound" | "kill" | "miss";
  /** `resist`: the status would land, but the target is immune. `counter`: a strike back at that foe. */
  type: Exclude<EffectAction["type"], FloorDeed["type"]> | "resist" | "counter";
  /** Who it happens to; null for the party as a whole. */
  target: string | null;
  chance: Percent;
  /** The status, the monster that is summoned, or the relic that counts; null where the wager does. */
  id: string | null;
  /** Of a status. 0: until the target next acts. */
  turns: number;
  /** Damage a turn, damage, healing, Block, belly, gold, Favour or a counter's change, without a crit. */
  min: number;
  max: number;
}

export interface Follow {
  status: string;
  chance: Percent;
  turns: number;
  dose: number;
}

export interface BattleView {
  kind: BattleKind;
  turn: number;
  turnLimit: number;
  /** How many fit in each front row. In a corridor, the back row has a third slot, 5. */
  front: number;
  actor: string;
  /** Who has yet to act this turn, the actor first. */
  order: string[];
  /** The order of the next turn. */
  nextOrder: string[];
  /** The fallen and the fled stay listed. */
  foes: FoeView[];
  /** Every attack, skill and defence open to the actor. */
  options: OptionView[];
  /** The most that the moves on show would do to the actor after a Risky miss, before Block. 0 in a brief view. */
  exposed: number;
  /** The points that Focus adds to a chance. */
  focus: number;
  /** How much harder foes hit because the crowd is bored. */
  jeer: Percent;
  /** Each side's share of its max HP, which decides a battle that runs out of time. */
  shares: { party: Percent; foes: Percent };
  /** So one-sided that it can be left to the built-in player. */
  trivial: boolean;
  canRetreat: boolean;
  /** Besides the moves on show. `hp` is what each hero pays for belly that the party lacks. */
  retreatCost: { belly: number; hp: number };
}

export type BattleCommand = CommandOf<"attack" | "skill" | "defend">;

export interface OptionView {
  command: BattleCommand;
  chance: Percent;
  /** The risk's multiplier, and what has changed it or the chance. */
  factor: number;
  parts: readonly BetPart[];
  /** On the first unit struck: before Block, without a crit. 0 where no blow is dealt. */
  min: number;
  max: number;
  /** Every unit struck. */
  hits: { target: string; min: number; max: number }[];
  crit: Percent;
  /** Troop and element together, on the first unit struck. */
  edge: "advantage" | "disadvantage" | null;
  /** From a defence that holds. */
  block: number;
  /** Foes whose intent a hit would interrupt. */
  interrupts: readonly string[];
  /** All that it does besides its blow. */
  effects: SideEffect[];
  /** For a charge at the back row: the chance that it gets there, and who is hit if it does not. */
  charge: { through: Percent; target: string; min: number; max: number } | null;
}

/** One multiplier of a blow. `id` names the content behind it; `of` says whose it is. */
export interface Factor {
  label:
    | "skill"
    | "risk"
    | "defence"
    | "troop"
    | "element"
    | "charge"
    | "infantry"
    | "jeer"
    | "crit"
    | "counter"
    | EffectSource;
  id: string | null;
  of: "source" | "target";
  value: number;
}

export type EffectSource = "status" | "item" | "passive" | "synergy" | "modifier" | "talent" | "relic" | "rank";

/** One change to a roll's chance or multiplier. */
export interface BetPart {
  of: "chance" | "factor";
  how: "set" | "add" | "times";
  value: number;
  source: EffectSource;
  id: string;
}

/** Why a forecast is what it is: power x every factor, then variance from `min` to `max`. */
export interface Breakdown {
  source: string;
  target: string;
  damage: DamageKind;
  power: number;
  /** D or R, which the `defence` factor comes from. */
  soak: number;
  factors: Factor[];
  /** In the order that they apply. The `risk` factor and the chance's total have them all. */
  parts: readonly BetPart[];
  min: number;
  max: number;
  chance: { risk: Risk; base: Percent; luck: number; focus: number; total: Percent };
  crit: Percent;
}
