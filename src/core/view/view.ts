import type { ReadonlyGame } from "../game.js";
import type {
  Choice,
  Content,
  HeroView,
  Offer,
  OfferView,
  RunState,
  StageKind,
  Tally,
  Unit,
  View,
} from "../model/index.js";
import { synergiesOf } from "../party/index.js";
import { modeOf, newRecruit } from "../run/index.js";
import { isStanding } from "../units/index.js";
import { stageOf } from "../world/index.js";
import { battleView } from "./battle.js";
import { floorView, recruitsBehind } from "./floor.js";
import { heroView } from "./units.js";

/** Lists what the player knows, field by field, so that nothing hidden can slip in with something else. */
export function viewOf(content: Content, state: RunState): View {
  const game = { content, state };
  const { dungeon, floor, areaLevel } = stageOf(game);
  const { belly, tally, party } = state;
  const choice = state.choices.length > 0 ? state.choices[0] : undefined;
  const { position, map, terrain, lit, gates, traps, spentTraps, items, packs, shots, confused, explored } =
    floorView(game);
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
    bag: bagView(state.bag),
    party: partyView(content, party),
    synergies: synergiesIn(game),
    position,
    map,
    terrain,
    lit,
    gates,
    traps,
    spentTraps,
    items,
    packs,
    shots,
    confused,
    explored,
    choice: choice?.kind ?? null,
    choices: choice ? offersView(game, choice) : [],
    battle: state.battle && battleView(game),
    clears: state.clears.slice(),
    tally: copyOfTally(tally),
  };
}

function bagView(bag: readonly string[]): View["bag"] {
  const items: View["bag"] = Array(bag.length);
  for (let index = 0; index < bag.length; index++) items[index] = { id: bag[index] as string };
  return items;
}

function partyView(content: Content, party: readonly Unit[]): HeroView[] {
  const heroes = Array<HeroView>(party.length);
  for (let index = 0; index < party.length; index++) heroes[index] = heroView(content, party[index] as Unit);
  return heroes;
}

function offersView(game: ReadonlyGame, { offers }: Choice): OfferView[] {
  return offers.map((offer) => offerView(game, offer));
}

function copyOfTally({ actions, battles, kills, bestHit, rolls, landed }: Tally): Tally {
  const counts = ({ safe, normal, risky }: Tally["rolls"]): Tally["rolls"] => ({ safe, normal, risky });
  return { actions, battles, kills, bestHit, rolls: counts(rolls), landed: counts(landed) };
}

function synergiesIn({ content, state }: ReadonlyGame): string[] {
  if (!state.battle) return synergiesOf(content, state.party.filter(isStanding)).map(({ id }) => id);
  const ids: string[] = [];
  for (const hero of state.party) for (const id of hero.synergies) if (!ids.includes(id)) ids.push(id);
  return ids;
}

function offerView(game: ReadonlyGame, offer: Offer): OfferView {
  const { n, kind, id, price } = offer;
  if (kind === "gate") return { n, kind, id, recruits: recruitsBehind(game, id as StageKind) };
  if (kind === "hero") return { n, kind, id, hero: heroView(game.content, newRecruit(game, id)) };
  if (kind === "heal") return { n, kind, id, heal: game.content.rules.rest.heal };
  return price === undefined ? { n, kind, id } : { n, kind, id, price };
}
