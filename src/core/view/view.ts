import { must } from "../../lib/index.js";
import { meterOf, purseGold, pursePoints } from "../battle/index.js";
import { entry, type ReadonlyGame } from "../game.js";
import type { Content, Detail, Offer, OfferView, RunState, StageKind, View } from "../model/index.js";
import { learnerOf, relicRefund, relicRoom, starvation, synergiesOf } from "../party/index.js";
import { modeOf, newRecruit, oddsOf, payoutOf, pointsOf, priceOf, restHeal, stakeOf } from "../run/index.js";
import { bent, isStanding } from "../units/index.js";
import { bossOf, boutAt, stageOf } from "../world/index.js";
import { battleView } from "./battle.js";
import { floorView } from "./floor.js";
import { missedOption } from "./forecast.js";
import { promiseOf, routeView } from "./route.js";
import { heroView } from "./units.js";

/** Lists what the player knows, field by field, so that nothing hidden can slip in with something else. */
export function viewOf(content: Content, state: RunState, detail: Detail = "full"): View {
  const game = { content, state };
  const { dungeon, floor, areaLevel } = stageOf(game);
  const { belly, tally, party } = state;
  const [choice] = state.choices;
  const { wager, battle: fight } = state;
  const battle = fight && battleView(game, detail);
  return {
    mode: modeOf(state),
    outcome: state.ending?.outcome ?? null,
    cause: state.ending?.cause ?? null,
    seed: state.seed,
    dungeon: dungeon.id,
    floor,
    stage: state.stage,
    stageKind: state.stageKind,
    areaLevel,
    rank: state.rank,
    score: pointsOf(state),
    twist: party[0]?.modifiers.find((id) => entry(content.modifiers, id).from === "twist") ?? null,
    boss: bossOf(state, dungeon),
    route: routeView(game, detail),
    turn: state.turn,
    belly,
    hunger: belly === 0 ? "starving" : belly <= content.rules.belly.warnAt ? "warning" : "fed",
    gold: state.gold,
    autoEat: state.autoEat,
    bag: state.bag.map((id) => ({ id })),
    party: party.map((hero) => heroView(content, hero)),
    synergies: synergiesIn(game),
    ...floorView(game, detail),
    choice: choice?.kind ?? null,
    choices: choice?.offers.map((offer) => offerView(game, offer, detail)) ?? [],
    event: choice?.event ?? null,
    incoming: state.choices[1]?.offers.find(({ n }) => n === choice?.making)?.id ?? null,
    battle: fight?.missed ? null : battle,
    pausedBattle: fight?.missed && battle ? { ...battle, options: [] } : null,
    relics: state.relics.map((relic) => ({ ...relic })),
    favour: {
      value: fight?.crowd?.favour ?? 0,
      max: meterOf(game),
      purse: fight?.crowd ? purseGold(game, pursePoints(game)) : null,
    },
    wager: wager && { ...wager, broken: wager.count > (entry(content.wagers, wager.id).atMost ?? Infinity) },
    limits: { relics: relicRoom(game), starvation: starvation(game), spikes: bent(game, "spikes", 100) / 100 },
    clears: state.clears.slice(),
    feats: state.feats.slice(),
    tally: { ...tally, rolls: { ...tally.rolls }, landed: { ...tally.landed } },
  };
}

function synergiesIn({ content, state }: ReadonlyGame): string[] {
  if (!state.battle) return synergiesOf(content, state.party.filter(isStanding)).map(({ id }) => id);
  return [...new Set(state.party.flatMap((hero) => hero.synergies))];
}

function offerView(game: ReadonlyGame, offer: Offer, detail: Detail): OfferView {
  const { content, state } = game;
  const { n, kind, id } = offer;
  if (offer.price !== undefined) return { n, kind, id, price: priceOf(game, offer) };
  switch (kind) {
    case "gate":
      return { n, kind, id, ...promiseOf(game, id as StageKind, detail) };
    case "hero":
      return { n, kind, id, hero: heroView(content, newRecruit(game, id)) };
    case "heal":
      return { n, kind, id, heal: restHeal(game) };
    case "talent":
      return { n, kind, id, learner: learnerOf(game, id)?.id };
    case "relic":
      return state.choices[0]?.kind === "replace" ? { n, kind, id, refund: relicRefund(content, id) } : { n, kind, id };
    case "wager": {
      const { foes } = boutAt(game, stageOf(game), state.stageKind === "boss" ? "boss" : "elite");
      return { n, kind, id, stake: stakeOf(game), payout: payoutOf(game, id), foes };
    }
    case "reroll": {
      const worth =
        purseGold(game, pursePoints(game)) -
        purseGold(game, Math.min(pursePoints(game), state.battle?.crowd?.purse ?? 0));
      return { n, kind, id, blow: missedOption(game), worth };
    }
    case "event":
      return { n, kind, id, odds: oddsOf(game, must(state.choices[0]?.event), id) };
    case "item":
    case "modifier":
      return { n, kind, id };
  }
}
