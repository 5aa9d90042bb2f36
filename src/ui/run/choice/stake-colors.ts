// An event's outcome is coloured by what it does, whichever side of the roll it is on.

import {
  type Content,
  type Effect,
  type EffectAction,
  entry,
  type OfferView,
  type Stake,
} from "../../../core/index.js";
import type { Color } from "../../app/index.js";

const BETTER_LOWER: readonly string[] = ["prices", "spikes", "starvation", "meter"];

/** Here and below, a gain is above 0 and a loss below it. */
function deedWorth(deed: EffectAction): number {
  if (deed.type === "feed") return deed.belly;
  if (deed.type === "gold") return deed.gold;
  if (deed.type === "favour") return deed.points;
  return deed.type === "pay" ? -1 : 1;
}

function effectWorths(effect: Effect): number[] {
  switch (effect.type) {
    case "boost":
      return [effect.flat ?? 0, effect.percent ?? 0];
    case "chance":
      return [effect.add ?? 0];
    case "factor":
      return [effect.add ?? 0, (effect.times ?? 1) - 1];
    case "take":
      return [-effect.percent];
    case "bend":
      return [BETTER_LOWER.includes(effect.what) ? -effect.percent : effect.percent];
    case "forbid":
      return [-1];
    case "on":
      return effect.deeds.map(deedWorth);
    default:
      return [effect.percent];
  }
}

function stakeWorths(content: Content, stake: Stake): number[] {
  switch (stake.type) {
    case "gold":
      return [stake.gold];
    case "hp":
      return [stake.percent];
    case "belly":
      return [stake.belly];
    case "modifier":
      return entry(content.modifiers, stake.modifier).effects.flatMap(effectWorths);
    case "lose-relic":
      return [-1];
    case "sequel":
      return [];
    default:
      return [1];
  }
}

export function stakesColor(content: Content, stakes: readonly Stake[]): Color {
  const worths = stakes.flatMap((stake) => stakeWorths(content, stake));
  const [gains, loses] = [worths.some((worth) => worth > 0), worths.some((worth) => worth < 0)];
  return gains && loses ? "warning" : gains ? "good" : loses ? "bad" : "info";
}

/** One for each line of an option's description. */
export function oddsColors(content: Content, { odds }: OfferView): Color[] {
  if (!odds) return [];
  const { chance, always, win, lose } = odds;
  const lines = chance === 100 ? [[...always, ...win]] : [...(always.length > 0 ? [always] : []), win, lose];
  return lines.map((stakes) => stakesColor(content, stakes));
}
