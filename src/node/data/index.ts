export * from "./load.js";
export * from "./monsters.js";
export * from "./survey.js";
