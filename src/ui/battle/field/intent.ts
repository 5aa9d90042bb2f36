import { type Follow, type IntentView, movesOf } from "../../../core/index.js";
import { describeSkill, describeStatus, nameOf, spanText } from "../../../text/index.js";
import { type Line, type Span, widthOf, wrap } from "../../app/index.js";
import { spansOf } from "../../canvas/index.js";
import { moveIcon, statusColor } from "../icons.js";
import { intentMeaning } from "../meanings.js";
import { bold, firstFitting, joined, keyWord, meant, span } from "../../scene/index.js";
import type { BattleTextContext } from "../text-context.js";
import type { PlateState } from "./plate-state.js";

type Phrase = () => Span[];

/** Wordings of an intent, from the fullest to the tightest: what the foe will do, and what that comes to. */
interface Wordings {
  deed: Phrase[];
  blow: Phrase[];
}

/** A foe's moves in one row or two. What has to be cut short here is in full under Inspect, and when looked up. */
export function intentLines(context: BattleTextContext, state: PlateState, width: number, rows: number): Line[] {
  const meaning = intentMeaning(context, state.figure.id);
  return movesIn(context, state, width, rows).map((line) =>
    spansOf(line).map((part) => (part.meaning ? part : meant(part, meaning))),
  );
}

function movesIn(context: BattleTextContext, { figure, defended }: PlateState, width: number, rows: number): Line[] {
  const { t } = context;
  const moves = movesOf(figure).slice(defended && !figure.intent?.stunned ? 1 : 0);
  const [first, second] = moves;
  if (!first) return defended ? [span(t("battle.intent.defended"), "dim")] : [];
  if (second) {
    const then = span(`${t("battle.intent.then")} `, "warning");
    const rest =
      moves.length > 2
        ? tightRow(context, moves.slice(1), width - widthOf(then))
        : oneRow(context, second, width - widthOf(then));
    return rows > 1 ? [oneRow(context, first, width), [then, ...spansOf(rest)]] : [tightRow(context, moves, width)];
  }
  const { deed, blow } = wordingsOf(context, first);
  // With no blow to give the numbers of, the words have every row.
  const spread =
    blow.length === 0 && rows > 1 && deed.map((words) => wrap(words(), width)).find((lines) => lines.length <= rows);
  if (spread) return spread;
  return rows > 1 ? [firstFitting(width, deed), firstFitting(width, blow)] : [oneRow(context, first, width)];
}

/** The words give way first. Whom it strikes, how hard and how likely always stay. */
function oneRow(context: BattleTextContext, intent: IntentView, width: number): Line {
  const { deed, blow } = wordingsOf(context, intent);
  const paired = (words: Phrase, numbers?: Phrase): Span[] => [...words(), span(" "), ...(numbers?.() ?? [])];
  const wordings = deed.flatMap((words) =>
    [blow[0], blow[2] ?? blow.at(-1)].map((numbers) => () => paired(words, numbers)),
  );
  return firstFitting(width, [...wordings, () => tightRow(context, [intent], width)]);
}

/** Of each move only its sign and its numbers. */
function tightRow(context: BattleTextContext, moves: readonly IntentView[], width: number): Line {
  const worded = (names: "whole" | "short" | null): Span[] =>
    moves.flatMap((move, index) => {
      const { action, risk, hits, chance, stunned, interruptible } = move;
      const name = context.name(hits[0]?.target ?? "");
      const whom = hits.length > 1 ? `×${hits.length}` : names ? `→${names === "whole" ? name : keyWord(name)}` : "";
      const blow =
        hits.length > 0 && !stunned ? [damageOf(context, move), span(whom, "hero"), span(` ${chance}%`, risk)] : [];
      const sign = span(moveIcon(stunned ? "wait" : action, context.emoji), risk);
      return [span(index > 0 ? " " : ""), sign, span(interruptible ? "!" : "", "accent"), ...blow];
    });
  return firstFitting(
    width,
    (["whole", "short", null] as const).map((names) => () => worded(names)),
  );
}

function damageOf(context: BattleTextContext, { hits, crit }: IntentView): Span {
  return bold(
    spanText(context, Math.min(...hits.map(({ min }) => min)), Math.max(...hits.map(({ max }) => max))),
    crit ? "crit" : "strong",
  );
}

