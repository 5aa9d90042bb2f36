export * from "./check.js";
export * from "./commands.js";
export * from "./compact.js";
export * from "./questions.js";
export * from "./refusals.js";
export * from "./reply.js";
