import {
  type BattleCommand,
  type BattleView,
  type Content,
  type FoeView,
  FRONT_ROW,
  type HeroView,
  incoming,
  type OptionView,
  type Risk,
  type View,
} from "../../core/index.js";
import { best, clamp, must, sum } from "../../lib/index.js";
import { lineUp } from "./field/formation.js";
import { isStanding } from "./figures.js";

/** `attack`, `defend`, or `skill:` and a skill's id. */
export type ActionId = "attack" | "defend" | `skill:${string}`;

/** What the keys for the three risks would do now. */
export interface Plan {
  view: View;
  battle: BattleView;
  actor: HeroView;
  /** Null if the hero can only swap, use an item or retreat. */
  action: ActionId | null;
  /** Null for an action that is not aimed. */
  target: string | null;
  /** Whom the action could be aimed at, from the top of the field. */
  targets: string[];
  /** The actions that are open, in the order in which they are listed. */
  open: ActionId[];
  /** The options of the chosen action, on every target. */
  ways: OptionView[];
  /** One for each risk, or a single one that takes no risk. */
  options: OptionView[];
  /** The one that Enter takes. */
  marked: OptionView | undefined;
}

export function actionOf(command: BattleCommand): ActionId {
  return command.type === "skill" ? `skill:${command.skill}` : command.type;
}

export function skillOf(action: ActionId | null): string | null {
  return action?.startsWith("skill:") ? action.slice("skill:".length) : null;
}

export function targetOf({ command }: OptionView): string | null {
  return command.type === "defend" ? null : (command.target ?? null);
}

export function optionAt({ options }: Pick<Plan, "options">, risk: Risk): OptionView | undefined {
  return options.find(({ command }) => (command.risk ?? risk) === risk);
}

/** The estimate is of the whole fight, so a heavy blow that is on show overrules it. */
export function looksTrivial({ rules }: Content, { battle, view: { party } }: Plan): boolean {
  const damage = sum(party, ({ id }) => incoming(battle.foes, id));
  return battle.trivial && damage * 100 <= rules.packs.danger.easy * sum(party, ({ hp }) => hp);
}

/** A corridor matters only to a side that has more units than fit in its front row. */
export function isCramped({ battle: { front, foes }, view }: Plan): boolean {
  return front < FRONT_ROW && Math.max(view.party.length, foes.length) > front;
}

/** The foes that the chosen action cannot be aimed at, though another can. */
export function outOfReach({ battle: { foes }, targets }: Plan): FoeView[] {
  if (!foes.some(({ id }) => targets.includes(id))) return [];
  return foes.filter((foe) => isStanding(foe) && !targets.includes(foe.id));
}

/** The player's choice of action, target and risk. It carries over from one decision to the next where it can. */
export class Orders {
  private risk: Risk = "normal";
  private readonly actions = new Map<string, ActionId>();
  private aim: string | null = null;
  plan: Plan;

  constructor(
    private readonly content: Content,
    view: View,
  ) {
    this.plan = this.planFor(view);
  }

  follow(view: View): void {
    this.plan = this.planFor(view);
  }

  chooseAction(action: ActionId): void {
    this.actions.set(this.plan.actor.id, action);
    this.follow(this.plan.view);
  }

  chooseTarget(id: string): void {
    this.aim = id;
    this.follow(this.plan.view);
  }

  stepTarget(step: 1 | -1): void {
    const { targets, target } = this.plan;
    const next = targets.at((targets.indexOf(target ?? "") + step) % targets.length);
    if (next) this.chooseTarget(next);
  }

  stepRisk(step: 1 | -1): void {
    const { options, marked } = this.plan;
    const next = options[clamp(options.findIndex((option) => option === marked) + step, 0, options.length - 1)];
    this.risk = next?.command.risk ?? this.risk;
    this.follow(this.plan.view);
  }

  /** The command for a risk, or for the marked one. From now on it is the one to repeat. */
  commit(risk = this.plan.marked?.command.risk ?? this.risk): BattleCommand | undefined {
    const { actor, action, target } = this.plan;
    const command = optionAt(this.plan, risk)?.command;
    if (action) this.actions.set(actor.id, action);
    this.risk = command?.risk ?? this.risk;
    this.aim = target ?? this.aim;
    return command;
  }

  private planFor(view: View): Plan {
    const battle = must(view.battle, "a battle");
    const actor = must(view.party.find(({ id }) => id === battle.actor));
    const open = [...new Set(battle.options.map(({ command }) => actionOf(command)))];
    const chosen = this.actions.get(actor.id);
    const action = chosen && open.includes(chosen) ? chosen : this.usualAction(battle);
    const ways = battle.options.filter(({ command }) => actionOf(command) === action);
    // A blow that has been shown as marked stays so, wherever the hero is moved.
    if (!chosen && action && ways.some(({ max }) => max > 0)) this.actions.set(actor.id, action);
    const targets = targetsOf(view, battle, ways);
    const target = targets.find((id) => id === this.aim) ?? likeliestTarget(view, ways);
    const options = ways.filter((option) => targetOf(option) === target);
    return {
      view,
      battle,
      actor,
      action,
      target,
      targets,
      open,
      ways,
      options,
      // A relic may have taken the usual risk away.
      marked: optionAt({ options }, this.risk) ?? options[0],
    };
  }

  /** The hardest blow that can be repeated; failing that, any blow; failing that, a defence. Never a last stand. */
  private usualAction({ options }: BattleView): ActionId | null {
    const usual = best(options, ({ command, max }) => {
      const found = command.type === "skill" ? this.content.skills.get(command.skill) : undefined;
      const skill = found?.kind === "passive" ? undefined : found;
      if (command.type === "defend") return 0;
      return skill?.lastStand || max === 0 ? -1 : skill?.cooldown ? 1 : 1 + max;
    });
    return usual ? actionOf(usual.command) : null;
  }
}

function targetsOf({ party }: View, { foes, front }: BattleView, ways: readonly OptionView[]): string[] {
  const units = [...lineUp(foes, front), ...lineUp(party, front)];
  return units.map(({ id }) => id).filter((id) => ways.some((way) => targetOf(way) === id));
}

/** The foe that the fewest blows would fell, or the ally who is worst off. */
function likeliestTarget(view: View, options: readonly OptionView[]): string | null {
  const units = [...view.party, ...(view.battle?.foes ?? [])];
  const likeliest = best(options, (option) => {
    const unit = units.find(({ id }) => id === targetOf(option));
    if (!unit) return 0;
    if (option.max === 0) return -unit.hp / unit.maxHp;
    return (option.max * (option.charge?.through ?? 100)) / (unit.hp + unit.block);
  });
  return likeliest ? targetOf(likeliest) : null;
}
