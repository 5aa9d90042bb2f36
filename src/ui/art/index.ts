export * from "./catalog.js";
export * from "./draw.js";
