import type { Totals } from "../../core/index.js";
import type { Voice } from "../voice.js";

/** A hero's own numbers, then what they add up to. */
export const EXPLAINED_STATS = [
  "atk",
  "cmd",
  "int",
  "spd",
  "luck",
  "attack",
  "defence",
  "strategyPower",
  "resistance",
  "block",
  "crit",
] as const satisfies readonly (keyof Totals)[];

/** What a stat is good for, in the numbers of the rules in force. */
export function explainStat({ t, content: { rules } }: Voice, stat: (typeof EXPLAINED_STATS)[number]): string {
  const { hp, physical, strategy, crit } = rules.formulas;
  switch (stat) {
    case "atk":
      return t("about.stat.atk", { attack: physical.atk, crit: Number((100 / crit.atkForCertain).toFixed(2)) });
    case "cmd":
      return t("about.stat.cmd", { hp: hp.cmd, defence: physical.cmd, resistance: strategy.resistCmd });
    case "int":
      return t("about.stat.int", { strategy: strategy.int, resistance: strategy.resistInt });
    case "luck":
      return t("about.stat.luck", { cap: rules.battle.gearLuckCap });
    case "defence":
      return t("about.stat.defence", { soak: physical.soak });
    case "resistance":
      return t("about.stat.resistance", { soak: strategy.soak });
    case "crit":
      return t("about.stat.crit", { factor: crit.factor });
    default:
      return t(`about.stat.${stat}`);
  }
}
