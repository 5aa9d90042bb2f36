import { type Direction, DIRECTIONS } from "../../core/index.js";
import { best, distance } from "../../lib/index.js";
import { describeGate, gateLabel, summary } from "../../text/index.js";
import { pick } from "./questions.js";
import { describeExits, landmarks } from "./surroundings.js";
import type { LineRun, Verb } from "./line-run.js";
import { findNamed, numbered } from "./words.js";

function look(game: LineRun, words: string[]): unknown {
  const { io, view, run } = game;
  const marks = landmarks(io, view);
  if (words.length === 0) {
    return io.say(
      describeExits(io, run.legal),
      ...(view.corridor ? [io.t("line.corridor", { front: io.content.rules.battle.corridorFront })] : []),
      ...(marks.length > 0 ? numbered(marks) : [io.t("line.look.nothing")]),
    );
  }
  const mark = findNamed(marks, words);
  return mark ? game.describe(...mark.details()) : false;
}

function go(game: LineRun, words: string[]): void {
  const { io, view } = game;
  const direction = WAYS.get(words[0] ?? "") ?? DIRECTIONS.find((way) => way === words[0]);
  if (direction) return game.send({ type: "move", direction });
  const mark = findNamed(landmarks(io, view), words);
  if (mark?.approach) game.send(mark.approach);
  else io.say(io.t(mark ? "line.go.harmful" : "line.go.where"));
}

/** Even with one gate known it asks, since going through cannot be undone. */
async function gate(game: LineRun, words: string[]): Promise<unknown> {
  const { io, view } = game;
  if (words.length > 0) return false;
  if (view.gates.length === 0) return io.say(io.t("floor.no-gate"));
  const gates = view.gates.map((each) => ({
    gate: each.n,
    name: each.foes ? summary(describeGate(io, view, each)) : gateLabel(io, each),
  }));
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

const COMPASS: Record<Direction, string> = {
  n: "north 북",
  ne: "north-east northeast 북동",
  e: "east 동",
  se: "south-east southeast 남동",
  s: "south 남",
  sw: "south-west southwest 남서",
  w: "west 서",
  nw: "north-west northwest 북서",
};

/** Each way to write a direction out. Its letters count only after `go`, since `e` and `s` eat and search, as on screen. */
const WAYS = new Map(
  DIRECTIONS.flatMap((direction) =>
    COMPASS[direction]
      .split(" ")
      .flatMap((word) => (/^[a-z]/.test(word) ? [word] : [word, `${word}쪽`]))
      .map((word) => [word, direction] as const),
  ),
);

const explore: Verb = (game) => game.send({ type: "explore" });

export const FLOOR_VERBS: Record<string, Verb> = {
  ...Object.fromEntries([...WAYS].map(([word, direction]) => [word, step(direction)])),
  ...Object.fromEntries(
    DIRECTIONS.filter((way) => way !== "e" && way !== "s").map((way): [string, Verb] => [
      way,
      ({ io }) => io.say(io.t("line.go.step", { way })),
    ]),
  ),
  s: (game) => game.send({ type: "search" }),
  "": explore,
  o: explore,
  ".": (game) => game.send({ type: "wait" }),
  r: (game) => game.send({ type: "rest" }),
  look,
  go,
  gate,
  fight,
};
