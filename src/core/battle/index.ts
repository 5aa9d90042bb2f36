export * from "./blow.js";
export { runActions, isOnTarget, triggerContext, OFF_FIELD, recipientsOf } from "./deeds.js";
export { canMakeLastStand, isInterruptible, isPending, mindOf, moveOf } from "./intents.js";
export * from "./orders.js";
export * from "./sides.js";
export * from "./field.js";
export { playOn, type BattleResult } from "./turns.js";

export { standBlockDown } from "./ranks.js";
