// Cuts a dug floor down to a chain of rooms, so that little of it is walked twice.

import { highestFirst, must } from "../../lib/index.js";
import { type Dungeon, TILE } from "../model/index.js";
import { cellsOf, centreOf, lay, type Room, type Site } from "./dig.js";

/** Keeps the first rooms on the way from `entrance` to `far` and the nearest beside it. Returns the last of the way. */
export function trim(site: Site, entrance: Room, far: Room, keep: NonNullable<Dungeon["dig"]["keep"]>): Room {
  const { grid, ground } = site;
  const centre = (room: Room): number => grid.at(centreOf(room));
  const roomAt = new Map(site.rooms.flatMap((room) => cellsOf(grid, room).map((cell) => [cell, room])));
  const { depth } = grid.flood(centre(entrance), ground, undefined, "straight");
  const wayTo = (room: Room): number[] => grid.pathTo(centre(room), depth);
  const roomsOn = (way: number[]): Room[] => [...new Set(way.flatMap((cell) => roomAt.get(cell) ?? []))];

  const rooms = roomsOn(wayTo(far)).slice(0, keep.way);
  const hall = must(rooms.at(-1));
  const kept = new Set(wayTo(hall));
  const detours = site.rooms
    .filter((room) => !rooms.includes(room))
    .map((room) => ({ room, way: wayTo(room).filter((cell) => !kept.has(cell)) }))
    .filter(({ room, way }) => roomsOn(way).every((each) => each === room || rooms.includes(each)));
  for (const { room, way } of highestFirst(detours, (detour) => -detour.way.length).slice(0, keep.aside)) {
    rooms.push(room);
    for (const cell of way) kept.add(cell);
  }
  for (const room of rooms) for (const cell of cellsOf(grid, room)) kept.add(cell);
  for (const cell of grid.cellsIn(ground)) if (!kept.has(cell)) lay(site, cell, TILE.wall);
  site.rooms = rooms;
  return hall;
}
