// A battle's options are most of a replay. Each is kept as a patch on the last one like it, with its lists as text,
// which makes a win a fifth smaller than patching the list of them does.

import type { BattleCommand, BetPart, OptionView, SideEffect } from "../../core/index.js";
import { applyPatch, diff, type Patch } from "../formats/patch.js";

/** The fields of a list's entries in their stored order, and how each is read back. */
type Columns<Row> = Record<keyof Row, (text: string) => unknown>;

const word = (text: string): string | null => text || null;
const PARTS: Columns<BetPart> = { of: word, how: word, value: Number, source: word, id: word };
const HITS: Columns<OptionView["hits"][number]> = { target: word, min: Number, max: Number };
const EFFECTS: Columns<SideEffect> = {
  when: word,
  type: word,
  target: word,
  chance: Number,
  id: word,
  turns: Number,
  min: Number,
  max: Number,
};

type Lists = "parts" | "hits" | "effects";
type Stored = Omit<OptionView, Lists | "command" | "min" | "max"> & Record<Lists, string>;

/** Ids hold no space or comma. */
function writeRows<Row>(rows: readonly Row[], columns: Columns<Row>): string {
  const names = Object.keys(columns) as (keyof Row)[];
  return rows.map((row) => names.map((name) => row[name]).join(" ")).join();
}

function readRows<Row>(text: string, columns: Columns<Row>): Row[] {
  const readers = Object.entries<(text: string) => unknown>(columns);
  return (text ? text.split(",") : []).map((row) => {
    const cells = row.split(" ");
    return Object.fromEntries(readers.map(([name, read], index) => [name, read(cells[index] ?? "")])) as Row;
  });
}

/** One writes a replay's options in order, and another reads them back in the same order. */
export class OptionChain {
  private readonly last = new Map<string, Stored>();

  /** An option that is just as the last one like it has an empty patch. */
  write(actor: string, option: OptionView): Patch {
    const { chance, factor, crit, edge, block, interrupts, charge } = option;
    const [parts, hits] = [writeRows(option.parts, PARTS), writeRows(option.hits, HITS)];
    const effects = writeRows(option.effects, EFFECTS);
    const stored = { chance, factor, parts, hits, crit, edge, block, interrupts, effects, charge };
    const patch = diff(this.likeOf(actor, option.command), stored);
    this.keep(actor, option.command, stored);
    return patch ?? {};
  }

  /** Throws if the patch does not fit. */
  read(actor: string, command: BattleCommand, patch: Patch): OptionView {
    const stored = applyPatch(this.likeOf(actor, command), patch) as Stored;
    this.keep(actor, command, stored);
    const hits = readRows(stored.hits, HITS);
    const { min = 0, max = 0 } = hits[0] ?? {};
    const [parts, effects] = [readRows(stored.parts, PARTS), readRows(stored.effects, EFFECTS)];
    return { ...stored, command, parts, min, max, hits, effects };
  }

  private likeOf(actor: string, command: BattleCommand): Stored | undefined {
    const [near, far] = keysOf(actor, command);
    return this.last.get(near) ?? this.last.get(far);
  }

  private keep(actor: string, command: BattleCommand, stored: Stored): void {
    for (const key of keysOf(actor, command)) this.last.set(key, stored);
  }
}

/** The same hero's same move at the same risk, or else any move of its at that risk. */
function keysOf(actor: string, command: BattleCommand): [string, string] {
  const far = `${actor} ${command.risk}`;
  return [`${far} ${command.type === "skill" ? command.skill : command.type}`, far];
}
