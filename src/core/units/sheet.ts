import { isSameList } from "../../lib/index.js";
import { entry, type Scene } from "../game.js";
import type { Content, Makeup, Status } from "../model/index.js";
import { type Sheet, writeSheet } from "./totals.js";

/** The sheet of one makeup, and those of the same makeup under statuses, each a status further. */
interface Shelf {
  sheet: Sheet | undefined;
  under: Map<string, Shelf>;
}

/** The parts of a unit as they were when something was worked out from them. */
interface Kept<T> extends Makeup {
  content: Content;
  value: T;
}

/** A hero has one makeup on the map and another in battle; a monster has one for each aura that it may stand in. */
const MAKEUPS_KEPT = 6;
const shelves = new WeakMap<Makeup["base"], Kept<Shelf>[]>();

/** Its subclass's fields land on the object that is passed in. */
const Lender = function (object: object): object {
  return object;
} as unknown as new (object: object) => object;

/** A unit's last sheet. A private field is as invisible to JSON and to copies as a WeakMap, and ten times as quick. */
class Pocket extends Lender {
  #kept: Kept<Sheet> | null = null;

  static sheetOf(content: Content, unit: Makeup): Sheet {
    const pocket = #kept in unit ? (unit as Pocket) : new Pocket(unit);
    const kept = pocket.#kept;
    if (kept !== null && isUnchanged(kept, content, unit)) return kept.value;
    return (pocket.#kept = keep(content, unit, shelvedSheet(content, unit))).value;
  }
}

/** Cached until a part of the makeup is replaced. */
export const sheetOf = Pocket.sheetOf;

export function maxHpOf({ content }: Pick<Scene, "content">, unit: Makeup): number {
  return sheetOf(content, unit).totals.maxHp;
}

export function isForbidden(content: Content, unit: Makeup, what: "defend" | "heal"): boolean {
  return sheetOf(content, unit).forbid.some(({ effect }) => effect.what === what);
}

/** Statuses come and go all battle long, so each set of them is kept. */
function shelvedSheet(content: Content, unit: Makeup): Sheet {
  let known = shelves.get(unit.base);
  if (known === undefined) shelves.set(unit.base, (known = []));
  let shelf = known.find((kept) => isAlike(kept, content, unit))?.value;
  if (shelf === undefined) {
    shelf = { sheet: undefined, under: new Map() };
    if (known.unshift(keep(content, unit, shelf)) > MAKEUPS_KEPT) known.pop();
  }
  for (let index = 0; index < unit.statuses.length; index++) {
    const { id } = unit.statuses[index] as Status;
    let next: Shelf | undefined = shelf.under.get(id);
    if (next === undefined) {
      next = entry(content.statuses, id).effects ? { sheet: undefined, under: new Map() } : shelf;
      shelf.under.set(id, next);
    }
    shelf = next;
  }
  return (shelf.sheet ??= writeSheet(content, unit));
}

function keep<T>(content: Content, unit: Makeup, value: T): Kept<T> {
  const { level, base, line, skills, gear, modifiers, auras, synergies, statuses } = unit;
  return { level, base, line, skills, gear, modifiers, auras, synergies, statuses, content, value };
}

function isUnchanged(kept: Kept<Sheet>, content: Content, unit: Makeup): boolean {
  return (
    kept.statuses === unit.statuses &&
    kept.base === unit.base &&
    kept.level === unit.level &&
    kept.gear === unit.gear &&
    kept.skills === unit.skills &&
    kept.modifiers === unit.modifiers &&
    kept.auras === unit.auras &&
    kept.synergies === unit.synergies &&
    kept.line === unit.line &&
    kept.content === content
  );
}

/** But for statuses. */
function isAlike(kept: Kept<Shelf>, content: Content, unit: Makeup): boolean {
  return (
    kept.content === content &&
    kept.level === unit.level &&
    kept.line === unit.line &&
    kept.gear === unit.gear &&
    isSameList(kept.skills, unit.skills) &&
    isSameList(kept.modifiers, unit.modifiers) &&
    isSameList(kept.auras, unit.auras) &&
    isSameList(kept.synergies, unit.synergies)
  );
}
