import {
  type Command,
  type Content,
  entry,
  makeupOf,
  type OfferView,
  openRisks,
  type Risk,
  sheetOf,
  usualBet,
  type View,
  type Wager,
} from "../core/index.js";
import { best, must } from "../lib/index.js";
import { healthOf } from "./condition.js";

/** What a wager must be expected to return for each coin staked, to pay for the risk of bending the fight to it. */
const MARGIN = 1.25;
/** A bout's usual length in turns. */
const TURNS = { elite: 4.5, boss: 8 };

/** How often a wager's hook should come in a bout, if the party plays for it. */
function expectedCount(content: Content, view: View, { hook, when, atLeast }: Wager, foes: number): number {
  const makeup = makeupOf(must(view.party[0]));
  const turns = TURNS[view.stageKind === "boss" ? "boss" : "elite"];
  const rolls = turns * view.party.length;
  const bet = (risk: Risk): { chance: number; factor: number } => usualBet(content, sheetOf(content, makeup), risk);
  const average = (risk: Risk): number => bet(risk).chance * bet(risk).factor;
  const favourite = must(best(openRisks(content, makeup), average));
  const { chance } = bet(when?.risk ?? favourite);
  // What the party can simply leave undone, it does only if the alternative is much worse.
  if (hook === "roll") return when?.risk ? Number(when.risk === favourite) * 2 + 0.1 : 1.2;
  if (hook === "turn") return turns;
  if (hook === "miss") return rolls * (1 - chance) * (atLeast ? 1 : 0.7);
  if (hook === "success") return rolls * chance * (when?.hpBelow ? 0.04 : 0.6);
  if (hook === "kill") return atLeast ? foes * chance * 0.8 : 1.2;
  if (hook === "struck") return turns * foes * 0.5;
  return rolls * (hook === "interrupt" ? bet("risky").chance * 0.22 : 0.06);
}

/** By Poisson's law. */
function chanceWithin(mean: number, { atLeast = 0, atMost = 60 }: Wager): number {
  let [term, total] = [Math.exp(-mean), 0];
  for (let count = 0; count <= atMost; term *= mean / ++count) if (count >= atLeast) total += term;
  return total;
}

export function pickWager(content: Content, view: View): Command {
  const returnOf = ({ id, stake = 1, payout = 0, foes = [] }: OfferView): number => {
    const wager = entry(content.wagers, id);
    return (chanceWithin(expectedCount(content, view, wager, foes.length), wager) * payout) / stake;
  };
  const offer = must(best(view.choices, returnOf));
  return returnOf(offer) > MARGIN && healthOf(view) > 0.5 ? { type: "choose", n: offer.n } : { type: "leave" };
}

/** Gold is worth more than a roll only in a fight that is already won. */
export function answerCrowd({ pausedBattle, choices: [offer] }: View): Command {
  return pausedBattle?.trivial || (offer?.blow?.chance ?? 0) < 25 ? { type: "leave" } : { type: "choose", n: 1 };
}
