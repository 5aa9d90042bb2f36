export * from "./aflame.js";
export * from "./bet-bar.js";
export * from "./coach.js";
export * from "./descriptions.js";
export * from "./labels.js";
export * from "./log.js";
export * from "./meter.js";
export type * from "./scene.js";
