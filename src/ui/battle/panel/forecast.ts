import { type BetPart, incoming, type OptionView, type SideEffect } from "../../../core/index.js";
import { must } from "../../../lib/index.js";
import {
  breaksWager,
  describeSkill,
  describeWord,
  exposureText,
  isCharging,
  nameOf,
  note,
  openingIn,
  optionNotes,
  present,
  spanText,
  wagerLossIn,
  withoutBrackets,
} from "../../../text/index.js";
import { type Line, padEnd, padStart, type Span, spansOf, widthOf, wrap } from "../../app/index.js";
import { filledCells } from "../../canvas/index.js";
import { EDGE_MARKS } from "../icons.js";
import { bold, firstFitting, joined, meant, type Part, span } from "../../scene/index.js";
import { edgeMeaning, exposureMeaning, optionMeaning, unitMeaning } from "../meanings.js";
import { looksTrivial, skillOf } from "../orders.js";
import type { BattleTextContext } from "../text-context.js";

/** The width of a panel from which the row of actions names the skills. */
const NAMED_FROM = 60;

/** Who does what to whom, and what a skill does besides its damage: from the fullest wording to the tightest. */
export function aboutLines(context: BattleTextContext, width: number): Line[] {
  const { t, plan } = context;
  const { actor, target, marked } = plan;
  const skill = skillOf(plan.action);
  const named = (id: string, color: "hero" | "foe"): Span =>
    meant(bold(context.name(id), color), unitMeaning(context, id));
  const struck = struckByArea(context);
  const whom =
    struck.length > 0
      ? [
          span(" → ", "dim"),
          ...joined(
            struck.map((id) => named(id, "foe")),
            ", ",
          ),
        ]
      : target === null
        ? []
        : [span(" → ", "dim"), named(target, marked?.max ? "foe" : "hero")];
  const facts = factsOf(context);
  const edge =
    marked?.edge &&
    meant(
      bold(`${EDGE_MARKS[marked.edge]} ${t(`terms.edge.${marked.edge}`)}`, marked.edge),
      edgeMeaning(context, marked.hits[0]?.target ?? "", marked.edge),
    );
  const told = span(facts.join("; "), "dim");
  const full = [named(actor.id, "hero"), ...whom, span("  "), ...joined([edge, told], "  ")];
  const finish = looksTrivial(context.content, plan)
    ? [span(`  ${t("battle.about.trivial", { key: context.keyLabel("auto") })}`, "good")]
    : [];
  // In a narrow panel the row of actions has no room for a skill's name.
  const title = skill && width < NAMED_FROM ? bold(nameOf(context, "skills", skill), "strong") : null;
  // The field also shows who, whom and the edge. After those the small print in brackets goes, which Why has.
  const briefs = briefsOf(context, facts);
  const pair = [named(actor.id, "hero"), ...whom];
  if (struck.length > 0) {
    const count = meant(bold(t("battle.about.struck", { n: struck.length }), "foe"), () => [
      note(nameOf(context, "skills", must(skill)), [
        t("battle.means.struck", { whom: t.list(struck.map(context.name)) }),
      ]),
    ]);
    const led = (aim: readonly Span[], words: readonly Span[]): Span[] => [
      ...(title ? [title, span(" ")] : []),
      span("→ ", "dim"),
      ...aim,
      span("  "),
      ...words,
    ];
    const edged = joined([edge, told], "  ");
    return [
      ...(title ? [] : [[...full, ...finish], full]),
      led(whom.slice(1), edged),
      ...[edged, [told], ...briefs].map((words) => led([count], words)),
    ];
  }
  if (title) return [joined([title, edge, told], "  "), ...briefs.map((brief) => [title, span("  "), ...brief])];
  return [
    [...full, ...finish],
    full,
    ...(skill || !target
      ? [joined([edge, told], "  "), told, ...briefs]
      : [joined([...pair, edge && span(" "), edge], ""), pair]),
  ];
}

