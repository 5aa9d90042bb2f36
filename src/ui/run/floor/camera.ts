import type { Point } from "../../../core/index.js";
import { clamp } from "../../../lib/index.js";
import type { Canvas, Size } from "../../app/index.js";
import { Viewport } from "./map.js";

/** How near the edge the focus may come, in tiles. A scroll redraws the whole map, so it should be rare. */
const MARGIN = { x: 4, y: 3 };

/** The part of a floor that is on screen. */
export class Camera {
  private origin: Point | null = null;
  private frame = "";

  /** It keeps `focus` off the edge, and `others` in view if it can. It starts afresh after a resize or a round's opening. */
  aim(window: Canvas, floor: Size, focus: Point, others: readonly Point[], isOpening: boolean): Viewport {
    const tile = Viewport.tileFor(window.window);
    const frame = `${window.window.width} ${window.window.height} ${isOpening}`;
    if (frame !== this.frame) [this.frame, this.origin] = [frame, null];
    const along = (axis: "x" | "y", span: number, length: number): number => {
      const at = focus[axis];
      const kept = this.origin?.[axis];
      if (length <= span) return kept !== undefined && kept <= 0 && length - kept <= span ? kept : (length - span) >> 1;
      const margin = Math.min(MARGIN[axis], (span - 1) >> 1);
      const stays = kept !== undefined && at >= kept + margin && at < kept + span - margin;
      let start = stays ? kept : at - (span >> 1);
      for (const other of others) start = clamp(start, other[axis] - span + 1, other[axis]);
      return clamp(start, at - span + 1, at);
    };
    this.origin = {
      x: along("x", Math.floor(window.width / tile.width), floor.width),
      y: along("y", Math.floor(window.height / tile.height), floor.height),
    };
    return new Viewport(window, this.origin, tile);
  }
}
