export * from "./commands.js";
export * from "./reply.js";
