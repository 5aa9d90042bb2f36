import {
  blowsAt,
  type Fighter,
  type FoeView,
  type GameEvent,
  incoming,
  type IntentView,
  movesOf,
  type UnitView,
  type View,
} from "../../core/index.js";
import { sum } from "../../lib/index.js";
import type { Color } from "../app/index.js";

/** A unit as the field shows it. During an animation that is somewhere between two views. */
export interface Figure extends Fighter, Pick<UnitView, "block" | "statuses" | "winding"> {
  side: "party" | "foes";
  focus: boolean;
  fled: boolean;
  resists: FoeView["resists"];
  intent: IntentView | null;
  later: IntentView[];
}

/** What the last command did to a unit. It stays beside the HP bar after the rising number has gone. */
export interface Mark {
  text: string;
  color: Color;
}

const UNHURT = {
  block: 0,
  statuses: [],
  winding: null,
  focus: false,
  fled: false,
  resists: [],
  intent: null,
  later: [],
};

export function figuresOf({ party, battle }: View): Figure[] {
  return [...party.map((hero) => figureOf("party", hero)), ...(battle?.foes ?? []).map((foe) => figureOf("foes", foe))];
}

function figureOf(side: Figure["side"], unit: Fighter & Partial<Figure>): Figure {
  return { ...UNHURT, ...unit, side };
}

export function isStanding(unit: { hp: number; fled?: boolean }): boolean {
  return unit.hp > 0 && !unit.fled;
}

/** No view shows a battle before the foes who were quicker have acted, so that moment is worked out backwards. */
export function figuresAtStart(view: View, events: readonly GameEvent[]): Figure[] {
  const [start] = events;
  const heroes = figuresOf(view).filter(({ side }) => side === "party");
  const foes = start?.type === "battle-start" ? start.foes : [];
  return [...heroes.map((hero) => events.reduceRight(undo, hero)), ...foes.map((foe) => figureOf("foes", foe))];
}

function undo(hero: Figure, event: GameEvent): Figure {
  if (!("target" in event) || event.target !== hero.id) return hero;
  if (event.type === "status") return { ...hero, statuses: hero.statuses.filter(({ id }) => id !== event.status) };
  if (event.type === "heal") return { ...hero, hp: event.hpAfter - event.amount };
  if (event.type !== "hit" && event.type !== "damage") return hero;
  return { ...hero, hp: Math.min(hero.maxHp, event.hpAfter + event.damage - event.blocked) };
}

/** The field once an event has happened. */
export function after(figures: readonly Figure[], event: GameEvent): readonly Figure[] {
  const change = (id: string, changes: (figure: Figure) => Partial<Figure>): Figure[] =>
    figures.map((figure) => (figure.id === id ? { ...figure, ...changes(figure) } : figure));
  const without = (figure: Figure, status: string): Figure["statuses"] =>
    figure.statuses.filter(({ id }) => id !== status);
  const place = (slots: readonly { id: string; slot: number }[]): Figure[] =>
    figures.map((figure) => ({ ...figure, slot: slots.find(({ id }) => id === figure.id)?.slot ?? figure.slot }));

  switch (event.type) {
    case "act":
      if (event.action === "counter") return figures;
      return change(event.source, (figure) => ({ ...moveDone(figure), focus: figure.focus && !event.risk }));
    case "hit":
      return change(event.target, () => ({ hp: event.hpAfter, block: event.blockAfter }));
    case "damage":
      return change(event.target, ({ block }) => ({ hp: event.hpAfter, block: Math.max(0, block - event.blocked) }));
    case "heal":
    case "revive":
      return change(event.target, () => ({ hp: event.hpAfter }));
    case "defend":
    case "block":
      return change(event.unit, () => ({ block: event.block }));
    case "status":
      return change(event.target, (figure) => ({
        statuses: [...without(figure, event.status), { id: event.status, turns: event.turns, dose: event.dose }],
      }));
    case "status-end":
      return change(event.target, (figure) => ({ statuses: without(figure, event.status) }));
    case "focus":
      return change(event.unit, () => ({ focus: true }));
    case "interrupt":
      return change(event.target, () => ({ intent: null, winding: null }));
    case "broken":
    case "stunned":
      return change(event.unit, moveDone);
    case "death":
      return change(event.target, () => ({ ...UNHURT, hp: 0 }));
    case "flee":
      return change(event.unit, () => ({ ...UNHURT, fled: true }));
    case "advance":
      return place(event.units);
    case "swap": {
      const pair = figures.filter(({ id }) => id === event.unit || id === event.with);
      return place(pair.map(({ id }, index) => ({ id, slot: pair[1 - index]?.slot ?? 0 })));
    }
    case "summon":
      return [
        ...figures.filter(({ side, slot }) => side === "party" || slot !== event.foe.slot),
        figureOf("foes", event.foe),
      ];
    default:
      return figures;
  }
}

function moveDone({ later: [intent, ...later] }: Figure): Partial<Figure> {
  return { intent: intent ?? null, later, winding: null };
}

type Foes = readonly Pick<Figure, "intent" | "later">[];

/** What the foes who are winding up will do to a hero, after the moves on show. */
export function looming(foes: Foes, hero: string): number {
  const windUps = foes
    .flatMap((foe) => movesOf(foe).slice(-1))
    .filter(({ action, stunned }) => action === "wind-up" && !stunned);
  return sum(windUps, ({ hits }) => hits.find(({ target }) => target === hero)?.max ?? 0);
}

/** What is incoming after the hero's Block, which may be gone before a blow of the next turn. */
export function lossOf(foes: Foes, { id, block }: Pick<Figure, "id" | "block">): number {
  const covered = sum(blowsAt(foes, id), (blow) => (blow.covered ? blow.max : 0));
  return incoming(foes, id) - Math.min(block, covered);
}
