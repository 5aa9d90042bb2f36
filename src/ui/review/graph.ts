import { clamp, must } from "../../lib/index.js";
import type { Canvas, Color } from "../app/index.js";

/** From 0 to 1. */
export interface GraphPoint {
  stage: number;
  value: number;
  low: number;
  high: number;
}

export interface Graph {
  /** One for each stage, and a last for how the run ended. */
  points: readonly GraphPoint[];
  cursor: number;
  /** Under the axis, by a point's index. */
  marks: ReadonlyMap<number, { glyph: string; style: Color }>;
  onPick(index: number): void;
}

const SCALE_WIDTH = 4;
/** Columns between two stages of a short run. */
const WIDEST_STEP = 8;

function colorOf(value: number): Color {
  return value >= 0.5 ? "hpHigh" : value >= 0.25 ? "hpMid" : "hpLow";
}

/** A line in half blocks inside its band, over an axis of stages. */
export function drawGraph(canvas: Canvas, { points, cursor, marks, onPick }: Graph): void {
  const rows = canvas.height - 1;
  const spans = Math.max(1, points.length - 1);
  const width = Math.min(canvas.width - SCALE_WIDTH, spans * WIDEST_STEP + 1);
  const plot = canvas.region(SCALE_WIDTH, 0, width);
  const top = Math.max(0.2, Math.ceil(Math.max(...points.map(({ high }) => high)) * 5) / 5);
  const xOf = (index: number): number => Math.round((index * (width - 1)) / spans);
  const halfOf = (value: number): number => clamp(Math.floor((1 - value / top) * rows * 2), 0, rows * 2 - 1);

  for (let y = 0; y < rows; y++) canvas.text(SCALE_WIDTH - 1, y, "│", "border");
  for (const share of rows >= 5 ? [0, 0.5, 1] : [0, 1])
    canvas.text(0, halfOf(share * top) >> 1, String(Math.round(share * top * 100)).padStart(SCALE_WIDTH - 1), "dim");
  for (let y = 0; y < rows; y++) plot.text(xOf(cursor), y, "│", "accent");

  let previous = halfOf(must(points[0]).value);
  for (let x = 0; x < width; x++) {
    const along = (x * spans) / Math.max(1, width - 1);
    const from = must(points[Math.min(points.length - 1, Math.floor(along))]);
    const to = points[Math.floor(along) + 1] ?? from;
    const at = (key: "value" | "low" | "high"): number => from[key] + (to[key] - from[key]) * (along % 1);
    const isCursor = x === xOf(cursor);
    if (at("high") > at("low") && !isCursor)
      for (let y = halfOf(at("high")) >> 1; y <= halfOf(at("low")) >> 1; y++) plot.text(x, y, "░", "faint");
    const half = halfOf(at("value"));
    const [upper, lower] = [Math.min(half, previous + 1), Math.max(half, previous - 1)];
    for (let y = upper >> 1; y <= lower >> 1; y++)
      plot.text(x, y, y * 2 < upper ? "▄" : y * 2 + 1 > lower ? "▀" : "█", isCursor ? "strong" : colorOf(at("value")));
    previous = half;
  }

  canvas.text(SCALE_WIDTH - 1, rows, `└${"─".repeat(width)}`, "border");
  const isFree = (x: number, length: number): boolean =>
    x + length <= width && [...marks.keys()].every((index) => xOf(index) < x - 1 || xOf(index) > x + length);
  let end = -2;
  for (const [index, { stage }] of points.slice(0, spans).entries()) {
    const label = String(stage);
    const isRound = index === 0 || spans <= 12 || stage % 6 === 0;
    if (isRound && xOf(index) > end + 1 && isFree(xOf(index), label.length))
      end = plot.text(xOf(index), rows, label, "dim");
  }
  for (const [index, { glyph, style }] of marks) plot.text(xOf(index), rows, glyph, { fg: style, bold: true });
  plot.onClick((x) => onPick(Math.round((x * spans) / Math.max(1, width - 1))));
}
