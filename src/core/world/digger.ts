import { Map as RotMap, RNG } from "rot-js";
import { kept, remove } from "../../lib/index.js";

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
 * rot.js's Digger, which digs the same floors in about half the time. The original keeps its candidate walls as
 * "x,y" keys and sorts them all to draw one; this keeps them as numbers that are already in that order.
 */
export class Digger extends RotMap.Digger {
  private readonly roll = kept(rolls, `${this._width},${this._height}`, () => rollOf(this._width, this._height));
  private readonly listed = new Uint8Array(this._width * this._height);
  private readonly ordinary: number[] = [];
  /** Those at the end of a corridor, which are dug first. */
  private readonly urgent: number[] = [];

  override _digCallback(x: number, y: number, value: number): void {
    if (value !== 1) return super._digCallback(x, y, value);
    this.list(x, y, this.ordinary);
  }

  override _priorityWallCallback(x: number, y: number): void {
    this.list(x, y, this.urgent);
  }

  override _findWall(): string | null {
    const place = RNG.getItem(this.urgent.length > 0 ? this.urgent : this.ordinary);
    if (place === null) return null;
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
    const column = Array.from({ length: this._height }, () => value);
    return Array.from({ length: this._width }, () => column.slice());
  }

  private placeOf(x: number, y: number): number {
    return x >= 0 && x < this._width ? (this.roll.places[y * this._width + x] ?? -1) : -1;
  }

  private list(x: number, y: number, walls: number[]): void {
    const place = this.placeOf(x, y);
    this.strikeOff(place);
    let at = walls.length;
    for (; at > 0 && (walls[at - 1] as number) > place; at--) walls[at] = walls[at - 1] as number;
    walls[at] = place;
    this.listed[place] = 1;
    this.tellOfUrgency();
  }

  private strikeOff(place: number): void {
    if (!this.listed[place]) return;
    this.listed[place] = 0;
    remove(this.ordinary, place);
    remove(this.urgent, place);
    this.tellOfUrgency();
  }

  /** All that the original still reads from its own list is whether any wall is urgent. */
  private tellOfUrgency(): void {
    this._walls.any = this.urgent.length > 0 ? 2 : 1;
  }
}
