import { FOV } from "rot-js";
import type { Grid } from "../../lib/index.js";
import type { Point } from "../model/index.js";

/** What the party can see from one spot. It is only lit when something within its reach is asked about. */
export class Lantern {
  /** One caster serves every lantern in turn: V8 can only fold callbacks into it that are always the same two. */
  private static shining: Lantern;
  private static readonly caster = new FOV.RecursiveShadowcasting((x, y) => Lantern.shining.passes(x, y));
  private static readonly onLight = (x: number, y: number): void => Lantern.shining.fallOn(x, y);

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

  shine(from: Point): void {
    if (this.litFrom === this.grid.at(from)) return;
    this.litFrom = this.grid.at(from);
    this.shinings++;
    this.count = 0;
    Lantern.shining = this;
    Lantern.caster.compute(from.x, from.y, this.radius, Lantern.onLight);
  }

  private passes(x: number, y: number): boolean {
    return this.grid.holds(x, y) && this.air[this.grid.cell(x, y)] === 1;
  }

  private fallOn(x: number, y: number): void {
    const cell = this.grid.cell(x, y);
    if (!this.grid.holds(x, y) || this.light[cell] === this.shinings) return;
    this.light[cell] = this.shinings;
    this.cells[this.count++] = cell;
  }
}
