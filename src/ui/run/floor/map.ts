import { type GameEvent, MARK, type Point, TILE, type View } from "../../../core/index.js";
import { must } from "../../../lib/index.js";
import { type Canvas, type Color, type Size, type Style, widthOf } from "../../app/index.js";
import type { Sight } from "./sights.js";

const TERRAIN = new Map<string, Color>((["wall", "door", "pit"] as const).map((tile) => [TILE[tile], tile]));

const STRUCK: Style = { fg: "bad", bold: true, inverse: true };

function sizeOf({ terrain }: View): Size {
  return { width: terrain[0]?.length ?? 0, height: terrain.length };
}

export function tileAt({ terrain }: View, { x, y }: Point): string {
  return terrain[y]?.[x] ?? TILE.unknown;
}

/** One view of a floor, ready to draw. */
export class FloorMap {
  readonly size: Size;
  private readonly lit: ReadonlySet<number>;

  constructor(
    readonly view: View,
    readonly sights: readonly Sight[],
  ) {
    this.size = sizeOf(view);
    this.lit = new Set(view.lit);
  }

  isLit({ x, y }: Point): boolean {
    return this.lit.has(y * this.size.width + x);
  }

  /** `origin` is the tile at the top left, and `events` are what has just happened. */
  draw(window: Canvas, origin: Point, events: readonly GameEvent[]): void {
    const put = ({ x, y }: Point, glyph: string, style: Style): void => {
      window.text(x - origin.x, y - origin.y, glyph, style);
    };
    for (let y = Math.max(0, origin.y); y < Math.min(this.size.height, origin.y + window.height); y++) {
      this.drawRow(window, origin, y);
    }
    const trail = events.filter((event) => event.type === "step");
    if (trail.length > 1) for (const step of trail) if (tileAt(this.view, step) === TILE.floor) put(step, "·", "hero");
    for (const mark of this.view.spentTraps) put(mark, MARK.spentTrap, this.isLit(mark) ? "dim" : "remembered");
    for (const sight of this.sights.toReversed()) {
      put(sight, sight.glyph, sight.pack?.inSight ? { fg: sight.color, bold: true } : sight.color);
      const spot = sight.sign && this.roomBeside(sight, widthOf(sight.sign), origin.x, origin.x + window.width);
      if (spot) put(spot, sight.sign ?? "", sight.color);
    }
    const struck = events.some(
      (event) => event.type === "trap" || event.type === "burst" || (event.type === "damage" && event.by === "shot"),
    );
    put(must(this.view.position), MARK.party, struck ? STRUCK : "hero");
  }

  /** A stretch of blank map for a sign: past the wall to either side, or above or below. */
  private roomBeside({ x, y }: Point, width: number, left: number, right: number): Point | undefined {
    // Above or below, a sign must not reach over the next gate, or it could be read as that one's.
    const others = this.view.gates.filter((gate) => gate.x !== x && Math.abs(gate.y - y) <= 2);
    const starts = [x - (width >> 1), x, x - width + 1].filter((start) =>
      others.every((gate) => gate.x < start - 1 || gate.x > start + width),
    );
    const spots = [
      { x: x + 2, y },
      { x: x - 1 - width, y },
      ...starts.flatMap((start) => [
        { x: start, y: y - 2 },
        { x: start, y: y + 2 },
      ]),
    ];
    const isBlank = (spot: Point): boolean =>
      !this.view.terrain[spot.y]?.slice(Math.max(0, spot.x), spot.x + width).trim();
    return spots.find((spot) => spot.x >= left && spot.x + width <= right && isBlank(spot));
  }

  /** Writes each stretch of one colour at once. */
  private drawRow(window: Canvas, origin: Point, y: number): void {
    const row = must(this.view.terrain[y]);
    let start = 0;
    let pending: Color | null = null;
    for (let x = 0; x <= row.length; x++) {
      const tile = row[x] ?? TILE.unknown;
      const color = tile === TILE.unknown ? null : this.isLit({ x, y }) ? (TERRAIN.get(tile) ?? "floor") : "remembered";
      if (color === pending) continue;
      if (pending) window.text(start - origin.x, y - origin.y, row.slice(start, x), pending);
      [start, pending] = [x, color];
    }
  }
}
