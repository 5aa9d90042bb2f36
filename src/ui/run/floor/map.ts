import { type GameEvent, isWalkable, MARK, type Point, TILE, type View } from "../../../core/index.js";
import { clamp, mix32, must } from "../../../lib/index.js";
import type { Description } from "../../../text/index.js";
import { type Canvas, type Size, type Span, type Style, widthOf } from "../../app/index.js";
import { CellGrid } from "../../canvas/index.js";
import { bold, span } from "../../scene/index.js";
import { type Level, lightOf, tileAt } from "./light.js";
import type { Sight } from "./sights.js";
import { placeSigns } from "./signs.js";
import { painterFor } from "./terrain.js";

const PARTY: Style = { fg: "hero", bold: true };
const STRUCK: Style = { fg: "bad", bold: true, inverse: true };
const POINTED: Style = { fg: "accent", inverse: true, bold: true };
const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));

/** A part of a floor on a part of the screen. */
export class Viewport {
  private readonly marks = new Map<number, Span>();

  /** `origin` is the tile at the top left, and `tile` a tile's size in cells. */
  constructor(
    readonly window: Canvas,
    readonly origin: Point,
    readonly tile: Size,
  ) {}

  /** A cell is twice as tall as it is wide, so a tile takes two columns. A very large window doubles that. */
  static tileFor({ width, height }: Size): Size {
    return width >= 170 && height >= 52 ? { width: 4, height: 2 } : { width: 2, height: 1 };
  }

  areaOf({ x, y }: Point): Canvas {
    const { window, origin, tile } = this;
    return window.region((x - origin.x) * tile.width, (y - origin.y) * tile.height, tile.width, tile.height);
  }

  /** Where the glyph of what stands on a tile goes. */
  cellOf({ x, y }: Point): Point {
    const { origin, tile } = this;
    return { x: (x - origin.x) * tile.width + (tile.width >> 2), y: (y - origin.y) * tile.height };
  }

  tileUnder(x: number, y: number): Point {
    return { x: this.origin.x + Math.floor(x / this.tile.width), y: this.origin.y + Math.floor(y / this.tile.height) };
  }

  /** In place of what was put there before, unless it is out of the window. It shows at `flush`. */
  put(spot: Point, mark: Span, shift = 0): void {
    const { x, y } = this.cellOf(spot);
    const { width, height } = this.window;
    if (x >= 0 && y >= 0 && y < height && x + shift + widthOf(mark) <= width)
      this.marks.set(y * width + x + shift, mark);
  }

  /** Marks a tile, or the way to it at the window's edge if it lies beyond. Returns the cell for the cursor. */
  point(spot: Point): Point {
    const { window } = this;
    const cell = this.cellOf(spot);
    const [x, y] = [clamp(cell.x, 0, window.width - 2), clamp(cell.y, 0, window.height - 1)];
    const sign = cell.y !== y ? (cell.y < y ? "↑" : "↓") : cell.x !== x ? (cell.x < x ? "←" : "→") : "◄";
    if (sign === "◄") this.areaOf(spot).tint(POINTED);
    // In the tile's second cell, so that what stands on it stays in view.
    window.region(x + 1, y, 1, 1).fill(POINTED, sign);
    return { x, y };
  }

  flush(): void {
    const { window } = this;
    for (const [at, mark] of this.marks) window.text(at % window.width, Math.floor(at / window.width), mark);
  }
}

/** One view of a floor, ready to draw. */
export class FloorMap {
  readonly size: Size;
  private readonly light: ReadonlyMap<number, Level>;

  constructor(
    readonly view: View,
    readonly sights: readonly Sight[],
  ) {
    this.size = { width: view.terrain[0]?.length ?? 0, height: view.terrain.length };
    this.light = lightOf(
      view,
      this.size.width,
      must(view.position),
      sights.filter(({ burns }) => burns),
    );
  }

  isLit({ x, y }: Point): boolean {
    return this.light.has(y * this.size.width + x);
  }

