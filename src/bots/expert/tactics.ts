import type { BattleCommand, BattleView, Content, View } from "../../core/index.js";
import { highestFirst } from "../../lib/index.js";
import { BattleEstimate } from "../battle-estimate.js";
import { BattlePlanner } from "../battle-planner.js";

/** `skilled` underrates a defence: in sparring, this factor on its worth saves about an eighth of a bout's cost. */
export const CAUTION = 3;

/** The actor's options, priced in party HP, best first. */
export function rankOptions(
  content: Content,
  view: View,
  battle: BattleView,
): { command: BattleCommand; worth: number }[] {
  const planner = new BattlePlanner(new BattleEstimate(content, view, battle), undefined);
  const options = battle.options.map((option) => ({
    command: option.command,
    worth: planner.worthOf(option) * (option.command.type === "defend" && battle.jeer === 0 ? CAUTION : 1),
  }));
  return highestFirst(options, ({ worth }) => worth);
}