/** The foes that the marked skill would hit, if it is one that can hit several. */
function struckByArea({ content, plan }: BattleTextContext): string[] {
  const skill = content.skills.get(skillOf(plan.action) ?? "");
  if (!skill || skill.kind === "passive" || skill.aim === "foe") return [];
  return plan.marked?.hits.map(({ target }) => target) ?? [];
}

function factsOf(context: BattleTextContext): string[] {
  const { t, content, plan } = context;
  const { actor, battle, marked } = plan;
  const skill = skillOf(plan.action);
  if (plan.action === "defend") return [t("battle.about.defend-fails"), t("battle.about.defend")];
  if (!marked?.command.risk) return [];
  const used = content.skills.get(skill ?? "");
  const windsUp = used?.kind !== "passive" && used?.windUp !== undefined;
  return present([
    ...(skill
      ? describeSkill(context, skill).facts
      : [marked.crit >= 1 && t("battle.about.crit", { percent: Math.round(marked.crit) })]),
    isCharging(context, actor, skill, battle.turn + Number(windsUp)) &&
      t("battle.about.charge", { factor: content.rules.troops.charge.factor }),
  ]);
}

/** The facts without their small print, and then without the last ones, which go whole and are counted. */
function briefsOf({ t, content, plan, keyLabel }: BattleTextContext, facts: readonly string[]): Span[][] {
  const skill = content.skills.get(skillOf(plan.action) ?? "");
  const turns = skill?.kind === "passive" ? 0 : (skill?.cooldown ?? 0);
  const cooldown = t("about.skill.cooldown", { turns });
  const brief = facts.map((fact) =>
    span(fact === cooldown ? t("battle.about.cooldown", { turns }) : withoutBrackets(fact), "dim"),
  );
  const more = (n: number): Part => n > 0 && span(t("battle.more", { n, key: keyLabel("why") }), "key");
  return [...brief, null].map((_, cut) => joined([...brief.slice(0, brief.length - cut), more(cut)], "; "));
}

/** For each risk, its rows: its key, its chance and its numbers, and what else comes of it. */
export function optionLines(context: BattleTextContext, width: number, rows: number): Line[][] {
  const { t, plan } = context;
  if (plan.action === null) return [wrap(span(t("battle.no-action"), "warning"), width)];
  const skill = skillOf(plan.action);
  if (skill && !plan.marked?.command.risk) return [supportLines(context, skill, width)];
  const notes = plan.options.map((option) => notesOf(context, option).map((parts) => joined(parts, ", ")));
  // On one row, the odds are worded tightly before a note is given up.
  const needed = (index: number): number => (rows > 1 ? 0 : widthOf(notes[index]?.[0] ?? ""));
  const fits = (form: OddsForm): boolean =>
    oddsOf(context, form).every((odds, index) => widthOf(odds) + needed(index) <= width + 2 * Number(rows > 1));
  const form = (rows > 1 ? FORMS : FORMS.slice(0, -1)).find(fits) ?? must(FORMS.at(rows > 1 ? -1 : -2));
  return oddsOf(context, form).map((odds, index) => {
    const wordings = must(notes[index]);
    if (rows === 1)
      return [
        firstFitting(
          width,
          wordings.map((words) => [...odds, ...words]),
        ),
      ];
    const indent = width > 30 ? "    " : "  ";
    const wrapped = wordings.map((words) => wrap(words, width - indent.length));
    return [
      odds.slice(0, -1),
      ...(wrapped.find(({ length }) => length < rows) ?? must(wrapped.at(-1))).map((row) => [indent, ...row]),
    ];
  });
}

/** A skill that takes no risk is one option, which leaves the other rows for what it does. */
function supportLines(context: BattleTextContext, skill: string, width: number): Line[] {
  const option = [
    bold("> ", "accent"),
    span(`${context.keyLabel("confirm")} `, "key"),
    (context.plan.marked && wagerWarning(context, context.plan.marked)) || span(context.t("odds.sure"), "safe"),
  ];
  const facts = wrap(describeSkill(context, skill).facts.join("; "), width - 2);
  return [option, ...facts.map((row) => ["  ", ...spansOf(row)])];
}

interface OddsForm {
  /** The cells of a bar that shows the chance. */
  gauge: number;
  /** It says "damage". */
  isWorded: boolean;
  hasFactor: boolean;
}

