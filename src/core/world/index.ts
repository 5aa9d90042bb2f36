export { isWalkable } from "./dig.js";
export * from "./furnish.js";
export * from "./gates.js";
export * from "./loot.js";
export * from "./pieces.js";
export * from "./spawns.js";
export * from "./stages.js";
