import type { Game } from "../game.js";
import type { Content, RunState, Unit } from "../model/index.js";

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
  for (const { id, troop, count, heroes: named } of content.synergies.values()) {
    const members = heroes.filter((hero) =>
      named ? hero.kind !== null && named.includes(hero.kind) : hero.troop === troop,
    );
    const size = named ? new Set(members.map((hero) => hero.kind)).size : members.length;
    if (size >= (named?.length ?? count ?? 1)) found.push({ id, members });
  }
  return found;
}
