export { openingLeftBy, ownActionsOf } from "./actions.js";
export * from "./blow.js";
export {
  actionsOfBlow,
  actionsOn,
  isOnTarget,
  OFF_FIELD,
  recipientsOf,
  runActions,
  type TriggerContext,
  triggerContext,
} from "./effects.js";
export * from "./field.js";
export { canMakeLastStand } from "./foe-ai.js";
export { intendedTargets, intentsOf, interruptibleIntent, isPending, moveOf, victimAfterInterrupt } from "./intents.js";
export { showComingMoves } from "./look-ahead.js";
export { standingAmong } from "./order.js";
export * from "./orders.js";
export * from "./sides.js";
export { type BattleResult, playOn } from "./turns.js";
