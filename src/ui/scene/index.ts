export * from "./coach.js";
export * from "./descriptions.js";
export * from "./log.js";
export type * from "./scene.js";

export * from "./bet-bar.js";
