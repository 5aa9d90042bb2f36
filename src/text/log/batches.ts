import type { GameEvent } from "../../core/index.js";
import { remove } from "../../lib/index.js";
import { isHero } from "../cast.js";
import type { Batch } from "./model.js";

/** Nothing is told together across one of these. */
const BREAKS: ReadonlySet<GameEvent["type"]> = new Set([
  "act",
  "turn",
  "stunned",
  "battle-start",
  "battle-end",
  "stage",
  "trap",
  "shoot",
  "burst",
  "use",
] as const);

/** Events with the same likeness make one sentence. */
function likeness(event: GameEvent): string | null {
  switch (event.type) {
    case "hit":
    case "miss":
    case "interrupt":
      return event.source;
    case "damage":
      return `${event.by} ${event.id} ${isHero(event.target)}`;
    case "status":
    case "status-end":
    case "resist":
      return `${event.status} ${isHero(event.target)}`;
    case "heal":
    case "no-heal":
    case "death":
    case "revive":
      return `${isHero(event.target)}`;
    case "block":
    case "focus":
    case "refresh":
      return `${isHero(event.unit)}`;
    case "retarget":
      return event.target;
    case "level":
    case "summon":
    case "spot-item":
    case "spot-gate":
    case "spot-trap":
    case "pickup":
    case "gold":
    case "stumble":
    case "step":
      return "";
    default:
      return null;
  }
}

export interface Gathered {
  batch: Batch;
  /** The index of its last event. */
  at: number;
  /** The relic that brought it about. */
  relic: string | undefined;
}

/** Each batch stands where its first event did, but deaths wait for the last, so that no one falls before the blow. */
export function gather(events: readonly GameEvent[], relics: ReadonlyMap<number, string>): Gathered[] {
  const gathered: Gathered[] = [];
  let open: { type: string; like: string; entry: Gathered }[] = [];
  events.forEach((event, at) => {
    const { type } = event;
    if (BREAKS.has(type)) open = [];
    const like = likeness(event);
    const relic = relics.get(at);
    let entry = open.find((each) => each.type === type && each.like === like && each.entry.relic === relic)?.entry;
    if (!entry) {
      gathered.push((entry = { batch: [event], at, relic }));
      if (like !== null) open.push({ type, like, entry });
      return;
    }
    entry.batch.push(event);
    entry.at = at;
    if (type !== "death") return;
    remove(gathered, entry);
    gathered.push(entry);
  });
  return gathered;
}
