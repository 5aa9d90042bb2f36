import {
  type BetPart,
  type Breakdown,
  type Factor,
  type FoeView,
  type IntentView,
  incoming,
  isCharge,
  movesOf,
  type OptionView,
  type Risk,
  type SideEffect,
  STATUS,
  type UnitView,
  type View,
} from "../../core/index.js";
import { must } from "../../lib/index.js";
import { unitNames } from "../cast.js";
import { decimal, nameOf, signed, spanText, type TableName, type Voice } from "../voice.js";
import { commas, present } from "./description.js";
import { describeSideEffects, type Situation } from "./side-effects.js";

type Names = (id: string) => string;

/** Whether a unit's blow, a plain one if `skill` is null, has the bonus of a cavalry charge on the `turn` that it lands. */
export function isCharging(
  { content }: Voice,
  source: Pick<UnitView, "troop">,
  skill: string | null,
  turn: number,
): boolean {
  const used = skill === null ? null : content.skills.get(skill);
  return used !== undefined && used?.kind !== "passive" && isCharge({ source, skill: used, turn });
}

function blowSentences(say: Voice, situation: Situation, foe: FoeView, intent: IntentView): string[] {
  const { t } = say;
  const { names } = situation;
  const who = names(foe.id);
  const { chance, charge, hits, ifInterrupted } = intent;
  const blows = t.list(
    hits.map(({ target, min, max }) => t("odds.blow", { whom: names(target), damage: spanText(say, min, max) })),
    "series",
  );
  const skill = intent.skill ? nameOf(say, "skills", intent.skill) : null;
  const way = intent.action === "wind-up" ? "wind-up" : skill ? "skill" : "attack";
  const odds = commas(t(`terms.risk.${intent.risk}`), `${chance}%`, intent.crit && t("odds.critical"));
  const struck = hits.map(({ target }) => target);
  const needsHit = ({ when }: SideEffect): boolean => hits.length > 0 && when !== "always" && when !== "miss";
  const told = (key: "follows" | "brings", effects: SideEffect[]): string | false => {
    const phrases = describeSideEffects(say, situation, effects, struck);
    return phrases.length > 0 && t(`odds.intent.${key}`, { effects: phrases.join("; ") });
  };
  return present([
    hits.length > 0
      ? t(`odds.intent.${way}`, { who, skill: skill ?? "", blows, odds })
      : t(way === "wind-up" ? "odds.intent.prepare" : "odds.intent.support", { who, skill: skill ?? "" }),
    hits.length > 0 &&
      isCharging(say, foe, intent.skill, intent.turn + Number(way === "wind-up")) &&
      t("odds.intent.charging", { factor: say.content.rules.troops.charge.factor }),
    charge && t("odds.intent.charge", { through: charge.through, whom: names(charge.target), damage: charge.damage }),
    told("follows", intent.effects.filter(needsHit)),
    told(
      "brings",
      intent.effects.filter((effect) => !needsHit(effect)),
    ),
    intent.interruptible &&
      (ifInterrupted
        ? t("odds.intent.weakened", { whom: names(ifInterrupted.target), damage: ifInterrupted.damage })
        : t("odds.intent.interruptible")),
  ]);
}

function describeMove(say: Voice, situation: Situation, foe: FoeView, intent: IntentView): string {
  const { t } = say;
  const who = situation.names(foe.id);
  if (intent.stunned) return t("odds.intent.stunned", { who });
  switch (intent.action) {
    case "wait":
    case "flee":
      return t(`odds.intent.${intent.action}`, { who });
    case "defend":
      return t("odds.intent.defend", { who, block: intent.block, chance: intent.chance });
    case "attack":
    case "skill":
    case "wind-up":
      return blowSentences(say, situation, foe, intent).join(" ");
  }
}

/** All that a foe is shown to do, in sentences; empty once it has fallen or fled. */
export function describeIntent(say: Voice, view: View, foe: FoeView): string {
  const situation = { names: unitNames(say, view), wager: view.wager, relics: view.relics };
  const moves = movesOf(foe).map((intent) => describeMove(say, situation, foe, intent));
  return moves.map((move, index) => (index > 0 ? say.t("odds.intent.then", { move }) : move)).join(" ");
}

