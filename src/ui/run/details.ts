import { GEAR_SLOTS, type HeroView } from "../../core/index.js";
import { describeItem, describeModifier, describeStatus, describeUnit, unitNames } from "../../text/index.js";
import { type Session, showDescription } from "../scene/index.js";

/** All that there is to know about a hero, in the party or on offer. */
export function showHero({ ui, say, run }: Session, hero: HeroView): void {
  const name = run.view.party.includes(hero) ? unitNames(say, run.view)(hero.id) : undefined;
  showDescription(
    ui,
    describeUnit(say, hero, name),
    ...hero.statuses.map(({ id }) => describeStatus(say, id)),
    ...GEAR_SLOTS.flatMap((slot) => hero.gear[slot] ?? []).map((id) => describeItem(say, id)),
    ...hero.modifiers.map((id) => describeModifier(say, id)),
  );
}
