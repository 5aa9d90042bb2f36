export * from "./app/index.js";
export * from "./game.js";
export * from "./menus/index.js";
export * from "./run/index.js";
export * from "./terminal/index.js";
export * from "./widgets/index.js";
