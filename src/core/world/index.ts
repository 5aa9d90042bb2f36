export { isWalkable } from "./dig.js";
export * from "./furnish.js";
export * from "./foes.js";
export * from "./loot.js";
export * from "./pieces.js";
export * from "./route.js";
export * from "./spawns.js";
export * from "./stages.js";
export * from "./unlocks.js";
