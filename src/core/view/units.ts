import type { Content, GearSlot, HeroView, Totals, Unit, UnitView } from "../model/index.js";
import { expToLevel, withGear } from "../party/index.js";
import { newHero, sheetOf } from "../units/index.js";

export function unitView(content: Content, unit: Unit): UnitView {
  const { totals } = sheetOf(content, unit);
  return {
    id: unit.id,
    kind: unit.kind,
    troop: unit.troop,
    elements: unit.elements,
    slot: unit.slot,
    level: unit.level,
    hp: unit.hp,
    maxHp: totals.maxHp,
    block: unit.block,
    defending: Boolean(unit.guard?.risk),
    statuses: unit.statuses.map(({ id, turns, dose }) => ({ id, turns: Math.max(1, turns), dose })),
    skills: unit.skills,
    cooldowns: { ...unit.cooldowns },
    winding: unit.winding?.skill ?? null,
    gear: unit.gear,
    totals,
  };
}

export function heroView(content: Content, hero: Unit): HeroView {
  const view = unitView(content, hero) as HeroView;
  view.exp = hero.exp;
  view.expToLevel = expToLevel(content, hero.level);
  view.focus = hero.focus;
  view.base = hero.base;
  view.modifiers = hero.modifiers;
  return view;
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