  /** `events` are what has just happened. */
  draw(port: Viewport, events: readonly GameEvent[]): void {
    const { view, sights } = this;
    this.drawTerrain(port);
    for (const sight of sights) if (sight.burns) this.drawFlames(port, sight);
    const trail = events.filter((event) => event.type === "step");
    if (trail.length > 1)
      for (const step of trail) if (tileAt(view, step) === TILE.floor) port.put(step, span("·", "hero"));
    for (const mark of view.spentTraps) port.put(mark, span(MARK.spentTrap, this.isLit(mark) ? "dim" : "remembered"));
    this.drawSigns(port);
    for (const sight of sights.toReversed()) if (sight.kind !== "room") this.drawSight(port, sight);
    const struck = events.some(
      (event) => event.type === "trap" || event.type === "burst" || (event.type === "damage" && event.by === "shot"),
    );
    this.drawToken(port, must(view.position), span(MARK.party, struck ? STRUCK : PARTY), "barHigh");
    port.flush();
  }

  private drawTerrain({ window, origin, tile }: Viewport): void {
    const { view, size, light } = this;
    const paint = painterFor(window, view);
    const grid = new CellGrid(window.width, window.height);
    const right = Math.min(size.width, origin.x + Math.ceil(window.width / tile.width));
    const bottom = Math.min(size.height, origin.y + Math.ceil(window.height / tile.height));
    for (let y = Math.max(0, origin.y); y < bottom; y++) {
      const row = must(view.terrain[y]);
      for (let x = Math.max(0, origin.x); x < right; x++) {
        if (row[x] === TILE.unknown) continue;
        const {
          glyphs,
          fg,
          bg,
          bold: isBold,
          repeats,
        } = paint(row.charAt(x), x, y, light.get(y * size.width + x) ?? 0);
        for (let cell = 0; cell < tile.width * tile.height; cell++) {
          const glyph = (repeats ? glyphs[cell % 2] : glyphs[cell - (tile.width >> 2)]) ?? " ";
          const [left, top] = [(x - origin.x) * tile.width, (y - origin.y) * tile.height];
          grid.set(left + (cell % tile.width), top + Math.floor(cell / tile.width), glyph, fg, bg, isBold);
        }
      }
    }
    window.grid(0, 0, grid);
  }

  /** An aura on the ground round it, and sparks that fall anew with each turn. */
  private drawFlames(port: Viewport, source: Point): void {
    AROUND.forEach((step, index) => {
      const spot = { x: source.x + step.x, y: source.y + step.y };
      if (!isWalkable(tileAt(this.view, spot)) || !this.isLit(spot)) return;
      if (port.window.depth === 256) port.areaOf(spot).fill({ bg: "glow" });
      const dice = mix32(this.view.turn * 9 + index + 1) >>> 0;
      if (dice % 3 > 0) port.put(spot, bold(dice % 3 === 1 ? "˙" : "·", dice & 8 ? "crit" : "fire"), 1);
    });
  }

  private drawSight(port: Viewport, sight: Sight): void {
    const { glyph, color, pack, burns } = sight;
    const ground = pack?.inSight && !burns ? "barEmpty" : undefined;
    const style = { fg: color, bold: pack?.inSight ?? sight.kind !== "trap" };
    const meaning = (): Description[] => [sight.describe()];
    this.drawToken(port, sight, { text: glyph, style, meaning }, ground);
    if (pack?.mood === "asleep") port.put(sight, { text: "z", style: "info", meaning }, 1);
  }

  private drawSigns(port: Viewport): void {
    const { window, origin, tile } = port;
    const size = { width: Math.floor(window.width / tile.width), height: Math.floor(window.height / tile.height) };
    const signs = this.sights.flatMap(({ x, y, sign, color }) =>
      sign ? { x, y, width: Math.ceil(widthOf(sign) / tile.width), text: span(sign, color) } : [],
    );
    placeSigns(signs, this.view.terrain, { ...origin, ...size }).forEach((spot, index) => {
      if (spot) port.put(spot, must(signs[index]).text);
    });
  }

  /** On a large tile a lone glyph would be lost, so those who move stand on a `ground` of their own. */
  private drawToken(port: Viewport, spot: Point, token: Span, ground?: "barHigh" | "barEmpty"): void {
    if (ground && port.tile.height > 1) port.areaOf(spot).fill({ bg: ground });
    port.put(spot, token);
  }
}
