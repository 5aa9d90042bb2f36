export * from "./dialog.js";
export * from "./hints.js";
export * from "./menu.js";
export * from "./prompt.js";
export { Pager } from "./scrolling.js";
