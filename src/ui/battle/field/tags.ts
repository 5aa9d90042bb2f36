import { nameOf } from "../../../text/index.js";
import type { Color } from "../../app/index.js";
import { type Line, widthOf } from "../../canvas/index.js";
import type { Figure } from "../figures.js";
import { EDGE_MARKS, statusColor } from "../icons.js";
import { bold, firstFitting, joined, type Part, shorten, span } from "../../scene/index.js";
import type { BattleTextContext } from "../text-context.js";
import type { CardState } from "./card-state.js";

interface Tag {
  name: string;
  /** Turns left, and the damage on each. */
  turns?: number;
  dose?: number;
  color: Color;
}

function tagsOf(context: BattleTextContext, { statuses, focus, winding, side }: Figure): Tag[] {
  const { t, content } = context;
  const tags = statuses.map(({ id, turns, dose }): Tag => {
    return {
      name: nameOf(context, "statuses", id),
      turns,
      dose,
      color: statusColor(id, content.statuses.get(id)?.harmful),
    };
  });
  if (focus) tags.push({ name: t("terms.focus"), color: "safe" });
  if (winding !== null && side === "party") tags.push({ name: t("battle.move.wind-up"), color: "info" });
  return tags;
}

/** The party's synergies that this hero is part of. */
export function synergiesOf({ content, plan }: BattleTextContext, hero: Pick<Figure, "kind" | "troop">): string[] {
  return plan.view.synergies.filter((id) => {
    const { troop, heroes } = content.synergies.get(id) ?? {};
    return troop === hero.troop || heroes?.includes(hero.kind ?? "");
  });
}

/** What is true of a unit all battle long: shown in whatever room its statuses leave. An immunity is the last to go. */
function traitsOf(context: BattleTextContext, figure: Figure, length: Length): Part[] {
  const { t, content } = context;
  const named = (isImmunity: boolean): string[] =>
    figure.resists
      .filter(({ percent }) => percent >= 100 === isImmunity)
      .map(({ status }) => nameOf(context, "statuses", status));
  const [immune, resisted] = [named(true), named(false)];
  const traits = [
    immune.length > 0 &&
      span(t(length === "tiny" ? "battle.immune-short" : "battle.immune", { statuses: immune.join("/") }), "dim"),
    resisted.length > 0 &&
      (length !== "tiny" || immune.length === 0) &&
      span(t("battle.resists", { statuses: resisted.join("/") }), "dim"),
  ];
  if (length !== "full") return traits;
  if (figure.side === "party")
    return synergiesOf(context, figure).map((id) => span(nameOf(context, "synergies", id), "dim"));
  const phase = content.monsters.get(figure.kind ?? "")?.phase;
  const hasTurned = phase && figure.hp * 100 < phase.below * figure.maxHp;
  return [
    ...traits,
    phase &&
      (hasTurned ? bold(t("battle.phase.second"), "bad") : span(t("battle.phase.at", { percent: phase.below }), "dim")),
  ];
}

type Length = "full" | "short" | "tiny";

const dosed = ({ name, turns, dose }: Tag): string => (turns ? `${name} ${dose ? `${dose}×` : ""}${turns}` : name);
const named =
  (most: number) =>
  ({ name }: Tag): string =>
    shorten(name, most);

/** From the fullest to the tightest. A status keeps both of its numbers or neither, since one alone could be either. */
const WORDINGS: { edge: "word" | "mark"; tag: (tag: Tag) => string; traits: Length | null; joint: string }[] = [
  { edge: "word", tag: dosed, traits: "full", joint: "  " },
  { edge: "word", tag: dosed, traits: "short", joint: "  " },
  { edge: "mark", tag: dosed, traits: "short", joint: " " },
  { edge: "mark", tag: dosed, traits: "tiny", joint: " " },
  { edge: "mark", tag: named(Infinity), traits: "tiny", joint: " " },
  { edge: "word", tag: dosed, traits: null, joint: " " },
  { edge: "mark", tag: dosed, traits: null, joint: " " },
  { edge: "mark", tag: named(Infinity), traits: null, joint: "  " },
  { edge: "mark", tag: named(Infinity), traits: null, joint: " " },
  { edge: "mark", tag: named(9), traits: null, joint: " " },
  { edge: "mark", tag: named(7), traits: null, joint: " " },
];

/** A card's bottom edge, as fully as there is room for. What is left out is counted. */
export function tagLine(context: BattleTextContext, { figure, edge, aimedAt }: CardState, width: number): Line {
  const tags = tagsOf(context, figure);
  const mark = edge && bold(EDGE_MARKS[edge], edge);
  const word = edge && aimedAt ? bold(`${EDGE_MARKS[edge]} ${context.t(`terms.edge.${edge}`)}`, edge) : mark;
  let line: Line = "";
  for (const wording of WORDINGS) {
    const parts: Part[] = [wording.edge === "word" ? word : mark];
    for (const tag of tags) parts.push(span(wording.tag(tag), tag.color));
    if (wording.traits) parts.push(...traitsOf(context, figure, wording.traits));
    if (widthOf((line = joined(parts, wording.joint))) <= width) return line;
  }
  const names = tags.map(({ name, color }) => span(shorten(name, 11), color));
  return firstFitting(width, [
    line,
    ...tags.map((_, cut) => () => joined([mark, ...names.slice(0, -cut - 1), span(`+${cut + 1}`, "warning")])),
  ]);
}
