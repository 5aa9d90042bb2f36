import { mindOf } from "../battle/index.js";
import type { ReadonlyGame } from "../game.js";
import type { Content, FoeView, GearSlot, HeroView, Totals, Unit, UnitView } from "../model/index.js";
import { expToLevel, withGear } from "../party/index.js";
import { isStanding, newHero, sheetOf } from "../units/index.js";
import { intentView } from "./intents.js";

// Each of these two is one literal: a view is made for every decision, and fields added afterwards cost more than the rest.

export function heroView(content: Content, hero: Unit): HeroView {
  const { totals } = sheetOf(content, hero);
  return {
    id: hero.id,
    kind: hero.kind,
    troop: hero.troop,
    elements: hero.elements,
    slot: hero.slot,
    level: hero.level,
    hp: hero.hp,
    maxHp: totals.maxHp,
    block: hero.block,
    defending: isDefending(hero),
    statuses: statusesOf(hero),
    skills: hero.skills,
    cooldowns: hero.cooldowns,
    winding: hero.winding?.skill ?? null,
    gear: hero.gear,
    totals,
    exp: hero.exp,
    expToLevel: expToLevel(content, hero.level),
    focus: hero.focus,
    base: hero.base,
    modifiers: hero.modifiers,
  };
}

export function foeView(game: ReadonlyGame, foe: Unit): FoeView {
  const { totals, resist } = sheetOf(game.content, foe);
  return {
    id: foe.id,
    kind: foe.kind,
    troop: foe.troop,
    elements: foe.elements,
    slot: foe.slot,
    level: foe.level,
    hp: foe.hp,
    maxHp: totals.maxHp,
    block: foe.block,
    defending: isDefending(foe),
    statuses: statusesOf(foe),
    skills: foe.skills,
    cooldowns: foe.cooldowns,
    winding: foe.winding?.skill ?? null,
    gear: foe.gear,
    totals,
    rank: foe.rank,
    fled: mindOf(foe).fled,
    resists: resist.map(({ effect: { status, percent } }) => ({ status, percent })),
    intent: isStanding(foe) ? intentView(game, foe) : null,
  };
}

function isDefending({ guard }: Unit): boolean {
  return guard !== null && guard.risk !== null;
}

function statusesOf({ statuses }: Unit): UnitView["statuses"] {
  return statuses.map(({ id, turns, dose }) => ({ id, turns: Math.max(1, turns), dose }));
}

/** A hero as a run would begin with it. */
export function heroPreview(content: Content, kind: string): HeroView {
  return heroView(content, newHero(content, "h0", kind, 1, 1));
}

/** A hero's totals outside battle if `item`, or nothing, were worn in the slot. */
export function totalsWith(content: Content, hero: HeroView, slot: GearSlot, item: string | null): Totals {
  const { level, base, skills, modifiers } = hero;
  const gear = withGear(hero.gear, slot, item);
  return sheetOf(content, { level, base, skills, modifiers, gear, line: null, auras: [], synergies: [], statuses: [] })
    .totals;
}
