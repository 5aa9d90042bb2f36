// Where the panels go in a window of any size. A battle's cards are placed inside its field by battle/layout.ts.

import type { Rect } from "../canvas/index.js";

/** The smallest windows that can be played in: a phone held upright, and on its side. */
export const MIN_SIZE = { width: 40, height: 30 } as const;
export const MIN_SHORT_SIZE = { width: 64, height: 16 } as const;
export const REGULAR_SIZE = { width: 80, height: 24 } as const;
export const LARGE_SIZE = { width: 120, height: 36 } as const;
export const MAX_SIZE = { width: 200, height: 60 } as const;

/** The rows of a target that a thumb can hit, in a narrow window. */
export const THUMB_ROWS = 2;

/**
 * The shape of a window, which chooses a screen's layout.
 * - `narrow`: 40 to 79 columns and 30 rows or more. Panels are stacked, and targets are sized for a thumb.
 * - `short`: 64 columns or more, and too few rows or columns for `regular`. Panels stand side by side.
 * - `regular`: from 80x24.
 * - `large`: from 120x36.
 */
export type Form = "narrow" | "short" | "regular" | "large";

export interface Size {
  width: number;
  height: number;
}

/** What is drawn in, in the middle of a larger window. */
export function frameSize({ width, height }: Size): Size {
  return { width: Math.min(width, MAX_SIZE.width), height: Math.min(height, MAX_SIZE.height) };
}

export function isTooSmall(size: Size): boolean {
  return !holds(size, MIN_SIZE) && !holds(size, MIN_SHORT_SIZE);
}

/** Takes the whole window's size, such as the canvas that a `Screen` is given. */
export function formOf(size: Size): Form {
  if (holds(size, LARGE_SIZE)) return "large";
  if (holds(size, REGULAR_SIZE)) return "regular";
  return size.height >= MIN_SIZE.height ? "narrow" : "short";
}

function holds(size: Size, least: Size): boolean {
  return size.width >= least.width && size.height >= least.height;
}

/** A run: its scene, over the tabs. */
export function runLayout(window: Size): Record<"scene" | "tabs", Rect> {
  const { width, height } = window;
  const rows = formOf(window) === "narrow" ? THUMB_ROWS : 1;
  return { scene: { x: 0, y: 0, width, height: height - rows }, tabs: strip(window, height - rows, rows) };
}

/** A scene outside battle, by the size of the whole window. */
export function sceneLayout(
  window: Size,
  logRows: number,
  hasBar: boolean,
): Record<"header" | "body" | "bar" | "log" | "hints", Rect> {
  const edge = formOf(window) === "narrow" ? THUMB_ROWS : 1;
  const barRows = Number(hasBar);
  const foot = runLayout(window).scene.height - edge;
  return {
    header: strip(window, 0, edge),
    body: { x: 0, y: edge, width: window.width, height: foot - logRows - barRows - edge },
    bar: strip(window, foot - logRows - barRows, barRows),
    log: strip(window, foot - logRows, logRows),
    hints: strip(window, foot, edge),
  };
}

/** The rows for messages in this window, given those that a scene wants at 80x24. */
export function logRowsIn(window: Size, rows: number): number {
  if (rows === 0) return 0;
  const form = formOf(window);
  if (form === "short") return Math.min(rows, window.height < 20 ? 1 : 2);
  const spare = window.height - (form === "narrow" ? MIN_SIZE : REGULAR_SIZE).height;
  return rows + Math.min(5, Math.floor(spare / 5));
}

/** Rows across the window, with a margin where there are columns to spare. */
export function strip(window: Size, y: number, height: number): Rect {
  const margin = Number(formOf(window) !== "narrow");
  return { x: margin, y, width: window.width - 2 * margin, height };
}

/** A floor's body, less any panel at its foot: the map, the sidebar, and in a large window the route under the map. */
export function floorLayout(window: Size, body: Size, routeRows: number): Record<"map" | "sidebar" | "route", Rect> {
  const sidebar = { short: 24, regular: window.width < 100 ? 26 : 34, large: 36, narrow: 0 }[formOf(window)];
  const width = body.width - sidebar;
  const under = formOf(window) === "large" && body.height - routeRows >= 20 ? routeRows : 0;
  return {
    map: { x: 0, y: 0, width, height: body.height - under },
    route: { x: 0, y: body.height - under, width, height: under },
    sidebar: { x: width, y: 0, width: sidebar, height: body.height },
  };
}
