export * from "./create.js";
export * from "./health.js";
export * from "./sheet.js";
export * from "./statuses.js";
export * from "./threat.js";

export * from "./edge.js";
