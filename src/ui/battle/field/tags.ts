import type { Percent } from "../../../core/index.js";
import { nameOf } from "../../../text/index.js";
import { type Line, widthOf } from "../../canvas/index.js";
import type { Color, Span } from "../../frame/index.js";
import type { Figure } from "../figures.js";
import { EDGE_MARKS, statusColor } from "../icons.js";
import { bold, firstFitting, joined, type Part, shorten, span } from "../labels.js";
import type { Telling } from "../telling.js";
import type { Sitting } from "./sitting.js";

interface Tag {
  name: string;
  /** Turns left, and the damage on each. */
  turns?: number;
  dose?: number;
  color: Color;
}

/** All that a card's bottom edge depends on, besides who the unit is. */
type TagFacts = Pick<Figure, "statuses" | "focus" | "resists"> &
  Pick<Sitting, "edge" | "aimedAt"> & {
    windingUp: boolean;
    /** The share of its HP at which a boss changes, until it has. */
    phase: Percent | "turned" | null;
    synergies: string[];
  };

export function tagFactsOf(telling: Telling, { figure, edge, aimedAt }: Sitting): TagFacts {
  const { statuses, focus, resists, side, hp, maxHp } = figure;
  const phase = side === "foes" ? telling.content.monsters.get(figure.kind ?? "")?.phase : undefined;
  return {
    statuses,
    focus,
    resists,
    edge,
    aimedAt,
    windingUp: figure.winding !== null && side === "party",
    phase: !phase ? null : hp * 100 < phase.below * maxHp ? "turned" : phase.below,
    synergies: side === "party" ? synergiesOf(telling, figure) : [],
  };
}

function tagsOf(telling: Telling, { statuses, focus, windingUp }: TagFacts): Tag[] {
  const { t, content } = telling;
  const tags = statuses.map(({ id, turns, dose }): Tag => {
    return {
      name: nameOf(telling, "statuses", id),
      turns,
      dose,
      color: statusColor(id, content.statuses.get(id)?.harmful),
    };
  });
  if (focus) tags.push({ name: t("terms.focus"), color: "safe" });
  if (windingUp) tags.push({ name: t("battle.move.wind-up"), color: "info" });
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
function traitsOf(telling: Telling, { resists, phase, synergies }: TagFacts, length: Length): Span[] {
  const { t } = telling;
  const traits: Span[] = [];
  if (resists.length > 0) {
    const names = resists.map(({ status }) => nameOf(telling, "statuses", status));
    const statuses = length === "tiny" && names.length > 1 ? `${names[0]} +${names.length - 1}` : names.join("/");
    traits.push(span(t("battle.resists", { statuses }), "dim"));
  }
  if (length !== "full") return traits;
  if (phase === "turned") traits.push(bold(t("battle.phase.second"), "bad"));
  else if (phase !== null) traits.push(span(t("battle.phase.at", { percent: phase }), "dim"));
  for (const id of synergies) traits.push(span(nameOf(telling, "synergies", id), "dim"));
  return traits;
}

type Length = "full" | "short" | "tiny";

const dosed = ({ name, turns, dose }: Tag): string => (turns ? `${name} ${dose ? `${dose}×` : ""}${turns}` : name);
const counted = ({ name, turns }: Tag): string => (turns ? `${name} ${turns}` : name);
const named =
  (most: number) =>
  ({ name }: Tag): string =>
    shorten(name, most);

/** From the fullest to the tightest. Numbers give way before names do. */
const WORDINGS: { edge: "word" | "mark"; tag: (tag: Tag) => string; traits: Length | null; joint: string }[] = [
  { edge: "word", tag: dosed, traits: "full", joint: "  " },
  { edge: "word", tag: counted, traits: "full", joint: "  " },
  { edge: "word", tag: dosed, traits: "short", joint: "  " },
  { edge: "word", tag: counted, traits: "short", joint: " " },
  { edge: "mark", tag: counted, traits: "short", joint: " " },
  { edge: "mark", tag: counted, traits: "tiny", joint: " " },
  { edge: "word", tag: counted, traits: null, joint: " " },
  { edge: "mark", tag: counted, traits: null, joint: " " },
  { edge: "mark", tag: named(Infinity), traits: null, joint: "  " },
  { edge: "mark", tag: named(Infinity), traits: null, joint: " " },
  { edge: "mark", tag: named(9), traits: null, joint: " " },
  { edge: "mark", tag: named(7), traits: null, joint: " " },
];

/** A card's bottom edge, as fully as there is room for. What is left out is counted. */
export function tagLine(telling: Telling, facts: TagFacts, width: number): Line {
  const { edge, aimedAt } = facts;
  const tags = tagsOf(telling, facts);
  const mark = edge && bold(EDGE_MARKS[edge], edge);
  const word = edge && aimedAt ? bold(`${EDGE_MARKS[edge]} ${telling.t(`terms.edge.${edge}`)}`, edge) : mark;
  const traits: Partial<Record<Length, Span[]>> = { full: undefined, short: undefined, tiny: undefined };
  let line: Line = "";
  for (const wording of WORDINGS) {
    const parts: Part[] = [wording.edge === "word" ? word : mark];
    for (const tag of tags) parts.push(span(wording.tag(tag), tag.color));
    if (wording.traits) parts.push(...(traits[wording.traits] ??= traitsOf(telling, facts, wording.traits)));
    if (widthOf((line = joined(parts, wording.joint))) <= width) return line;
  }
  const names = tags.map(({ name, color }) => span(shorten(name, 11), color));
  return firstFitting(width, [
    line,
    ...tags.map((_, cut) => () => joined([mark, ...names.slice(0, -cut - 1), span(`+${cut + 1}`, "warning")])),
  ]);
}
