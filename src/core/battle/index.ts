export * from "./blow.js";
export { doDeeds, isOnTarget, OFF_FIELD, recipientsOf } from "./deeds.js";
export { isInterruptible, isPending, mindOf, moveOf } from "./intents.js";
export * from "./orders.js";
export * from "./sides.js";
export { leaveBattle, playOn, startBattle, type Verdict } from "./turns.js";
