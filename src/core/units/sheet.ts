import { isSameList, kept } from "../../lib/index.js";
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

/** A unit's last sheet. A private field is as invisible to JSON and to copies as a WeakMap, and quicker. */
class Pocket extends Lender {
  #kept: Kept<Sheet> | null = null;

  static sheetOf(content: Content, unit: Makeup): Sheet {
    const pocket = #kept in unit ? (unit as Pocket) : new Pocket(unit);
    const was = pocket.#kept;
    if (was !== null && isUnchanged(was, content, unit)) return was.value;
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
  const known = kept(shelves, unit.base, () => []);
  let shelf = known.find((each) => isAlike(each, content, unit))?.value;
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

function isUnchanged(was: Kept<Sheet>, content: Content, unit: Makeup): boolean {
  return (
    was.statuses === unit.statuses &&
    was.base === unit.base &&
    was.level === unit.level &&
    was.gear === unit.gear &&
    was.skills === unit.skills &&
    was.modifiers === unit.modifiers &&
    was.auras === unit.auras &&
    was.synergies === unit.synergies &&
    was.line === unit.line &&
    was.content === content
  );
}

/** But for statuses. */
function isAlike(was: Kept<Shelf>, content: Content, unit: Makeup): boolean {
  return (
    was.content === content &&
    was.level === unit.level &&
    was.line === unit.line &&
    was.gear === unit.gear &&
    isSameList(was.skills, unit.skills) &&
    isSameList(was.modifiers, unit.modifiers) &&
    isSameList(was.auras, unit.auras) &&
    isSameList(was.synergies, unit.synergies)
  );
}
