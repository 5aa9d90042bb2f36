import { mindOf } from "../battle/index.js";
import type { Content, FoeView, GearSlot, HeroView, IntentView, Totals, Unit, UnitView } from "../model/index.js";
import { expToLevel, withGear } from "../party/index.js";
import { newHero, sheetOf } from "../units/index.js";

function unitView(content: Content, unit: Unit): UnitView {
  const { id, kind, troop, elements, slot, level, hp, block, guard, skills, cooldowns, gear } = unit;
  const { totals } = sheetOf(content, unit);
  return {
    id,
    kind,
    troop,
    elements,
    slot,
    level,
    hp,
    maxHp: totals.maxHp,
    block,
    defending: Boolean(guard?.risk),
    statuses: unit.statuses.map(({ id, turns, dose }) => ({ id, turns: Math.max(1, turns), dose })),
    skills,
    cooldowns,
    winding: unit.winding?.skill ?? null,
    gear,
    totals,
  };
}

export function heroView(content: Content, hero: Unit): HeroView {
  const { exp, level, focus, base, modifiers } = hero;
  return Object.assign(unitView(content, hero), {
    exp,
    expToLevel: expToLevel(content, level),
    focus,
    base,
    modifiers,
  });
}

export function foeView(content: Content, foe: Unit, [intent, ...later]: IntentView[]): FoeView {
  const resists = sheetOf(content, foe).resist.map(({ effect: { status, percent } }) => ({ status, percent }));
  return Object.assign(unitView(content, foe), {
    rank: foe.rank,
    fled: mindOf(foe).fled,
    resists,
    intent: intent ?? null,
    later,
  });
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
