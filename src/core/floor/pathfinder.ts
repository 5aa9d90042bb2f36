import { type Grid, isSameList } from "../../lib/index.js";

/** All that a search over known ground depends on. */
export interface PathQuery {
  from: number;
  /** One cell, the nearest of several, or the nearest that borders on the unknown. */
  goal: number | readonly number[] | "frontier";
  shut: readonly number[];
  /** A cell that may be entered although it is no ground, or -1. */
  met: number;
  /** Grows with what is known. */
  learnt: number;
}

/** Enough for all that exploring tries from one spot. */
const ANSWERS_KEPT = 8;

/** Finds ways over known ground. The view, a command's check and its walk each ask for the same one, so answers are kept. */
export class Pathfinder {
  private readonly open: Uint8Array;

  private answers: { query: PathQuery; way: readonly number[] | undefined }[] = [];

  constructor(
    private readonly grid: Grid,
    private readonly knownGround: Uint8Array,
    private readonly frontier: Uint8Array,
  ) {
    this.open = new Uint8Array(grid.size);
  }

  find(query: PathQuery): readonly number[] | undefined {
    for (const answer of this.answers) if (isSame(answer.query, query)) return answer.way;
    const way = this.search(query);
    if (this.answers.length === ANSWERS_KEPT) this.answers = [];
    this.answers.push({ query, way });
    return way;
  }

  private search({ from, goal, shut, met }: PathQuery): number[] | undefined {
    const { grid, open, frontier } = this;
    open.set(this.knownGround);
    if (met >= 0) open[met] = 1;
    for (const cell of shut) open[cell] = 0;
    const isGoal = (cell: number): boolean =>
      goal === "frontier" ? frontier[cell] !== 0 : typeof goal === "number" ? cell === goal : goal.includes(cell);
    const { depth, found } = grid.flood(from, open, isGoal);
    return found < 0 ? undefined : grid.pathTo(found, depth);
  }
}

function isSame(a: PathQuery, b: PathQuery): boolean {
  if (a.from !== b.from || a.learnt !== b.learnt || a.met !== b.met || !isSameList(a.shut, b.shut)) return false;
  return typeof a.goal === "object" && typeof b.goal === "object" ? isSameList(a.goal, b.goal) : a.goal === b.goal;
}
