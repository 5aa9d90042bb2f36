// The chance that `skilled` would win from a position between battles, without playing it out.

import { type Content, entry, packGold, roundsOf, sellPrice, type View } from "../../core/index.js";
import { best, must, sum } from "../../lib/index.js";
import { healthOf, larderOf } from "../condition.js";
import { type Features, logistic, type Model, MODEL, type Par, type Power, weighed } from "./model.js";
import { partyFeatures, powerFrom } from "./power.js";

/** Where a run stands once its present stage is done. A boss that is yet to be fought counts as the next stage. */
export interface Place {
  /** Names its row of `Model.par`. */
  key: string;
  dungeon: string;
  isDescent: boolean;
  /** Null until the round has opened. */
  boss: string | null;
  /** The share of the round that lies before the boss, and the rounds after this one. */
  left: number;
  rounds: number;
  /** The game's numbers now, as a share of those at the round's boss. A lead in levels or gear shrinks by as much. */
  grown: number;
  /** The kind of stage that is just done. */
  after: string;
  canRest: boolean;
  rank: number;
}

/** `potions` is in shares of the party's max HP, `larder` in turns and `gold` in packs' worth. */
export interface Supplies {
  potions: number;
  larder: number;
  gold: number;
}

/** All that the chance follows from. */
export interface Position {
  place: Place;
  /** How far the party is above par. */
  lead: Par;
  health: number;
  supplies: Supplies;
}

export function placeOf(content: Content, view: View): Place {
  const { route, rank } = view;
  const { next } = entry(content.dungeons, view.dungeon);
  const isPast = view.clears.includes(view.dungeon) && next !== undefined;
  const dungeon = entry(content.dungeons, isPast ? next : view.dungeon);
  const here = route.find(({ status }) => status === "here");
  const last = Math.max(1, route.at(-1)?.step ?? 1);
  const step = isPast || view.turn === 0 ? -1 : Math.min(last - 1, here?.step ?? view.floor - 1);
  return {
    key: `${dungeon.id} ${step + 1}`,
    dungeon: dungeon.id,
    isDescent: dungeon.layout === "descent",
    boss: isPast ? null : view.boss,
    left: (last - 1 - (view.turn === 0 && view.floor > 1 ? view.floor - 2 : step)) / last,
    rounds: roundsOf(content, dungeon.id).length - 1,
    grown: (view.stage + 1) / (view.stage + 1 + (isPast ? dungeon.floors : dungeon.floors - view.floor)),
    after: view.turn === 0 || view.stageKind === "boss" ? "none" : view.stageKind,
    canRest: here?.next.some((place) => ["rest", "camp"].includes(must(route[place]).kind)) ?? false,
    rank,
  };
}

export function suppliesOf(content: Content, view: View): Supplies {
  const healingOf = ({ id }: { id: string }): number => {
    const { use } = entry(content.items, id);
    const percent = sum(use?.deeds ?? [], (deed) =>
      (deed.type === "heal" || deed.type === "revive") && deed.amount.of === "maxHp" ? deed.amount.percent : 0,
    );
    return percent / 100 / (use?.on === "party" ? 1 : Math.max(3, view.party.length));
  };
  const spare = sum(view.bag, ({ id }) => (entry(content.items, id).slot ? sellPrice(content, id) : 0));
  return {
    potions: sum(view.bag, healingOf),
    larder: larderOf(content, view),
    gold: (view.gold + spare) / packGold(content, view),
  };
}

export function growthOf({ party, relics }: View): Omit<Par, keyof Power> {
  const level = sum(party, (hero) => hero.level + hero.exp / hero.expToLevel) / party.length;
  return { level: Math.log(level), heroes: Math.log(party.length), relics: relics.length };
}

/** A pack's dungeon is held against the game's own parties of the same level. */
export function leadOver({ par }: Pick<Model, "par">, { key }: Place, party: Par): Par {
  const mean = par[key] ?? best(Object.values(par), ({ level }) => -Math.abs(level - party.level)) ?? party;
  return {
    stats: party.stats - mean.stats,
    build: party.build - mean.build,
    level: party.level - mean.level,
    heroes: party.heroes - mean.heroes,
    relics: party.relics - mean.relics,
  };
}

export function positionOf(content: Content, view: View): Position {
  const place = placeOf(content, view);
  const party = { ...powerFrom(MODEL, partyFeatures(content, view)), ...growthOf(view) };
  return { place, lead: leadOver(MODEL, place, party), health: healthOf(view), supplies: suppliesOf(content, view) };
}

