import { GEAR_SLOTS, type HeroView, type Totals } from "../../../core/index.js";
import { nameOf, type Voice } from "../../../text/index.js";
import { type Canvas, padEnd, widthOf } from "../../app/index.js";
import { drawVitals } from "../hud.js";
import { itemLabel, SLOT_GLYPHS } from "../items.js";

const TOTALS: readonly (readonly (keyof Totals)[])[] = [
  ["attack", "defence", "strategyPower", "resistance"],
  ["luck", "spd", "crit", "block"],
  ["atk", "cmd", "int"],
];
const SLOTS_WIDTH = 33;

export function drawSelection(row: Canvas): void {
  row.fill({ bg: "selection" });
  row.text(0, 0, ">", "accent");
  row.cursor(0, 0);
}

/** A hero's health, four slots and totals. `selected` is a slot's index. */
export function drawSheet(
  canvas: Canvas,
  say: Voice,
  hero: HeroView,
  selected: number,
  click: (slot: number) => void,
): void {
  const { t } = say;
  const top = canvas.region(1, 0, canvas.width - 2, 1);
  const nature = [t(`terms.troop.${hero.troop}`), ...hero.elements.map((id) => nameOf(say, "elements", id))];
  const experience = t("bag.experience", { exp: hero.exp, next: hero.expToLevel });
  top.region(drawVitals(top, say, hero), 0).line(0, `${experience}  ${nature.join(", ")}`, "dim");

  const labelWidth = Math.max(...GEAR_SLOTS.map((slot) => widthOf(t(`terms.slot.${slot}`)))) + 1;
  GEAR_SLOTS.forEach((slot, index) => {
    const row = canvas.region(0, index + 1, SLOTS_WIDTH - 1, 1);
    const worn = hero.gear[slot];
    if (index === selected) drawSelection(row);
    const x = row.text(1, 0, padEnd(t(`terms.slot.${slot}`), labelWidth), "dim");
    const empty = [{ text: `${SLOT_GLYPHS[slot]} `, style: slot }, t("bag.nothing")];
    row.region(x, 0).line(0, worn === undefined ? empty : itemLabel(say, worn), "dim");
    row.onClick(() => click(index));
  });

  const width = Math.floor((canvas.width - SLOTS_WIDTH) / TOTALS.length);
  const widths = [width + 2, width - 2, width + 1];
  TOTALS.reduce((left, stats, column) => {
    const area = canvas.region(left, 1, Math.min(20, (widths[column] ?? 0) - 2));
    stats.forEach((stat, y) => {
      area.line(y, t(`terms.stat.${stat}`), "dim");
      area.line(y, `${Math.round(hero.totals[stat])}${stat === "crit" ? "%" : ""}`, "strong", "right");
    });
    return left + (widths[column] ?? 0);
  }, SLOTS_WIDTH);
}
