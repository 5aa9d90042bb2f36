export * from "./commands.js";
export * from "./reply.js";

export * from "./refusals.js";
