export * from "./article.js";
export * from "./browser.js";
export * from "./dialog.js";
export * from "./form.js";
export * from "./hints.js";
export * from "./menu.js";
export * from "./page.js";
export * from "./prompt.js";
export { drawScrollbar, flow, hanging, type Lines, linesAt, Pager, rowsOf, THUMB_COLUMNS } from "./scrolling.js";
