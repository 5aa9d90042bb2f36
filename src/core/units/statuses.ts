import { sum } from "../../lib/index.js";
import { entry, type Game, percentOf, type ReadonlyGame, STATUS, truncate } from "../game.js";
import type { Amount, Content, EffectAction, Status, Unit } from "../model/index.js";
import { hurt } from "./health.js";
import { maxHpOf, sheetOf, type Sourced } from "./sheet.js";

export function hasStatus(unit: Unit, id: string): boolean {
  return unit.statuses.some((status) => status.id === id);
}

/** Who does a deed, to whom, and the damage of the blow that set it off. */
export interface ActionContext {
  doer: Unit;
  recipient: Unit;
  hit: number;
}

export function amountOf(content: Content, { of, percent }: Amount, { doer, recipient, hit }: ActionContext): number {
  if (of === "hit") return percentOf(hit, percent);
  if (of === "maxHp") return percentOf(maxHpOf({ content }, recipient), percent);
  const { totals } = sheetOf(content, doer);
  return percentOf(of === "strategy" ? totals.strategyPower : totals[of], percent);
}

export type Affliction = Pick<Extract<EffectAction, { type: "afflict" }>, "status" | "dose" | "turns">;

/** The status as it would land, or null if it would be resisted. Intents and the deed itself both ask here. */
export function statusFrom(content: Content, affliction: Affliction, doing: ActionContext): Status | null {
  const { id, turns, dose: usualDose } = entry(content.statuses, affliction.status);
  const resistance = percentOn(id, sheetOf(content, doing.recipient).resist);
  if (resistance >= 100 || (id === STATUS.stun && doing.recipient.steady)) return null;

  const amount = affliction.dose ?? usualDose;
  const potency = doing.doer.id === doing.recipient.id ? 0 : percentOn(id, sheetOf(content, doing.doer).potency);
  const dose = amount
    ? Math.max(1, truncate(amountOf(content, amount, doing) * (1 + potency / 100) * (1 - resistance / 100)))
    : 0;
  return { id, turns: affliction.turns ?? turns, dose, held: false };
}

function percentOn(status: string, effects: readonly Sourced<"resist" | "potency">[]): number {
  return sum(effects, ({ effect }) => (effect.status === status ? effect.percent : 0));
}

export function afflict(game: Game, affliction: Affliction, doing: ActionContext): void {
  const status = statusFrom(game.content, affliction, doing);
  if (status) addStatus(game, doing.recipient, status);
  else game.events.push({ type: "resist", target: doing.recipient.id, status: affliction.status });
}

/** For a status that comes from no other unit. */
export function suffer(game: Game, unit: Unit, affliction: Affliction): void {
  afflict(game, affliction, { doer: unit, recipient: unit, hit: 0 });
}

/** A second application refreshes the first and keeps the stronger dose. */
export function addStatus(game: Game, unit: Unit, status: Status): void {
  const old = unit.statuses.find(({ id }) => id === status.id);
  if (old) {
    old.turns = Math.max(old.turns, status.turns);
    old.dose = Math.max(old.dose, status.dose);
    old.held ||= status.held;
  } else {
    unit.statuses = [...unit.statuses, status];
  }
  const { id, turns, dose } = old ?? status;
  game.events.push({ type: "status", target: unit.id, status: id, turns: Math.max(1, turns), dose });
}

export function removeStatuses(game: Game, unit: Unit, isOver: (status: Status) => boolean): void {
  if (!unit.statuses.some(isOver)) return;
  for (const { id } of unit.statuses.filter(isOver))
    game.events.push({ type: "status-end", target: unit.id, status: id });
  unit.statuses = unit.statuses.filter((status) => !isOver(status));
  unit.hp = Math.min(unit.hp, maxHpOf(game, unit));
}

export function isHarmful({ content }: ReadonlyGame, status: Status): boolean {
  return entry(content.statuses, status.id).harmful;
}

export function lingers({ content }: ReadonlyGame, status: Status): boolean {
  return entry(content.statuses, status.id).lingers === true;
}

/** Each status deals its damage, then counts down. Stun ends by costing an action instead. */
export function tickStatuses(game: Game, unit: Unit, spareHp: number): void {
  for (const status of unit.statuses) {
    const damage = spareHp > 0 ? Math.min(status.dose, unit.hp - spareHp) : status.dose;
    if (damage > 0 && unit.hp > 0) hurt(game, unit, damage, "status", status.id);
    if (status.id !== STATUS.stun) status.turns = Math.max(0, status.turns - 1);
  }
  removeStatuses(game, unit, hasRunOut);
}

export function hasRunOut(status: Status): boolean {
  return status.turns === 0 && !status.held;
}
