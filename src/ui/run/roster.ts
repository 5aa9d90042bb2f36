import type { HeroView } from "../../core/index.js";
import { describeWord, type Description, levelProgress, unitNames, type Voice } from "../../text/index.js";
import { type Line, padEnd, padStart, type Span, spansOf, widthOf } from "../app/index.js";
import { filledCells, healthColor } from "../canvas/index.js";
import { meant, type Session, span } from "../scene/index.js";
import { flow, type Lines } from "../widgets/index.js";

const LONGEST_BAR = 16;
const SHORTEST_BAR = 4;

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

/** What a level is, after how far this hero is from its next. */
export function levelMeaning(say: Voice, hero: HeroView, ...notes: string[]): () => Description[] {
  return () => {
    const about = describeWord(say, "level");
    return [{ ...about, facts: [`${levelProgress(say, hero)}.`, ...notes, ...about.facts] }];
  };
}

/** HP, after as much of the level, the experience and a bar as there is room for. `first` is the last to go. */
export function vitalsOf(say: Voice, hero: HeroView, width: number, first: "bar" | "experience" = "bar"): Span[] {
  const { t, content } = say;
  const { level, hp, maxHp, exp, expToLevel: next } = hero;
  const label = `${t("run.hp")} `;
  const figures = padStart(`${hp}/${maxHp}`, 9);
  const roomAfter = (text: string): number => width - widthOf([text, label, figures]) - 1;
  const rank = padEnd(t("run.level", { level }), 6);
  // As wide as it can get, so that the bars of a party line up.
  const earned = padEnd(t("bag.experience", { exp, next }), widthOf(t("bag.experience", { exp: next, next })) + 2);
  const standings = [...(level < content.rules.experience.maxLevel ? [rank + earned] : []), rank];
  const standing = standings.find((text) => roomAfter(text) >= (first === "bar" ? SHORTEST_BAR : -1)) ?? "";
  const room = Math.min(LONGEST_BAR, roomAfter(standing));
  const bar = room < SHORTEST_BAR ? 0 : room;
  const filled = filledCells(hp, maxHp, bar);
  return [
    meant(span(standing, "dim"), levelMeaning(say, hero)),
    span(label, "dim"),
    { text: "▇".repeat(filled), style: healthColor(hp, maxHp) },
    { text: "░".repeat(bar - filled), style: "faint" },
    { text: bar > 0 ? ` ${figures}` : figures },
  ];
}
