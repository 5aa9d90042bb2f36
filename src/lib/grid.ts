export interface Spot {
  x: number;
  y: number;
}

export interface Flood {
  /** Steps from the origin plus one; 0 where the flood did not reach. The grid's next flood overwrites it. */
  depth: Uint16Array;
  /** The first cell that met the goal, or -1. */
  found: number;
}

/** One cell, or any that passes a test. */
export type Goal = number | ((cell: number) => boolean);

/** Numbers the cells of a rectangle, with a rim round it so that a step never needs a bounds check. */
export class Grid {
  readonly size: number;
  /** Straight steps come first, so that paths do not zigzag. */
  readonly steps: readonly number[];
  readonly straightSteps: readonly number[];
  private readonly stride: number;

  private readonly depth: Uint16Array;
  private readonly queue: Int32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    const stride = (this.stride = width + 2);
    this.size = stride * (height + 2);
    this.straightSteps = [1, -1, stride, -stride];
    this.steps = [...this.straightSteps, stride + 1, stride - 1, 1 - stride, -1 - stride];

    this.depth = new Uint16Array(this.size);
    this.queue = new Int32Array(this.size);
  }

  holds(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  cell(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  at(spot: Spot): number {
    return this.cell(spot.x, spot.y);
  }

  spot(cell: number): Spot {
    const y = this.rowOf(cell);
    return { x: cell - this.cell(0, y), y };
  }

  rowOf(cell: number): number {
    return ((cell / this.stride) | 0) - 1;
  }

  /** Marks with 1 the cells of these rows whose character passes the test. */
  mask(rows: readonly string[], test: (tile: string) => boolean): Uint8Array {
    const mask = new Uint8Array(this.size);
    rows.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) if (test(row.charAt(x))) mask[this.cell(x, y)] = 1;
    });
    return mask;
  }

  /** The cells that a mask or a flood has marked. */
  cellsIn(marks: Uint8Array | Uint16Array): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.size; cell++) if (marks[cell] !== 0) cells.push(cell);
    return cells;
  }

  /** Spreads from `origin` over cells marked 1 in `open` (never the rim), nearest first, until one meets the goal. */
  flood(origin: number, open: Uint8Array, goal: Goal = -1, ways: "any" | "straight" = "any"): Flood {
    const { depth, queue } = this;
    const steps = ways === "any" ? this.steps : this.straightSteps;
    depth.fill(0);
    depth[origin] = 1;
    queue[0] = origin;
    for (let head = 0, tail = 1; head < tail; head++) {
      const cell = queue[head] as number;
      if (head > 0 && (typeof goal === "number" ? cell === goal : goal(cell))) {
        for (const unreached of queue.subarray(head + 1, tail)) depth[unreached] = 0;
        return { depth, found: cell };
      }
      for (const step of steps) {
        const next = cell + step;
        if (open[next] !== 1 || depth[next] !== 0) continue;
        depth[next] = (depth[cell] as number) + 1;
        queue[tail++] = next;
      }
    }
    return { depth, found: -1 };
  }

  /** The cells from a flood's origin (left out) to `end`. */
  pathTo(end: number, depth: Uint16Array): number[] {
    const path: number[] = [];
    for (let cell = end, left = (depth[end] as number) - 1; left > 0; left--) {
      path.push(cell);
      for (const step of this.steps) {
        if (depth[cell + step] !== left) continue;
        cell += step;
        break;
      }
    }
    return path.reverse();
  }
}

/** In king's moves. */
export function distance(a: Spot, b: Spot): number {
  return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
}

export function sameSpot(a: Spot, b: Spot): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Parts the spots that are within `reach` of any mark from the rest, keeping their order. */
export function sortOut(spots: readonly Spot[], marks: readonly Spot[], reach: number): { near: Spot[]; far: Spot[] } {
  const near: Spot[] = [];
  const far: Spot[] = [];
  for (const spot of spots) {
    if (marks.some((mark) => distance(mark, spot) <= reach)) near.push(spot);
    else far.push(spot);
  }
  return { near, far };
}
