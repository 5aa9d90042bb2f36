import type { GameEvent } from "../../core/index.js";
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
}

/** Each batch stands where its first event did, but deaths wait for the last, so that no one falls before the blow. */
export function gather(events: readonly GameEvent[]): Gathered[] {
  const gathered = new Set<Gathered>();
  const open = new Map<string, Gathered>();
  events.forEach((event, at) => {
    if (BREAKS.has(event.type)) open.clear();
    const like = likeness(event);
    const key = `${event.type} ${like}`;
    const earlier = like === null ? undefined : open.get(key);
    const entry = earlier ?? { batch: [event], at };
    earlier?.batch.push(event);
    entry.at = at;
    if (event.type === "death") gathered.delete(entry);
    gathered.add(entry);
    open.set(key, entry);
  });
  return [...gathered];
}
