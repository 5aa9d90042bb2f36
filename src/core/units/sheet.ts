import { isSameList, kept, newList } from "../../lib/index.js";
import { entry, type ReadonlyGame } from "../game.js";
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

type Outfit = Pick<Makeup, "skills" | "gear" | "modifiers" | "auras" | "synergies"> & { content: Content };

/** The latest outfits first. A hero has one on the map and another in battle; a monster has one for each aura that it may stand in. */
type Wardrobe = (Outfit & { shelf: Shelf })[];

const OUTFITS_KEPT = 6;

/** Monsters of one mould have the same gear, and so share a wardrobe. */
const wardrobes = new WeakMap<Makeup["gear"], Wardrobe>();

/** A unit's last sheet, with the parts of the unit as they were then. */
interface Pocket extends Makeup {
  content: Content;
  wardrobe: Wardrobe;
  sheet: Sheet;
}

/** A property that is not enumerable is as invisible to JSON and to copies as a WeakMap, and much quicker. */
const POCKET = Symbol("pocket");

type Pocketed = Makeup & { [POCKET]?: Pocket };

/** Cached until a part of the makeup is replaced. */
export function sheetOf(content: Content, unit: Pocketed): Sheet {
  const pocket = unit[POCKET];
  return pocket !== undefined && isUnchanged(pocket, content, unit) ? pocket.sheet : fetchSheet(content, unit);
}

/** Spares a copy the search for what its original has already. */
export function shareSheet(original: Pocketed, copy: Makeup): void {
  Reflect.defineProperty(copy, POCKET, { value: original[POCKET], writable: true });
}

export function maxHpOf({ content }: Pick<ReadonlyGame, "content">, unit: Makeup): number {
  return sheetOf(content, unit).totals.maxHp;
}

export function isForbidden(content: Content, unit: Makeup, what: "defend" | "heal"): boolean {
  const { forbid } = sheetOf(content, unit);
  for (let index = 0; index < forbid.length; index++) if (forbid[index]?.effect.what === what) return true;
  return false;
}

/** Statuses come and go all battle long and levels between battles, while the outfit stays. */
function fetchSheet(content: Content, unit: Pocketed): Sheet {
  const { level, base, line, skills, gear, modifiers, auras, synergies, statuses } = unit;
  const was = unit[POCKET];
  const wardrobe = !was ? kept(wardrobes, gear, newList) : was.gear === gear ? was.wardrobe : [];
  let shelf = shelfIn(wardrobe, content, unit);
  for (let index = 0; index < statuses.length; index++) shelf = shelf.under(content, (statuses[index] as Status).id);
  const sheet = shelf.sheetFor(content, unit);
  const pocket = { level, base, line, skills, gear, modifiers, auras, synergies, statuses, content, wardrobe, sheet };
  if (was) unit[POCKET] = pocket;
  else Reflect.defineProperty(unit, POCKET, { value: pocket, writable: true });
  return sheet;
}

function shelfIn(wardrobe: Wardrobe, content: Content, unit: Makeup): Shelf {
  for (const outfit of wardrobe) if (isDressedAlike(outfit, content, unit)) return outfit.shelf;
  const { skills, gear, modifiers, auras, synergies } = unit;
  const shelf = new Shelf();
  if (wardrobe.unshift({ skills, gear, modifiers, auras, synergies, content, shelf }) > OUTFITS_KEPT) wardrobe.pop();
  return shelf;
}

function isUnchanged(was: Pocket, content: Content, unit: Makeup): boolean {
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

function isDressedAlike(was: Outfit, content: Content, unit: Makeup): boolean {
  return (
    was.content === content &&
    was.gear === unit.gear &&
    isSameList(was.skills, unit.skills) &&
    isSameList(was.modifiers, unit.modifiers) &&
    isSameList(was.auras, unit.auras) &&
    isSameList(was.synergies, unit.synergies)
  );
}
