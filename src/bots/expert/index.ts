export * from "./chances.js";
export * from "./model.js";
export * from "./power.js";
export * from "./drafter.js";
export * from "./expert.js";
export { takesGate } from "./playouts.js";
export * from "./weighing.js";
export * from "./tactics.js";
export { healthOf } from "../condition.js";
