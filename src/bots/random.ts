import { type Command, type Content, newDice, pick, type View } from "../core/index.js";
import type { Bot } from "./bot.js";

/** Any battle option and any offer, evenly. It explores rather than staggering about, so that it dies of its choices and not of hunger. */
export function randomBot(content: Content, seed: string): Bot {
  const dice = newDice(seed, "random bot");
  const candidates = (view: View): Command[] => {
    if (view.battle) {
      const { options, actor } = view.battle;
      const others = view.party.filter(({ id, hp }) => hp > 0 && id !== actor);
      return options.length > 0
        ? options.map(({ command }) => command)
        : others.map(({ id }) => ({ type: "swap", hero: id }));
    }
    const hasRoom = view.bag.length < content.rules.loot.bagSize;
    if (view.choice) {
      const offers = view.choices.filter(({ kind, price = 0 }) => price <= view.gold && (hasRoom || kind !== "item"));
      return [
        ...offers.map(({ n }): Command => ({ type: "choose", n })),
        ...(view.choice === "gates" ? [] : [{ type: "leave" } as const]),
      ];
    }
    const gear = view.bag.filter(({ id }) => content.items.get(id)?.slot);
    return [
      { type: view.explored ? "wait" : "explore" },
      ...view.gates.map(({ n }): Command => ({ type: "gate", n })),
      ...(gear.length > 0
        ? [{ type: "equip", item: pick(dice, gear).id, hero: pick(dice, view.party).id } as const]
        : []),
    ];
  };
  return { decide: (view) => pick(dice, candidates(view)) };
}
