import type { ActiveSkill, BattleCommand, RefusalCode } from "../../../core/index.js";
import { highestFirst, sum } from "../../../lib/index.js";
import { describeWord } from "../../../text/index.js";
import { type Action, type Canvas, type Color, type Span, widthOf } from "../../app/index.js";
import { abbreviate, keyWord, meant, span } from "../../scene/index.js";
import { isNarrow } from "../../widgets/index.js";
import { actionMeaning } from "../meanings.js";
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

export interface ActionClicks {
  choose(entry: Entry): void;
  /** As its key does: on to the next action of that kind. */
  cycle(key: Action): void;
}

const KINDS = ["attack", "skill", "defend"] as const;
const CHOSEN = { fg: "strong", bg: "selection", bold: true } as const;

/** Every action by name if there is room, and else one button for each kind. The chosen one is in brackets. */
export function drawActions(
  area: Canvas,
  context: BattleTextContext,
  entries: readonly Entry[],
  clicks: ActionClicks,
): void {
  if (isNarrow(area)) return drawButtons(area, context, entries, clicks);
  const unclosed = entries.filter(({ closed, key }) => key !== "skill" || !closed);
  const longestFirst = highestFirst(unclosed, ({ title }) => widthOf(title));
  const wordings = [
    () => named(context, entries, [], clicks),
    () => named(context, unclosed, [], clicks),
    ...longestFirst.map((_, cut) => () => named(context, unclosed, longestFirst.slice(0, cut + 1), clicks)),
    () => byKind(context, entries, true, clicks),
  ];
  const fits = (faces: Face[]): boolean => sum(faces, ({ line }) => widthOf(line)) <= area.width;
  const faces = wordings.find((wording) => fits(wording()))?.() ?? byKind(context, entries, false, clicks);
  const start = Math.min(2, Math.max(0, area.width - sum(faces, ({ line }) => widthOf(line))));
  area.repeat(0, 0, start, "─", "border");
  const end = faces.reduce((x, { line, click }) => area.button(x, 0, line, click), start);
  area.repeat(end, 0, area.width - end, "─", "border");
}

interface Face {
  line: Span[];
  click(): void;
}

/** The `shortened` go by their key words, unless chosen. */
function named(
  context: BattleTextContext,
  entries: readonly Entry[],
  shortened: readonly Entry[],
  clicks: ActionClicks,
): Face[] {
  return entries.map((entry, index) => {
    const { action, closed, lastStand, title } = entry;
    const isChosen = action === context.plan.action;
    const text = `${lastStand && !closed ? "★" : ""}${isChosen || !shortened.includes(entry) ? title : keyWord(title)}${closed?.note ? ` ${closed.note}` : ""}`;
    const key = entries[index - 1]?.key === entry.key ? "" : ` ${context.keyLabel(entry.key)}`;
    const face = isChosen
      ? span(`[${text}]`, CHOSEN)
      : span(` ${text} `, closed ? "faint" : lastStand ? "crit" : "text");
    return { line: [span(key, "key"), meant(face, actionMeaning(context, action))], click: () => clicks.choose(entry) };
  });
}

interface Kind {
  key: (typeof KINDS)[number];
  word: string;
  color: Color;
  open: Entry[];
  chosen: Entry | undefined;
}

function kindsOf({ t, plan }: BattleTextContext, entries: readonly Entry[]): Kind[] {
  return KINDS.map((key) => {
    const open = entries.filter((entry) => entry.key === key && !entry.closed);
    const chosen = open.find(({ action }) => action === plan.action);
    const color = open.length === 0 ? "faint" : open.some(({ lastStand }) => lastStand) ? "crit" : "text";
    return { key, open, chosen, color, word: t(`battle.move.${key}`) };
  });
}

function byKind(
  context: BattleTextContext,
  entries: readonly Entry[],
  namesChosen: boolean,
  clicks: ActionClicks,
): Face[] {
  return kindsOf(context, entries).map(({ key, chosen, color, word }, index) => ({
    line: [
      span(`${index > 0 ? " " : ""}${context.keyLabel(key)}`, "key"),
      chosen
        ? meant(span(`[${namesChosen ? chosen.title : word}]`, CHOSEN), actionMeaning(context, chosen.action))
        : meant(span(` ${word}`, color), () => [describeWord(context, key)]),
    ],
    click: () => clicks.cycle(key),
  }));
}

/** The skills share the wide button in the middle, and each tap brings the next. */
function drawButtons(area: Canvas, context: BattleTextContext, entries: readonly Entry[], clicks: ActionClicks): void {
  const side = Math.floor(area.width / 4) - 1;
  const widths = [side, area.width - 2 * side - 2, side];
  kindsOf(context, entries).reduce((x, { key, open, chosen, color, word }, index) => {
    const button = area.region(x, 0, widths[index]);
    const shown = chosen ?? open[0];
    const title = abbreviate(shown?.title ?? word, button.width - 2);
    const meaning = shown ? actionMeaning(context, shown.action) : () => [describeWord(context, key)];
    const count = open.length > 1 ? ` ${chosen ? open.indexOf(chosen) + 1 : 1}/${open.length}` : "";
    if (area.depth > 0 || chosen) button.fill({ bg: chosen ? "selection" : "barEmpty" });
    button.line(0, { text: chosen ? `[${title}]` : title, meaning }, chosen ? CHOSEN : color, "center");
    button.line(1, [span(context.isTouch ? "" : context.keyLabel(key), "key"), span(count, "dim")], "text", "center");
    button.onClick(() => clicks.cycle(key));
    return x + button.width + 1;
  }, 0);
}