/** What an option brings besides its numbers, what decides the move first: "interrupts Net Throw", "gains Focus". */
export function optionNotes(say: Voice, view: View, option: OptionView): string[] {
  const { t } = say;
  const { command, charge } = option;
  const names = unitNames(say, view);
  const actor = view.party.find((hero) => hero.id === view.battle?.actor);
  const stopped = option.interrupts.map((id) => {
    const foe = view.battle?.foes.find((each) => each.id === id);
    const skill = foe && movesOf(foe).find(({ interruptible }) => interruptible)?.skill;
    return skill ? nameOf(say, "skills", skill) : names(id);
  });
  const struck = option.hits.map(({ target }) => target);
  const breaking = option.effects.filter((effect) => breaksWager(say, view, effect));
  const opening = openingIn(view, option);
  const most = option.crit > 0 ? say.content.rules.formulas.crit.factor : 1;
  const mayKill = [...option.hits, ...(charge ? [charge] : [])].some(({ target, max }) =>
    view.battle?.foes.some(({ id, hp }) => id === target && (max + 1) * most > hp),
  );
  return present([
    command.type === "defend" &&
      actor?.troop === "infantry" &&
      t("odds.note.infantry", { factor: say.content.rules.troops.infantryDefence }),
    stopped.length > 0 && t("odds.note.interrupts", { what: t.list([...new Set(stopped)]) }),
    charge &&
      t("odds.note.charge", {
        through: charge.through,
        whom: names(charge.target),
        damage: spanText(say, charge.min, charge.max),
      }),
    wagerLossIn(say, view, option),
    stunsIdle(view, option) && t("odds.note.idle-stun"),
    ...describeSideEffects(
      say,
      { names, wager: view.wager, relics: view.relics },
      option.effects.filter(
        (effect) => !breaking.includes(effect) && effect !== opening && (effect.when !== "kill" || mayKill),
      ),
      struck,
      actor?.id,
    ),
    opening &&
      t("odds.note.opening", { status: nameOf(say, "statuses", STATUS.vulnerable), incoming: exposureText(say, view) }),
  ]);
}

/** A Stun costs the next move, even if that is only to wait. */
function stunsIdle({ battle }: View, { effects }: OptionView): boolean {
  const stunned = effects.filter(({ type, id }) => type === "afflict" && id === STATUS.stun);
  const foes = battle?.foes.filter(({ id }) => stunned.some(({ target }) => target === id)) ?? [];
  return foes.length > 0 && foes.every(({ intent }) => intent?.action === "wait");
}

/** The opening that a miss would leave, if it would make the moves on show hurt more. */
export function openingIn({ battle }: View, { effects }: OptionView): SideEffect | undefined {
  if (!battle || battle.exposed <= incoming(battle.foes, battle.actor)) return undefined;
  return effects.find(
    ({ when, type, id, target }) =>
      when === "miss" && type === "afflict" && id === STATUS.vulnerable && target === battle.actor,
  );
}

/** What would come in after a Risky miss: "incoming 33". */
export function exposureText({ t }: Voice, { battle, party }: View): string {
  const [damage, actor] = [battle?.exposed ?? 0, party.find(({ id }) => id === battle?.actor)];
  const text = t("battle.incoming", { damage });
  return actor && damage >= actor.hp + actor.block ? `${text} ${t("battle.lethal")}` : text;
}

/** "loses the wager", and when, if the option can. */
export function wagerLossIn(say: Voice, view: View, { effects }: OptionView): string | null {
  const when = effects.find((effect) => breaksWager(say, view, effect))?.when;
  if (!when) return null;
  const text = say.t("odds.side.breaks");
  return when === "always" || when === "hit" ? text : say.t(`odds.side.if.${when}`, { text });
}

/** Whether one more count would lose the wager. */
export function breaksWager({ content }: Voice, { wager }: View, { type, id }: SideEffect): boolean {
  return type === "count" && id === null && wager?.count === content.wagers.get(wager?.id ?? "")?.atMost;
}

/** "Attack Slime A", "Green Dragon Slash on Stump", "Defend". */
export function actionName(say: Voice, view: View, { command }: OptionView): string {
  const { t } = say;
  const names = unitNames(say, view);
  if (command.type === "defend") return t("odds.action.defend");
  if (command.type === "attack") return t("odds.action.attack", { whom: names(command.target) });
  const skill = nameOf(say, "skills", command.skill);
  return command.target ? t("odds.action.skill", { skill, whom: names(command.target) }) : skill;
}

