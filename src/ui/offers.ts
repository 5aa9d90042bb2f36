// What an offer or a piece of gear means for this party: on screen and in line mode alike.

import { entry, type GearSlot, type HeroView, type OfferView, type View } from "../core/index.js";
import {
  describeOffer,
  describeTalent,
  type Description,
  isOwnSkill,
  nameOf,
  present,
  synergiesWith,
  synergyLine,
  type Voice,
} from "../text/index.js";

/** As `describeOffer`, with the synergies of a recruit first, and a talent as it is for its learner. */
export function describeChoice(say: Voice, offer: OfferView, view: View): Description {
  const learner = view.party.find(({ id }) => id === offer.learner);
  if (offer.kind === "talent") return describeTalent(say, offer.id, learner);
  const about = describeOffer(say, offer, view);
  const synergies = offer.hero ? synergiesWith(say, view, offer.hero) : [];
  return { ...about, facts: [...synergies.map((each) => synergyLine(say, each)), ...about.facts] };
}

/** A change that the totals do not show. */
export interface GearTrait {
  of: "skill" | "effect";
  text: string;
  style: "good" | "bad" | "dim";
}

/** The skills and effects that a hero gains and loses with an item, or nothing, in a slot. */
export function gearTraits(say: Voice, hero: HeroView, slot: GearSlot, id: string | null): GearTrait[] {
  const { t, content } = say;
  const [item, worn] = [id, hero.gear[slot]].map((each) => (each ? entry(content.items, each) : undefined));
  if (item === worn) return [];
  const others = Object.values(hero.gear).filter((each) => each !== worn?.id);
  const hasAnyway = (skill: string): boolean =>
    isOwnSkill(say, hero, skill) || others.some((each) => entry(content.items, each).skill === skill);
  const skillText = (how: "gains" | "loses" | "has", skill: string): string =>
    t(`bag.skill.${how}`, { skill: nameOf(say, "skills", skill) });
  const [given, taken] = [item?.skill, worn?.skill];
  const isKnown = given !== undefined && (given === taken || hasAnyway(given));
  const traits = (of: GearTrait["of"], style: GearTrait["style"], text?: string | false | 0): GearTrait[] =>
    present([text]).map((words) => ({ of, style, text: words }));
  return [
    ...traits("skill", isKnown ? "dim" : "good", given && skillText(isKnown ? "has" : "gains", given)),
    ...traits("skill", "bad", taken && taken !== given && !hasAnyway(taken) && skillText("loses", taken)),
    ...traits(
      "effect",
      "good",
      item?.effects?.length && t("bag.gains-effect", { item: nameOf(say, "items", item.id) }),
    ),
    ...traits("effect", "bad", worn?.effects?.length && t("bag.loses-effect", { item: nameOf(say, "items", worn.id) })),
  ];
}
