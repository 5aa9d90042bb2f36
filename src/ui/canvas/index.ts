export * from "./bars.js";
export * from "./canvas.js";
export type { Rect } from "./cells.js";
export { Display, type Mark } from "./display.js";
export type { GlyphSet } from "./glyphs.js";
export { CellGrid, CLEAR, type Pixels } from "./grid.js";
export * from "./measure.js";
export * from "./palette.js";
