import { codeAt } from "./characters.js";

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

export type Goal = number | Uint8Array | ((cell: number) => boolean);

// One flood ends before the next begins, so they all use the same queue, and the same note of cells yet to reach.
let scratch = { queue: new Int32Array(0), unreached: new Uint8Array(0) };

/** Queues a cell unless it is shut or was reached. It has no branch, since the processor could not guess one. */
function enqueue(line: Int32Array, tail: number, waiting: Uint8Array, cell: number): number {
  const longer = tail + (waiting[cell] as number);
  line[tail] = cell;
  waiting[cell] = 0;
  return longer;
}

/** Numbers the cells of a rectangle, with a rim round it so that a step never needs a bounds check. */
export class Grid {
  readonly size: number;
  /** Straight steps come first, so that paths do not zigzag. */
  readonly steps: readonly number[];
  readonly straightSteps: readonly number[];
  private readonly stride: number;

  private readonly depth: Uint16Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    const stride = (this.stride = width + 2);
    this.size = stride * (height + 2);
    this.straightSteps = [1, -1, stride, -stride];
    this.steps = [...this.straightSteps, stride + 1, stride - 1, 1 - stride, -1 - stride];

    this.depth = new Uint16Array(this.size);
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
    // Tiles come in long runs, and most of the cost is the test.
    let last = -1;
    let mark = 0;
    rows.forEach((row, y) => {
      const first = this.cell(0, y);
      for (let x = 0, { length } = row; x < length; x++) {
        const code = codeAt(row, x);
        if (code !== last) mark = test(row.charAt(x)) ? 1 : 0;
        last = code;
        mask[first + x] = mark;
      }
    });
    return mask;
  }

  /** The cells that a mask or a flood has marked. */
  cellsIn(marks: Uint8Array | Uint16Array): number[] {
    const cells: number[] = [];
    for (let cell = 0; cell < this.size; cell++) if (marks[cell] !== 0) cells.push(cell);
    return cells;
  }

  /**
   * Spreads from `origin` over cells marked 1 in `open` (never the rim), nearest first, until one meets the goal:
   * by being that cell, being marked in that mask, or passing that test.
   */
  flood(origin: number, open: Uint8Array, goal: Goal = -1, ways: "any" | "straight" = "any"): Flood {
    const { depth, stride, size } = this;
    if (scratch.queue.length < size) scratch = { queue: new Int32Array(size), unreached: new Uint8Array(size) };
    const { queue, unreached } = scratch;
    unreached.set(open);
    unreached[origin] = 0;
    depth.fill(0);
    queue[0] = origin;
    for (let head = 0, tail = 1, ringEnd = 1, ring = 1; head < tail; head++) {
      if (head === ringEnd) {
        ringEnd = tail;
        ring++;
      }
      const cell = queue[head] as number;
      depth[cell] = ring;
      const isGoal =
        head > 0 &&
        (typeof goal === "number" ? cell === goal : typeof goal === "function" ? goal(cell) : goal[cell] !== 0);
      if (isGoal) return { depth, found: cell };
      // In the order of `steps`.
      tail = enqueue(queue, tail, unreached, cell + 1);
      tail = enqueue(queue, tail, unreached, cell - 1);
      tail = enqueue(queue, tail, unreached, cell + stride);
      tail = enqueue(queue, tail, unreached, cell - stride);
      if (ways === "straight") continue;
      tail = enqueue(queue, tail, unreached, cell + stride + 1);
      tail = enqueue(queue, tail, unreached, cell + stride - 1);
      tail = enqueue(queue, tail, unreached, cell - stride + 1);
      tail = enqueue(queue, tail, unreached, cell - stride - 1);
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
    let isNear = false;
    for (const { x, y } of marks) isNear ||= Math.abs(x - spot.x) <= reach && Math.abs(y - spot.y) <= reach;
    if (isNear) near.push(spot);
    else far.push(spot);
  }
  return { near, far };
}
