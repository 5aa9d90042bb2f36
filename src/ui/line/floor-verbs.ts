import { type Direction, DIRECTIONS } from "../../core/index.js";
import { best, distance } from "../../lib/index.js";
import { gateLabel } from "../../text/index.js";
import { pick } from "./questions.js";
import { describeExits, landmarks } from "./surroundings.js";
import type { Table, Verb } from "./table.js";
import { findNamed, numbered } from "./words.js";

function look(table: Table, words: string[]): unknown {
  const { talk, view, run } = table;
  const marks = landmarks(talk, view);
  if (words.length === 0) {
    return talk.say(
      describeExits(talk, run.legal),
      ...(marks.length > 0 ? numbered(marks) : [talk.t("line.look.nothing")]),
    );
  }
  const mark = findNamed(marks, words);
  return mark ? table.describe(...mark.details()) : false;
}

function go(table: Table, words: string[]): void {
  const { talk, view } = table;
  const direction = DIRECTIONS.find((way) => way === words[0]);
  if (direction) return table.send({ type: "move", direction });
  const mark = findNamed(landmarks(talk, view), words);
  if (mark?.approach) table.send(mark.approach);
  else talk.say(talk.t(mark ? "line.go.harmful" : "line.go.where"));
}

/** Even with one gate known it asks, since going through cannot be undone. */
async function gate(table: Table, words: string[]): Promise<unknown> {
  const { talk, view } = table;
  if (words.length > 0) return false;
  if (view.gates.length === 0) return talk.say(talk.t("refusal.no-such-gate"));
  const gates = view.gates.map((each) => ({ gate: each.n, name: gateLabel(talk, each) }));
  const chosen = await pick(talk, talk.t("line.gate.which"), gates);
  return chosen ? table.send({ type: "gate", n: chosen.gate }) : talk.say(talk.t("line.never-mind"));
}

function fight(table: Table): void {
  const { position, packs } = table.view;
  const nearest = position && best(packs, (pack) => -distance(position, pack));
  if (nearest) table.send({ type: "travel", x: nearest.x, y: nearest.y });
  else table.talk.say(table.talk.t("line.fight.nobody"));
}

function step(direction: Direction): Verb {
  return (table, words) => words.length === 0 && table.send({ type: "move", direction });
}

const explore: Verb = (table) => table.send({ type: "explore" });

export const FLOOR_VERBS: Record<string, Verb> = {
  ...Object.fromEntries(DIRECTIONS.map((direction) => [direction, step(direction)])),
  "": explore,
  o: explore,
  ".": (table) => table.send({ type: "wait" }),
  r: (table) => table.send({ type: "rest" }),
  look,
  go,
  gate,
  fight,
};
