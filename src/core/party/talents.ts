import { entry, type ReadonlyGame } from "../game.js";
import type { Content, Talent, Unit } from "../model/index.js";
import { keepingHpShare } from "../units/index.js";

/** As many skills as the battle's menu has room for. */
const MOST_ACTIVES = 6;

export function canLearn(content: Content, hero: Unit, { id, hero: kind, learns, replaces }: Talent): boolean {
  if (hero.kind !== kind || hero.talents.includes(id)) return false;
  if (learns !== undefined && hero.skills.includes(learns)) return false;
  if (replaces !== undefined) return hero.skills.includes(replaces);
  const actives = hero.skills.filter((skill) => entry(content.skills, skill).kind !== "passive");
  return learns === undefined || actives.length < MOST_ACTIVES;
}

export function learnerOf({ content, state }: ReadonlyGame, id: string): Unit | undefined {
  return state.party.find((hero) => canLearn(content, hero, entry(content.talents, id)));
}

export function learn(game: Pick<ReadonlyGame, "content" | "state">, hero: Unit, id: string): void {
  const { learns, replaces } = entry(game.content.talents, id);
  keepingHpShare(game, hero, () => {
    hero.talents = [...hero.talents, id];
    if (learns === undefined || hero.skills.includes(learns)) return;
    const at = hero.skills.indexOf(replaces ?? "");
    hero.skills = at < 0 ? [...hero.skills, learns] : hero.skills.with(at, learns);
  });
}
