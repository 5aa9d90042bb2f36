import { FOV } from "rot-js";
import { Grid, must } from "../../lib/index.js";
import type { Scene } from "../game.js";
import { type Floor, type Point, TILE } from "../model/index.js";
import { isWalkable } from "../world/index.js";

/** A floor's rows as masks, for sight and paths. It holds nothing that the floor does not, so a reloaded run rebuilds it. */
export class Survey {
  readonly grid: Grid;
  readonly ground: Uint8Array;
  /** Where sight, flyers and shots pass: the ground and the pits. */
  readonly air: Uint8Array;
  readonly knownGround: Uint8Array;
  private readonly unknown: Uint8Array;
  /** Cells with nothing left to learn about or around them. */
  private readonly familiar: Uint8Array;
  private readonly light: Uint8Array;
  private readonly fov: InstanceType<typeof FOV.RecursiveShadowcasting>;
  private readonly scratch: Uint8Array;
  private litCells: number[] = [];
  private litFrom = -1;
  private readonly staleRows = new Set<number>();

  constructor(
    private readonly floor: Floor,
    private readonly radius: number,
  ) {
    const grid = (this.grid = new Grid(floor.tiles[0]?.length ?? 0, floor.tiles.length));
    const air = (this.air = grid.mask(floor.tiles, (tile) => tile !== TILE.wall));
    this.ground = grid.mask(floor.tiles, isWalkable);
    this.knownGround = grid.mask(floor.known, isWalkable);
    this.unknown = grid.mask(floor.known, (tile) => tile === TILE.unknown);
    this.familiar = new Uint8Array(grid.size);
    this.scratch = new Uint8Array(grid.size);
    this.light = new Uint8Array(grid.size);
    this.fov = new FOV.RecursiveShadowcasting((x, y) => grid.holds(x, y) && air[grid.cell(x, y)] === 1);
  }

  /** A copy to scribble on, good until the next is asked for. Allocating one costs more than the search it serves. */
  scratchCopy(mask: Uint8Array): Uint8Array {
    this.scratch.set(mask);
    return this.scratch;
  }

  /** Whether anything next to the cell is still unseen. */
  isFrontier(cell: number): boolean {
    if (this.familiar[cell] === 1) return false;
    for (const step of this.grid.steps) if (this.unknown[cell + step] === 1) return true;
    return false;
  }

  /** Shadows are not quite symmetric, so the party's sight also decides who sees the party. */
  isLit(spot: Point): boolean {
    this.shine();
    return this.light[this.grid.at(spot)] === 1;
  }

  /** The tiles in sight, as y * width + x. */
  litTiles(): number[] {
    const { grid } = this;
    this.shine();
    return this.litCells.map((cell) => {
      const { x, y } = grid.spot(cell);
      return y * grid.width + x;
    });
  }

  /** Remembers what is in sight, with the walls that bound it, which shadows would otherwise leave ragged. */
  remember(): void {
    this.shine();
    for (const cell of this.litCells) {
      if (this.familiar[cell] === 1) continue;
      this.learn(cell);
      if (this.air[cell] === 0) this.familiar[cell] = 1;
      else this.learnWallsRound(cell);
    }
    this.writeRows();
  }

  /** Learns these cells and their neighbours, seen or not. */
  learnAround(cells: readonly number[]): void {
    for (const cell of cells) {
      this.learn(cell);
      for (const step of this.grid.steps) this.learn(cell + step);
    }
    this.writeRows();
  }

  private learnWallsRound(cell: number): void {
    const { grid, radius } = this;
    const { position } = this.floor;
    for (const step of grid.steps) {
      if (this.unknown[cell + step] === 0 || this.air[cell + step] === 1) continue;
      const { x, y } = grid.spot(cell + step);
      const [dx, dy] = [x - position.x, y - position.y];
      if (dx * dx + dy * dy < (radius + 1) * (radius + 1)) this.learn(cell + step);
    }
    if (!this.isFrontier(cell)) this.familiar[cell] = 1;
  }

  private learn(cell: number): void {
    if (this.unknown[cell] === 0) return;
    this.unknown[cell] = 0;
    this.knownGround[cell] = this.ground[cell] as number;
    this.staleRows.add(this.grid.spot(cell).y);
  }

  private writeRows(): void {
    if (this.staleRows.size === 0) return;
    const { grid, unknown } = this;
    const { known, tiles } = this.floor;
    for (const y of this.staleRows) {
      const [row, first] = [must(tiles[y]), grid.cell(0, y)];
      let written = "";
      for (let x = 0, end = 0; x < grid.width; x = end) {
        while (end < grid.width && unknown[first + end] === unknown[first + x]) end++;
        written += unknown[first + x] === 1 ? TILE.unknown.repeat(end - x) : row.slice(x, end);
      }
      known[y] = written;
    }
    this.staleRows.clear();
  }

  private shine(): void {
    const { grid, light } = this;
    const { position } = this.floor;
    if (this.litFrom === grid.at(position)) return;
    this.litFrom = grid.at(position);
    light.fill(0);
    const cells: number[] = (this.litCells = []);
    this.fov.compute(position.x, position.y, this.radius, (x, y) => {
      const cell = grid.cell(x, y);
      if (!grid.holds(x, y) || light[cell] === 1) return;
      light[cell] = 1;
      cells.push(cell);
    });
  }
}

const surveys = new WeakMap<Floor, Survey>();

export function floorOf({ state }: Scene): Floor {
  return must(state.floor, "a floor");
}

export function surveyOf(scene: Scene): Survey {
  const floor = floorOf(scene);
  let survey = surveys.get(floor);
  if (!survey) surveys.set(floor, (survey = new Survey(floor, scene.content.rules.floor.sight)));
  return survey;
}
