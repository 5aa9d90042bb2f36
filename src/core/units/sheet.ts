import { isSameList } from "../../lib/index.js";
import { entry, type Scene } from "../game.js";
import type { Content, Makeup, Status } from "../model/index.js";
import { type Sheet, type Traits, traitsOf, writeSheet } from "./totals.js";

/** The traits of one outfit with the last sheet written from them, and the same under statuses, each a status further. */
class Shelf {
  private traits: Traits | null = null;
  private last: (Pick<Makeup, "base" | "level" | "line"> & { sheet: Sheet }) | null = null;
  private readonly further: { status: string; shelf: Shelf }[] = [];

  under(content: Content, status: string): Shelf {
    for (const each of this.further) if (each.status === status) return each.shelf;
    const shelf = entry(content.statuses, status).effects ? new Shelf() : this;
    this.further.push({ status, shelf });
    return shelf;
  }

  sheetFor(content: Content, unit: Makeup): Sheet {
    const { base, level, line } = unit;
    const { last } = this;
    if (last !== null && last.base === base && last.level === level && last.line === line) return last.sheet;
    const sheet = writeSheet(content, unit, (this.traits ??= traitsOf(content, unit)));
    this.last = { base, level, line, sheet };
    return sheet;
  }
}

/** The parts of a unit as they were when its sheet was fetched, and the shelf of its outfit. */
interface Kept extends Makeup {
  content: Content;
  shelf: Shelf;
  sheet: Sheet;
}

/** A hero has one outfit on the map and another in battle; a monster has one for each aura that it may stand in. */
const OUTFITS_KEPT = 6;

const outfits = new WeakMap<Makeup["gear"], Kept[]>();

/** Its subclass's fields land on the object that is passed in. */
const Lender = function (object: object): object {
  return object;
} as unknown as new (object: object) => object;

/** A unit's last sheet. A private field is as invisible to JSON and to copies as a WeakMap, and quicker. */
class Pocket extends Lender {
  #kept: Kept | null = null;

  static sheetOf(content: Content, unit: Makeup): Sheet {
    const pocket = #kept in unit ? (unit as Pocket) : new Pocket(unit);
    const was = pocket.#kept;
    if (was !== null && isUnchanged(was, content, unit)) return was.sheet;
    return (pocket.#kept = fetchSheet(content, unit, was)).sheet;
  }
}

/** Cached until a part of the makeup is replaced. */
export const sheetOf = Pocket.sheetOf;

export function maxHpOf({ content }: Pick<Scene, "content">, unit: Makeup): number {
  return sheetOf(content, unit).totals.maxHp;
}

export function isForbidden(content: Content, unit: Makeup, what: "defend" | "heal"): boolean {
  const { forbid } = sheetOf(content, unit);
  for (let index = 0; index < forbid.length; index++) if (forbid[index]?.effect.what === what) return true;
  return false;
}

/** Statuses come and go all battle long and levels between battles, while the outfit stays. */
function fetchSheet(content: Content, unit: Makeup, was: Kept | null): Kept {
  const { level, base, line, skills, gear, modifiers, auras, synergies, statuses } = unit;
  const alike = was !== null && isDressedAlike(was, content, unit) ? was : knownOutfit(content, unit);
  const shelf = alike?.shelf ?? new Shelf();
  let place = shelf;
  for (let index = 0; index < statuses.length; index++) place = place.under(content, (statuses[index] as Status).id);
  const sheet = place.sheetFor(content, unit);
  const now = { level, base, line, skills, gear, modifiers, auras, synergies, statuses, content, shelf, sheet };
  if (!alike) outfits.set(gear, [now, ...(outfits.get(gear) ?? [])].slice(0, OUTFITS_KEPT));
  return now;
}

function knownOutfit(content: Content, unit: Makeup): Kept | undefined {
  const known = outfits.get(unit.gear);
  if (known) for (const each of known) if (isDressedAlike(each, content, unit)) return each;
  return undefined;
}

function isUnchanged(was: Kept, content: Content, unit: Makeup): boolean {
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

function isDressedAlike(was: Kept, content: Content, unit: Makeup): boolean {
  return (
    was.content === content &&
    was.gear === unit.gear &&
    isSameList(was.skills, unit.skills) &&
    isSameList(was.modifiers, unit.modifiers) &&
    isSameList(was.auras, unit.auras) &&
    isSameList(was.synergies, unit.synergies)
  );
}
