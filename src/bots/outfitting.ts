import {
  type Command,
  type Content,
  type Effect,
  type EffectAction,
  entry,
  FRONT_ROW,
  type HeroView,
  type Item,
  type View,
} from "../core/index.js";
import { best, getOrCreate, highestFirst, sum } from "../lib/index.js";
import type { BotStyle } from "./bot.js";

/** What makes a bot with a favourite build pass over better plain gear. */
const LOYALTY = 0.2;
/** A gain too small to be worth a command. */
const NO_GAIN = 0.005;

/** Judges gear as a share of a hero's whole strength. Its yardsticks ignore what is worn, so two items never trade places for ever. */
export class Outfitter {
  private readonly known = new Map<string, number[]>();

  constructor(
    private readonly content: Content,
    private readonly habits: BotStyle,
  ) {}

  /** The hero who would gain most from an item, and how much. */
  bestWearer(party: readonly HeroView[], id: string): { hero: HeroView; gain: number } | undefined {
    const { slot } = entry(this.content.items, id);
    if (!slot) return undefined;
    let found: { hero: HeroView; gain: number } | undefined;
    for (const hero of party) {
      const worn = hero.gear[slot];
      const gain = this.worth(hero, id) - (worn === undefined ? 0 : this.worth(hero, worn));
      if (gain > (found?.gain ?? NO_GAIN)) found = { hero, gain };
    }
    return found;
  }

  /** Wears anything better, makes room in a full bag, and puts the sturdiest in front. */
  chore(view: View): Command | undefined {
    for (const { id } of view.bag) {
      const wearer = this.bestWearer(view.party, id);
      if (wearer) return { type: "equip", item: id, hero: wearer.hero.id };
    }
    if (view.bag.length >= this.content.rules.loot.bagSize && view.choice !== "shop") {
      const junk = best(
        view.bag.map(({ id }) => entry(this.content.items, id)),
        (item) => (item.slot ? 0 : -10_000) - item.price,
      );
      if (junk) return { type: "drop", item: junk.id };
    }
    return formUp(view.party);
  }

  private worth(hero: HeroView, id: string): number {
    const worths = getOrCreate(this.known, id, () => []);
    // Only the level matters, and whether the hero casts.
    return (worths[hero.level * 2 + Number(hero.troop === "strategist")] ??= this.judge(
      entry(this.content.items, id),
      hero,
    ));
  }

  private judge({ stats = {}, effects = [], build, skill }: Item, { level, troop }: HeroView): number {
    const { atk = 0, int = 0, cmd = 0, spd = 0, luck = 0, weapon = 0, armor = 0, strategy = 0 } = stats;
    const casts = troop === "strategist";
    const power = (casts ? int * 3 + strategy : atk * 3 + weapon) / (25 + 10 * level);
    const toughness = (armor + cmd * 2) / (320 + 3 * level) + (cmd * 50) / (650 + 32 * level);
    const tricks = sum(effects, (effect) => judgeEffect(effect, casts)) + (skill !== undefined && !casts ? 0.13 : 0);
    const worth = power + toughness * (casts ? 0.5 : 0.9) + luck * 0.016 + spd * 0.005 + tricks;
    return worth + (build !== undefined && build === this.habits.build && power + tricks > 0 ? LOYALTY : 0);
  }
}

function judgeEffect(effect: Effect, casts: boolean): number {
  const suits = (damage: string | undefined): boolean => damage === undefined || (damage === "strategy") === casts;
  switch (effect.type) {
    case "deal":
      return suits(effect.damage ?? "physical") ? (effect.percent / 100) * (effect.when ? 0.35 : 1) : 0;
    case "take":
      return (-effect.percent / 100) * (effect.when ? 0.3 : 0.8);
    case "on":
      if (effect.hook === "hit" && !suits(effect.when?.damage)) return 0;
      return sum(effect.deeds, (deed) => (judgeDeed(deed, effect) * (deed.chance ?? 100)) / 100);
    default:
      return 0.02;
  }
}

function judgeDeed({ type }: EffectAction, { hook, when }: Extract<Effect, { type: "on" }>): number {
  if (type === "block") return 0.15;
  return type === "afflict" && hook === "hit" && !when?.risk ? 0.22 : 0.06;
}

/** Those who can only fight from the front stand there; the sturdiest of the rest fill it, to share the blows. */
function formUp(party: readonly HeroView[]): Command | undefined {
  if (party.length === 1 || party.every(({ slot }) => slot < FRONT_ROW)) return undefined;
  const claim = (hero: HeroView): number => (hero.troop === "strategist" ? 0 : hero.troop === "archer" ? 1 : 2);
  const front = highestFirst(party, claim).slice(0, FRONT_ROW);
  const misplaced = front.find(({ slot }) => slot >= FRONT_ROW);
  const slot = [0, 1, 2].find((each) => front.every((hero) => hero.slot !== each));
  return misplaced && slot !== undefined ? { type: "place", hero: misplaced.id, slot } : undefined;
}
