// Where the panels go in a window of any size. A battle's cards are placed inside its field by battle/layout.ts.

import type { Rect } from "../canvas/index.js";

export const MIN_SIZE = { width: 80, height: 24 } as const;
const MAX_SIZE = { width: 120, height: 40 } as const;

export interface Size {
  width: number;
  height: number;
}

/** What is drawn in, in the middle of a larger window. */
export function frameSize({ width, height }: Size): Size {
  return { width: Math.min(width, MAX_SIZE.width), height: Math.min(height, MAX_SIZE.height) };
}

export function isTooSmall({ width, height }: Size): boolean {
  return width < MIN_SIZE.width || height < MIN_SIZE.height;
}

/** A run: its scene, over a row of tabs. */
export function runLayout({ width, height }: Size): Record<"scene" | "tabs", Rect> {
  return {
    scene: { x: 0, y: 0, width, height: height - 1 },
    tabs: { x: 1, y: height - 1, width: width - 2, height: 1 },
  };
}

/** A scene outside battle. `logRows` is for the smallest window: taller ones give the log more, unless it has none. */
export function sceneLayout(
  { width, height }: Size,
  logRows: number,
): Record<"header" | "body" | "log" | "hints", Rect> {
  const rows = logRows && grown(logRows, height);
  const strip = (y: number, tall = 1): Rect => ({ x: 1, y, width: width - 2, height: tall });
  return {
    header: strip(0),
    body: { x: 0, y: 1, width, height: height - 2 - rows },
    log: strip(height - 1 - rows, rows),
    hints: strip(height - 1),
  };
}

/** A floor. A pointer's panel takes the log's place and covers the sidebar's foot, so that nothing above it moves. */
export function floorLayout(
  size: Size,
  isPointing: boolean,
): Record<"map" | "sidebar" | "pointer", Rect> & { logRows: number } {
  const { body } = sceneLayout(size, 3);
  const mapWidth = size.width - (size.width < 100 ? 26 : 36);
  const rows = grown(7, size.height);
  const pointer = { x: 0, y: size.height - 1 - rows, width: size.width, height: rows };
  return {
    map: { ...body, width: mapWidth, height: isPointing ? pointer.y : body.height },
    sidebar: { ...body, x: mapWidth, width: size.width - mapWidth },
    pointer,
    logRows: isPointing ? 0 : 3,
  };
}

function grown(rows: number, sceneHeight: number): number {
  return rows + Math.floor((sceneHeight + 1 - MIN_SIZE.height) / 5);
}
