export * from "./model.js";
export * from "./settings.js";
