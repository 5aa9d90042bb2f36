import type { OptionView } from "../../../core/index.js";
import { describeSkill, optionNotes, spanText } from "../../../text/index.js";
import { type Line, padEnd, padStart, type Span, spansOf, truncate, widthOf, wrap } from "../../frame/index.js";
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
    ? marked?.command.risk
      ? describeSkill(telling, skill).facts
      : []
    : plan.action === "defend"
      ? [t("battle.about.defend")]
      : marked && marked.crit >= 1
        ? [t("battle.about.crit", { percent: Math.round(marked.crit) })]
        : [];
  const edge = marked?.edge && bold(`${EDGE_MARKS[marked.edge]} ${t(`terms.edge.${marked.edge}`)}`, marked.edge);
  const told = span(facts.join("; "), "dim");
  const full = [bold(telling.name(actor.id), "hero"), ...whom, span("  "), ...joined([edge, told], "  ")];
  const finish = plan.battle.trivial
    ? [span(`  ${t("battle.about.trivial", { key: telling.keyLabel("auto") })}`, "good")]
    : [];
  // The field also shows who, whom and the edge. After those the small print in brackets goes, which Inspect has.
  return firstFitting(width, [
    [...full, ...finish],
    full,
    joined([edge, told], "  "),
    told,
    () => span(told.text.replaceAll(/ ?\([^)]*\)/g, ""), "dim"),
  ]);
}

/** A row for each risk: its key, its chance, its numbers and what else comes of it. */
export function optionLines(telling: Telling, width: number): Line[] {
  if (telling.plan.action === null) return [span(telling.t("battle.no-action"), "warning")];
  const skill = skillOf(telling.plan.action);
  if (skill && !telling.plan.marked?.command.risk) return supportLines(telling, skill, width);
  // The price of a miss comes last, so the words before it give way first.
  const fitting = (brevity: Brevity): Line[] | null => {
    const lines = wordedOptions(telling, brevity);
    return lines.every((line) => widthOf(line) <= width) ? lines : null;
  };
  return (
    fitting("full") ?? fitting("bare-numbers") ?? wordedOptions(telling, "terse").map((line) => truncate(line, width))
  );
}

/** A skill that takes no risk is one option, which leaves two rows for what it does. */
function supportLines(telling: Telling, skill: string, width: number): Line[] {
  const option = [
    bold("> ", "accent"),
    span(`${telling.keyLabel("confirm")} `, "key"),
    span(telling.t("odds.sure"), "safe"),
  ];
  const facts = wrap(describeSkill(telling, skill).facts.join("; "), width - 2);
  return [option, ...facts.map((row) => ["  ", ...spansOf(row)])];
}

type Brevity = "full" | "bare-numbers" | "terse";

function wordedOptions(telling: Telling, brevity: Brevity): Line[] {
  const { t, plan } = telling;
  const gains = plan.options.map((option) => gainOf(telling, option, brevity !== "full"));
  const gainWidth = Math.max(...gains.map(widthOf));
  return plan.options.map((option, index) => {
    const { risk = "normal" } = option.command;
    const pointer = bold(option === plan.marked ? "> " : "  ", "accent");

    const odds = [
      span(`${telling.keyLabel(risk)} `, "key"),
      bold(padEnd(t(`terms.risk.${risk}`), 7), risk),
      span(padStart(`${option.chance}%`, 4), option.chance === 100 ? "safe" : "text"),
      bold(`  ${padEnd(gains[index] ?? "", gainWidth)}  `, option.command.type === "defend" ? "block" : "strong"),
    ];
    return [pointer, ...odds, ...joined(notesOf(telling, option, brevity === "terse"), ", ")];
  });
}

function gainOf(telling: Telling, { command, hits, block }: OptionView, bare: boolean): string {
  const { t } = telling;
  if (command.type === "defend") return t("battle.block", { block });

  const damage = spanText(telling, Math.min(...hits.map(({ min }) => min)), Math.max(...hits.map(({ max }) => max)));
  if (bare) return damage;
  return hits.length > 1 ? t("battle.damage-each", { damage, n: hits.length }) : t("battle.damage", { damage });
}

function notesOf(telling: Telling, option: OptionView, terse: boolean): Part[] {
  const { t, plan } = telling;
  const { command, charge } = option;
  const worded = (interrupts: string[], rush = charge): string[] =>
    optionNotes(telling, plan.view, { command, chance: option.chance, max: option.max, charge: rush, interrupts });
  const felled = felledBy(telling, option, "min");
  // A foe that falls needs no interrupting.
  const interrupts = option.interrupts.filter((id) => !felled.includes(id));
  const stops = interrupts.length > 0 && (terse ? t("battle.interrupts") : worded(interrupts)[0]);
  return [
    command.type === "defend" ? coverNote(telling, option) : killNote(telling, option, felled.length),
    stops ? bold(stops, "accent") : null,
    terse && charge && span(t("battle.intent.through", { through: charge.through }), "dim"),
    ...worded([], terse ? null : charge).map((note) => span(note, "dim")),
  ];
}

function felledBy({ plan }: Telling, { hits }: OptionView, roll: "min" | "max"): string[] {
  const felled: string[] = [];
  for (const { id, hp, block } of plan.battle.foes)
    for (const { target, min, max } of hits)
      if (target === id && (roll === "min" ? min : max) >= hp + block) felled.push(id);
  return felled;
}

function killNote(telling: Telling, option: OptionView, n: number): Span | null {
  const { t } = telling;
  if (n > 0) return bold(option.hits.length > 1 ? t("battle.kills-some", { n }) : t("battle.kills"), "good");
  return felledBy(telling, option, "max").length > 0 ? span(t("battle.may-kill"), "good") : null;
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
