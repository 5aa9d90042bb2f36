import type { ActiveSkill, BattleCommand, RefusalCode } from "../../../core/index.js";
import { highestFirst, sum } from "../../../lib/index.js";
import { describeWord, note } from "../../../text/index.js";
import { type Action, type Canvas, type Color, type Span, widthOf } from "../../app/index.js";
import { abbreviate, firstFitting, keyWord, meant, span } from "../../scene/index.js";
import { isNarrow } from "../../widgets/index.js";
import { actionMeaning } from "../meanings.js";
import { type ActionId, actionOf, skillOf } from "../orders.js";
import type { BattleTextContext } from "../text-context.js";

/** An action of the hero's, open or not. */
export interface Entry {
  action: ActionId;
  key: Action;
  title: string;
  /** Why it is not open, and that in a word or two. */
  closed: { code: RefusalCode; command: BattleCommand; note: string } | null;
  /** The turns until a skill is ready again; 0 if it is not cooling down. */
  cooldown: number;
  lastStand: boolean;
}

/** `spent` says whether the hero has used a skill in this battle. */
export function entriesOf(context: BattleTextContext, spent: (skill: string) => boolean): Entry[] {
  const { t, content, plan } = context;
  const notNow = t("battle.skill.not-now");
  const entry = (command: BattleCommand, title: string, code: RefusalCode, why = notNow): Entry => {
    const action = actionOf(command);
    const open = plan.open.includes(action);
    return {
      action,
      key: command.type,
      title,
      lastStand: false,
      cooldown: 0,
      closed: open ? null : { code, command, note: why },
    };
  };
  const skillEntry = ({ id, name, lastStand = false }: ActiveSkill): Entry => {
    const turns = plan.actor.cooldowns[id] ?? 0;
    const [code, why]: [RefusalCode, string] =
      turns || !lastStand
        ? ["cooling-down", turns ? t("battle.skill.cooling", { turns }) : notNow]
        : spent(id)
          ? ["already-used", t("battle.skill.used")]
          : ["not-desperate", t("battle.skill.under", { percent: content.rules.battle.lastStandBelow })];
    return { ...entry({ type: "skill", skill: id }, t.words(name), code, why), lastStand, cooldown: turns };
  };
  const entries = [
    entry(
      { type: "attack", target: "", risk: "normal" },
      t("battle.move.attack"),
      "back-row",
      t("battle.skill.back-row"),
    ),
  ];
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
const CLOSED = "✗";
const CHOSEN = { fg: "strong", bg: "selection", bold: true } as const;

/**
 * Every action by name if there is room, and else one button for each kind. The chosen one is in brackets. Skills that
 * are not ready are the first to lose their names, and are then counted.
 */
export function drawActions(
  area: Canvas,
  context: BattleTextContext,
  entries: readonly Entry[],
  clicks: ActionClicks,
): void {
  if (isNarrow(area)) return drawButtons(area, context, entries, clicks);
  const unready = entries.filter(isUnready);
  const uncooled = unready.filter(({ cooldown }) => cooldown === 0);
  const longestFirst = highestFirst(
    entries.filter((entry) => !isUnready(entry)),
    ({ title }) => widthOf(title),
  );
  const [timed, bare] = [unreadyWordings(context, unready)[0], countOf(context, unready)];
  const counting = (counted: readonly Entry[], count: Span | undefined, cut = 0): Face[] => {
    const listed = entries.filter((entry) => !counted.includes(entry));
    const faces = named(context, listed, longestFirst.slice(0, cut), clicks);
    const [first] = counted;
    if (!first || !count) return faces;
    const key = listed.some((entry) => entry.key === "skill") ? "" : ` ${context.keyLabel("skill")}`;
    return faces.toSpliced(-1, 0, { line: [span(key, "key"), span(" "), count], click: () => clicks.choose(first) });
  };
  const wordings = [
    () => counting([], undefined),
    () => counting(uncooled, countOf(context, uncooled)),
    ...[...longestFirst, null].flatMap((_, cut) => [timed, bare].map((count) => () => counting(unready, count, cut))),
    ...[timed, bare, markOf(context, unready)].map((count) => () => byKind(context, entries, "title", count, clicks)),
    () => byKind(context, entries, "word", markOf(context, unready), clicks),
  ];
  const fits = (faces: Face[]): boolean => sum(faces, ({ line }) => widthOf(line)) <= area.width;
  const faces =
    wordings.find((wording) => fits(wording()))?.() ??
    byKind(context, entries, "brief", markOf(context, unready), clicks);
  const start = Math.min(2, Math.max(0, area.width - sum(faces, ({ line }) => widthOf(line))));
  area.repeat(0, 0, start, "─", "border");
  const end = faces.reduce((x, { line, click }) => area.button(x, 0, line, click), start);
  area.repeat(end, 0, area.width - end, "─", "border");
}

interface Face {
  line: Span[];
  click(): void;
}

function isUnready({ key, closed }: Entry): boolean {
  return key === "skill" && closed !== null;
}

/** Looking it up lists the skills, each with what it waits for. */
function unreadySpan({ t }: BattleTextContext, unready: readonly Entry[], text: string): Span | undefined {
  const facts = unready.map(({ title, closed }) => `${title} ${closed?.note ?? ""}`);
  return unready.length > 0
    ? meant(span(text, "dim"), () => [note(t("battle.skill.unready.title"), facts)])
    : undefined;
}

function countOf(context: BattleTextContext, unready: readonly Entry[]): Span | undefined {
  return unreadySpan(context, unready, context.t("battle.skill.unready", { n: unready.length }));
}

function markOf(context: BattleTextContext, unready: readonly Entry[]): Span | undefined {
  return unreadySpan(context, unready, `${CLOSED}${unready.length}`);
}

/** How many skills are not ready and when the first returns, from the fullest wording to the tightest. */
function unreadyWordings(context: BattleTextContext, unready: readonly Entry[]): Span[] {
  const { t } = context;
  const turns = Math.min(...unready.map(({ cooldown }) => cooldown || Infinity));
  const hasOpen = context.plan.open.some((action) => skillOf(action) !== null);
  const timed = Number.isFinite(turns)
    ? [
        t("battle.skill.unready.next", { n: unready.length, turns }),
        t(hasOpen ? "battle.skill.unready.soon" : "battle.skill.unready.first", { turns }),
      ]
    : [];
  return [
    ...timed.map((text) => unreadySpan(context, unready, text)),
    countOf(context, unready),
    markOf(context, unready),
  ].filter((wording) => wording !== undefined);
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
  /** Says what the colour does: that none is open, or that a last stand is. */
  mark: string;
  open: Entry[];
  chosen: Entry | undefined;
}

function kindsOf({ t, plan }: BattleTextContext, entries: readonly Entry[]): Kind[] {
  return KINDS.map((key) => {
    const open = entries.filter((entry) => entry.key === key && !entry.closed);
    const chosen = open.find(({ action }) => action === plan.action);
    const color = open.length === 0 ? "faint" : open.some(({ lastStand }) => lastStand) ? "crit" : "text";
    const mark = { faint: CLOSED, crit: "★", text: "" }[color];
    return { key, open, chosen, color, mark, word: t(`battle.move.${key}`) };
  });
}

function byKind(
  context: BattleTextContext,
  entries: readonly Entry[],
  length: "title" | "word" | "brief",
  unready: Span | undefined,
  clicks: ActionClicks,
): Face[] {
  return kindsOf(context, entries).map(({ key, chosen, color, mark, word }, index) => ({
    line: [
      span(`${index > 0 ? " " : ""}${context.keyLabel(key)}`, "key"),
      chosen
        ? meant(span(`[${length === "title" ? chosen.title : word}]`, CHOSEN), actionMeaning(context, chosen.action))
        : meant(
            span(`${mark || " "}${length === "brief" ? context.t(`battle.move.brief.${key}`) : word}`, color),
            () => [describeWord(context, key)],
          ),
      ...(key === "skill" && unready ? [span(" "), unready] : []),
    ],
    click: () => clicks.cycle(key),
  }));
}

/** The skills share the wide button in the middle, and each tap brings the next. */
function drawButtons(area: Canvas, context: BattleTextContext, entries: readonly Entry[], clicks: ActionClicks): void {
  const side = Math.floor(area.width / 4) - 1;
  const widths = [side, area.width - 2 * side - 2, side];
  kindsOf(context, entries).reduce((x, { key, open, chosen, color, mark, word }, index) => {
    const button = area.region(x, 0, widths[index]);
    const shown = chosen ?? open[0];
    const title = abbreviate(shown?.title ?? word, button.width - 2);
    const meaning = shown ? actionMeaning(context, shown.action) : () => [describeWord(context, key)];
    const count = open.length > 1 ? ` ${chosen ? open.indexOf(chosen) + 1 : 1}/${open.length}` : "";
    if (area.depth > 0 || chosen) button.fill({ bg: chosen ? "selection" : "barEmpty" });
    button.line(0, { text: chosen ? `[${title}]` : mark + title, meaning }, chosen ? CHOSEN : color, "center");
    const foot = [span(context.isTouch ? "" : context.keyLabel(key), "key"), span(count, "dim")];
    const unready = key === "skill" ? unreadyWordings(context, entries.filter(isUnready)) : [];
    const wordings = [...unready.map((wording) => [...foot, span(" "), wording]), foot];
    button.line(1, firstFitting(button.width, wordings), "text", "center");
    button.onClick(() => clicks.cycle(key));
    return x + button.width + 1;
  }, 0);
}
