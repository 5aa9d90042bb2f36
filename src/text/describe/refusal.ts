import type { Command, RefusalCode, View } from "../../core/index.js";
import { nameOf, type Voice } from "../voice.js";

/** With the view and the command at hand, some refusals can give their numbers. */
function exactly(say: Voice, code: RefusalCode, view: View, command?: Command): string | null {
  const { t, content } = say;
  if (code === "wrong-mode" && view.mode !== "over") return t(`refusal.wrong-mode.${view.mode}`);
  if (code === "not-desperate")
    return t("refusal.not-desperate.below", { percent: content.rules.battle.lastStandBelow });
  if (code === "not-enough-gold" && command?.type === "buy") {
    const price = view.choices.find(({ n }) => n === command.n)?.price;
    if (price !== undefined) return t("refusal.not-enough-gold.short", { price, gold: view.gold });
  }
  if (code === "cooling-down" && command?.type === "skill") {
    const turns = view.party.find(({ id }) => id === view.battle?.actor)?.cooldowns[command.skill];
    if (turns) return t("refusal.cooling-down.turns", { skill: nameOf(say, "skills", command.skill), turns });
  }
  if (code === "not-now" && command?.type === "use") {
    const where = content.items.get(command.item)?.use?.where;
    if (where && where !== "anywhere")
      return t(`refusal.not-now.${where}`, { item: nameOf(say, "items", command.item) });
  }
  if (code === "no-such-choice" && view.choices.length > 0) {
    return t("refusal.no-such-choice.among", {
      numbers: t.list(
        view.choices.map(({ n }) => String(n)),
        "or",
      ),
    });
  }
  return null;
}

/** The cause and a way out, in words that suit keys, lines and scripts alike. */
export function describeRefusal(say: Voice, code: RefusalCode, view?: View, command?: Command): string {
  return (view && exactly(say, code, view, command)) ?? say.t(`refusal.${code}`);
}
