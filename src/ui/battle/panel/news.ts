import type { GameEvent } from "../../../core/index.js";
import type { Line } from "../../frame/index.js";
import { bold } from "../labels.js";
import type { Telling } from "../telling.js";

export function alarmLine({ t, name }: Telling, hero: string, percent: number): Line {
  return bold(t("battle.auto.stopped", { who: name(hero), percent }), "bad");
}

/** A boss's line on changing, which the blows after it would push out of a short log. */
export function phaseLine({ t, content }: Telling, events: readonly GameEvent[]): Line | null {
  const event = events.find((each) => each.type === "phase");
  const line = event && content.monsters.get(event.kind)?.phase?.line;
  return line ? bold(t.words(line), "info") : null;
}
