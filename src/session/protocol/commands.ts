import { type Command, DIRECTIONS, GEAR_SLOTS, RISKS } from "../../core/index.js";
import { nearest } from "../../lib/index.js";

/** A command, or `auto`: whatever the built-in player would do. */
export type Order = Command | { type: "auto" };

interface Argument {
  field: string;
  /** How the manual writes it. */
  label: string;
  /** Any word will do, unless it must be a number or one of a list. */
  takes?: "number" | readonly string[];
  optional?: true;
}

const SWITCH = ["on", "off"];
const risk: Argument = { field: "risk", label: "RISK", takes: RISKS };
const target: Argument = { field: "target", label: "TARGET" };
const hero: Argument = { field: "hero", label: "HERO" };
const item: Argument = { field: "item", label: "ITEM" };
const number = (field: string): Argument => ({ field, label: field.toUpperCase(), takes: "number" });
const maybe = (argument: Argument): Argument => ({ ...argument, optional: true });

const GRAMMAR: Record<Order["type"], Argument[]> = {
  move: [{ field: "direction", label: "DIRECTION", takes: DIRECTIONS }],
  wait: [],
  search: [],
  rest: [],
  explore: [],
  travel: [number("x"), number("y")],
  gate: [number("n")],
  attack: [target, risk],
  skill: [{ field: "skill", label: "ID" }, maybe(target), maybe(risk)],
  defend: [risk],
  swap: [hero],
  retreat: [],
  choose: [number("n")],
  buy: [number("n")],
  sell: [item],
  leave: [],
  use: [item, maybe(hero)],
  equip: [item, hero],
  unequip: [{ field: "slot", label: "SLOT", takes: GEAR_SLOTS }, hero],
  drop: [item],
  place: [hero, number("slot")],
  autoeat: [{ field: "on", label: "on|off", takes: SWITCH }],
  auto: [],
};

export const VERBS = Object.keys(GRAMMAR) as Order["type"][];

/** Words that are no misspelling of the right one, but plainly mean it. */
const MEANT = new Map(
  Object.entries({
    ...{ go: "move", walk: "move", eat: "use", drink: "use", wear: "equip", flee: "retreat", block: "defend" },
    ...{ north: "n", east: "e", south: "s", west: "w", up: "n", right: "e", down: "s", left: "w" },
    ...{ northeast: "ne", southeast: "se", southwest: "sw", northwest: "nw", armour: "armor" },
  }),
);

/** `usage` is the command as the manual writes it; `suggestion` is the valid word nearest to `word`. */
export type Mistake =
  | { code: "unknown-command"; word: string; suggestion?: string }
  | { code: "missing-argument"; label: string; usage: string }
  | { code: "bad-argument"; word: string; label: string; choices: readonly string[] | null; suggestion?: string }
  | { code: "extra-argument"; word: string; usage: string };

export type Parsed = { ok: true; order: Order } | { ok: false; mistake: Mistake };

/** Null for a line with nothing on it but spaces or a comment. */
export function parseCommand(line: string): Parsed | null {
  const [verb, ...words] = (line.split("#", 1)[0] ?? "").toLowerCase().split(/\s+/).filter(Boolean);
  if (verb === undefined) return null;
  const type = VERBS.find((known) => known === verb);
  if (type === undefined) return refuse({ code: "unknown-command", word: verb, suggestion: suggest(verb, VERBS) });

  const order: Record<string, unknown> = { type };
  for (const { field, label, takes, optional } of GRAMMAR[type]) {
    const [word] = words;
    // `skill ID risky` names no target.
    if (optional && (word === undefined || (field === "target" && RISKS.some((each) => each === word)))) continue;
    if (word === undefined) return refuse({ code: "missing-argument", label, usage: usageOf(type) });
    if (takes === "number" && !/^\d{1,6}$/.test(word))
      return refuse({ code: "bad-argument", word, label, choices: null });
    if (Array.isArray(takes) && !takes.includes(word)) {
      return refuse({ code: "bad-argument", word, label, choices: takes, suggestion: suggest(word, takes) });
    }
    order[field] = takes === "number" ? Number(word) : takes === SWITCH ? word === "on" : word;
    words.shift();
  }
  if (words[0] !== undefined) return refuse({ code: "extra-argument", word: words[0], usage: usageOf(type) });
  return { ok: true, order: order as Order };
}

/** What is wrong with a command that was written as an object; null if its shape is right. */
export function commandMistake(command: { type: string }): Mistake | null {
  const type = VERBS.find((known) => known === command.type);
  if (type === undefined)
    return { code: "unknown-command", word: command.type, suggestion: suggest(command.type, VERBS) };
  for (const { field, takes, optional } of GRAMMAR[type]) {
    const value = (command as Record<string, unknown>)[field];
    if (value === undefined) {
      if (optional) continue;
      const usage = `{ type: "${type}", ${GRAMMAR[type].map(({ field }) => field).join(", ")} }`;
      return { code: "missing-argument", label: field, usage };
    }
    const word = typeof value === "object" && value !== null ? "{...}" : String(value);
    const bad = { code: "bad-argument", word, label: field } as const;
    if (takes === "number") {
      if (!Number.isInteger(value)) return { ...bad, choices: null };
    } else if (takes === SWITCH) {
      if (typeof value !== "boolean") return { ...bad, choices: ["true", "false"] };
    } else if (typeof value !== "string" || (takes && !takes.includes(value))) {
      return { ...bad, choices: takes ?? ["an id"], suggestion: takes && suggest(word, takes) };
    }
  }
  return null;
}

export function formatCommand(order: Order): string {
  let line: string = order.type;
  for (const { field } of GRAMMAR[order.type]) {
    const value = (order as Record<string, unknown>)[field];
    if (value !== undefined) line += ` ${value === true ? "on" : value === false ? "off" : String(value)}`;
  }
  return line;
}

export function usageOf(verb: Order["type"]): string {
  return [verb, ...GRAMMAR[verb].map(({ label, optional }) => (optional ? `[${label}]` : label))].join(" ");
}

function suggest(word: string, choices: readonly string[]): string | undefined {
  const meant = MEANT.get(word);
  return meant !== undefined && choices.includes(meant) ? meant : nearest(word, choices);
}

function refuse(mistake: Mistake): Parsed {
  return { ok: false, mistake };
}
