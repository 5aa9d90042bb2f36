import { FOV } from "rot-js";
import { Grid, must } from "../../lib/index.js";
import type { Scene } from "../game.js";
import { type Floor, type Point, TILE } from "../model/index.js";
import { isWalkable } from "../world/index.js";

const WALL = 0;
const PIT = 1;
const GROUND = 2;

/** A floor's rows as arrays, for sight and paths. It holds nothing that the floor does not, so a reloaded run rebuilds it. */
export class Survey {
  readonly grid: Grid;
  private readonly terrain: Uint8Array;
  private readonly unknown: Uint8Array;
  private readonly light: Uint8Array;
  private readonly fov = new FOV.RecursiveShadowcasting(
    (x, y) => this.grid.holds(x, y) && this.terrain[this.grid.cell(x, y)] !== WALL,
  );
  private litCells: number[] = [];
  private litIndexes: number[] = [];
  private litFrom = -1;

  constructor(
    private readonly floor: Floor,
    private readonly radius: number,
  ) {
    const grid = (this.grid = new Grid(floor.tiles[0]?.length ?? 0, floor.tiles.length));
    this.terrain = new Uint8Array(grid.size);
    this.unknown = new Uint8Array(grid.size);
    this.light = new Uint8Array(grid.size);
    floor.tiles.forEach((row, y) => {
      const known = must(floor.known[y]);
      for (let x = 0, cell = grid.cell(0, y); x < grid.width; x++, cell++) {
        if (row[x] !== TILE.wall) this.terrain[cell] = isWalkable(row[x]) ? GROUND : PIT;
        if (known[x] === TILE.unknown) this.unknown[cell] = 1;
      }
    });
  }

  isGround(cell: number): boolean {
    return this.terrain[cell] === GROUND;
  }

  /** Flyers and shots cross pits. */
  isAir(cell: number): boolean {
    return this.terrain[cell] !== WALL;
  }

  isKnown(cell: number): boolean {
    return this.unknown[cell] === 0;
  }

  /** Shadows are not quite symmetric, so the party's sight also decides who sees the party. */
  isLit(spot: Point): boolean {
    this.shine();
    return this.light[this.grid.at(spot)] === 1;
  }

  /** The tiles in sight, as y * width + x. */
  litTiles(): readonly number[] {
    this.shine();
    return this.litIndexes;
  }

  /** Remembers what is in sight, with the walls that bound it, which shadows would otherwise leave ragged. */
  remember(): void {
    const { grid, floor, radius } = this;
    this.shine();
    for (const cell of this.litCells) {
      this.learn(cell);
      if (this.terrain[cell] === WALL) continue;
      for (const step of grid.steps) {
        const wall = cell + step;
        if (this.isKnown(wall) || this.terrain[wall] !== WALL) continue;
        const { x, y } = grid.spot(wall);
        if ((x - floor.position.x) ** 2 + (y - floor.position.y) ** 2 < (radius + 1) ** 2) this.learn(wall);
      }
    }
  }

  learnAround(cell: number): void {
    this.learn(cell);
    for (const step of this.grid.steps) this.learn(cell + step);
  }

  private learn(cell: number): void {
    if (this.isKnown(cell)) return;
    this.unknown[cell] = 0;
    const { known, tiles } = this.floor;
    const { x, y } = this.grid.spot(cell);
    const row = must(known[y]);
    known[y] = row.slice(0, x) + must(tiles[y]).charAt(x) + row.slice(x + 1);
  }

  private shine(): void {
    const { grid, light } = this;
    const { position } = this.floor;
    if (this.litFrom === grid.at(position)) return;
    this.litFrom = grid.at(position);
    for (const cell of this.litCells) light[cell] = 0;
    const cells: number[] = (this.litCells = []);
    const indexes: number[] = (this.litIndexes = []);
    this.fov.compute(position.x, position.y, this.radius, (x, y) => {
      const cell = grid.cell(x, y);
      if (!grid.holds(x, y) || light[cell] === 1) return;
      light[cell] = 1;
      cells.push(cell);
      indexes.push(y * grid.width + x);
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
