import { GEAR_SLOTS, type HeroView, type Totals } from "../../../core/index.js";
import { commas, nameOf, type Voice } from "../../../text/index.js";
import { type Canvas, type Line, padEnd, type Span, spansOf, widthOf, wrap } from "../../app/index.js";
import { drawSprite, SPRITE, unitSprite } from "../../art/index.js";
import { flow, isLarge, isNarrow } from "../../widgets/index.js";
import { itemLabel, SLOT_GLYPHS } from "../items.js";
import { vitalsOf } from "../roster.js";

const TOTALS: readonly (readonly (keyof Totals)[])[] = [
  ["attack", "defence", "strategyPower", "resistance"],
  ["luck", "spd", "crit", "block"],
  ["atk", "cmd", "int"],
];
const SLOTS_WIDTH = 33;
const VITALS_WIDTH = 42;
const TOTALS_WIDTH = 44;

/** A place in a grid, after the cursor's column. `marks` are kept when the label is cut; a second row takes what the first cannot. */
export function drawCell(cell: Canvas, label: Line, isSelected: boolean, marks: readonly Span[] = []): void {
  if (isSelected) {
    cell.fill({ bg: "selection" });
    cell.text(0, 0, ">", "accent");
    cell.cursor(0, 0);
  }
  const text = cell.region(1, 0);
  const [first = [], ...rest] = text.height > 1 ? wrap([...spansOf(label), ...marks], text.width) : [];
  if (text.height === 1) return void text.text(text.region(0, 0, text.width - widthOf(marks)).line(0, label), 0, marks);
  text.line(0, first);
  text.region(2, 1).line(
    0,
    rest.flatMap((row, at) => (at > 0 ? [{ text: " " }, ...row] : row)),
  );
}

function valueOf(hero: HeroView, stat: keyof Totals): string {
  return `${Math.round(hero.totals[stat])}${stat === "crit" ? "%" : ""}`;
}

export function totalsOf({ t }: Voice, hero: HeroView, stats = TOTALS.flat()): Line[] {
  return stats.map((stat) => [
    { text: `${t(`terms.stat.${stat}`)} `, style: "dim" },
    { text: valueOf(hero, stat), style: "strong" },
  ]);
}

/** A hero's health and four slots. `selected` is a slot's index. Says whether there was room for the totals. */
export function drawSheet(
  area: Canvas,
  say: Voice,
  hero: HeroView,
  selected: number,
  click: (slot: number) => void,
): boolean {
  const { t } = say;
  const [narrow, large] = [isNarrow(area), isLarge(area)];
  if (large) drawSprite(area.region(2, 1, SPRITE.big.width, SPRITE.big.height), unitSprite(say.content, hero));
  const canvas = large ? area.region(SPRITE.big.width + 4, 1) : area;
  const top = canvas.region(1, 0, canvas.width - 2, 1);
  const nature = commas(t(`terms.troop.${hero.troop}`), ...hero.elements.map((id) => nameOf(say, "elements", id)));
  const more = `  ${nature}`;
  const hasMore = top.width >= VITALS_WIDTH + widthOf(more);
  top.line(0, [
    ...vitalsOf(say, hero, top.width - (hasMore ? widthOf(more) : 0), "experience"),
    { text: hasMore ? more : "", style: "dim" },
  ]);

  const labelWidth = Math.max(...GEAR_SLOTS.map((slot) => widthOf(t(`terms.slot.${slot}`)))) + 1;
  const [first, step] = large ? [2, 2] : [1, 1];
  const slotsWidth = SLOTS_WIDTH + (large ? 6 : 0);
  GEAR_SLOTS.forEach((slot, index) => {
    const half = canvas.width >> 1;
    const cell = narrow
      ? canvas.region((index >> 1) * half, 1 + (index % 2) * 2, half, 2)
      : canvas.region(0, first + index * step, Math.min(canvas.width, slotsWidth - 1), 1);
    const worn = hero.gear[slot];
    const name = t(`terms.slot.${slot}`);
    const empty: Span[] = [
      { text: `${SLOT_GLYPHS[slot]} `, style: slot },
      { text: narrow ? `${name}: ${t("bag.nothing")}` : t("bag.nothing"), style: "dim" },
    ];
    const heading: Span = { text: narrow ? "" : padEnd(name, labelWidth), style: "dim" };
    drawCell(cell, [heading, ...(worn === undefined ? empty : itemLabel(say, worn))], index === selected);
    cell.onClick(() => click(index));
  });

  if (narrow) {
    const room = canvas.region(1, 5, canvas.width - 2);
    const rows = flow(totalsOf(say, hero, TOTALS.slice(0, 2).flat()), room.width);
    if (rows.length > room.height) return false;
    rows.forEach((row, y) => room.text(0, y, row));
    return true;
  }
  if (canvas.width < slotsWidth + TOTALS_WIDTH) return false;
  const width = Math.min(22, Math.floor((canvas.width - slotsWidth) / TOTALS.length));
  const widths = [width + 2, width - 2, width + 1];
  TOTALS.reduce((left, stats, column) => {
    const table = canvas.region(left, first, (widths[column] ?? 0) - (large ? 4 : 2));
    stats.forEach((stat, y) => {
      table.line(y * step, t(`terms.stat.${stat}`), "dim");
      table.line(y * step, valueOf(hero, stat), "strong", "right");
    });
    return left + (widths[column] ?? 0);
  }, slotsWidth);
  return true;
}
