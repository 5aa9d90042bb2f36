import { isWalkable, MARK, type Point, TILE } from "../../../core/index.js";
import { best, distance, must } from "../../../lib/index.js";
import type { Canvas, Size, Span, Style } from "../../app/index.js";
import { tileAt } from "./light.js";
import type { FloorMap } from "./map.js";

/** By which halves of a cell hold open ground: none, the upper, the lower, both. */
const HALVES = " ▀▄█";

/** Tiles to a column, and to half a row. */
function scaleOf(floor: Size, columns: number): number {
  return Math.max(2, Math.ceil(floor.width / columns));
}

export function minimapRows(floor: Size, columns: number): number {
  return Math.ceil(floor.height / (2 * scaleOf(floor, columns)));
}

const TRAP_DOT = "•";

function shrunk(terrain: readonly string[], scale: number, columns: number): string[] {
  const rows: string[] = [];
  for (let top = 0; top < terrain.length; top += 2 * scale) {
    const halves = Array<number>(columns).fill(0);
    terrain.slice(top, top + 2 * scale).forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        if (row[x] !== TILE.unknown && row[x] !== TILE.wall)
          (halves[Math.floor(x / scale)] as number) |= y < scale ? 1 : 2;
      }
    });
    rows.push(halves.map((half) => HALVES[half]).join(""));
  }
  return rows;
}

/** The whole known floor, small. A click on it picks the nearest open tile. */
export function drawMinimap(canvas: Canvas, floorMap: FloorMap, pick: (tile: Point) => void): void {
  const { view, size, sights } = floorMap;
  const scale = scaleOf(size, canvas.width);
  const columns = Math.ceil(size.width / scale);
  const area = canvas.region((canvas.width - columns) >> 1, 0, columns);
  shrunk(view.terrain, scale, columns).forEach((row, y) => area.text(0, y, row, "remembered"));
  // Of several things in one cell, the last is shown.
  const marks = new Map<number, Span>();
  const put = ({ x, y }: Point, text: string, style: Style): void => {
    marks.set(Math.floor(y / scale / 2) * columns + Math.floor(x / scale), { text, style });
  };
  for (const sight of sights.toReversed())
    if (sight.kind !== "trap" && sight.kind !== "room") put(sight, sight.glyph, sight.color);
  for (const trap of view.traps) put(trap, TRAP_DOT, "trap");
  put(must(view.position), MARK.party, "hero");
  for (const [cell, mark] of marks) area.text(cell % columns, Math.floor(cell / columns), mark);

  area.onClick((column, row) => {
    const tiles = Array.from({ length: 2 * scale * scale }, (_, index) => ({
      x: column * scale + (index % scale),
      y: row * scale * 2 + Math.floor(index / scale),
    }));
    const middle = { x: (column + 0.5) * scale, y: (row + 0.5) * scale * 2 };
    // A cell is many tiles, so it must not pick the one that ends the stage, or a trap, by accident.
    const isPlain = (tile: Point): boolean =>
      isWalkable(tileAt(view, tile)) &&
      sights.every((sight) => sight.kind === "item" || sight.kind === "room" || distance(sight, tile) > 0);
    const tile = best(tiles.filter(isPlain), (each) => -distance(each, middle));
    if (tile) pick(tile);
  });
}
