import { nameOf } from "../../../text/index.js";
import type { Color, Span } from "../../frame/index.js";
import type { Figure } from "../figures.js";
import { EDGE_MARKS, statusColor } from "../icons.js";
import { bold, joined, shorten, span, type Wording } from "../labels.js";
import type { Telling } from "../telling.js";
import type { Sitting } from "./sitting.js";

interface Tag {
  name: string;
  /** Turns left, and the damage on each. */
  turns?: number;
  dose?: number;
  color: Color;
}

function tagsOf(telling: Telling, figure: Figure): Tag[] {
  const { t, content } = telling;
  const tags = figure.statuses.map(({ id, turns, dose }): Tag => {
    return {
      name: nameOf(telling, "statuses", id),
      turns,
      dose,
      color: statusColor(id, content.statuses.get(id)?.harmful),
    };
  });
  if (figure.focus) tags.push({ name: t("terms.focus"), color: "safe" });
  if (figure.winding && figure.side === "party") tags.push({ name: t("battle.move.wind-up"), color: "info" });
  return tags;
}

/** The party's synergies that this hero is part of. */
export function synergiesOf({ content, plan }: Telling, hero: Pick<Figure, "kind" | "troop">): string[] {
  return plan.view.synergies.filter((id) => {
    const { troop, heroes } = content.synergies.get(id) ?? {};
    return troop === hero.troop || heroes?.includes(hero.kind ?? "");
  });
}

/** What is true of a unit all battle long: shown in whatever room its statuses leave. */
function traitsOf(telling: Telling, figure: Figure): Record<"full" | "short" | "tiny", Span[]> {
  const { t, content } = telling;
  const statusName = (id: string): string => nameOf(telling, "statuses", id);
  const resisted = figure.resists.map(({ status }) => statusName(status));
  const phase = figure.side === "foes" ? content.monsters.get(figure.kind ?? "")?.phase : undefined;
  const turned = phase && figure.hp * 100 < phase.below * figure.maxHp;
  const phaseTag =
    phase &&
    (turned ? bold(t("battle.phase.second"), "bad") : span(t("battle.phase.at", { percent: phase.below }), "dim"));
  const synergies = figure.side === "party" ? synergiesOf(telling, figure) : [];
  const resists = (names: string[]): Span[] =>
    names.length > 0 ? [span(t("battle.resists", { statuses: names.join("/") }), "dim")] : [];
  return {
    full: [
      ...resists(resisted),
      ...(phaseTag ? [phaseTag] : []),
      ...synergies.map((id) => span(nameOf(telling, "synergies", id), "dim")),
    ],
    short: resists(resisted),
    tiny: resists(resisted.length > 1 ? [`${resisted[0]} +${resisted.length - 1}`] : resisted),
  };
}

/** Wordings of a card's bottom edge, from the fullest to the tightest. Numbers give way before names do, and what is left out is counted. */
export function tagWordings(telling: Telling, { figure, edge, aimedAt }: Sitting): Wording[] {
  const tags = tagsOf(telling, figure);
  const traits = traitsOf(telling, figure);
  const mark = edge ? [bold(EDGE_MARKS[edge], edge)] : [];
  const word = edge && aimedAt ? [bold(`${EDGE_MARKS[edge]} ${telling.t(`terms.edge.${edge}`)}`, edge)] : mark;
  const worded = (word: (tag: Tag) => string): Span[] => tags.map((tag) => span(word(tag), tag.color));
  const counted = worded(({ name, turns }) => (turns ? `${name} ${turns}` : name));
  const dosed = worded(({ name, turns, dose }) => (turns ? `${name} ${dose ? `${dose}×` : ""}${turns}` : name));
  const named = (most: number): Span[] => worded(({ name }) => shorten(name, most));
  return [
    () => joined([...word, ...dosed, ...traits.full], "  "),
    () => joined([...word, ...counted, ...traits.full], "  "),
    () => joined([...word, ...dosed, ...traits.short], "  "),
    () => joined([...word, ...counted, ...traits.short]),
    () => joined([...mark, ...counted, ...traits.short]),
    () => joined([...mark, ...counted, ...traits.tiny]),
    () => joined([...word, ...counted]),
    () => joined([...mark, ...counted]),
    () => joined([...mark, ...named(Infinity)], "  "),
    ...[Infinity, 9, 7].map((most) => () => joined([...mark, ...named(most)])),
    ...tags.map((_, cut) => () => joined([...mark, ...named(11).slice(0, -cut - 1), span(`+${cut + 1}`, "warning")])),
  ];
}
