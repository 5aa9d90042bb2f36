// Which gear to suggest, and for whom: on screen and in line mode alike.

import { Outfitter } from "../bots/index.js";
import { type Content, FRONT_ROW, type HeroView, type View } from "../core/index.js";
import { best, getOrCreate } from "../lib/index.js";

export interface Upgrade {
  item: string;
  hero: HeroView;
  gain: number;
}

/** Each remembers what it has judged. */
const outfitters = new WeakMap<Content, Outfitter>();

/** Few blows reach the back row while anyone stands in front of it. */
export function isSheltered({ party }: View, hero: HeroView): boolean {
  return hero.slot >= FRONT_ROW && party.some(({ slot }) => slot < FRONT_ROW);
}

/** The hero who stands to gain most from an item. Armor goes to those who are struck first, and a shield to them alone. */
export function upgradeWith(content: Content, view: View, item: string): Upgrade | undefined {
  const outfitter = getOrCreate(outfitters, content, () => new Outfitter(content, {}));
  const slot = content.items.get(item)?.slot;
  const exposed = view.party.filter((hero) => !isSheltered(view, hero));
  const first = slot === "shield" || slot === "armor" ? outfitter.bestWearer(exposed, item) : undefined;
  const wearer = first ?? (slot === "shield" ? undefined : outfitter.bestWearer(view.party, item));
  return wearer && { item, hero: wearer.hero, gain: wearer.gain };
}

export function bestUpgrade(content: Content, view: View): Upgrade | undefined {
  const upgrades = view.bag.map(({ id }) => upgradeWith(content, view, id)).filter((upgrade) => upgrade !== undefined);
  return best(upgrades, ({ gain }) => gain);
}
