import type { BattleCommand, BattleView, Content, View } from "../../core/index.js";
import { highestFirst } from "../../lib/index.js";
import { BattleEstimate } from "../battle-estimate.js";
import { BattlePlanner } from "../battle-planner.js";

/** The actor's options as `skilled` prices them, in party HP, best first. */
export function rankOptions(
  content: Content,
  view: View,
  battle: BattleView,
): { command: BattleCommand; worth: number }[] {
  const planner = new BattlePlanner(new BattleEstimate(content, view, battle), undefined);
  const options = battle.options.map((option) => ({ command: option.command, worth: planner.worthOf(option) }));
  return highestFirst(options, ({ worth }) => worth);
}
