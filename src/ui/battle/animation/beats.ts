import type { EventOf, GameEvent, OptionView, Risk } from "../../../core/index.js";
import type { Move } from "../icons.js";

export interface Act {
  source: string;
  move: Move;
  skill: string | null;
  risk: Risk | null;
  targets: string[];
}

/** A hero's Risky roll, at the odds that were on show. */
export interface Roll {
  chance: number;
  factor: number;
  won: boolean;
}

/** One thing to watch: an action with all that comes of it, the statuses at the end of a turn, or an announcement. */
export interface Beat {
  /** Who acts, if anyone does. */
  act: Act | null;
  /** It is the action that the player chose. */
  isChosen?: boolean;
  roll?: Roll;
  banner: "start" | "ambush" | "phase" | EventOf<"battle-end">["result"] | null;
  /** They all take effect together, on the frame of impact. */
  events: GameEvent[];
  /** The same without the relics that did nothing, which are not lit. */
  effective?: GameEvent[];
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
      // A second roll is part of the action that it repeats.
      const before = beats[0]?.events[0]?.type === "reroll" && !beats[0].act ? beats.pop()?.events : undefined;
      beats.push({ act: opening.act ?? null, banner: opening.banner ?? null, events: before ?? [], last: at });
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
      return { banner: event.ambush ? "ambush" : "start" };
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

/** Marks the hero's action, and makes a roll of it if it was Risky and could have failed. `options` are those it was chosen from. */
export function withRoll(beats: readonly Beat[], actor: string, options: readonly OptionView[]): Beat[] {
  const first = beats.find(({ act }) => act);
  return beats.map((beat) => {
    const { act, events } = beat;
    if (beat !== first || act?.source !== actor) return beat;
    const alike = options.filter(
      ({ command }) =>
        command.type === act.move &&
        command.risk === "risky" &&
        (command.type !== "skill" || command.skill === act.skill),
    );
    const option =
      alike.find(({ command }) => "target" in command && act.targets.includes(command.target ?? "")) ?? alike[0];
    if (act.risk !== "risky" || !option || option.chance >= 100) return { isChosen: true, ...beat };
    const fails = (event: GameEvent): boolean =>
      event.type === "miss" ||
      event.type === "choice" ||
      (event.type === "defend" && event.unit === actor && !event.success);
    const won = events.some(({ type }) => type === "hit") || !events.some(fails);
    return { isChosen: true, roll: { chance: option.chance, factor: option.factor, won }, ...beat };
  });
}

/** Those that a Risky blow has just hit. */
export function blastedBy({ events }: Beat): string[] {
  return events
    .filter((event): event is EventOf<"hit"> => event.type === "hit" && event.risk === "risky")
    .map(({ target }) => target);
}
