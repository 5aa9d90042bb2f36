import {
  type Content,
  type GearSlot,
  type HeroView,
  itemMark,
  type Sprite,
  MARK,
  type Totals,
  totalsWith,
  type View,
} from "../../core/index.js";
import { highestFirst, must } from "../../lib/index.js";
import { compareTotals, nameOf, type Voice } from "../../text/index.js";
import { type Color, type Line, padEnd, type Span } from "../app/index.js";
import { spriteOf } from "../art/index.js";
import { type GearTrait, gearTraits } from "../offers.js";
import { firstFitting, joined, type Session, span } from "../scene/index.js";
import { isSheltered } from "../upgrades.js";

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

export function relicLabel(say: Voice, id: string): Span[] {
  const rarity = say.content.relics.get(id)?.rarity ?? "common";
  return [{ text: `★ ${nameOf(say, "relics", id)}`, style: { fg: rarity, bold: true } }];
}

export function itemSprite(content: Content, id: string): Sprite | undefined {
  const kind = content.items.get(id)?.slot ?? (itemMark(content, id) === MARK.food ? "food" : "supply");
  return spriteOf(content, `item-${id}`) ?? spriteOf(content, `icon-${kind}`);
}

/** Each different item in the bag, and how many. */
export function stacksOf({ bag }: View): { id: string; count: number }[] {
  const ids = bag.map(({ id }) => id);
  return [...new Set(ids)].map((id) => ({ id, count: ids.filter((other) => other === id).length }));
}

export function sparesFor(content: Content, view: View, slot: GearSlot): string[] {
  return stacksOf(view).flatMap(({ id }) => (content.items.get(id)?.slot === slot ? [id] : []));
}

/** "Attack +12" and "Luck -1", each in the colour of its sign. */
export function changeSpans(say: Voice, before: Readonly<Totals>, after: Readonly<Totals>): Span[] {
  const all = compareTotals(say, before, after);
  const chief = all.filter(({ stat }) => !DERIVED.includes(stat));
  return (chief.length > 0 ? chief : all).map(({ label, change }) => ({
    text: `${label} ${change > 0 ? "+" : ""}${change}`,
    style: change > 0 ? "good" : "bad",
  }));
}

export type GearChange = Span & { of?: GearTrait["of"] };

/** All that changes for a hero who puts an item on, or with none empties a slot. Skills come first and effects last. */
export function gearChanges(say: Voice, hero: HeroView, id: string | null, emptied?: GearSlot): GearChange[] {
  const { t, content } = say;
  const slot = must(content.items.get(id ?? "")?.slot ?? emptied);
  const traits = gearTraits(say, hero, slot, id);
  const changes = [
    ...traits.filter(({ of }) => of === "skill"),
    ...changeSpans(say, hero.totals, totalsWith(content, hero, slot, id)),
    ...traits.filter(({ of }) => of === "effect"),
  ];
  return changes.length > 0 ? changes : [{ text: t("bag.no-change"), style: "dim" }];
}

/** Whole changes give way to a count of them, so that none is cut in half. A skill is the last to go, after a loss. */
export function fittingChanges({ t }: Voice, changes: readonly GearChange[], width: number): Line {
  const brief = changes.map((change) =>
    change.of === "effect"
      ? { ...change, text: t(change.style === "good" ? "bag.gains-effect.brief" : "bag.loses-effect.brief") }
      : change,
  );
  const order = highestFirst(brief, ({ of, style }) => 2 * Number(of === "skill") + Number(style === "bad"));
  const wordings = brief.map((_, dropped) => {
    const kept = order.slice(0, brief.length - dropped);
    const more = dropped > 0 && span(t("bag.more-changes", { n: dropped }), "dim");
    return joined([...brief.filter((change) => kept.includes(change)), more], "  ");
  });
  return firstFitting(width, [joined(changes, "  "), ...wordings, must(order[0])]);
}

const WORN_WIDTH = 20;
/** From this width, there is a column for what is worn now. */
const WITH_WORN = 56;

/** What the hero wears in the item's slot, what the item would change, and whether that would seldom matter. */
export function comparisonOf({ say, run }: Session, hero: HeroView, id: string, width: number): GearChange[] {
  const { t, content } = say;
  const slot = must(content.items.get(id)?.slot);
  const worn = hero.gear[slot];
  const name = worn === undefined ? t("bag.nothing") : nameOf(say, "items", worn);
  const isIdle = (slot === "shield" || slot === "armor") && isSheltered(run.view, hero);
  return [
    ...(width >= WITH_WORN ? [{ text: padEnd(name, WORN_WIDTH - 2), style: "dim" } as const] : []),
    ...gearChanges(say, hero, id),
    ...(isIdle ? [{ text: t("bag.sheltered"), style: "dim" } as const] : []),
  ];
}
