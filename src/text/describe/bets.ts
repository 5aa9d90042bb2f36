import {
  type bestBet,
  type Effect,
  GAUGES,
  type HeldRelic,
  type HeroView,
  packGold,
  type Relic,
  scaledBy,
  type View,
} from "../../core/index.js";
import { nameOf, signed, type Voice } from "../voice.js";
import { describeSkill, entry } from "./content.js";
import { commas, type Description, note, present } from "./description.js";
import { describeEffect, describeEffects } from "./effects.js";
import { summariseInFull } from "./figures.js";

export function describeRelic(say: Voice, id: string, held?: HeldRelic): Description {
  const { t } = say;
  const relic = say.content.relics.get(id);
  if (!relic) return entry(say, "relics", id);
  const facts = summariseInFull(say, relic);
  const counts = Object.entries(held?.counters ?? {}).map(([name, count]) => countFact(say, relic, name, count));
  const rarity = t(`terms.rarity.${relic.rarity}`);
  const kind = relic.build
    ? t("about.relic.of", { rarity, emblem: t(`about.emblem.${relic.build}`) })
    : t("about.relic", { rarity });
  return entry(say, "relics", id, kind, [...facts, ...counts]);
}

/** "for each Normal hit", "after a miss". */
function occasionOf({ t }: Voice, { hook, when: { risk, roll } = {} }: Extract<Effect, { type: "on" }>): string {
  const riskName = risk && t(`terms.risk.${risk}`);
  if (hook === "roll" || hook === "success") {
    const thing = t(`about.relic.count.${hook}${roll === "strike" ? ".strike" : ""}`);
    return t("about.relic.count.each", { what: present([riskName, thing]).join(" ") });
  }
  const text = t(`effect.hook.${hook}`);
  return riskName ? t("effect.if", { text, when: t("effect.when.risk", { risk: riskName }) }) : text;
}

/** What the number beside a relic's name counts, and towards what. */
function countFact(say: Voice, { counters, effects }: Relic, name: string, count: number): string {
  const { t } = say;
  const { max = count, start = 0, lasts } = counters?.[name] ?? {};
  const changes = effects.flatMap((effect) => {
    if (effect.type !== "on") return [];
    const when = occasionOf(say, effect);
    return effect.deeds.flatMap((deed) =>
      deed.type === "count" && deed.counter === name && deed.add
        ? t("about.relic.count.change", { change: signed(deed.add), when })
        : [],
    );
  });
  const [threshold] = effects.flatMap((effect) =>
    (effect.type === "chance" || effect.type === "factor") && effect.when?.counter === name
      ? (effect.when.atLeast ?? [])
      : [],
  );
  const worths = effects.flatMap((effect) => {
    if ((effect.type !== "chance" && effect.type !== "factor") || effect.per?.counter !== name) return [];
    const steps = Math.min(effect.per.max ?? Infinity, Math.floor(count / (effect.per.each ?? 1)));
    return steps > 0 ? t("about.relic.count.now", { effect: describeBend(say, scaledBy(effect, steps)) }) : [];
  });
  return present([
    t(start > 0 ? "about.relic.countdown" : "about.relic.count", { count, max, changes: changes.join("; ") }),
    start === 0 && threshold && t("about.relic.count.works", { count: threshold }),
    ...worths,
    lasts === "battle" && t("about.relic.count.battle"),
  ]).join(" ");
}

function describeBend(say: Voice, effect: Extract<Effect, { type: "chance" | "factor" }>): string {
  const round = (value?: number): number | undefined => value && Number(value.toFixed(2));
  const times = effect.type === "factor" && effect.times !== 1 ? round(effect.times) : undefined;
  return describeEffect(say, { ...effect, add: round(effect.add), ...(effect.type === "factor" && { times }) });
}

/** "Multiplier ×1.6 with the number of fallen heroes at 1". */
export function describeAssumption(
  say: Voice,
  { effect, at }: NonNullable<ReturnType<typeof bestBet>>["assumes"][number],
): string {
  const { t } = say;
  const text = describeBend(say, effect);
  if (!at) return text;
  const gauge = GAUGES.find((each) => each === at.counter);
  return gauge
    ? t("about.best.gauge", { effect: text, gauge: t(`effect.gauge.${gauge}`), level: at.level })
    : t("about.best.count", { effect: text, level: at.level });
}

export function countersText({ counters }: HeldRelic): string {
  return Object.values(counters).join("/");
}