/** An option's risk, chance, numbers and notes, without the action: "Safe, 100%: 13–16 damage, gains Focus". */
export function optionOdds(say: Voice, view: View, option: OptionView): string {
  const { t } = say;
  const { command, hits } = option;
  if (command.type !== "defend" && option.max === 0) return commas(t("odds.sure"), ...optionNotes(say, view, option));
  const damage = spanText(
    say,
    Math.min(option.min, ...hits.map(({ min }) => min)),
    Math.max(option.max, ...hits.map(({ max }) => max)),
  );
  const gain =
    command.type === "defend"
      ? t("about.unit.block", { block: option.block })
      : hits.length > 1
        ? t("odds.damage-each", { damage, count: hits.length })
        : t("odds.damage", { damage });
  const risk = t(`terms.risk.${command.risk ?? "normal"}`);
  return `${risk}, ${option.chance}%: ${commas(gain, ...optionNotes(say, view, option))}`;
}

const SOURCES: Partial<Record<Factor["label"], TableName>> = {
  skill: "skills",
  passive: "skills",
  status: "statuses",
  item: "items",
  synergy: "synergies",
  modifier: "modifiers",
  talent: "talents",
  relic: "relics",
};

/** What relics and the like did to a bet's chance or multiplier, a row each. */
export function describeParts(
  say: Voice,
  parts: readonly BetPart[],
  of: BetPart["of"],
  risk: Risk,
): { label: string; value: string }[] {
  const base = say.content.rules.risks[risk].factor;
  return parts
    .filter((part) => part.of === of)
    .map(({ how, value, source, id }) => ({
      label: say.t(`odds.why.part.${of}`, { what: nameOf(say, must(SOURCES[source]), id), base }),
      value:
        how === "add"
          ? signed(Number(decimal(value)))
          : how === "set"
            ? `= ${value}`
            : say.t("odds.why.times", { factor: decimal(value) }),
    }));
}

function factorLabel(say: Voice, names: Names, breakdown: Breakdown, { label, id, of }: Factor): string {
  const { t } = say;
  const table = SOURCES[label];
  const who = names(breakdown[of]);
  if (table && id) return t("odds.why.owned", { who, what: nameOf(say, table, id) });
  switch (label) {
    case "risk":
      return t("odds.why.risk", { risk: t(`terms.risk.${breakdown.chance.risk}`) });
    case "defence":
      return t(`odds.why.soak.${breakdown.damage}`, { who: names(breakdown.target), soak: decimal(breakdown.soak) });
    case "troop":
    case "element":
    case "charge":
    case "infantry":
    case "jeer":
    case "crit":
    case "counter":
      return t(`odds.why.${label}`);
    default:
      return t("odds.why.other");
  }
}

/** Why this number: the rows multiply out to the damage, and the last ones give the chance. */
export function describeBreakdown(say: Voice, view: View, breakdown: Breakdown): { label: string; value: string }[] {
  const { t } = say;
  const names = unitNames(say, view);
  const { min, max, chance, crit } = breakdown;
  const { variance, crit: critRule } = say.content.rules.formulas;
  const times = (factor: number | string): string => t("odds.why.times", { factor });
  const parts = present([
    `${t(`terms.risk.${chance.risk}`)} ${chance.base}`,
    chance.luck && `${t("terms.stat.luck")} ${signed(chance.luck)}`,
    chance.focus && `${t("terms.focus")} ${signed(chance.focus)}`,
  ]);
  const partRows = (of: BetPart["of"]): [string, string][] =>
    describeParts(say, breakdown.parts, of, chance.risk).map(({ label, value }) => [`  ${label}`, `(${value})`]);
  const rows: [string | false, string][] = [
    [t(`odds.why.power.${breakdown.damage}`, { who: names(breakdown.source) }), decimal(breakdown.power)],
    ...breakdown.factors.flatMap((factor): [string | false, string][] => [
      [
        (factor.value !== 1 || factor.label === "risk") && factorLabel(say, names, breakdown, factor),
        times(decimal(factor.value)),
      ],
      ...(factor.label === "risk" ? partRows("factor") : []),
    ]),
    [
      min !== max && t("odds.why.variance"),
      times(t("terms.span", { min: decimal(1 - variance), max: decimal(1 + variance) })),
    ],
    [t("odds.why.damage", { whom: names(breakdown.target) }), spanText(say, min, max)],
    [t("odds.why.chance", { parts: parts.join(", ") }), `${chance.total}%`],
    ...partRows("chance"),
    [crit > 0 && t("odds.why.crit-chance", { factor: critRule.factor }), `${decimal(crit)}%`],
  ];
  return rows.flatMap(([label, value]) => (label ? [{ label, value }] : []));
}
