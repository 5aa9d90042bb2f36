export { openFolder } from "./folder/index.js";
export * from "./model.js";
export { foldName } from "./records.js";
