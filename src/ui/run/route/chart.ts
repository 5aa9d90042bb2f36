// The round's route from left to right: a word or a sign for each stop, and a line for each way.

import { MARK, type RouteStop, type StageKind } from "../../../core/index.js";
import { clamp, must } from "../../../lib/index.js";
import { describeWord, type Description, type Voice } from "../../../text/index.js";
import { type Canvas, type Color, type Span, type Style, widthOf, wrap } from "../../app/index.js";
import type { Meaning } from "../../canvas/index.js";
import { meant, type Session, span } from "../../scene/index.js";
import { rowsOfStops } from "./lanes.js";

export const STOPS: Record<StageKind, { sign: string; color: Color }> = {
  battle: { sign: "○", color: "dim" },
  elite: { sign: "!", color: "orange" },
  shop: { sign: "$", color: "gold" },
  rest: { sign: "+", color: "good" },
  event: { sign: MARK.event, color: "purple" },
  camp: { sign: "▲", color: "good" },
  boss: { sign: "☠", color: "bad" },
};

/** Stands for a stop that can no longer be reached, and before the one that a gate leads to. */
const [CLOSED, PICKED] = ["✗", "►"];

/** The columns of a step. */
const PITCH = { least: 3, most: 12 };

interface Chart {
  pitch: number;
  /** The first step on show, where a pack's round is too long to show whole. */
  first: number;
  steps: number;
  /** The columns of a stop. */
  face: number;
  rows: number[];
  height: number;
  /** Empty where the stops are words. */
  legend: Span[][];
}

function chartOf(width: number, { say, run: { view } }: Session): Chart {
  const { t } = say;
  const { route } = view;
  const all = (route.at(-1)?.step ?? 0) + 1;
  const kinds = [...new Set(route.map(({ kind }) => kind))];
  const word = Math.max(...kinds.map((kind) => widthOf(t(`terms.stage.${kind}`))));
  const pitchFor = (face: number): number => Math.floor((width - face) / Math.max(1, all - 1));
  const face = pitchFor(word) > word ? word : 1;
  const pitch = clamp(pitchFor(face), PITCH.least, PITCH.most);
  const steps = Math.min(all, Math.floor((width - face) / pitch) + 1);
  const here = route.find(({ status }) => status === "here")?.step ?? 0;
  const rows = rowsOfStops(route);
  // A no-break space keeps each sign with its word.
  const key = (sign: string, color: Color, name: string): Span[] => [
    span(sign, color),
    span(`\u00a0${name.replaceAll(" ", "\u00a0")}  `, "dim"),
  ];
  const keys = [
    ...key(MARK.party, "hero", t("run.route.here")),
    ...kinds.flatMap((kind) => {
      const meaning = stopMeaning(say, kind);
      return key(STOPS[kind].sign, STOPS[kind].color, t(`terms.stage.${kind}`)).map((part) => meant(part, meaning));
    }),
    ...(route.some(({ status }) => status === "closed") ? key(CLOSED, "faint", t("run.route.closed")) : []),
  ];
  const legend = face === 1 ? wrap(keys, width).filter((row) => widthOf(row) > 0) : [];
  return { pitch, steps, first: clamp(here - 1, 0, all - steps), face, rows, height: Math.max(...rows) + 1, legend };
}

function describeStop(say: Voice, kind: StageKind): Description {
  return describeWord(say, kind === "battle" ? "floor" : kind);
}

/** The signs of stops mean other things on the map and in battle. */
export function stopMeaning(say: Voice, kind: StageKind): Meaning {
  return () => [describeStop(say, kind)];
}

/** The rows that `drawRoute` takes at this width. */
export function routeRows(width: number, session: Session): number {
  const { height, legend } = chartOf(width, session);
  return height + legend.length;
}

