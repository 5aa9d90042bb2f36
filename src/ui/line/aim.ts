import { type BattleView, type OptionView, type Risk } from "../../core/index.js";
import { best } from "../../lib/index.js";

/** `attack`, `defend`, or `skill` and its id. */
export function actionOf({ command }: OptionView): string {
  return command.type === "skill" ? `skill ${command.skill}` : command.type;
}

export function targetOf({ command }: OptionView): string | undefined {
  return command.type === "defend" ? undefined : command.target;
}

/** What 1, 2 and 3 will do: an action and its target, of which only the risk is left to choose. */
export class Aim {
  private action: string | null = null;
  private target: string | undefined;

  /** Each turn starts from a plain attack, on the same foe as before. */
  newTurn(): void {
    this.action = null;
  }

  choose(action: string): void {
    this.action = action;
  }

  turnTo(target: string): void {
    this.target = target;
  }

  /** The options for the present action, on any target. */
  reach({ options }: BattleView): OptionView[] {
    const first =
      options.find(({ command }) => command.type === "attack") ?? options.find(({ max }) => max > 0) ?? options[0];
    const action = this.action ?? (first && actionOf(first));
    return options.filter((option) => actionOf(option) === action);
  }

  /** One option for each risk, or a single one where nothing is rolled. Until told otherwise it aims at the weakest. */
  options(battle: BattleView): OptionView[] {
    const reach = this.reach(battle);
    const hpOf = (option: OptionView): number => battle.foes.find(({ id }) => id === targetOf(option))?.hp ?? 0;
    const lead = reach.find((option) => targetOf(option) === this.target) ?? best(reach, (option) => -hpOf(option));
    return reach.filter((option) => lead && targetOf(option) === targetOf(lead));
  }

  at(battle: BattleView, risk: Risk): OptionView | undefined {
    const options = this.options(battle);
    return options.length === 1 ? options[0] : options.find(({ command }) => (command.risk ?? "normal") === risk);
  }
}