/** A name that starts with + can only help, and the fit holds its weight to that. */
export function roundFeatures({ place, lead, health, supplies }: Position): Features {
  const { left, dungeon, isDescent, grown } = place;
  const [near, rank, wounds] = [1 - left, place.rank / 10, health - 1];
  const hunger = Math.min(0, supplies.larder / 120 - 1);
  return {
    one: 1,
    [`in:${dungeon}`]: 1,
    [`left:${dungeon}`]: left,
    [`rank:${dungeon}`]: rank,
    [`boss:${place.boss}`]: place.boss === null ? 0 : 1,
    left,
    squared: left * left,
    last: Number(left === 0),
    rank,
    rankSquared: rank * rank,
    rankLeft: rank * left,
    "+statsNear": lead.stats * near * grown,
    "+statsFar": lead.stats * left * grown,
    "+buildNear": lead.build * near,
    "+buildFar": lead.build * left,
    // Levels, heroes and relics that are missing now come later, so a lead in their number is worth less than its power.
    level: lead.level * left * grown,
    heroes: lead.heroes * left * grown,
    heroesFar: lead.heroes * left,
    heroesNear: lead.heroes * near,
    relics: lead.relics * left,
    [`after:${place.after}`]: 1,
    "+health": wounds,
    "+healthNear": wounds * near * near,
    "+healthLast": left === 0 ? wounds : 0,
    "+healthLow": place.canRest ? 0 : Math.min(0, health - 0.6),
    "+healthNoRest": place.canRest ? 0 : wounds,
    "+potions": Math.sqrt(supplies.potions + 0.1),
    "+food": hunger * left,
    "+foodBelow": isDescent ? Math.min(0, supplies.larder / 250 - 1) * left : 0,
    "+gold": Math.sqrt((supplies.gold * grown) / 10 + 1),
  };
}

export function laterFeatures({ place, lead, supplies }: Position): Features {
  const { left, rounds } = place;
  const rank = place.rank / 10;
  const grown = place.grown / (rounds + 1);
  const soon = rounds === 1 ? 1 - left / 2 : 0;
  return {
    one: 1,
    rounds: rounds - 1,
    left,
    rank,
    rankSquared: rank * rank,
    rankRounds: rank * (rounds - 1),
    "+stats": lead.stats * grown,
    "+statsSoon": lead.stats * soon * grown,
    "+build": lead.build,
    "+buildSoon": lead.build * soon,
    level: lead.level * grown,
    heroes: lead.heroes * grown,
    heroesAll: lead.heroes,
    relics: lead.relics,
    [`after:${place.after}`]: 1,
    "+potions": Math.sqrt(supplies.potions + 0.1),
    "+gold": Math.sqrt((supplies.gold * grown) / 10 + 1),
  };
}

export function chanceAt(position: Position, model: Pick<Model, "round" | "later"> = MODEL): number {
  const later = position.place.rounds === 0 ? 1 : logistic(weighed(model.later, laterFeatures(position)));
  return logistic(weighed(model.round, roundFeatures(position))) * later;
}

/** The same position, if the party were stronger by this much than the model takes it to be. */
export function stronger(position: Position, by: number): Position {
  return { ...position, lead: { ...position.lead, build: position.lead.build + by } };
}

/**
 * One position's chance less another's, if its lead in power were larger by this much. The change goes where they differ:
 * a recruit's strength, unlike a relic's, is soon made up for.
 */
export function chanceGap(one: Position, other: Position, by: number): number {
  const gap = (part: keyof Par): number => one.lead[part] - other.lead[part];
  const step = by / 2 / (Math.abs(gap("stats")) + Math.abs(gap("build")));
  const moved = ({ lead, ...rest }: Position, share: number): number =>
    chanceAt({
      ...rest,
      lead: {
        ...lead,
        stats: lead.stats + share * Math.abs(gap("stats")),
        build: lead.build + share * Math.abs(gap("build")),
        heroes: lead.heroes + share * Math.abs(gap("heroes")),
      },
    });
  return moved(one, step) - moved(other, -step);
}

/** From 0 to 1, for a view outside battle. */
export function chanceOf(content: Content, view: View): number {
  return view.outcome ? Number(view.outcome === "won") : chanceAt(positionOf(content, view));
}