/** With a `gate`, only what can still be reached through that one is lit. Returns the row after it. */
export function drawRoute(canvas: Canvas, session: Session, gate?: StageKind): number {
  const { route } = session.run.view;
  const { pitch, first, steps, face, rows, height, legend } = chartOf(canvas.width, session);
  const left = (canvas.width - pitch * (steps - 1) - face) >> 1;
  const picked = route.find(({ status }) => status === "here")?.next.find((at) => route[at]?.kind === gate);
  const open = openStops(route, picked);
  const spots = route.map((stop, at) => {
    const { step } = stop;
    const [pointer, label] = [at === picked ? PICKED : "", labelOf(session.say, stop, face)];
    const text = pointer + label;
    const x = left + (step - first) * pitch + ((face - widthOf(label)) >> 1) - pointer.length;
    return step < first || step >= first + steps ? null : { text, x, end: x + widthOf(text), y: must(rows[at]) };
  });
  route.forEach((stop, at) => {
    const from = spots[at];
    if (!from) return;
    for (const next of stop.next) {
      const to = spots[next];
      if (!to) continue;
      const isWalked = stop.status === "past" && ["past", "here"].includes(must(route[next]).status);
      const isOpen = open.has(next) && (stop.status === "here" || open.has(at));
      const style = isWalked ? "hero" : !isOpen ? "border" : picked === undefined ? "dim" : "accent";
      const middle = left + (stop.step - first) * pitch + face + ((pitch - face) >> 1);
      if (to.y === from.y) canvas.repeat(from.end, from.y, to.x - from.end, "─", style);
      else drawSlope(canvas, from, to, middle, pitch - face > 2, style, spots[picked ?? -1]);
    }
    const meaning = statusMeaning(session.say, stop);
    canvas.text(from.x, from.y, { text: from.text, meaning }, styleOf(stop, open.has(at), at === picked));
  });
  legend.forEach((row, y) =>
    canvas.text(
      0,
      height + y,
      row.map((part) => ({ ...part, text: part.text.replaceAll("\u00a0", " ") })),
    ),
  );
  return height + legend.length;
}

/** A word where a stop has the columns for one, and else a sign. */
function labelOf({ t }: Voice, { kind, status }: RouteStop, face: number): string {
  if (status === "closed") return CLOSED;
  if (status !== "here") return face > 1 ? t(`terms.stage.${kind}`) : STOPS[kind].sign;
  const worded = `${MARK.party} ${t("run.route.here")}`;
  return widthOf(worded) <= face ? worded : MARK.party;
}

function statusMeaning(say: Voice, { kind, status }: RouteStop): Meaning {
  if (status !== "here" && status !== "closed") return stopMeaning(say, kind);
  const note = status === "here" ? `${MARK.party} ${say.t("run.route.here")}` : say.t("run.route.closed");
  return () => [{ ...describeStop(say, kind), kind: note }];
}

function openStops(route: readonly RouteStop[], picked: number | undefined): Set<number> {
  if (picked === undefined) return new Set(route.flatMap(({ status }, at) => (status === "open" ? at : [])));
  const open = new Set([picked]);
  for (const at of open) for (const next of must(route[at]).next) open.add(next);
  return open;
}

function drawSlope(
  canvas: Canvas,
  from: { y: number },
  to: { y: number },
  x: number,
  leans: boolean,
  style: Style,
  pointer?: { x: number; y: number } | null,
): void {
  const [way, length] = [Math.sign(to.y - from.y), Math.abs(to.y - from.y)];
  for (let along = 1; along < length; along++) {
    const glyph = !leans && along % 2 === 0 ? "│" : way > 0 ? "╲" : "╱";
    const [column, row] = [x + (leans ? along - length / 2 : 0), from.y + way * along];
    if (pointer?.x !== column || pointer.y !== row) canvas.text(column, row, glyph, style);
  }
}

function styleOf({ status, kind }: RouteStop, isOpen: boolean, isPicked: boolean): Style {
  if (status === "here") return { fg: "hero", bold: true, inverse: true };
  if (isPicked) return { fg: "accent", bold: true, underline: true };
  return isOpen
    ? { fg: kind === "battle" ? "text" : STOPS[kind].color, bold: kind !== "battle" }
    : status === "past"
      ? "hero"
      : "faint";
}
