export { isHero, unitNames } from "./cast.js";
export * from "./catalogue/index.js";
export * from "./describe/battle.js";
export {
  describeElement,
  describeItem,
  describeModifier,
  describeSkill,
  describeStatus,
  describeSynergy,
  describeTrap,
  joinFacts,
  summary,
} from "./describe/content.js";
export * from "./describe/description.js";
export { describeDeed, describeEffect } from "./describe/effects.js";
export * from "./describe/earnings.js";
export * from "./describe/record.js";
export * from "./describe/refusal.js";
export * from "./describe/run.js";
export * from "./describe/stats.js";
export * from "./describe/units.js";
export * from "./describe/view.js";
export type { LogLine, Tone } from "./log/model.js";
export * from "./log/narrate.js";
export { withoutIdleRelics } from "./log/relics.js";
export { decimal, itemNames, kindName, nameOf, packName, spanText, tallied, type Voice } from "./voice.js";
export * from "./describe/bearing.js";

export * from "./describe/side-effects.js";

export * from "./describe/bets.js";
export * from "./glossary.js";
export * from "./describe/road.js";
export * from "./describe/stakes.js";
