import { Outfitter } from "../../bots/index.js";
import {
  type Content,
  type GearSlot,
  type HeroView,
  itemMark,
  MARK,
  type Totals,
  totalsWith,
  type View,
} from "../../core/index.js";
import { best, getOrCreate } from "../../lib/index.js";
import { compareTotals, nameOf, type Voice } from "../../text/index.js";
import { type Canvas, type Color, type Span, widthOf } from "../app/index.js";

export const SLOT_GLYPHS: Record<GearSlot, string> = { weapon: "▲", shield: "●", armor: "■", accessory: "◆" };

/** They follow from the other totals, and would crowd them out of a row. */
const DERIVED: readonly (keyof Totals)[] = ["block", "resistance", "crit"];

/** As it lies on a floor. */
export function itemGlyph(content: Content, id: string): { text: string; style: Color } {
  const text = itemMark(content, id);
  const style = content.items.get(id)?.slot ?? (text === MARK.gold ? "gold" : text === MARK.food ? "food" : "item");
  return { text, style };
}

/** Its slot's sign, then its name in its rarity's colour. */
export function itemLabel(say: Voice, id: string): Span[] {
  const item = say.content.items.get(id);
  const { text, style } = itemGlyph(say.content, id);
  return [
    { text: `${item?.slot ? SLOT_GLYPHS[item.slot] : text} `, style },
    { text: nameOf(say, "items", id), style: item?.rarity },
  ];
}

/** Each different item in the bag, and how many. */
export function stacksOf({ bag }: View): { id: string; count: number }[] {
  const ids = bag.map(({ id }) => id);
  return [...new Set(ids)].map((id) => ({ id, count: ids.filter((other) => other === id).length }));
}

export function sparesFor(content: Content, view: View, slot: GearSlot): string[] {
  return stacksOf(view).flatMap(({ id }) => (content.items.get(id)?.slot === slot ? [id] : []));
}

export interface Upgrade {
  item: string;
  hero: HeroView;
  gain: number;
}

/** Each remembers what it has judged. */
const outfitters = new WeakMap<Content, Outfitter>();

/** The hero who stands to gain most from an item, as the built-in player would judge it. */
export function upgradeWith(content: Content, view: View, item: string): Upgrade | undefined {
  const wearer = getOrCreate(outfitters, content, () => new Outfitter(content, {})).bestWearer(view.party, item);
  return wearer && { item, hero: wearer.hero, gain: wearer.gain };
}

export function bestUpgrade(content: Content, view: View): Upgrade | undefined {
  const upgrades = view.bag.map(({ id }) => upgradeWith(content, view, id)).filter((upgrade) => upgrade !== undefined);
  return best(upgrades, ({ gain }) => gain);
}

/** "Attack +12  Luck -1", each in the colour of its sign. */
export function changeSpans(say: Voice, before: Readonly<Totals>, after: Readonly<Totals>): Span[] {
  const all = compareTotals(say, before, after);
  const chief = all.filter(({ stat }) => !DERIVED.includes(stat));
  return (chief.length > 0 ? chief : all).map(({ label, change }) => ({
    text: `${label} ${change > 0 ? "+" : ""}${change}  `,
    style: change > 0 ? "good" : "bad",
  }));
}

const WORN_WIDTH = 20;

/** What the hero wears in the item's slot, and what the item would change. */
export function drawComparison(row: Canvas, say: Voice, hero: HeroView, id: string): void {
  const { t, content } = say;
  const item = content.items.get(id);
  if (!item?.slot) return;
  const wornId = hero.gear[item.slot];
  const worn = wornId === undefined ? undefined : content.items.get(wornId);
  row.region(0, 0, WORN_WIDTH - 1).line(0, worn ? nameOf(say, "items", worn.id) : t("bag.nothing"), "dim");
  const changes = changeSpans(say, hero.totals, totalsWith(content, hero, item.slot, id));
  const room = row.region(WORN_WIDTH, 0);
  const effect = wornId === id ? [] : effectChange(say, Boolean(item.effects?.length), Boolean(worn?.effects?.length));
  if (changes.length + effect.length === 0) return void room.line(0, t("bag.no-change"), "dim");
  // Whole changes give way, from the last, so that no number is cut in half and an effect is never missed.
  const worded = (kept: number): Span[] => {
    const more: Span = { text: `${t("bag.more-changes", { n: changes.length - kept })}  `, style: "dim" };
    const spans = [...changes.slice(0, kept), ...(kept < changes.length ? [more] : []), ...effect];
    return spans.map((span, index) => (index === spans.length - 1 ? { ...span, text: span.text.trimEnd() } : span));
  };
  let kept = changes.length;
  while (kept > 0 && widthOf(worded(kept)) > room.width) kept--;
  room.line(0, worded(kept));
}

function effectChange({ t }: Voice, gained: boolean, lost: boolean): Span[] {
  if (gained && lost) return [{ text: t("bag.swaps-effect"), style: "warning" }];
  if (gained) return [{ text: t("bag.gains-effect"), style: "good" }];
  return lost ? [{ text: t("bag.loses-effect"), style: "bad" }] : [];
}
