export {
  type Align,
  type BoxOptions,
  Canvas,
  type Color,
  type Line,
  padEnd,
  padStart,
  type Span,
  spansOf,
  type Style,
  truncate,
  widthOf,
  wrap,
} from "../canvas/index.js";
export * from "./app.js";
export * from "./keymap.js";
export * from "./layout.js";
export * from "./screen.js";
