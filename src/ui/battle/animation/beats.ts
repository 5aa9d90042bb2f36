import type { EventOf, GameEvent, Risk } from "../../../core/index.js";
import type { Move } from "../icons.js";

/** One thing to watch: an action with all that comes of it, the statuses at the end of a turn, or an announcement. */
export interface Beat {
  /** Who acts, if anyone does. */
  act: { source: string; move: Move; skill: string | null; risk: Risk | null; targets: string[] } | null;
  banner: "start" | "phase" | EventOf<"battle-end">["result"] | null;
  /** They all take effect together, on the frame of impact. */
  events: GameEvent[];
  /** The index of the last of them in the command's events. */
  last: number;
}

/** Cuts the events from `from` on into beats, up to the end of the battle. `actor` is the hero who was to act. */
export function beatsOf(events: readonly GameEvent[], from: number, actor: string): Beat[] {
  const beats: Beat[] = [];
  let ticking = false;
  for (let at = from; at < events.length; at++) {
    const event = events[at] as GameEvent;
    const tick = event.type === "damage" && event.by === "status";
    const opening = (tick && !ticking ? {} : null) ?? openingOf(event, actor) ?? (beats.length === 0 ? {} : null);
    if (opening) {
      beats.push({ act: opening.act ?? null, banner: opening.banner ?? null, events: [], last: at });
      ticking = tick;
    }
    const beat = beats.at(-1) as Beat;
    beat.events.push(event);
    beat.last = at;
    if (event.type === "battle-end") break;
  }
  return beats;
}

function openingOf(event: GameEvent, actor: string): Partial<Beat> | null {
  switch (event.type) {
    case "act":
      return {
        act: { source: event.source, move: event.action, skill: event.skill, risk: event.risk, targets: event.targets },
      };
    case "use":
      return { act: { source: actor, move: "item", skill: null, risk: null, targets: [] } };
    case "battle-start":
      return { banner: "start" };
    case "phase":
      return { banner: "phase" };
    case "battle-end":
      return { banner: event.result };
    case "stunned":
    case "advance":
      return {};
    default:
      return null;
  }
}

/** Those that a Risky blow has just hit. */
export function blastedBy({ events }: Beat): string[] {
  return events
    .filter((event): event is EventOf<"hit"> => event.type === "hit" && event.risk === "risky")
    .map(({ target }) => target);
}
