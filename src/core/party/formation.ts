import type { Game } from "../game.js";
import type { Content, RunState, Synergy, Unit } from "../model/index.js";

export function heroById(state: RunState, id: string | undefined): Unit | undefined {
  return state.party.find((hero) => hero.id === id);
}

/** Whoever stood in the slot takes the hero's old one. */
export function place(game: Game, hero: Unit, slot: number): void {
  const other = game.state.party.find((unit) => unit.slot === slot);
  if (other) other.slot = hero.slot;
  hero.slot = slot;
  game.events.push({ type: "place", hero: hero.id, slot });
}

/** The synergies that these heroes make, each with those who make it. */
export function synergiesOf(content: Content, heroes: readonly Unit[]): { id: string; members: Unit[] }[] {
  const found = [];
  for (const synergy of content.synergies.values())
    if (isMade(synergy, heroes))
      found.push({ id: synergy.id, members: heroes.filter((hero) => belongs(hero, synergy)) });
  return found;
}

function belongs({ kind, troop }: Unit, synergy: Synergy): boolean {
  return synergy.heroes ? kind !== null && synergy.heroes.includes(kind) : troop === synergy.troop;
}

function isMade(synergy: Synergy, heroes: readonly Unit[]): boolean {
  if (synergy.heroes) return synergy.heroes.every((kind) => heroes.some((hero) => hero.kind === kind));
  return heroes.filter((hero) => belongs(hero, synergy)).length >= (synergy.count ?? 1);
}
