// Where `skilled` misprices a move in battle. The factors come from the same battles played with each raised and lowered.

import type { BattleCommand, BattleView, Content, OptionView, View } from "../../core/index.js";
import { clamp, highestFirst } from "../../lib/index.js";
import { BattleEstimate } from "../battle-estimate.js";
import { BattlePlanner } from "../battle-planner.js";
import type { BotStyle } from "../bot.js";

/** By the number of heroes standing. While one of few defends, nobody ends the battle. */
const DEFENCE = { few: 1.2, many: 3.5, manyFrom: 3 };
/** The share of that which is lost when the battle is on course to run out of turns. */
const HURRY = 0.55;
const INTERRUPT = 1.55;
const SUPPORT = 1.5;

function correction({ battle, heroes }: BattleEstimate, { command, hits, interrupts }: OptionView): number {
  if (command.type !== "defend") return hits.length === 0 ? SUPPORT : interrupts.length > 0 ? INTERRUPT : 1;
  const behind = battle.turn / battle.turnLimit - (1 - battle.shares.foes / 100);
  const factor =
    (heroes.length < DEFENCE.manyFrom ? DEFENCE.few : DEFENCE.many) * (1 - HURRY * clamp(2 * behind + 0.3, 0, 1));
  return battle.jeer > 0 ? Math.min(1, factor) : factor;
}

export const TACTICS: BotStyle = { correction, thrift: 0.5 };

/** The actor's options, priced in party HP, best first. */
export function rankOptions(
  content: Content,
  view: View,
  battle: BattleView,
): { command: BattleCommand; worth: number }[] {
  const reading = new BattleEstimate(content, view, battle);
  const planner = new BattlePlanner(reading, undefined);
  const options = battle.options.map((option) => ({
    command: option.command,
    worth: planner.worthOf(option) * correction(reading, option),
  }));
  return highestFirst(options, ({ worth }) => worth);
}
