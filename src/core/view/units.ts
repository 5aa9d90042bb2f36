import { activesOf, idsOf, mindOf } from "../battle/index.js";
import type {
  Content,
  FoeView,
  GearSlot,
  HeroView,
  IntentView,
  Makeup,
  Totals,
  Unit,
  UnitView,
} from "../model/index.js";
import { expToLevel, withGear } from "../party/index.js";
import { newHero, sheetOf } from "../units/index.js";

function unitView(content: Content, unit: Unit): UnitView {
  const { id, kind, troop, elements, slot, level, hp, block, guard, cooldowns, gear } = unit;
  const { totals } = sheetOf(content, unit);
  const lent = activesOf(content, unit).filter((skill) => !unit.skills.includes(skill.id));
  const skills = lent.length > 0 ? [...unit.skills, ...idsOf(lent)] : unit.skills;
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
    statuses: unit.statuses.map(({ id, turns, dose }) =>
      turns > 0 ? { id, turns, dose } : { id, turns: 1, dose, brief: true },
    ),
    skills,
    cooldowns,
    winding: unit.winding?.skill ?? null,
    gear,
    totals,
  };
}

export function heroView(content: Content, hero: Unit): HeroView {
  const { exp, level, focus, base, modifiers, talents, relics, handicaps } = hero;
  return Object.assign(unitView(content, hero), {
    exp,
    expToLevel: expToLevel(content, level),
    focus,
    base,
    modifiers,
    talents,
    relics,
    handicaps,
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

/** What a hero's totals follow from outside battle. */
export function makeupOf({ level, base, skills, modifiers, talents, relics, handicaps, gear }: HeroView): Makeup {
  return {
    level,
    base,
    skills,
    modifiers,
    talents,
    relics,
    handicaps,
    gear,
    line: null,
    auras: [],
    synergies: [],
    statuses: [],
  };
}

/** A hero's totals outside battle if `item`, or nothing, were worn in the slot. */
export function totalsWith(content: Content, hero: HeroView, slot: GearSlot, item: string | null): Totals {
  return sheetOf(content, { ...makeupOf(hero), gear: withGear(hero.gear, slot, item) }).totals;
}
