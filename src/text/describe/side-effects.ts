import type { SideEffect, View } from "../../core/index.js";
import { getOrCreate, isSameList, must, sum } from "../../lib/index.js";
import { isHero } from "../cast.js";
import { nameOf, packName, signed, spanText, type Voice } from "../voice.js";
import { describeStatus, summary } from "./content.js";
import { describeEffects } from "./effects.js";

/** These add to or take from a number of the party's. */
const CHANGES: readonly SideEffect["type"][] = ["count", "gold", "favour", "feed"];

/** Having these twice is the same as having them once. */
const SWITCHES: readonly SideEffect["type"][] = ["focus", "refresh", "cure", "interrupt", "escape", "resist"];

/** What the phrases need to know of the battle. */
export interface Situation {
  names: (id: string) => string;
  wager: View["wager"];
  relics: View["relics"];
}

/**
 * One phrase for each kind of side effect, however many units it reaches: "Burn 74–100 a turn for 2 turns".
 * It names its targets unless they are the ones that go without saying: those `struck`, or for a gain the `actor`.
 */
export function describeSideEffects(
  say: Voice,
  { names, wager, relics }: Situation,
  effects: readonly SideEffect[],
  struck: readonly string[],
  actor?: string,
): string[] {
  const alike = new Map<string, SideEffect[]>();
  for (const effect of effects) {
    const { when, type, id, chance, turns, target } = effect;
    if (type === "count" && id === null && wager?.broken) continue;
    const moment = when === "hit" && SWITCHES.includes(type) ? "always" : when;
    getOrCreate(alike, [moment, type, id, chance, turns, isHero(target ?? "")].join(), () => []).push(effect);
  }
  return [...alike.values()].flatMap((group) => {
    const { t } = say;
    const effect = must(group[0]);
    const targets = [...new Set(group.flatMap(({ target }) => target ?? []))];
    const change = effect.when === "kill" ? effect.min : sum(group, ({ min }) => min);
    if (effect.type === "count" && change === 0) return [];
    const amount = CHANGES.includes(effect.type)
      ? signed(change)
      : spanText(say, Math.min(...group.map(({ min }) => min)), Math.max(...group.map(({ max }) => max)));
    const isOwn =
      targets.length === 1 &&
      targets[0] === actor &&
      (effect.type !== "afflict" || effect.when === "miss" || !isHarm(say, effect));
    const isObvious = targets.length === 0 || isOwn || effect.type === "counter" || isSameList(targets, struck);
    const whom =
      targets.length > 2
        ? t(isHero(targets[0] ?? "") ? "terms.unit.heroes" : "terms.unit.foes", { count: targets.length })
        : t.list(targets.map(names));
    let text =
      wager && effect.type === "count" && effect.id === null
        ? wagerPhrase(say, wager, change)
        : isReset(relics, effect, change)
          ? t("odds.side.reset", { name: nameOf(say, "relics", effect.id ?? "") })
          : phraseOf(say, effect, amount, isOwn);
    if (!isObvious)
      text = effect.type === "heal" ? t("odds.side.heal-other", { amount, whom }) : t("odds.side.whom", { text, whom });
    if (effect.chance < 100) text = t("effect.chance", { text, chance: effect.chance });
    return effect.when === "always" || effect.when === "hit" ? text : t(`odds.side.if.${effect.when}`, { text });
  });
}

/** What each status among them does, where its phrase gives only its name: "Vulnerable: Damage taken +85%". */
export function explainStatuses(say: Voice, effects: readonly SideEffect[]): string[] {
  const ids = new Set(effects.flatMap(({ type, id }) => (type === "afflict" && id !== null ? id : [])));
  return [...ids].flatMap((id) => {
    const facts = describeEffects(say, say.content.statuses.get(id)?.effects);
    return facts.length > 0 ? summary({ ...describeStatus(say, id), facts }) : [];
  });
}

/** A count is a step towards some wagers, and a step towards losing others. */
function wagerPhrase(say: Voice, { id, count }: NonNullable<View["wager"]>, amount: number): string {
  const { atMost } = say.content.wagers.get(id) ?? {};
  if (count === atMost) return say.t("odds.side.breaks");
  const name = nameOf(say, "wagers", id);
  return say.t(atMost === undefined ? "odds.side.wager.towards" : "odds.side.wager.against", { name, amount });
}

function isReset(relics: View["relics"], { type, id }: SideEffect, change: number): boolean {
  const counts = Object.values(relics.find((relic) => relic.id === id)?.counters ?? {});
  return type === "count" && counts.length === 1 && counts[0] === -change;
}

function isHarm({ content }: Voice, { id }: SideEffect): boolean {
  return content.statuses.get(id ?? "")?.harmful ?? true;
}

function phraseOf(say: Voice, { type, id, turns, max }: SideEffect, amount: string, isOwn: boolean): string {
  const { t } = say;
  const status = nameOf(say, "statuses", id ?? "");
  if (type === "afflict") return max > 0 ? t("odds.side.dosed", { status, amount, turns }) : status;
  if (type === "count") return t("odds.side.count", { name: nameOf(say, "relics", id ?? ""), amount });
  if (type === "summon") return t("effect.deed.summon", { foe: packName(say, [id ?? ""]) });
  if (type === "hurt" && isOwn) return t("odds.side.recoil", { amount });
  return t(`odds.side.${type}`, { amount, status });
}
