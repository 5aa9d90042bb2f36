export * from "./bars.js";
export * from "./canvas.js";
export * from "./cells.js";
export type { GlyphSet } from "./glyphs.js";
export * from "./ink.js";
export * from "./measure.js";
export * from "./palette.js";
export { Stamp } from "./stamp.js";
