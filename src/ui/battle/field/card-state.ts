import type { OptionView } from "../../../core/index.js";
import { type Figure, incoming, isStanding, looming, lossOf, type Mark } from "../figures.js";
import { type Plan, targetOf } from "../orders.js";

export interface FieldState {
  figures: readonly Figure[];
  marks: ReadonlyMap<string, Mark>;
  /** The player is deciding, so the cards also show what the chosen action would do. */
  deciding: boolean;
}

/** All that a card's words depend on. */
export interface CardState {
  figure: Figure;
  width: number;
  height: number;
  mark: Mark | null;
  /** For a hero: the damage on its way, what of it gets past Block, who sends it, and what wind-ups will add. */
  threat: number;
  loss: number;
  attackers: string[];
  later: number;
  /** A hero at whom nothing is aimed. */
  spared: boolean;
  /** The HP that the marked option would take from a foe, or the intents from a hero. */
  atStake: number;
  /** How the chosen action would fare against this foe, were it the target. */
  edge: OptionView["edge"];
  aimedAt: boolean;
  /** A foe defends as a turn opens, so an intent to defend in this one has been rolled already. */
  defended: boolean;
}

export function cardStateOf(plan: Plan, state: FieldState, figure: Figure, width: number, height: number): CardState {
  const { figures, marks, deciding } = state;
  const { id, side, intent } = figure;
  const exposed = side === "party" && isStanding(figure);
  const threat = exposed ? incoming(figures, id) : 0;
  const loss = exposed ? lossOf(figures, figure) : 0;
  const later = exposed ? looming(figures, id) : 0;
  const aimed = (option: OptionView): boolean => targetOf(option) === id;
  const struck = deciding ? plan.marked?.hits.find(({ target }) => target === id) : undefined;
  return {
    figure,
    width,
    height,
    mark: marks.get(id) ?? null,
    threat,
    loss,
    attackers: threat > 0 ? figures.filter((foe) => incoming([foe], id) > 0).map((foe) => foe.id) : [],
    later,
    spared: exposed && deciding && height > 3 && threat + later === 0,
    atStake: struck ? Math.max(0, struck.min - figure.block) : loss,
    edge: deciding ? (plan.ways.find(aimed)?.edge ?? null) : null,
    aimedAt: deciding && plan.target === id,
    defended: intent?.action === "defend" && intent.turn <= plan.battle.turn,
  };
}
