import type { HeroView } from "../../core/index.js";
import { unitNames, type Voice } from "../../text/index.js";
import { type Line, padEnd, padStart, type Span, spansOf, widthOf } from "../app/index.js";
import { filledCells, healthColor } from "../canvas/index.js";
import type { Session } from "../scene/index.js";
import { flow, type Lines } from "../widgets/index.js";

const LONGEST_BAR = 16;

/** Each hero's name, and beside it some parts, which are given the columns that are left. */
export function heroRows({ say, run }: Session, partsOf: (hero: HeroView, width: number) => readonly Line[]): Lines {
  const { party } = run.view;
  const names = unitNames(say, run.view);
  const indent = Math.max(...party.map(({ id }) => widthOf(names(id)))) + 2;
  return (width) =>
    party.flatMap((hero) =>
      flow(partsOf(hero, width - indent), width - indent).map((row, y): Line => [
        { text: padEnd(y === 0 ? names(hero.id) : "", indent), style: "hero" },
        ...spansOf(row),
      ]),
    );
}

/** HP, after as much of a bar and the level as there is room for. */
export function vitalsOf({ t }: Voice, { level, hp, maxHp }: HeroView, width: number): Span[] {
  const figures = padStart(`${hp}/${maxHp}`, 9);
  const rank = width >= 24 ? padEnd(t("run.level", { level }), 6) : "";
  const room = Math.min(LONGEST_BAR, width - widthOf([rank, figures]) - 1);
  const bar = room < 4 ? 0 : room;
  const filled = filledCells(hp, maxHp, bar);
  return [
    { text: rank, style: "dim" },
    { text: "▇".repeat(filled), style: healthColor(hp, maxHp) },
    { text: "░".repeat(bar - filled), style: "faint" },
    { text: bar > 0 ? ` ${figures}` : figures },
  ];
}
