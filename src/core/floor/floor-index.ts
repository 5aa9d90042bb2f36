import { codeAt, Grid, must } from "../../lib/index.js";
import type { ReadonlyGame } from "../game.js";
import { type Floor, type Point, type RunState, TILE } from "../model/index.js";
import { isWalkable } from "../world/index.js";
import { FieldOfView } from "./field-of-view.js";
import { Pathfinder } from "./pathfinder.js";

const WALL = TILE.wall.charCodeAt(0);
const BLANK = TILE.unknown.charCodeAt(0);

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

  /** Rows with news in them. */
  private readonly stale: Uint8Array;
  private charted = 0;
  private readonly beats: { goal: number; open: Uint8Array; depth: Uint16Array }[] = [];

  constructor(
    readonly floor: Floor,
    radius: number,
  ) {
    const grid = (this.grid = new Grid(floor.tiles[0]?.length ?? 0, floor.tiles.length));
    this.air = new Uint8Array(grid.size);
    this.ground = new Uint8Array(grid.size);
    this.knownGround = new Uint8Array(grid.size);
    this.unknown = new Uint8Array(grid.size);
    for (let y = 0; y < grid.height; y++) this.readRow(y);
    this.frontier = new Uint8Array(grid.size);
    this.stale = new Uint8Array(grid.height);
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

  /** Shadows are not quite symmetric, so the party's sight also decides who sees the party. */
  isLit(x: number, y: number): boolean {
    return this.fieldOfView.shows(this.floor.position, x, y);
  }

  /** The tiles in sight, as y * width + x. */
  litTiles(): number[] {
    const { grid, fieldOfView } = this;
    fieldOfView.shine(this.floor.position);
    const tiles = Array<number>(fieldOfView.count);
    for (let index = 0; index < tiles.length; index++) {
      const cell = fieldOfView.cells[index] as number;
      const y = grid.rowOf(cell);
      tiles[index] = y * grid.width + cell - grid.cell(0, y);
    }
    return tiles;
  }

  /** Remembers what is in sight, with the walls that bound it, which shadows would otherwise leave ragged. */
  remember(): void {
    const { position } = this.floor;
    if (this.trodden[this.grid.at(position)] === 1) return;
    this.trodden[this.grid.at(position)] = 1;
    const { fieldOfView, unknown, frontier } = this;
    fieldOfView.shine(position);
    const { cells, count } = fieldOfView;
    for (let index = 0; index < count; index++)
      if (unknown[cells[index] as number] === 1) this.learn(cells[index] as number);
    for (let index = 0; index < count; index++)
      if (frontier[cells[index] as number] !== 0) this.learnWallsRound(cells[index] as number);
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
    const { grid, unknown, stale } = this;
    if (this.charted === this.learnt) return;
    this.charted = this.learnt;
    const { known, tiles } = this.floor;
    const codes = Array<number>(grid.width).fill(BLANK);
    for (let y = 0; y < grid.height; y++) {
      if (stale[y] === 0) continue;
      stale[y] = 0;
      const row = must(tiles[y]);
      const first = grid.cell(0, y);
      for (let x = 0; x < codes.length; x++) codes[x] = unknown[first + x] === 1 ? BLANK : codeAt(row, x);
      known[y] = String.fromCharCode.apply(null, codes);
    }
  }

  private readRow(y: number): void {
    const { air, ground, knownGround, unknown } = this;
    const tiles = must(this.floor.tiles[y]);
    const known = must(this.floor.known[y]);
    for (let x = 0, cell = this.grid.cell(0, y), { length } = tiles; x < length; x++, cell++) {
      const code = codeAt(tiles, x);
      const isKnown = codeAt(known, x) !== BLANK;
      if (!isKnown) unknown[cell] = 1;
      if (code === WALL) continue;
      air[cell] = 1;
      if (!isWalkable(String.fromCharCode(code))) continue;
      ground[cell] = 1;
      if (isKnown) knownGround[cell] = 1;
    }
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
    this.stale[grid.rowOf(cell)] = 1;
  }

  private countUnseenRound(cell: number): void {
    let unseen = 0;
    for (const step of this.grid.steps) unseen += this.unknown[cell + step] as number;
    this.frontier[cell] = unseen;
  }
}

/** By run and not by floor: what a WeakMap holds outlives its key until a full collection. */
const surveys = new WeakMap<RunState, FloorIndex>();
/** A step asks for it a dozen times. */
let latest: FloorIndex | undefined;

export function floorOf({ state }: ReadonlyGame): Floor {
  return must(state.floor, "a floor");
}

export function floorIndexOf(game: ReadonlyGame): FloorIndex {
  const floor = floorOf(game);
  if (latest?.floor === floor) return latest;
  latest = surveys.get(game.state);
  if (latest?.floor !== floor)
    surveys.set(game.state, (latest = new FloorIndex(floor, game.content.rules.floor.sight)));
  return latest;
}
