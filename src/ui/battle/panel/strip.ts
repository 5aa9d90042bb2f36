import type { ActiveSkill, BattleCommand, RefusalCode } from "../../../core/index.js";
import { sum } from "../../../lib/index.js";
import { type Action, type Span, widthOf } from "../../app/index.js";
import { abbreviate, type Label, span } from "../../scene/index.js";
import { type ActionId, actionOf } from "../orders.js";
import type { BattleTextContext } from "../text-context.js";

/** An action of the hero's, open or not. */
export interface Entry {
  action: ActionId;
  key: Action;
  title: string;
  /** Why it is not open, and that in a word or two. */
  closed: { code: RefusalCode; command: BattleCommand; note: string } | null;
  lastStand: boolean;
}

/** `spent` says whether the hero has used a skill in this battle. */
export function entriesOf(context: BattleTextContext, spent: (skill: string) => boolean): Entry[] {
  const { t, content, plan } = context;
  const entry = (command: BattleCommand, title: string, code: RefusalCode, note = "", lastStand = false): Entry => {
    const action = actionOf(command);
    const open = plan.open.includes(action);
    return { action, key: command.type, title, lastStand, closed: open ? null : { code, command, note } };
  };
  const skillEntry = ({ id, name, lastStand = false }: ActiveSkill): Entry => {
    const turns = plan.actor.cooldowns[id];
    const [code, note]: [RefusalCode, string] =
      turns || !lastStand
        ? ["cooling-down", turns ? t("battle.skill.cooling", { turns }) : ""]
        : spent(id)
          ? ["already-used", t("battle.skill.used")]
          : ["not-desperate", t("battle.skill.under", { percent: content.rules.battle.lastStandBelow })];
    return entry({ type: "skill", skill: id }, t.words(name), code, note, lastStand);
  };
  const entries = [entry({ type: "attack", target: "", risk: "normal" }, t("battle.move.attack"), "back-row")];
  for (const id of plan.actor.skills) {
    const skill = content.skills.get(id);
    if (skill && skill.kind !== "passive") entries.push(skillEntry(skill));
  }
  entries.push(entry({ type: "defend", risk: "normal" }, t("battle.move.defend"), "cannot-defend"));
  return entries;
}

/** Every action on one row, the chosen one in brackets. Names are shortened if they must be, and then skills left out, the closed ones first. */
export function stripLabels(
  context: BattleTextContext,
  all: readonly Entry[],
  width: number,
  choose: (entry: Entry) => void,
): Label[] {
  const { action } = context.plan;
  let entries = all;
  const worded = (most: number): Span[][] =>
    entries.map((entry, index) => {
      const chosen = entry.action === action;
      const idle = entry.closed !== null;
      const title = abbreviate(entry.title, chosen ? Infinity : idle && entry.lastStand ? most - 4 : most);
      const text = `${entry.lastStand && !idle ? "★" : ""}${title}${entry.closed?.note ? ` ${entry.closed.note}` : ""}`;
      const key = index > 0 && entries[index - 1]?.key === entry.key ? "" : ` ${context.keyLabel(entry.key)}`;
      const face = chosen
        ? span(`[${text}]`, { fg: "strong", bg: "selection", bold: true })
        : span(` ${text} `, idle ? "faint" : entry.lastStand ? "crit" : "text");
      return [span(key, "key"), face];
    });
  let lines = worded(Infinity);
  for (let most = 18; most >= 6 && sum(lines, widthOf) > width; most -= 3) lines = worded(most);
  while (sum(lines, widthOf) > width) {
    const spare = entries.filter((entry) => entry.key === "skill" && entry.action !== action);
    const dropped = spare.findLast(({ closed }) => closed) ?? spare.at(-1);
    if (!dropped) break;
    entries = entries.filter((entry) => entry !== dropped);
    lines = worded(9);
  }
  let x = Math.min(2, Math.max(0, width - sum(lines, widthOf)));
  return lines.map((line, index) => {
    const label = { x, y: 0, line, click: () => choose(entries[index] as Entry) };
    x += widthOf(line);
    return label;
  });
}
