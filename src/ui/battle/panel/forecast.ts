import type { OptionView } from "../../../core/index.js";
import { describeSkill, optionNotes, spanText } from "../../../text/index.js";
import { type Line, padEnd, padStart, type Span, truncate, widthOf } from "../../frame/index.js";
import { incoming } from "../figures.js";
import { EDGE_MARKS } from "../icons.js";
import { bold, firstFitting, joined, type Part, span } from "../labels.js";
import { skillOf } from "../orders.js";
import type { Telling } from "../telling.js";

/** Who does what to whom, and what a skill does besides its damage. */
export function aboutLine(telling: Telling, width: number): Line {
  const { t, plan } = telling;
  const { actor, target, marked } = plan;
  const skill = skillOf(plan.action);
  const whom = target === null ? [] : [span(" → ", "dim"), bold(telling.name(target), marked?.max ? "foe" : "hero")];
  const facts = skill
    ? describeSkill(telling, skill).facts
    : plan.action === "defend"
      ? [t("battle.about.defend")]
      : marked && marked.crit >= 1
        ? [t("battle.about.crit", { percent: Math.round(marked.crit) })]
        : [];
  const edge = marked?.edge && bold(`${EDGE_MARKS[marked.edge]} ${t(`terms.edge.${marked.edge}`)}`, marked.edge);
  const told = (from: number): Span => span(facts.slice(from).join("; "), "dim");
  const full = [bold(telling.name(actor.id), "hero"), ...whom, span("  "), ...joined([edge, told(0)], "  ")];
  const finish = plan.battle.trivial
    ? [span(`  ${t("battle.about.trivial", { key: telling.keyLabel("auto") })}`, "good")]
    : [];
  // The field says who and whom as well, and the options give the blow; nothing else says what follows it.
  return firstFitting(width, [[...full, ...finish], full, joined([edge, told(0)], "  "), told(marked?.max ? 1 : 0)]);
}

/** A row for each risk: its key, its chance, its numbers and what else comes of it. */
export function optionLines(telling: Telling, width: number): Line[] {
  if (telling.plan.action === null) return [span(telling.t("battle.no-action"), "warning")];
  const full = wordedOptions(telling, false);
  return full.every((line) => widthOf(line) <= width)
    ? full
    : wordedOptions(telling, true).map((line) => truncate(line, width));
}

function wordedOptions(telling: Telling, terse: boolean): Line[] {
  const { t, plan } = telling;
  const gains = plan.options.map((option) => gainOf(telling, option, terse));
  const gainWidth = Math.max(...gains.map(widthOf));
  return plan.options.map((option, index) => {
    const { risk } = option.command;
    const pointer = bold(option === plan.marked ? "> " : "  ", "accent");
    if (!risk) return [pointer, span(`${telling.keyLabel("confirm")} `, "key"), span(t("odds.sure"), "safe")];
    const odds = [
      span(`${telling.keyLabel(risk)} `, "key"),
      bold(padEnd(t(`terms.risk.${risk}`), 7), risk),
      span(padStart(`${option.chance}%`, 4), option.chance === 100 ? "safe" : "text"),
      bold(`  ${padEnd(gains[index] ?? "", gainWidth)}  `, option.command.type === "defend" ? "block" : "strong"),
    ];
    return [pointer, ...odds, ...joined(notesOf(telling, option), ", ")];
  });
}

function gainOf(telling: Telling, { command, hits, block }: OptionView, terse: boolean): string {
  const { t } = telling;
  if (command.type === "defend") return t("battle.block", { block });
  if (hits.length === 0) return "";
  const damage = spanText(telling, Math.min(...hits.map(({ min }) => min)), Math.max(...hits.map(({ max }) => max)));
  if (terse) return damage;
  return hits.length > 1 ? t("battle.damage-each", { damage, n: hits.length }) : t("battle.damage", { damage });
}

function notesOf(telling: Telling, option: OptionView): Part[] {
  const interrupts = option.interrupts.length > 0;
  const notes = optionNotes(telling, telling.plan.view, option).map((note, index) =>
    interrupts && index === 0 ? bold(note, "accent") : span(note, "dim"),
  );
  return [option.command.type === "defend" ? coverNote(telling, option) : killNote(telling, option), ...notes];
}

function killNote({ t, plan }: Telling, { hits }: OptionView): Span | null {
  const felled = (roll: "min" | "max"): number =>
    hits.filter((hit) => plan.battle.foes.some(({ id, hp, block }) => id === hit.target && hit[roll] >= hp + block))
      .length;
  const [surely, maybe] = [felled("min"), felled("max")];
  if (surely > 0) return bold(hits.length > 1 ? t("battle.kills-some", { n: surely }) : t("battle.kills"), "good");
  return maybe > 0 ? span(t("battle.may-kill"), "good") : null;
}

/** What would still get through. Each blow is rounded by itself, so the halved total is only near. */
function coverNote({ t, content, plan }: Telling, { block }: OptionView): Span | null {
  const { actor, battle } = plan;
  const damage = incoming(battle.foes, actor.id);
  if (damage === 0) return null;
  const factor = actor.troop === "infantry" && !actor.defending ? content.rules.troops.infantryDefence : 1;
  const left = Math.max(0, Math.floor(damage * factor) - Math.max(block, actor.block));
  return left === 0 ? bold(t("battle.covers"), "good") : span(t("battle.leaves", { left, damage }), "text");
}
