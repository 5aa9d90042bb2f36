import { type Direction, DIRECTIONS } from "../../core/index.js";
import { best, distance } from "../../lib/index.js";
import { gateLabel } from "../../text/index.js";
import { pick } from "./questions.js";
import { describeExits, landmarks } from "./surroundings.js";
import type { LineRun, Verb } from "./line-run.js";
import { findNamed, numbered } from "./words.js";

function look(game: LineRun, words: string[]): unknown {
  const { io, view, run } = game;
  const marks = landmarks(io, view);
  if (words.length === 0) {
    return io.say(describeExits(io, run.legal), ...(marks.length > 0 ? numbered(marks) : [io.t("line.look.nothing")]));
  }
  const mark = findNamed(marks, words);
  return mark ? game.describe(...mark.details()) : false;
}

function go(game: LineRun, words: string[]): void {
  const { io, view } = game;
  const direction = DIRECTIONS.find((way) => way === words[0]);
  if (direction) return game.send({ type: "move", direction });
  const mark = findNamed(landmarks(io, view), words);
  if (mark?.approach) game.send(mark.approach);
  else io.say(io.t(mark ? "line.go.harmful" : "line.go.where"));
}

/** Even with one gate known it asks, since going through cannot be undone. */
async function gate(game: LineRun, words: string[]): Promise<unknown> {
  const { io, view } = game;
  if (words.length > 0) return false;
  if (view.gates.length === 0) return io.say(io.t("refusal.no-such-gate"));
  const gates = view.gates.map((each) => ({ gate: each.n, name: gateLabel(io, each) }));
  const chosen = await pick(io, io.t("line.gate.which"), gates);
  return chosen ? game.send({ type: "gate", n: chosen.gate }) : io.say(io.t("line.never-mind"));
}

function fight(game: LineRun): void {
  const { position, packs } = game.view;
  const nearest = position && best(packs, (pack) => -distance(position, pack));
  if (nearest) game.send({ type: "travel", x: nearest.x, y: nearest.y });
  else game.io.say(game.io.t("line.fight.nobody"));
}

function step(direction: Direction): Verb {
  return (game, words) => words.length === 0 && game.send({ type: "move", direction });
}

const explore: Verb = (game) => game.send({ type: "explore" });

export const FLOOR_VERBS: Record<string, Verb> = {
  ...Object.fromEntries(DIRECTIONS.map((direction) => [direction, step(direction)])),
  "": explore,
  o: explore,
  ".": (game) => game.send({ type: "wait" }),
  r: (game) => game.send({ type: "rest" }),
  look,
  go,
  gate,
  fight,
};
