import type { Grid } from "../../lib/index.js";
import type { Point } from "../model/index.js";
import { type Scenery, Shadows, shadowsOf } from "./shadows.js";

/** What the party can see from one spot. It is only lit when something within its reach is asked about. */
export class Lantern implements Scenery {
  private readonly shadows: Shadows;
  /** For each cell, the number of the last shining that reached it. */
  private readonly light: Uint32Array;
  /** Those that the last shining reached are the first `count`. */
  readonly cells: Int32Array;
  count = 0;
  private shinings = 0;
  private litFrom = -1;

  constructor(
    private readonly grid: Grid,
    private readonly air: Uint8Array,
    private readonly radius: number,
  ) {
    this.shadows = shadowsOf(radius);
    this.light = new Uint32Array(grid.size);
    this.cells = new Int32Array(Math.min(grid.size, (2 * radius + 1) ** 2));
  }

  reaches(from: Point, x: number, y: number): boolean {
    const dx = x - from.x;
    const dy = y - from.y;
    return dx * dx + dy * dy < (this.radius + 1) * (this.radius + 1);
  }

  shows(from: Point, x: number, y: number): boolean {
    if (!this.reaches(from, x, y)) return false;
    this.shine(from);
    return this.light[this.grid.cell(x, y)] === this.shinings;
  }

  shine({ x, y }: Point): void {
    if (this.litFrom === this.grid.cell(x, y)) return;
    this.litFrom = this.grid.cell(x, y);
    this.shinings++;
    this.count = 0;
    this.shadows.cast(x, y, this);
  }

  meet(x: number, y: number, lit: boolean): boolean {
    if (!this.grid.holds(x, y)) return false;
    const cell = this.grid.cell(x, y);
    if (lit && this.light[cell] !== this.shinings) {
      this.light[cell] = this.shinings;
      this.cells[this.count++] = cell;
    }
    return this.air[cell] === 1;
  }
}
