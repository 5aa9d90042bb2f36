export * from "./commands.js";
export { hasRoomOn, newRecruit } from "./recruits.js";
export { typicalParty } from "./scenario.js";
export * from "./start.js";
