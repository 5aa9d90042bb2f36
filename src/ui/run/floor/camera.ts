import type { Point } from "../../../core/index.js";
import { clamp } from "../../../lib/index.js";
import type { Size } from "../../app/index.js";

/** How near the edge of the window the focus may come. A scroll redraws the whole map, so it should be rare. */
const MARGIN = { x: 8, y: 3 };

/** The part of a floor that is on screen. */
export class Camera {
  private origin: Point | null = null;

  /** The tile at the window's top left. It keeps `focus` off the edge, and `others` in view if it can. */
  aim(window: Size, floor: Size, focus: Point, others: readonly Point[]): Point {
    const along = (axis: "x" | "y", span: number, length: number): number => {
      if (length <= span) return (length - span) >> 1;
      const at = focus[axis];
      const centred = at - (span >> 1);
      let start = this.origin?.[axis] ?? centred;
      const nearEdge = at < start + MARGIN[axis] || at >= start + span - MARGIN[axis];
      if (nearEdge) start = clamp(centred, 0, length - span);
      for (const other of others) start = clamp(start, other[axis] - span + 1, other[axis]);
      return clamp(start, at - span + 1, at);
    };
    this.origin = { x: along("x", window.width, floor.width), y: along("y", window.height, floor.height) };
    return this.origin;
  }
}
