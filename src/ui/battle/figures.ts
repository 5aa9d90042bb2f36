import type { Fighter, FoeView, GameEvent, IntentView, UnitView, View } from "../../core/index.js";

import type { Color } from "../frame/index.js";

/** A unit as the field shows it. During an animation that is somewhere between two views. */
export interface Figure extends Fighter, Pick<UnitView, "block" | "statuses" | "winding"> {
  side: "party" | "foes";
  focus: boolean;
  fled: boolean;
  resists: FoeView["resists"];
  intent: IntentView | null;
}

/** What the last command did to a unit. It stays beside the HP bar after the rising number has gone. */
export interface Mark {
  text: string;
  color: Color;
}

const UNHURT = { block: 0, statuses: [], winding: null, focus: false, fled: false, resists: [], intent: null };

export function figuresOf({ party, battle }: View): Figure[] {
  const figures: Figure[] = [];
  for (const hero of party) figures.push(figureOf(hero, "party", hero.focus, UNHURT));
  for (const foe of battle?.foes ?? []) figures.push(figureOf(foe, "foes", false, foe));
  return figures;
}

function figureOf(
  unit: UnitView,
  side: Figure["side"],
  focus: boolean,
  { fled, resists, intent }: Pick<Figure, "fled" | "resists" | "intent">,
): Figure {
  const { id, kind, troop, level, slot, hp, maxHp, block, statuses, winding } = unit;
  return { id, kind, troop, level, slot, hp, maxHp, block, statuses, winding, side, focus, fled, resists, intent };
}

export function isStanding(unit: { hp: number; fled?: boolean }): boolean {
  return unit.hp > 0 && !unit.fled;
}

/** No view shows a battle before the foes who were quicker have acted, so that moment is worked out backwards. */
export function figuresAtStart(view: View, events: readonly GameEvent[]): Figure[] {
  const [start] = events;
  const heroes = figuresOf(view).filter(({ side }) => side === "party");
  const foes = start?.type === "battle-start" ? start.foes : [];
  return [
    ...heroes.map((hero) => events.reduceRight(undo, hero)),
    ...foes.map((foe): Figure => ({ ...UNHURT, ...foe, side: "foes" })),
  ];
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
    figures.map((figure) => (figure.id === id ? Object.assign({}, figure, changes(figure)) : figure));
  const without = (figure: Figure, status: string): Figure["statuses"] =>
    figure.statuses.filter(({ id }) => id !== status);
  const place = (slots: readonly { id: string; slot: number }[]): Figure[] =>
    figures.map((figure) => ({ ...figure, slot: slots.find(({ id }) => id === figure.id)?.slot ?? figure.slot }));

  switch (event.type) {
    case "act":
      if (event.action === "counter") return figures;
      return change(event.source, ({ focus }) => ({ intent: null, winding: null, focus: focus && !event.risk }));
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
      return change(event.unit, () => ({ intent: null, winding: null }));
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
        { ...UNHURT, ...event.foe, side: "foes" },
      ];
    default:
      return figures;
  }
}

/** What the foes who are winding up will do to a hero, an action later. */
export function looming(foes: readonly { intent: IntentView | null }[], hero: string): number {
  let total = 0;
  for (const { intent } of foes) {
    if (intent?.action !== "wind-up" || intent.stunned) continue;
    for (const { target, damage } of intent.hits) if (target === hero) total += damage;
  }
  return total;
}

/** The damage, before Block, that a hero takes if every intent on show lands. A wind-up lands later. */
export function incoming(foes: readonly { intent: IntentView | null }[], hero: string): number {
  let total = 0;
  for (const { intent } of foes) total += aimedAt(intent, hero);
  return total;
}

export function aimedAt(intent: IntentView | null, hero: string): number {
  if (!intent || intent.stunned || intent.action === "wind-up") return 0;
  for (const { target, damage } of intent.hits) if (target === hero) return damage;
  return intent.charge?.target === hero ? intent.charge.damage : 0;
}
