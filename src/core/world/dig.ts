import { RNG, Map as RotMap } from "rot-js/lib/index.js";
import { Grid } from "../../lib/index.js";
import { between, chance, pickWeighted } from "../dice.js";
import { type Dice, type Dungeon, type Point, ROOM_SHAPES, type RoomShape, type Rules, TILE } from "../model/index.js";

/** Its floor tiles, edges included. */
export interface Room {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A floor while it is being built. */
export interface Site {
  grid: Grid;
  /** Each tile's character code. */
  tiles: Uint8Array;
  /** 1 where the tile can be walked on. */
  ground: Uint8Array;
  rooms: Room[];
}

export function isWalkable(tile: string | undefined): boolean {
  return tile === TILE.floor || tile === TILE.door || tile === TILE.rubble;
}

export function lay(site: Pick<Site, "tiles" | "ground">, cell: number, tile: string): void {
  site.tiles[cell] = tile.charCodeAt(0);
  site.ground[cell] = isWalkable(tile) ? 1 : 0;
}

export function tileAt({ tiles }: Site, cell: number): string {
  return String.fromCharCode(tiles[cell] as number);
}

export function rowsOf({ grid, tiles }: Site): string[] {
  return Array.from({ length: grid.height }, (_, y) =>
    String.fromCharCode(...tiles.subarray(grid.cell(0, y), grid.cell(grid.width, y))),
  );
}

export function dig(rules: Rules, dungeon: Dungeon, dice: Dice): Site {
  const { width, height } = rules.floor;
  const { dug, roomWidth, roomHeight, corridor } = dungeon.dig;
  const grid = new Grid(width, height);
  const earth = { tiles: new Uint8Array(grid.size).fill(TILE.wall.charCodeAt(0)), ground: new Uint8Array(grid.size) };
  // rot.js has one global RNG, for which 0 is a bad seed, and by default gives up by the clock.
  RNG.setSeed(between(dice, 1, 0x7fffffff));
  const digger = new RotMap.Digger(width, height, {
    dugPercentage: dug / 100,
    roomWidth,
    roomHeight,
    corridorLength: corridor,
    timeLimit: Infinity,
  });
  digger.create((x, y, solid) => solid || lay(earth, grid.cell(x, y), TILE.floor));
  const rooms = digger.getRooms().map((room) => {
    room.getDoors((x, y) => lay(earth, grid.cell(x, y), TILE.door));
    return { left: room.getLeft(), top: room.getTop(), right: room.getRight(), bottom: room.getBottom() };
  });
  return { grid, rooms, ...earth };
}

export function centreOf(room: Room): Point {
  return { x: (room.left + room.right) >> 1, y: (room.top + room.bottom) >> 1 };
}

export function cellsOf(grid: Grid, room: Room): number[] {
  const cells: number[] = [];
  for (let y = room.top; y <= room.bottom; y++)
    for (let x = room.left; x <= room.right; x++) cells.push(grid.cell(x, y));
  return cells;
}

/** Where a tile lies in its room: how far from the nearest side wall and end wall, and from the top left corner. */
interface Place {
  inX: number;
  inY: number;
  x: number;
  y: number;
}

/** Pillars and pits keep off a room's edge, so the way round it is always open. */
const SHAPES: Record<RoomShape, (place: Place, room: Room, dice: Dice) => string> = {
  plain: () => TILE.floor,
  round: ({ inX, inY }, room) =>
    inX + inY === 0 && room.right - room.left > 2 && room.bottom - room.top > 2 ? TILE.wall : TILE.floor,
  pillared: ({ inX, inY, x, y }) => (inX > 0 && inY > 0 && x % 2 === 1 && y % 2 === 1 ? TILE.wall : TILE.floor),
  pitted: ({ inX, inY }) => (inX > 1 && inY > 0 ? TILE.pit : TILE.floor),
  rough: ({ inX, inY }, _, dice) =>
    inX + inY === 0 && chance(dice, 60) ? TILE.wall : chance(dice, 25) ? TILE.rubble : TILE.floor,
};

export function shapeRoom(site: Site, room: Room, dungeon: Dungeon, dice: Dice): void {
  const { grid } = site;
  const shape = SHAPES[pickWeighted(dice, ROOM_SHAPES, (each) => dungeon.dig.shapes[each] ?? 0)];
  for (const cell of cellsOf(grid, room)) {
    const { x, y } = grid.spot(cell);
    const place = {
      inX: Math.min(x - room.left, room.right - x),
      inY: Math.min(y - room.top, room.bottom - y),
      x: x - room.left,
      y: y - room.top,
    };
    const tile = shape(place, room, dice);
    if (tile !== TILE.floor && grid.straightSteps.every((step) => tileAt(site, cell + step) !== TILE.door))
      lay(site, cell, tile);
  }
}
