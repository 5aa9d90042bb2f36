import { best, must } from "../../lib/index.js";
import { chance, pick, shuffled } from "../dice.js";
import { type Content, type Dice, type Dungeon, MARK, type SetPiece, TILE } from "../model/index.js";
import { cellsOf, centreOf, dig, lay, type Room, shapeRoom, type Site, tileAt } from "./dig.js";

/** A dug floor with its way in and out. */
export interface Layout extends Site {
  start: number;
  gates: number[];
  /** The shortest way from the start to the first gate. */
  route: number[];
  /** The set piece, and what its rows ask to be put where. */
  piece: { id: string; centre: number; marks: { cell: number; mark: string }[] } | null;
}

export const GUARD_MARK = "G";
const MARKS: string[] = [MARK.gear, MARK.supply, MARK.food, MARK.gold, GUARD_MARK];
const MIN_ROOMS = 4;
const MAX_DIGS = 200;

export function layOut(content: Content, dungeon: Dungeon, gateCount: number, dice: Dice): Layout {
  for (let digs = 0; digs < MAX_DIGS; digs++) {
    const layout = tryLayout(content, dungeon, gateCount, dice);
    if (layout) return layout;
  }
  throw new Error(`The "dig" settings of ${dungeon.id} give no floor with ${MIN_ROOMS} rooms and space for its gates`);
}

function tryLayout(content: Content, dungeon: Dungeon, gateCount: number, dice: Dice): Layout | null {
  const site = dig(content.rules, dungeon, dice);
  const { grid, ground: open, rooms } = site;
  if (rooms.length < MIN_ROOMS) return null;

  const farthestFrom = (room: Room): Room => {
    const { depth } = grid.flood(grid.at(centreOf(room)), open);
    return must(best(rooms, (other) => depth[grid.at(centreOf(other))] ?? 0));
  };
  const entrance = farthestFrom(pick(dice, rooms));
  const hall = farthestFrom(entrance);
  const gates = alcoves(site, hall, gateCount, dice);
  if (!gates) return null;

  const others = rooms.filter((room) => room !== entrance && room !== hall);
  const staged = chance(dice, content.rules.floor.setPiece) ? choosePiece(content, dungeon, others, dice) : undefined;
  for (const room of others) if (room !== staged?.room) shapeRoom(site, room, dungeon, dice);
  const piece = staged ? stamp(site, staged.room, staged.piece) : null;
  for (const gate of gates) lay(site, gate, TILE.floor);

  const start = grid.at(centreOf(entrance));
  const straight = grid.flood(start, open, undefined, "straight").depth;
  if (grid.cellsIn(open).some((cell) => straight[cell] === 0)) return null;
  const route = grid.pathTo(must(gates[0]), grid.flood(start, open).depth);
  return { grid, tiles: site.tiles, ground: open, rooms, start, gates, route, piece };
}

/** Gates are niches side by side in one wall, so they are seen together and nobody walks through one on the way elsewhere. */
function alcoves(site: Site, hall: Room, count: number, dice: Dice): number[] | undefined {
  const { grid } = site;
  const inside = new Set(cellsOf(grid, hall));
  const { left, top, right, bottom } = hall;
  const walls = shuffled(dice, [
    { left, right, top: top - 1, bottom: top - 1 },
    { left, right, top: bottom + 1, bottom: bottom + 1 },
    { top, bottom, left: left - 1, right: left - 1 },
    { top, bottom, left: right + 1, right: right + 1 },
  ]).map((wall) => cellsOf(grid, wall));
  const isNiche = (cell: number): boolean => {
    const { x, y } = grid.spot(cell);
    const backed = grid.steps.every((step) => inside.has(cell + step) || tileAt(site, cell + step) === TILE.wall);
    return backed && tileAt(site, cell) === TILE.wall && grid.holds(x - 1, y - 1) && grid.holds(x + 1, y + 1);
  };
  for (const spacing of [2, 1]) {
    for (const wall of walls) {
      const span = (count - 1) * spacing + 1;
      if (span > wall.length) continue;
      const first = (wall.length - span) >> 1;
      const niches = wall.slice(first, first + span).filter((_, index) => index % spacing === 0);
      if (niches.every(isNiche)) return niches;
    }
  }
  return undefined;
}

function choosePiece(
  content: Content,
  dungeon: Dungeon,
  rooms: Room[],
  dice: Dice,
): { room: Room; piece: SetPiece } | undefined {
  for (const piece of shuffled(
    dice,
    [...content.rooms.values()].filter(({ zones }) => zones.includes(dungeon.id)),
  )) {
    const fits = (room: Room): boolean =>
      room.right - room.left > widthOf(piece) && room.bottom - room.top > piece.rows.length;
    const room = rooms.find(fits);
    if (room) return { room, piece };
  }
  return undefined;
}

function widthOf(piece: SetPiece): number {
  return Math.max(...piece.rows.map((row) => row.length));
}

function stamp(site: Site, room: Room, piece: SetPiece): Layout["piece"] {
  const { grid } = site;
  const left = (room.left + room.right + 1 - widthOf(piece)) >> 1;
  const top = (room.top + room.bottom + 1 - piece.rows.length) >> 1;
  const marks: { cell: number; mark: string }[] = [];
  piece.rows.forEach((row, y) =>
    [...row].forEach((mark, x) => {
      const cell = grid.cell(left + x, top + y);
      if (MARKS.includes(mark)) marks.push({ cell, mark });
      else lay(site, cell, mark);
    }),
  );
  return { id: piece.id, centre: marks[0]?.cell ?? grid.at(centreOf(room)), marks };
}
