import { getOrCreate, Grid, must } from "../../lib/index.js";
import type { ReadonlyGame } from "../game.js";
import { type Floor, type Point, type RunState, TILE } from "../model/index.js";
import { isWalkable } from "../world/index.js";
import { FieldOfView } from "./field-of-view.js";
import { Pathfinder } from "./pathfinder.js";

/** A floor's rows as masks, for sight and paths. It holds nothing that the floor does not, so a reloaded run rebuilds it. */
export class FloorIndex {
  readonly grid: Grid;
  readonly ground: Uint8Array;
  /** Where sight, flyers and shots pass: the ground and the pits. */
  readonly air: Uint8Array;
  readonly pathfinder: Pathfinder;
  /** How many cells have been learnt since it was made. */
  learnt = 0;
  /** For each known cell that is no wall, how many of its neighbours are still unseen. */
  readonly frontier: Uint8Array;
  private readonly knownGround: Uint8Array;
  private readonly unknown: Uint8Array;
  /** Cells that the party has already looked round from. */
  private readonly trodden: Uint8Array;
  private readonly fieldOfView: FieldOfView;

  /** Cells that are learnt, but not yet written into the floor's rows. */
  private uncharted: number[] = [];
  private readonly beats: { goal: number; open: Uint8Array; depth: Uint16Array }[] = [];

  constructor(
    readonly floor: Floor,
    radius: number,
  ) {
    const grid = (this.grid = new Grid(floor.tiles[0]?.length ?? 0, floor.tiles.length));
    this.air = grid.mask(floor.tiles, (tile) => tile !== TILE.wall);
    this.ground = grid.mask(floor.tiles, isWalkable);
    this.knownGround = grid.mask(floor.known, isWalkable);
    this.unknown = grid.mask(floor.known, (tile) => tile === TILE.unknown);
    this.frontier = new Uint8Array(grid.size);

    this.trodden = new Uint8Array(grid.size);
    this.pathfinder = new Pathfinder(grid, this.knownGround, this.frontier);
    this.fieldOfView = new FieldOfView(grid, this.air, radius);
    for (let cell = 0; cell < grid.size; cell++) {
      if (this.air[cell] === 1 && this.unknown[cell] === 0) this.countUnseenRound(cell);
    }
  }

  /** Steps to one end of a patrol's beat, plus one. The same way is asked for on every turn. */
  depthsTo(end: Point, open: Uint8Array): Uint16Array {
    const goal = this.grid.at(end);
    let beat = this.beats.find((each) => each.goal === goal && each.open === open);
    if (!beat) this.beats.push((beat = { goal, open, depth: this.grid.flood(goal, open).depth.slice() }));
    return beat.depth;
  }

  /** No square of four open tiles includes it. */
  isCorridor(spot: Point): boolean {
    const { grid, air } = this;
    const isOpen = (dx: number, dy: number): boolean => air[grid.cell(spot.x + dx, spot.y + dy)] === 1;
    return ![-1, 1].some((dx) => [-1, 1].some((dy) => isOpen(dx, 0) && isOpen(0, dy) && isOpen(dx, dy)));
  }

  /** Shadows are not quite symmetric, so the party's sight also decides who sees the party. */
  isLit(x: number, y: number): boolean {
    return this.fieldOfView.shows(this.floor.position, x, y);
  }

  /** The tiles in sight, in order, as y * width + x. */
  litTiles(): number[] {
    const { grid } = this;
    return Array.from(Int32Array.from(this.fieldOfView.cellsSeenFrom(this.floor.position)).sort(), (cell) => {
      const { x, y } = grid.spot(cell);
      return y * grid.width + x;
    });
  }

  /** Remembers what is in sight, with the walls that bound it, which shadows would otherwise leave ragged. */
  remember(): void {
    const { position } = this.floor;
    if (this.trodden[this.grid.at(position)] === 1) return;
    this.trodden[this.grid.at(position)] = 1;
    const cells = this.fieldOfView.cellsSeenFrom(position);
    for (const cell of cells) this.learn(cell);
    for (const cell of cells) if (this.frontier[cell] !== 0) this.learnWallsRound(cell);
  }

  /** Learns these cells and their neighbours, seen or not. */
  learnAround(cells: readonly number[]): void {
    for (const cell of cells) {
      this.learn(cell);
      for (const step of this.grid.steps) this.learn(cell + step);
    }
  }

  /** Writes what has been learnt into the floor's rows: once for a command, however far it walked. */
  chart(): void {
    const { known, tiles } = this.floor;
    const rows = new Map<number, string[]>();
    for (const cell of this.uncharted) {
      const { x, y } = this.grid.spot(cell);
      getOrCreate(rows, y, () => must(known[y]).split(""))[x] = must(tiles[y]).charAt(x);
    }
    for (const [y, row] of rows) known[y] = row.join("");
    this.uncharted = [];
  }

  private learnWallsRound(cell: number): void {
    const { grid } = this;
    for (const step of grid.steps) {
      if (this.unknown[cell + step] === 0 || this.air[cell + step] === 1) continue;
      const { x, y } = grid.spot(cell + step);
      if (this.fieldOfView.reaches(this.floor.position, x, y)) this.learn(cell + step);
    }
  }

  private learn(cell: number): void {
    const { grid, frontier } = this;
    if (this.unknown[cell] === 0) return;
    this.unknown[cell] = 0;
    this.learnt++;
    this.knownGround[cell] = this.ground[cell] as number;
    for (const step of grid.steps) if (frontier[cell + step] !== 0) (frontier[cell + step] as number)--;
    if (this.air[cell] === 1) this.countUnseenRound(cell);
    this.uncharted.push(cell);
  }

  private countUnseenRound(cell: number): void {
    let unseen = 0;
    for (const step of this.grid.steps) unseen += this.unknown[cell + step] as number;
    this.frontier[cell] = unseen;
  }
}

export function floorOf({ state }: ReadonlyGame): Floor {
  return must(state.floor, "a floor");
}

/** By run and not by floor: what a WeakMap holds outlives its key until a full collection. */
const indexes = new WeakMap<RunState, FloorIndex>();

export function floorIndexOf(game: ReadonlyGame): FloorIndex {
  const floor = floorOf(game);
  let index = indexes.get(game.state);
  if (index?.floor !== floor) indexes.set(game.state, (index = new FloorIndex(floor, game.content.rules.floor.sight)));
  return index;
}
