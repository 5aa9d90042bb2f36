import type { Build, Command, OptionView, Risk, StageKind, View } from "../core/index.js";
import type { BattleEstimate } from "./battle-estimate.js";

/** A bot sees what a player sees, and knows the game's data as a player may. */
export interface Bot {
  decide(view: View): Command;
}

/** Ways to differ from the skilled bot. Each comparison bot changes exactly one. */
export interface BotStyle {
  /** Takes this risk on every roll. */
  risk?: Risk;
  /** Multiplies the worth of an option in battle. */
  correction?: (reading: BattleEstimate, option: OptionView) => number;
  /** Multiplies the worth of keeping an item for later. */
  thrift?: number;
  /** Sees every floor whole. */
  explores?: boolean;
  /** Rests to full after each fight. */
  rests?: boolean;
  /** Takes this kind of gate whenever there is one. */
  gate?: StageKind;
  /** Takes the gear and relics of this build whenever it can. */
  build?: Build;
  /** Picks relics and talents by chance. */
  draftsBlindly?: boolean;
}
