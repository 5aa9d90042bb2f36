import type { SideEffect } from "../../core/index.js";
import { getOrCreate, isSameList, must, sum } from "../../lib/index.js";
import { isHero } from "../cast.js";
import { nameOf, packName, signed, spanText, type Voice } from "../voice.js";

/** These add to or take from a number of the party's. */
const CHANGES: readonly SideEffect["type"][] = ["count", "gold", "favour", "feed"];

/**
 * One phrase for each kind of side effect, however many units it reaches: "Burn 74–100 a turn for 2 turns".
 * It names its targets unless they are the ones that go without saying: those `struck`, or for a gain the `actor`.
 */
export function describeSideEffects(
  say: Voice,
  names: (id: string) => string,
  effects: readonly SideEffect[],
  struck: readonly string[],
  actor?: string,
): string[] {
  const alike = new Map<string, SideEffect[]>();
  for (const effect of effects) {
    const { when, type, id, chance, turns, target } = effect;
    getOrCreate(alike, [when, type, id, chance, turns, isHero(target ?? "")].join(), () => []).push(effect);
  }
  return [...alike.values()].map((group) => {
    const { t } = say;
    const effect = must(group[0]);
    const targets = [...new Set(group.flatMap(({ target }) => target ?? []))];
    const amount = CHANGES.includes(effect.type)
      ? signed(effect.when === "kill" ? effect.min : sum(group, ({ min }) => min))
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
    let text = phraseOf(say, effect, amount, isOwn);
    if (!isObvious) text = t("odds.side.whom", { text, whom });
    if (effect.chance < 100) text = t("effect.chance", { text, chance: effect.chance });
    return effect.when === "always" || effect.when === "hit" ? text : t(`odds.side.if.${effect.when}`, { text });
  });
}

function isHarm({ content }: Voice, { id }: SideEffect): boolean {
  return content.statuses.get(id ?? "")?.harmful ?? true;
}

function phraseOf(say: Voice, { type, id, turns, max }: SideEffect, amount: string, isOwn: boolean): string {
  const { t } = say;
  const status = nameOf(say, "statuses", id ?? "");
  if (type === "afflict") return max > 0 ? t("odds.side.dosed", { status, amount, turns }) : status;
  if (type === "count")
    return t("odds.side.count", { name: id === null ? t("about.wager") : nameOf(say, "relics", id), amount });
  if (type === "summon") return t("effect.deed.summon", { foe: packName(say, [id ?? ""]) });
  if (type === "hurt" && isOwn) return t("odds.side.recoil", { amount });
  return t(`odds.side.${type}`, { amount, status });
}
