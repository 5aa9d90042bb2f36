import type { Follow, IntentView } from "../../../core/index.js";
import { nameOf, spanText } from "../../../text/index.js";
import { type Line, type Span, widthOf, wrap } from "../../frame/index.js";
import { moveIcon, statusColor } from "../icons.js";
import { abbreviate, bold, firstFitting, joined, shorten, span } from "../labels.js";
import type { Telling } from "../telling.js";
import type { Sitting } from "./sitting.js";

type Phrase = () => Span[];

/** Wordings of an intent, from the fullest to the tightest: what the foe will do, and what that comes to. */
interface Wordings {
  deed: Phrase[];
  blow: Phrase[];
}

/** A foe's intent in one row or two. What has to be cut short here is in full under Inspect. */
export function intentLines(
  telling: Telling,
  { figure: { intent }, defended }: Sitting,
  width: number,
  rows: number,
): Line[] {
  if (!intent) return [];
  if (defended && !intent.stunned) return [span(telling.t("battle.intent.defended"), "dim")];
  const { deed, blow } = wordingsOf(telling, intent);
  // With no blow to give the numbers of, the words have every row.
  const spread =
    blow.length === 0 && rows > 1 && deed.map((words) => wrap(words(), width)).find((lines) => lines.length <= rows);
  if (spread) return spread;
  if (rows > 1) return [firstFitting(width, deed), firstFitting(width, blow)];
  // On one row the words give way first, and the numbers only once the words are at their tightest.
  const paired =
    (words?: Phrase, numbers?: Phrase): Phrase =>
    () => [...(words?.() ?? []), span(" "), ...(numbers?.() ?? [])];
  const roomy = deed.flatMap((words) => [paired(words, blow[0]), paired(words, blow[1] ?? blow[0])]);
  return [firstFitting(width, [...roomy, ...blow.map((numbers) => paired(deed.at(-1), numbers))])];
}

function wordingsOf(telling: Telling, intent: IntentView): Wordings {
  const { t, emoji } = telling;
  const { action, risk, chance } = intent;
  const icon = moveIcon(action, emoji);
  if (intent.stunned) return { deed: [() => [span(t("battle.intent.stunned"), "good")]], blow: [] };
  if (action === "wait" || action === "flee")
    return { deed: [() => [span(`${icon} ${t(`battle.move.${action}`)}`, "dim")]], blow: [] };
  if (action !== "defend") return { deed: deedWordings(telling, intent), blow: blowWordings(telling, intent) };
  const deed = [() => [span(`${icon} ${t("battle.move.defend")}`, "block")]];
  const odds = [span(t("battle.block", { block: intent.block }), "block"), span(`${chance}%`, risk)];
  return { deed, blow: [() => joined([span(t(`terms.risk.${risk}`), risk), ...odds]), () => joined(odds)] };
}

function deedWordings(telling: Telling, intent: IntentView): Phrase[] {
  const { t, emoji } = telling;
  const { action, skill, charge } = intent;
  const title = skill ? nameOf(telling, "skills", skill) : t(charge ? "battle.intent.charge" : "battle.move.attack");
  const color = skill ? "warning" : "text";
  const icon = span(moveIcon(action, emoji), intent.risk);
  const crit = intent.crit && bold(t("battle.intent.crit"), "crit");
  const through = charge && span(t("battle.intent.through", { through: charge.through }), "dim");
  const mark = intent.interruptible && bold("!", "accent");
  const word = intent.interruptible && span(t("battle.intent.interruptible"), "accent");
  const follows = (detail: Detail): Span[] => intent.follows.map((follow) => followSpan(telling, follow, detail));
  const named = (width: number): Span => span(abbreviate(title, width), color);
  const full = span(action === "wind-up" ? t("battle.intent.wind-up", { skill: title }) : title, color);
  return [
    () => joined([icon, full, crit, through, ...follows("dose"), mark, word]),
    () => joined([icon, full, crit, through, ...follows("dose"), mark]),
    () => joined([icon, named(Infinity), crit, through, ...follows("dose"), mark]),
    () => joined([icon, named(Infinity), crit, through, ...follows("name"), mark]),
    () => joined([icon, named(Infinity), crit, ...follows("name"), mark]),
    () => joined([icon, named(9), crit, ...follows("name"), mark]),
    () => joined([icon, named(Infinity), crit, ...follows("short"), mark]),
    () => joined([icon, named(9), ...follows("short"), mark]),
    () => joined([icon, named(6), ...follows("short"), mark]),
  ];
}

type Detail = "dose" | "name" | "short";

function followSpan(telling: Telling, { status, chance, dose, turns }: Follow, detail: Detail): Span {
  const name = nameOf(telling, "statuses", status);
  const doubt = chance < 100 ? (detail === "dose" ? ` ${chance}%` : "?") : "";
  const amount = detail === "dose" && dose > 0 ? ` ${dose}×${turns}` : "";
  const color = statusColor(status, telling.content.statuses.get(status)?.harmful);
  return span(`+${detail === "short" ? shorten(name, 6) : name}${amount}${doubt}`, color);
}

function blowWordings(telling: Telling, intent: IntentView): Phrase[] {
  const { t } = telling;
  const { hits, risk, target } = intent;
  if (hits.length === 0) return target ? [() => [span(`→ ${telling.name(target)}`, "dim")]] : [];
  const damages = hits.map(({ damage }) => damage);
  const damage = bold(spanText(telling, Math.min(...damages), Math.max(...damages)), intent.crit ? "crit" : "strong");
  const whom = hits.length > 1 ? crowdName(telling, intent) : telling.name(hits[0]?.target ?? "");
  const chance = span(` ${intent.chance}%`, risk);
  const later = intent.action === "wind-up" ? [span(`${t("battle.intent.then")} `, "warning")] : [];
  const riskWord = span(`${t(`terms.risk.${risk}`)} `, risk);
  const blow = (arrow: string, width = Infinity): Span[] => [
    damage,
    span(arrow, "dim"),
    span(hits.length > 1 && widthOf(whom) > width ? `×${hits.length}` : abbreviate(whom, width), "hero"),
    chance,
  ];
  return [
    () => [...later, riskWord, ...blow(" → ")],
    () => [...later, riskWord, ...blow("→")],
    () => [...later, riskWord, ...blow("→", 5)],
    () => [...later, ...blow("→")],
    () => [...later, ...blow("→", 6)],
    () => blow("→", 6),
  ];
}

/** Each hero's own share of a wide blow is on that hero's card. */
function crowdName({ t, content }: Telling, { skill, hits }: IntentView): string {
  const found = content.skills.get(skill ?? "");
  const aim = found?.kind === "passive" ? undefined : found?.aim;
  return aim === "foes" || aim === "front" ? t(`battle.intent.${aim}`) : t("battle.intent.some", { n: hits.length });
}