function wordingsOf(context: BattleTextContext, intent: IntentView): Wordings {
  const { t, emoji } = context;
  const { action, risk, chance } = intent;
  const icon = moveIcon(action, emoji);
  if (intent.stunned) return { deed: [() => [span(t("battle.intent.stunned"), "good")]], blow: [] };
  if (action === "wait" || action === "flee")
    return { deed: [() => [span(`${icon} ${t(`battle.move.${action}`)}`, "dim")]], blow: [] };
  if (action !== "defend") return { deed: deedWordings(context, intent), blow: blowWordings(context, intent) };
  const deed = [() => [span(`${icon} ${t("battle.move.defend")}`, "block")]];
  const odds = [span(t("battle.block", { block: intent.block }), "block"), span(`${chance}%`, risk)];
  return { deed, blow: [() => joined([span(t(`terms.risk.${risk}`), risk), ...odds]), () => joined(odds)] };
}

function deedWordings(context: BattleTextContext, intent: IntentView): Phrase[] {
  const { t, emoji } = context;
  const { action, skill, charge } = intent;
  const title = skill ? nameOf(context, "skills", skill) : t(charge ? "battle.intent.charge" : "battle.move.attack");
  const color = skill ? "warning" : "text";
  const icon = span(moveIcon(action, emoji), intent.risk);
  const crit = intent.crit && bold(t("battle.intent.crit"), "crit");
  const through = charge && span(t("battle.intent.through", { through: charge.through }), "dim");
  const mark = intent.interruptible && bold("!", "accent");
  const word = intent.interruptible && span(t("battle.intent.interruptible"), "accent");
  const follows = (detail: Detail): Span[] => intent.follows.map((follow) => followSpan(context, follow, detail));
  const named = (text: string): Span => meant(span(text, color), skill ? () => [describeSkill(context, skill)] : null);
  const [name, short] = [named(title), named(keyWord(title))];
  const full = named(action === "wind-up" ? t("battle.intent.wind-up", { skill: title }) : title);
  const [first] = follows("name");
  const others = intent.follows.length > 1 && span(t("terms.more", { n: intent.follows.length - 1 }), "warning");
  return [
    () => joined([icon, full, crit, through, ...follows("dose"), mark, word]),
    () => joined([icon, full, crit, through, ...follows("dose"), mark]),
    () => joined([icon, name, crit, through, ...follows("dose"), mark]),
    () => joined([icon, name, crit, through, ...follows("name"), mark]),
    () => joined([icon, name, crit, ...follows("name"), mark]),
    () => joined([icon, short, ...follows("name"), mark]),
    // What a move brings matters more than what it is called.
    () => joined([icon, ...follows("name"), mark]),
    () => joined([icon, first, others, mark]),
    () => joined([icon, first && { ...first, text: "•" }, mark]),
  ];
}

type Detail = "dose" | "name";

function followSpan(context: BattleTextContext, { status, chance, dose, turns }: Follow, detail: Detail): Span {
  const name = nameOf(context, "statuses", status);
  const doubt = chance < 100 ? (detail === "dose" ? ` ${chance}%` : "?") : "";
  const amount = detail === "dose" && dose > 0 ? ` ${dose}×${turns}` : "";
  const color = statusColor(status, context.content.statuses.get(status)?.harmful);
  return meant(span(`+${name}${amount}${doubt}`, color), () => [describeStatus(context, status, { dose, turns })]);
}

function blowWordings(context: BattleTextContext, intent: IntentView): Phrase[] {
  const { t } = context;
  const { hits, risk, target } = intent;
  if (hits.length === 0) return target ? [() => [span(`→ ${context.name(target)}`, "dim")]] : [];
  const damage = damageOf(context, intent);
  const whom = hits.length > 1 ? crowdName(context, intent) : context.name(hits[0]?.target ?? "");
  const chance = span(` ${intent.chance}%`, risk);
  const later = intent.action === "wind-up" ? [span(`${t("battle.intent.then")} `, "warning")] : [];
  const riskWord = span(`${t(`terms.risk.${risk}`)} `, risk);
  const blow = (arrow: string, name = whom): Span[] => [damage, span(arrow, "dim"), span(name, "hero"), chance];
  return [
    () => [...later, riskWord, ...blow(" → ")],
    () => [...later, ...blow(" → ")],
    () => [...later, ...blow("→")],
    () => blow("→"),
    () => blow("→", hits.length > 1 ? `×${hits.length}` : keyWord(whom)),
  ];
}

/** Each hero's own share of a wide blow is on that hero's card. */
function crowdName({ t, content }: BattleTextContext, { skill, hits }: IntentView): string {
  const found = content.skills.get(skill ?? "");
  const aim = found?.kind === "passive" ? undefined : found?.aim;
  return aim === "foes" || aim === "front" ? t(`battle.intent.${aim}`) : t("battle.intent.some", { n: hits.length });
}
