export * from "./dialog.js";
export * from "./form.js";
export * from "./hints.js";
export * from "./menu.js";
export * from "./page.js";
export * from "./prompt.js";
export { hanging, Pager, rowsOf } from "./scrolling.js";
