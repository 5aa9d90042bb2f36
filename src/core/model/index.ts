export * from "./commands.js";
export * from "./content.js";
export * from "./effects.js";
export * from "./events.js";
export * from "./rules.js";
export * from "./state.js";
export * from "./terms.js";
export * from "./view.js";
