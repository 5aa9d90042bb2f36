import { type Game, percentOf } from "../game.js";
import { type Content, type Percent, STATS, type Unit } from "../model/index.js";
import { heroStats, isForbidden, keepingHpShare, maxHpOf } from "../units/index.js";

export function expToLevel(content: Content, level: number): number {
  const { base, linear, quadratic, pivot } = content.rules.experience.curve;
  return Math.round(base + linear * (level - 1) + quadratic * (level - 1) * (level - pivot));
}

/** How much more experience a hero earns for being behind the stage's typical level. */
export function catchUpOf(content: Content, level: number, typicalLevel: number): Percent {
  const { maxPercent, percentPerLevel } = content.rules.experience.catchUp;
  return Math.min(maxPercent, Math.max(0, typicalLevel - level) * percentPerLevel);
}

/** Every hero gets all of it, and more while behind the stage's typical level. */
export function gainExperience(game: Game, amount: number, typicalLevel: number): void {
  if (amount <= 0) return;
  const { maxLevel } = game.content.rules.experience;
  const shareOf = (hero: Unit): number => percentOf(amount, 100 + catchUpOf(game.content, hero.level, typicalLevel));
  game.events.push({ type: "exp", amount: Math.min(...game.state.party.map(shareOf)) });
  for (const hero of game.state.party) {
    hero.exp += shareOf(hero);
    const before = hero.level;
    while (hero.level < maxLevel && hero.exp >= expToLevel(game.content, hero.level)) {
      hero.exp -= expToLevel(game.content, hero.level);
      levelUp(game, hero);
    }
    if (hero.level > before) game.events.push({ type: "level", hero: hero.id, level: hero.level });
  }
}

/** Adds the level's growth to what the hero has, which a scenario may have set by hand. */
function levelUp(game: Game, hero: Unit): void {
  const maxHp = maxHpOf(game, hero);
  if (hero.kind !== null) {
    const now = heroStats(game.content, hero.kind, hero.level);
    const next = heroStats(game.content, hero.kind, hero.level + 1);
    const base = { ...hero.base };
    for (const stat of STATS) base[stat] += next[stat] - now[stat];
    hero.base = base;
  }
  hero.level++;
  if (hero.hp > 0 && !isForbidden(game.content, hero, "heal")) hero.hp += maxHpOf(game, hero) - maxHp;
}

export function gainModifier(game: Game, id: string): void {
  for (const hero of game.state.party) keepingHpShare(game, hero, () => (hero.modifiers = [...hero.modifiers, id]));
  game.events.push({ type: "modifier", id });
}
