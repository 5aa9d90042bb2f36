export * from "./create.js";
export * from "./edge.js";
export * from "./health.js";
export * from "./plain-bet.js";
export * from "./sheet.js";
export * from "./statuses.js";
export * from "./threat.js";
