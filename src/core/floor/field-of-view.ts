import { FOV } from "rot-js/lib/index.js";
import type { Grid } from "../../lib/index.js";
import type { Point } from "../model/index.js";

/** What the party can see from one spot. It is worked out only when something within its reach is asked about. */
export class FieldOfView {
  private readonly caster = new FOV.RecursiveShadowcasting(
    (x, y) => this.grid.holds(x, y) && this.air[this.grid.cell(x, y)] === 1,
  );
  private lit = new Set<number>();
  private litFrom = -1;

  constructor(
    private readonly grid: Grid,
    private readonly air: Uint8Array,
    private readonly radius: number,
  ) {}

  reaches(from: Point, x: number, y: number): boolean {
    return (x - from.x) ** 2 + (y - from.y) ** 2 < (this.radius + 1) ** 2;
  }

  shows(from: Point, x: number, y: number): boolean {
    return this.reaches(from, x, y) && this.cellsSeenFrom(from).has(this.grid.cell(x, y));
  }

  cellsSeenFrom(from: Point): ReadonlySet<number> {
    const { grid } = this;
    if (this.litFrom !== grid.at(from)) {
      this.litFrom = grid.at(from);
      this.lit = new Set();
      this.caster.compute(from.x, from.y, this.radius, (x, y) => grid.holds(x, y) && this.lit.add(grid.cell(x, y)));
    }
    return this.lit;
  }
}
