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
  Stamp,
  type Style,
  truncate,
  widthOf,
  wrap,
} from "../canvas/index.js";
export * from "./frame.js";
export * from "./keymap.js";
export { THEMES } from "./look.js";
export * from "./screen.js";
export * from "./clock.js";
