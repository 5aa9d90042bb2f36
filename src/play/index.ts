export * from "./model.js";
export * from "./version.js";
