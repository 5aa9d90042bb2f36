import { rowOf } from "../../../core/index.js";
import { nameOf, skillsInPlay, standsAlone } from "../../../text/index.js";
import type { Color, Line } from "../../app/index.js";
import type { Figure } from "../figures.js";
import { statusColor } from "../icons.js";
import { bold, firstFitting, joined, meant, type Part, span } from "../../scene/index.js";
import { conditionsMeaning } from "../meanings.js";
import type { BattleTextContext } from "../text-context.js";
import type { PlateState } from "./plate-state.js";

interface Tag {
  name: string;
  /** Turns left, and the damage on each. */
  turns?: number;
  dose?: number;
  color: Color;
  status?: string;
}

export function tagsOf(context: BattleTextContext, { statuses, focus, winding, side, block }: Figure): Tag[] {
  const { t, content } = context;
  const tags = statuses.map(({ id, turns, dose }): Tag => {
    return {
      name: nameOf(context, "statuses", id),
      status: id,
      turns,
      dose,
      color: statusColor(id, content.statuses.get(id)?.harmful),
    };
  });
  if (block > 0) tags.unshift({ name: t("battle.block", { block }), color: "block" });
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

/** The names of a foe's passive skills that can still do something. */
export function passivesOf(context: BattleTextContext, { id, kind }: Pick<Figure, "id" | "kind">): string[] {
  const { monsters, skills } = context.content;
  return skillsInPlay(context, monsters.get(kind ?? "")?.skills ?? [], standsAlone(context.plan.battle.foes, id))
    .filter((skill) => skills.get(skill)?.kind === "passive")
    .map((skill) => nameOf(context, "skills", skill));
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
    immune.length > 0 && span(t("battle.immune", { statuses: immune.join("/") }), "dim"),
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

/** From the fullest to the tightest. A status keeps both of its numbers or neither, since one alone could be either. */
const WORDINGS: { doses: boolean; traits: Length | null; troop?: boolean; passives?: boolean; row?: boolean }[] = [
  { doses: true, traits: "full", troop: true, passives: true, row: true },
  { doses: true, traits: "full", troop: true, passives: true },
  { doses: true, traits: "full", troop: true, row: true },
  { doses: true, traits: "short", troop: true, row: true },
  { doses: true, traits: "full", troop: true },
  { doses: true, traits: "short", troop: true },
  { doses: true, traits: "short" },
  { doses: true, traits: "tiny" },
  { doses: false, traits: "tiny" },
  { doses: true, traits: null },
  { doses: false, traits: null },
];

/** What is on a unit, in whole words. What is left out is counted. */
export function tagLine(context: BattleTextContext, { figure }: PlateState, width: number, hasTroop: boolean): Line {
  const tags = tagsOf(context, figure);
  const worded = (doses: boolean): Part[] =>
    tags.map((tag) => ({
      ...span(doses ? dosed(tag) : tag.name, tag.color),
      ...(tag.status && { meaning: conditionsMeaning(context, figure.id, [tag.status]) }),
    }));
  const ofAll = conditionsMeaning(
    context,
    figure.id,
    figure.statuses.map(({ id }) => id),
  );
  const troopName = span(context.t(`terms.troop.${figure.troop}`), "dim");
  const behind = hasTroop && rowOf(figure.slot) === "back" && span(context.t("terms.row.back"), "dim");
  const passiveNames = figure.side === "foes" ? passivesOf(context, figure).map((name) => span(name, "info")) : [];
  return firstFitting(width, [
    ...WORDINGS.map(
      ({ doses, traits, troop, passives, row }) =>
        () =>
          joined(
            [
              ...worded(doses),
              troop && hasTroop && troopName,
              row && behind,
              ...(passives ? passiveNames : []),
              ...(traits ? traitsOf(context, figure, traits) : []),
            ],
            ", ",
          ),
    ),
    ...tags.map(
      (_, cut) => () =>
        joined(
          [...worded(false).slice(0, -cut - 1), meant(span(context.t("terms.more", { n: cut + 1 }), "warning"), ofAll)],
          ", ",
        ),
    ),
  ]);
}
