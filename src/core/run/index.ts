export * from "./commands.js";
export { hasRoomOn, newRecruit } from "./recruits.js";
export { typicalParty } from "./scenario.js";
export * from "./start.js";

export { restHeal } from "./choices.js";
export { oddsOf, sequelsOf } from "./events.js";
export { priceOf, relicPrice } from "./shop.js";
export { payoutOf, stakeOf } from "./wagers.js";
export { pointsOf } from "./score.js";
export { settle } from "./aftermath.js";
