// A rough value for a set of odds, with no battle at hand. Danger labels and the bots' drafting rest on it.

import { clamp } from "../../lib/index.js";
import type { Condition, Content, EffectAction, Gauge, Hook, Makeup, Risk } from "../model/index.js";
import { openRisks, type Sheet, sheetOf, type Sourced } from "./sheet.js";

/** How often each part of a condition holds in a run, roughly. */
const HOLDS: Partial<Record<keyof Condition, number>> = {
  damage: 0.7,
  foesAtLeast: 0.4,
  hpBelow: 0.25,
  targetHpBelow: 0.45,
  hasBlock: 0.15,
  skill: 0.3,
  focus: 0.3,
  targetMenaces: 0.4,
  targetHas: 0.15,
};
const ROLLS = { strike: 0.92, attack: 0.42, skill: 0.5, defend: 0.08 };
const ROWS = { row: { front: 0.7, back: 0.3 }, targetRow: { front: 0.85, back: 0.15 } };
const ON_WEAKNESS = 0.2;
/** Where each gauge usually stands. */
const GAUGE_LEVELS: Record<Gauge, number> = {
  gold: 220,
  belly: 55,
  hunger: 45,
  favour: 2.2,
  turn: 2.8,
  foes: 2.4,
  "back-foes": 0.5,
  fallen: 0.12,
  room: 0,
};
/** A condition that the party can bring about itself holds this often. */
const ARRANGED = 0.45;

/** `sheet` says whether the hero has the means to bring the condition about. */
export function likelihood(when: Condition | undefined, risk?: Risk, sheet?: Sheet): number {
  if (!when) return 1;
  if (when.risk !== undefined && when.risk !== risk) return 0;
  let share =
    (when.roll ? ROLLS[when.roll] : 1) *
    (when.weakness === undefined ? 1 : when.weakness ? ON_WEAKNESS : 1 - ON_WEAKNESS) *
    (when.row ? ROWS.row[when.row] : 1) *
    (when.targetRow ? ROWS.targetRow[when.targetRow] : 1);
  for (const field in when) {
    const usual = HOLDS[field as keyof Condition];
    if (usual !== undefined) share *= sheet && canArrange(sheet, field, when, risk) ? ARRANGED : usual;
  }
  if (when.counter === undefined) return share;
  const level = GAUGE_LEVELS[when.counter as Gauge] as number | undefined;
  if (level === undefined) return share * (when.atLeast ? 1 / (when.atLeast + 1.5) : 0.7);
  return (
    share *
    clamp(when.atLeast ? 1 - when.atLeast / (2 * level + 1) : ((when.atMost ?? 0) + 0.8) / (2 * level + 0.5), 0.1, 1)
  );
}

function canArrange({ on }: Sheet, field: string, { targetHas }: Condition, risk?: Risk): boolean {
  if (field === "focus") return risk === "safe";
  const gives = (deed: EffectAction): boolean =>
    field === "hasBlock"
      ? deed.type === "block"
      : field === "targetHas" && deed.type === "afflict" && deed.status === targetHas;
  return on.some(({ effect }) => effect.hook !== "interrupt" && effect.hook !== "kill" && effect.deeds.some(gives));
}

/** How many times an effect with `per` usually applies, for a roll that has about this chance. */
function usualSteps(
  content: Content,
  sheet: Sheet,
  { id, effect: { per } }: Sourced<"chance" | "factor">,
  chance: number,
): number {
  if (!per) return 1;
  const relic = content.relics.get(id);
  const counter = relic?.counters?.[per.counter];
  const steps = (level: number): number => Math.min(per.max ?? Infinity, level / (per.each ?? 1));
  if (per.counter === "room") return steps(Math.max(0, content.rules.relics.held - sheet.relics.length) / 3);
  if (!relic || !counter) return steps(GAUGE_LEVELS[per.counter as Gauge] ?? 0);
  const hooksThat = (test: (deed: EffectAction & { type: "count" }) => boolean): Hook[] =>
    relic.effects.flatMap((effect) =>
      effect.type === "on" &&
      effect.deeds.some((deed) => deed.type === "count" && deed.counter === per.counter && test(deed))
        ? effect.hook
        : [],
    );
  if (hooksThat(({ set }) => set === 0).length === 0) return steps(counter.max * 0.42);
  // A counter that is reset holds a streak, whose length follows from the chance of what adds to it.
  const [hook = "roll"] = hooksThat(({ add = 0 }) => add > 0);
  const goesOn =
    hook === "miss" || hook === "failure" ? 1 - chance : hook === "success" ? chance : hook === "roll" ? 0.8 : 0.1;
  return steps(Math.min(counter.max * 0.6, (goesOn / Math.max(0.05, 1 - goesOn)) * 0.75));
}

/** The chance, from 0 to 1, and the multiplier that a hero usually has at a risk. */
export function usualBet(content: Content, sheet: Sheet, risk: Risk): { chance: number; factor: number } {
  let { chance, factor } = content.rules.risks[risk];
  let [points, added, times] = [sheet.totals.luck, 0, 1];
  let sureShare = 0;
  const chanceSoFar = (): number => clamp(chance + points, 0, 100) / 100;
  for (const each of sheet.chance) {
    const { set, add = 0, when } = each.effect;
    const share = likelihood(when, risk, sheet);
    if (set !== undefined) chance += (set - chance) * share;
    if (add >= 100) sureShare += share;
    else points += add * share * usualSteps(content, sheet, each, chanceSoFar());
  }
  for (const each of sheet.factor) {
    const { set, add = 0, times: by = 1, when } = each.effect;
    const [share, steps] = [likelihood(when, risk, sheet), usualSteps(content, sheet, each, chanceSoFar())];
    if (set !== undefined) factor += (set - factor) * share;
    added += add * share * steps;
    times *= 1 + (by - 1) * share * steps;
  }
  const plain = chanceSoFar();
  return { chance: plain + (1 - plain) * Math.min(1, sureShare), factor: Math.max(0, factor + added) * times };
}

/** The hero's best bet, against a plain Normal one. */
export function edgeOf(content: Content, hero: Makeup): number {
  const sheet = sheetOf(content, hero);
  if (sheet.chance.length + sheet.factor.length === 0) return 1;
  const { normal } = content.rules.risks;
  const bets = openRisks(content, hero).map((risk) => usualBet(content, sheet, risk));
  const plain = Math.max(0.01, (normal.chance / 100) * normal.factor);
  return Math.max(...bets.map(({ chance, factor }) => chance * factor)) / plain;
}
