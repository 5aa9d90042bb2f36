// A `relic` event says only that a relic tried one of its actions. What came of it is in the events just after.

import type { Content, EffectAction, GameEvent } from "../../core/index.js";

function isResultOf(action: EffectAction, event: GameEvent): boolean {
  switch (action.type) {
    case "afflict":
      return (event.type === "status" || event.type === "resist") && event.status === action.status;
    case "hurt":
    case "pay":
      return event.type === "damage" && event.by === (action.type === "pay" ? "cost" : "effect");
    case "heal":
      return event.type === "heal" || event.type === "no-heal";
    case "cure":
      return event.type === "status-end";
    case "feed":
      return event.type === "belly" && event.change !== 0;
    default:
      return event.type === action.type;
  }
}

/** The indexes of the events that the relic event at `at` brought about. */
function resultsAt(content: Content, events: readonly GameEvent[], at: number): number[] {
  const [fired, first] = [events[at], events[at + 1]];
  if (fired?.type !== "relic" || fired.quiet || !first) return [];
  const action = content.relics
    .get(fired.id)
    ?.effects.flatMap((effect) => (effect.type === "on" ? effect.deeds : []))
    .find((each) => isResultOf(each, first));
  if (!action) return [];
  if (action.to !== "foes" && action.to !== "allies" && action.type !== "cure") return [at + 1];
  const results: number[] = [];
  for (const [offset, event] of events.slice(at + 1).entries()) {
    if (isResultOf(action, event)) results.push(at + 1 + offset);
    else if (event.type !== "death") break;
  }
  return results;
}

/** The relic behind each event that has one, by the event's index. */
export function relicsBehind(content: Content, events: readonly GameEvent[]): Map<number, string> {
  const relics = new Map<number, string>();
  events.forEach((event, at) => {
    if (event.type === "relic") for (const result of resultsAt(content, events, at)) relics.set(result, event.id);
  });
  return relics;
}

/** Leaves out each relic whose action came to nothing, such as a Burn for a foe that the blow had felled. */
export function withoutIdleRelics(content: Content, events: readonly GameEvent[]): GameEvent[] {
  return events.filter(
    (event, at) => event.type !== "relic" || event.quiet || resultsAt(content, events, at).length > 0,
  );
}