const FORMS: readonly OddsForm[] = [
  { gauge: 10, isWorded: true, hasFactor: true },
  { gauge: 5, isWorded: true, hasFactor: true },
  { gauge: 0, isWorded: true, hasFactor: true },
  { gauge: 0, isWorded: false, hasFactor: true },
  { gauge: 0, isWorded: false, hasFactor: false },
];

/** In columns that line up, each ending in a gap. */
function oddsOf(context: BattleTextContext, { gauge, isWorded, hasFactor }: OddsForm): Span[][] {
  const { t, plan } = context;
  const gains = plan.options.map((option) => gainOf(context, option, !isWorded));
  const gainWidth = Math.max(...gains.map(widthOf));
  const factors = plan.options.map(({ factor }) => ` ×${Number(factor.toFixed(2))}`);
  const factorWidth = hasFactor && plan.view.relics.length > 0 ? Math.max(...factors.map(widthOf)) : 0;
  const isBent = ({ parts }: OptionView, of: BetPart["of"]): boolean => parts.some((part) => part.of === of);
  return plan.options.map((option, index) => {
    const { risk = "normal" } = option.command;
    const filled = filledCells(option.chance, 100, gauge);
    return [
      bold(option === plan.marked ? "> " : "  ", "accent"),
      span(`${context.keyLabel(risk)} `, "key"),
      meant(bold(padEnd(t(`terms.risk.${risk}`), hasFactor ? 7 : 6), risk), () => [describeWord(context, risk)]),
      span("▇".repeat(filled), risk),
      span(gauge > 0 ? `${"░".repeat(gauge - filled)} ` : "", "faint"),
      span(
        padStart(`${option.chance}%`, 4),
        isBent(option, "chance") ? "gold" : option.chance === 100 ? "safe" : "text",
      ),
      span(factorWidth > 0 ? padEnd(factors[index] ?? "", factorWidth) : "", isBent(option, "factor") ? "gold" : "dim"),
      bold(
        `${hasFactor ? "  " : " "}${padEnd(gains[index] ?? "", gainWidth)}`,
        option.command.type === "defend" ? "block" : "strong",
      ),
      span("  "),
    ];
  });
}

function gainOf(context: BattleTextContext, { command, hits, block }: OptionView, bare: boolean): string {
  const { t } = context;
  if (command.type === "defend") return t("battle.block", { block });

  const damage = spanText(context, Math.min(...hits.map(({ min }) => min)), Math.max(...hits.map(({ max }) => max)));
  if (bare) return damage;
  return hits.length > 1 ? t("battle.damage-each", { damage, n: hits.length }) : t("battle.damage", { damage });
}

/**
 * From the fullest to the tightest. A note goes whole and is counted; what decides the move and the price of a miss stay.
 * The loss of a wager comes first, and outlasts them all.
 */