/** "Grudge Stone 2". */
export function relicLabel(say: Voice, relic: HeldRelic): string {
  return `${nameOf(say, "relics", relic.id)} ${countersText(relic)}`.trim();
}

/** With its `learner`, it says so if that hero's gear gives the skill already. */
export function describeTalent(say: Voice, id: string, learner?: HeroView): Description {
  const { t } = say;
  const talent = say.content.talents.get(id);
  if (!talent) return entry(say, "talents", id);
  const { hero, learns, replaces, effects } = talent;
  const skill = say.content.skills.get(learns ?? "");
  const element = skill?.kind !== "passive" && skill?.element;
  const how = replaces ? t("about.talent.replaces", { skill: nameOf(say, "skills", replaces) }) : t("about.talent.new");
  const lender =
    learns && Object.values(learner?.gear ?? {}).find((item) => say.content.items.get(item)?.skill === learns);
  const nature = commas(
    (!lender || replaces) && how,
    element && t("about.skill.element", { element: nameOf(say, "elements", element) }),
  );
  return entry(say, "talents", id, t("about.talent", { hero: nameOf(say, "heroes", hero) }), [
    ...present([lender && t("about.talent.lent", { item: nameOf(say, "items", lender) })]),
    ...(skill ? present([nature, ...describeSkill(say, skill.id).facts]) : []),
    ...describeEffects(say, effects),
  ]);
}

export function describeWager(
  say: Voice,
  { id, stake, payout = 0 }: { id: string; stake?: number; payout?: number },
): Description {
  const { t } = say;
  const text = say.content.wagers.get(id)?.text;
  return entry(
    say,
    "wagers",
    id,
    t("about.wager"),
    present([text && t.words(text), stake !== undefined && t("about.wager.terms", { stake, payout })]),
  );
}

/** "Daredevil 2/5". */
export function wagerProgress(say: Voice, { id, count, broken }: NonNullable<View["wager"]>): string {
  const { atLeast, atMost = 0 } = say.content.wagers.get(id) ?? {};
  const state = broken ? "broken" : atLeast ? "least" : atMost > 0 ? "most" : "holds";
  return say.t(`about.wager.${state}`, { name: nameOf(say, "wagers", id), count, bound: atLeast ?? atMost });
}

/** A wager that has been placed, and what its count means. */
export function describePlacedWager(say: Voice, wager: NonNullable<View["wager"]>): Description {
  const { atLeast, atMost } = say.content.wagers.get(wager.id) ?? {};
  const about = describeWager(say, wager);
  const bound = atLeast ?? atMost;
  const count = bound && say.t(`about.wager.count.${atLeast ? "least" : "most"}`, { count: wager.count, bound });
  return { ...about, title: wagerProgress(say, wager), facts: present([...about.facts, count]) };
}

/** With a `place`, it also says what a point pays there. */
export function describeFavour(
  { t, content }: Voice,
  { value, max, purse }: View["favour"],
  place?: Pick<View, "areaLevel">,
): Description {
  const { risks, landed, pays, purseMax } = content.rules.crowd;
  const title = purse === null ? t("about.favour") : t("about.favour.state", { value, max, purse });
  const gold = place ? (packGold(content, place) * pays) / 100 : 0;
  const facts = present([
    t("about.favour.fact", { risky: risks.risky, landed, safe: -risks.safe }),
    t("about.favour.pays", { most: purseMax }),
    gold > 0 && t("about.favour.worth", { gold: Number(gold.toFixed(1)) }),
  ]);
  return note(title, facts);
}

/** The crowd, the wager and the relics, a line each where there are any. */
export function betLines(say: Voice, view: View): string[] {
  const { favour, wager, relics } = view;
  return present([
    favour.purse !== null && describeFavour(say, favour).title,
    wager && `${say.t("about.wager")}: ${wagerProgress(say, wager)}`,
    relics.length > 0 && say.t("view.relics", { relics: relics.map((relic) => relicLabel(say, relic)).join(", ") }),
  ]);
}

/** Everything that shapes the party's bets, in full. */
export function describeBets(say: Voice, view: View): Description[] {
  const { relics, wager, favour } = view;
  const none = note(say.t("about.relic.none"), []);
  return [
    ...(relics.length > 0 ? relics.map((relic) => describeRelic(say, relic.id, relic)) : [none]),
    ...(wager ? [describePlacedWager(say, wager)] : []),
    describeFavour(say, favour, view),
  ];
}
