import type { GameEvent } from "../../../core/index.js";
import type { Line } from "../../app/index.js";
import { bold } from "../../scene/index.js";
import type { BattleTextContext } from "../text-context.js";

export function alarmLine({ t, name, plan }: BattleTextContext, hero: string, percent: number): Line {
  const hasFallen = plan.view.party.some(({ id, hp }) => id === hero && hp === 0);
  return bold(t(hasFallen ? "battle.auto.fell" : "battle.auto.stopped", { who: name(hero), percent }), "bad");
}

export function wagerLine({ t, keyLabel }: BattleTextContext): Line {
  return bold(t("battle.auto.wager", { auto: keyLabel("auto") }), "warning");
}

/** A boss's line on changing, which the blows after it would push out of a short log. */
export function phaseLine({ t, content }: BattleTextContext, events: readonly GameEvent[]): Line | null {
  const event = events.find((each) => each.type === "phase");
  const line = event && content.monsters.get(event.kind)?.phase?.line;
  return line ? bold(t.words(line), "info") : null;
}
