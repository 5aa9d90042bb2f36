import { Room } from "rot-js/lib/map/features.js";

type Visit = (x: number, y: number) => void;

/** rot.js's Room, less its "x,y" keys: it made one for every tile that it dug, and for every room that it only tried. */
export class Chamber extends Room {
  /** As x, y, x, y... */
  private doors: number[] = [];

  // eslint-disable-next-line @typescript-eslint/no-useless-constructor -- it withholds the first door from Room's constructor.
  constructor(left: number, top: number, right: number, bottom: number) {
    super(left, top, right, bottom);
  }

  /** The doorway that it was dug from is for the digger to open. */
  override create(dig: (x: number, y: number, solid: number) => void): void {
    for (let x = this._x1 - 1; x <= this._x2 + 1; x++) {
      const isSide = x < this._x1 || x > this._x2;
      for (let y = this._y1 - 1; y <= this._y2 + 1; y++) dig(x, y, isSide || y < this._y1 || y > this._y2 ? 1 : 0);
    }
  }

  override addDoor(x: number, y: number): this {
    this.doors.push(x, y);
    return this;
  }

  override clearDoors(): this {
    this.doors = [];
    return this;
  }

  override getDoors(visit: Visit): this {
    for (let at = 0; at < this.doors.length; at += 2) visit(this.doors[at] as number, this.doors[at + 1] as number);
    return this;
  }
}
