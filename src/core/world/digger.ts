import { Map as RotMap, RNG } from "rot-js/lib/index.js";
import { Corridor } from "rot-js/lib/map/features.js";
import { kept } from "../../lib/index.js";
import { Chamber } from "./chamber.js";
import { Walls } from "./walls.js";

/** Every "x,y" of one size of floor in alphabetical order, and each tile's place in that. */
interface Roll {
  names: string[];
  places: Uint32Array;
}

const rolls = new Map<string, Roll>();

function rollOf(width: number, height: number): Roll {
  const tiles = Array.from({ length: width * height }, (_, tile) => `${tile % width},${Math.floor(tile / width)}`);
  const names = tiles.toSorted();
  const places = new Map(names.map((name, place) => [name, place]));
  return { names, places: Uint32Array.from(tiles, (name) => places.get(name) ?? 0) };
}

const SWEEP = [-2, -1, 1, 2];

/**
 * rot.js's Digger, which digs the same floors in a fraction of the time. The original keeps its candidate walls as
 * "x,y" keys and sorts them all to draw one; this keeps them as numbers that are already in that order.
 */
export class Digger extends RotMap.Digger {
  private readonly roll = kept(rolls, `${this._width},${this._height}`, () => rollOf(this._width, this._height));
  private readonly ordinary = new Walls(this._width * this._height);
  /** Those at the end of a corridor, which are dug first. */
  private readonly urgent = new Walls(this._width * this._height);
  /** Every tile dug, as x, y, x, y... */
  readonly opened: number[] = [];

  override _digCallback(x: number, y: number, value: number): void {
    if (value === 1) return this.list(x, y, this.ordinary);
    super._digCallback(x, y, value);
    this.opened.push(x, y);
  }

  override _priorityWallCallback(x: number, y: number): void {
    this.list(x, y, this.urgent);
  }

  override _firstRoom(): void {
    const room = Chamber.createRandomCenter(this._width >> 1, this._height >> 1, this._options);
    this._rooms.push(room);
    room.create(this._digCallback);
  }

  override _tryFeature(x: number, y: number, dx: number, dy: number): boolean {
    // Rooms and corridors are equally likely.
    return RNG.getUniform() < 0.5 ? this.tryRoom(x, y, dx, dy) : this.tryCorridor(x, y, dx, dy);
  }

  override _findWall(): string | null {
    const walls = this.urgent.count > 0 ? this.urgent : this.ordinary;
    if (walls.count === 0) return null;
    const place = walls.nth(Math.floor(RNG.getUniform() * walls.count));
    this.strikeOff(place);
    return this.roll.names[place] as string;
  }

  override _removeSurroundingWalls(x: number, y: number): void {
    for (const by of SWEEP) {
      this.strikeOff(this.placeOf(x + by, y));
      this.strikeOff(this.placeOf(x, y + by));
    }
  }

  override _fillMap(value: number): number[][] {
    const column = Array<number>(this._height).fill(value);
    const map: number[][] = [];
    while (map.length < this._width) map.push(column.slice());
    return map;
  }

  private tryRoom(x: number, y: number, dx: number, dy: number): boolean {
    const room = Chamber.createRandomAt(x, y, dx, dy, this._options);
    if (!room.isValid(this._isWallCallback, this._canBeDugCallback)) return false;
    room.create(this._digCallback);
    this.strikeOff(this.placeOf(x, y));
    this._digCallback(x, y, 0);
    this._rooms.push(room);
    return true;
  }

  private tryCorridor(x: number, y: number, dx: number, dy: number): boolean {
    const corridor = Corridor.createRandomAt(x, y, dx, dy, this._options);
    if (!corridor.isValid(this._isWallCallback, this._canBeDugCallback)) return false;
    corridor.create(this._digCallback);
    corridor.createPriorityWalls(this._priorityWallCallback);
    this._corridors.push(corridor);
    return true;
  }

  private placeOf(x: number, y: number): number {
    return x >= 0 && x < this._width ? (this.roll.places[y * this._width + x] ?? -1) : -1;
  }

  private list(x: number, y: number, walls: Walls): void {
    const place = this.placeOf(x, y);
    this.strikeOff(place);
    walls.add(place);
    this.tellOfUrgency();
  }

  private strikeOff(place: number): void {
    if (!this.ordinary.delete(place) && this.urgent.delete(place)) this.tellOfUrgency();
  }

  /** All that the original still reads from its own list is whether any wall is urgent. */
  private tellOfUrgency(): void {
    this._walls.any = this.urgent.count > 0 ? 2 : 1;
  }
}
