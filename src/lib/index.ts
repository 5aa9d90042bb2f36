export * from "./hash.js";
export * from "./lists.js";
