import type { Grid } from "../../lib/index.js";
import type { Point } from "../model/index.js";
import { type Scenery, Shadows, shadowsOf } from "./shadows.js";

/** What the party can see from one spot. It is only lit when something within its reach is asked about. */
export class FieldOfView implements Scenery {
  private readonly shadows: Shadows;
  /** 1 where the last shining reached. */
  private readonly light: Uint8Array;
  /** Those that the last shining reached are the first `count`. */
  readonly cells: Int32Array;
  count = 0;

  private litFrom = -1;

  constructor(
    private readonly grid: Grid,
    private readonly air: Uint8Array,
    private readonly radius: number,
  ) {
    this.shadows = shadowsOf(radius);
    this.light = new Uint8Array(grid.size);
    this.cells = new Int32Array(Math.min(grid.size, (2 * radius + 1) ** 2) + 1);
  }

  reaches(from: Point, x: number, y: number): boolean {
    const dx = x - from.x;
    const dy = y - from.y;
    return dx * dx + dy * dy < (this.radius + 1) * (this.radius + 1);
  }

  shows(from: Point, x: number, y: number): boolean {
    if (!this.reaches(from, x, y)) return false;
    this.shine(from);
    return this.light[this.grid.cell(x, y)] === 1;
  }

  shine({ x, y }: Point): void {
    if (this.litFrom === this.grid.cell(x, y)) return;
    this.litFrom = this.grid.cell(x, y);
    for (let index = 0; index < this.count; index++) this.light[this.cells[index] as number] = 0;
    this.count = 0;
    this.shadows.cast(x, y, this);
  }

  meet(x: number, y: number, lit: number): number {
    if (!this.grid.holds(x, y)) return 0;
    const cell = this.grid.cell(x, y);
    const was = this.light[cell] as number;
    this.cells[this.count] = cell;
    this.count += lit & ~was;
    this.light[cell] = was | lit;
    return this.air[cell] as number;
  }
}
