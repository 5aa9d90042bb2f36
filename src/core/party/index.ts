export * from "./bag.js";
export * from "./belly.js";
export * from "./formation.js";
export * from "./growth.js";

export * from "./relics.js";
export * from "./talents.js";