function notesOf(context: BattleTextContext, option: OptionView): Part[][] {
  const { t, plan } = context;
  const { command, charge } = option;
  const effects = option.effects.filter((effect) => !breaksWager(context, plan.view, effect));
  const plain: OptionView = {
    ...option,
    command: { type: "attack", target: "", risk: "normal" },
    interrupts: [],
    charge: null,
    effects: [],
  };
  const worded = (parts: Partial<OptionView>): Span[] =>
    optionNotes(context, plan.view, { ...plain, ...parts }).map((text) => span(text, "dim"));
  const felled = felledBy(context, option, "min");
  // A foe that falls needs no interrupting.
  const interrupts = option.interrupts.filter((id) => !felled.includes(id));
  const outcome = command.type === "defend" ? coverNote(context, option) : killNote(context, option, felled.length);
  // What the move costs is never cut. The meter and the counters are on the bar, so they are cut first.
  const isCost = (effect: SideEffect): boolean =>
    effect.type === "pay" || (effect.when === "miss" && effect.type === "afflict");
  const isTally = ({ type }: SideEffect): boolean => type === "count" || type === "favour";
  const others = effects.filter((effect) => !isCost(effect) && !(effect.type === "favour" && effect.when === "miss"));
  // What strikes back decides the move more than the stance, which the damage taken has counted already.
  const withStance = (listed: SideEffect[]): Span[] => [
    ...worded({ effects: listed.filter((effect) => !isTally(effect)) }),
    ...worded({ command }),
    ...worded({ effects: listed.filter(isTally) }),
  ];
  const gains = withStance(others);
  const costs = effects.filter(isCost);
  const opening = openingIn(plan.view, option);
  const price = opening
    ? [
        ...worded({ effects: costs.filter((effect) => effect !== opening) }),
        meant(
          span(t("odds.side.if.miss", { text: exposureText(context, plan.view) }), "dim"),
          exposureMeaning(context),
        ),
      ]
    : worded({ effects: costs });
  const warning = wagerWarning(context, option);
  const full = [
    warning,
    outcome,
    ...worded({ interrupts }).map(({ text }) => bold(text, "accent")),
    ...worded({ charge }),
    ...gains,
    ...(opening ? worded({ effects: costs }) : price),
  ];
  const chief = [
    warning,
    outcome,
    interrupts.length > 0 && bold(t("battle.interrupts"), "accent"),
    charge && span(t("battle.intent.through", { through: charge.through }), "dim"),
  ];
  const inFull = optionMeaning(context, option);
  const more = (n: number): Part =>
    n > 0 && meant(span(t("battle.more", { n, key: context.keyLabel("why") }), "key"), inFull);
  // A status gives up its dose before a note goes.
  const undosed = others.map((effect) => (effect.type === "afflict" ? { ...effect, min: 0, max: 0 } : effect));
  const briefs = withStance(undosed).map((brief) => meant(brief, inFull));
  const shorter = [...gains, null].flatMap((_, cut) =>
    [gains, briefs].map((notes) => [...chief, ...notes.slice(0, notes.length - cut), ...price, more(cut)]),
  );
  const tightest = [
    [
      ...chief,
      ...price,
      gains.length > 0 && meant(span(t("battle.more.brief", { key: context.keyLabel("why") }), "key"), inFull),
    ],
    // What a miss would cost outlasts a kill that is only possible.
    ...(felled.length === 0 && command.type !== "defend"
      ? [[...chief.filter((part) => part !== outcome), ...price, more(gains.length + Number(outcome !== null))]]
      : []),
    ...price.map((_, cut) => [...chief, ...price.slice(cut + 1), more(gains.length + cut + 1)]),
    ...(warning ? [[warning, more(full.filter(Boolean).length - 1)], [warning]] : []),
  ];
  return [full, ...shorter, ...tightest];
}

function wagerWarning(context: BattleTextContext, option: OptionView): Part {
  const loss = wagerLossIn(context, context.plan.view, option);
  return loss === null ? null : bold(loss, "bad");
}

function felledBy({ plan }: BattleTextContext, { hits }: OptionView, roll: "min" | "max"): string[] {
  const felled = plan.battle.foes.filter(({ id, hp, block }) =>
    hits.some((hit) => hit.target === id && hit[roll] >= hp + block),
  );
  return felled.map(({ id }) => id);
}

function killNote(context: BattleTextContext, option: OptionView, n: number): Span | null {
  const { t } = context;
  if (n > 0) return bold(option.hits.length > 1 ? t("battle.kills-some", { n }) : t("battle.kills"), "good");
  return felledBy(context, option, "max").length > 0 ? span(t("battle.may-kill"), "good") : null;
}

/** What would still get through. Each blow is rounded by itself, so the halved total is only near. */
function coverNote({ t, content, plan }: BattleTextContext, { block }: OptionView): Span | null {
  const { actor, battle } = plan;
  const damage = incoming(battle.foes, actor.id);
  if (damage === 0) return null;
  const factor = actor.troop === "infantry" && !actor.defending ? content.rules.troops.infantryDefence : 1;
  const left = Math.max(0, Math.floor(damage * factor) - Math.max(block, actor.block));
  return left === 0 ? bold(t("battle.covers"), "good") : span(t("battle.leaves", { left, damage }), "text");
}
