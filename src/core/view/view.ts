import type { ReadonlyGame } from "../game.js";
import type { Content, Detail, Offer, OfferView, RunState, StageKind, View } from "../model/index.js";
import { synergiesOf } from "../party/index.js";
import { modeOf, newRecruit } from "../run/index.js";
import { isStanding } from "../units/index.js";
import { stageOf } from "../world/index.js";
import { battleView } from "./battle.js";
import { floorView, recruitsBehind } from "./floor.js";
import { heroView } from "./units.js";

/** Lists what the player knows, field by field, so that nothing hidden can slip in with something else. */
export function viewOf(content: Content, state: RunState, detail: Detail = "full"): View {
  const game = { content, state };
  const { dungeon, floor, areaLevel } = stageOf(game);
  const { belly, tally, party } = state;
  const [choice] = state.choices;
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
    turn: state.turn,
    belly,
    hunger: belly === 0 ? "starving" : belly <= content.rules.belly.warnAt ? "warning" : "fed",
    gold: state.gold,
    autoEat: state.autoEat,
    bag: state.bag.map((id) => ({ id })),
    party: party.map((hero) => heroView(content, hero)),
    synergies: synergiesIn(game),
    ...floorView(game),
    choice: choice?.kind ?? null,
    choices: choice?.offers.map((offer) => offerView(game, offer)) ?? [],
    battle: state.battle && battleView(game, detail),
    clears: state.clears.slice(),
    tally: { ...tally, rolls: { ...tally.rolls }, landed: { ...tally.landed } },
  };
}

function synergiesIn({ content, state }: ReadonlyGame): string[] {
  if (!state.battle) return synergiesOf(content, state.party.filter(isStanding)).map(({ id }) => id);
  return [...new Set(state.party.flatMap((hero) => hero.synergies))];
}

function offerView(game: ReadonlyGame, offer: Offer): OfferView {
  const { n, kind, id, price } = offer;
  if (kind === "gate") return { n, kind, id, recruits: recruitsBehind(game, id as StageKind) };
  if (kind === "hero") return { n, kind, id, hero: heroView(game.content, newRecruit(game, id)) };
  if (kind === "heal") return { n, kind, id, heal: game.content.rules.rest.heal };
  return price === undefined ? { n, kind, id } : { n, kind, id, price };
}
