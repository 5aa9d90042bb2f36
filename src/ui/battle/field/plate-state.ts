import { blowOn, incoming, movesOf, type OptionView } from "../../../core/index.js";
import { sum } from "../../../lib/index.js";
import type { Act } from "../animation/beats.js";
import { type Figure, isStanding, looming, lossOf, type Mark } from "../figures.js";
import { outOfReach, type Plan, targetOf } from "../orders.js";

export interface FieldState {
  figures: readonly Figure[];
  marks: ReadonlyMap<string, Mark>;
  /** The player is deciding, so the plates also show what the chosen action would do. */
  deciding: boolean;
  /** The action that is being shown, who has left its place for it, and how far it has got. */
  act: Act | null;
  away: string | null;
  frame: number;
  isCheering: boolean;
}

/** All that a plate's words depend on. */
export interface PlateState {
  figure: Figure;
  mark: Mark | null;
  /** What it is being seen to do. */
  act: Act | null;
  /** It is to act, or the marked option would strike it. */
  role: "actor" | "target" | null;
  /** For a hero: the damage on its way, what of it gets past Block, who sends it, and what wind-ups will add. */
  threat: number;
  loss: number;
  attackers: string[];
  later: number;
  /** For the hero who is choosing, how much of the threat comes only after its next action. */
  deferred: number;
  /** The HP that the marked option would take from a foe, or the intents from a hero. */
  atStake: number;
  /** How the chosen action would fare against this foe, were it the target. */
  edge: OptionView["edge"];
  isOutOfReach: boolean;
  /** A foe defends as a turn opens, so an intent to defend in this one has been rolled already. */
  defended: boolean;
}

export function roleOf({ actor, target, marked }: Plan, { deciding }: FieldState, id: string): PlateState["role"] {
  if (!deciding) return null;
  return target === id || marked?.hits.some((hit) => hit.target === id) ? "target" : actor.id === id ? "actor" : null;
}

export function plateStateOf(plan: Plan, state: FieldState, figure: Figure): PlateState {
  const { figures, marks, deciding, act } = state;
  const { id, side, intent } = figure;
  const exposed = side === "party" && isStanding(figure);
  const threat = exposed ? incoming(figures, id) : 0;
  const loss = exposed ? lossOf(figures, figure) : 0;
  const attackers = threat > 0 ? figures.filter((foe) => incoming([foe], id) > 0).map((foe) => foe.id) : [];
  const struck = deciding ? plan.marked?.hits.find(({ target }) => target === id) : undefined;
  return {
    figure,
    mark: marks.get(id) ?? null,
    act: act?.source === id ? act : null,
    role: roleOf(plan, state, id),
    threat,
    loss,
    attackers,
    deferred: deciding && id === plan.actor.id ? threat - incomingFirst(plan) : 0,
    later: exposed ? looming(figures, id) : 0,
    atStake: struck ? Math.max(0, struck.min - figure.block) : loss,
    edge: deciding ? (plan.ways.find((option) => targetOf(option) === id)?.edge ?? null) : null,
    isOutOfReach: deciding && outOfReach(plan).some((foe) => foe.id === id),
    defended: intent?.action === "defend" && intent.turn <= plan.battle.turn,
  };
}

/** What can land on the actor before its next action. */
function incomingFirst({ actor, battle: { foes, nextOrder, turn } }: Plan): number {
  const quicker = nextOrder.slice(0, nextOrder.indexOf(actor.id));
  const moves = foes.flatMap((foe) =>
    movesOf(foe).filter((move) => move.turn <= turn + Number(quicker.includes(foe.id))),
  );
  return sum(moves, (move) => blowOn(move, actor.id)?.max ?? 0);
}
