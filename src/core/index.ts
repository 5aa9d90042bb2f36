import { hashJson } from "../lib/index.js";
import type { RunState } from "./model/index.js";

export { between, chance, newDice, pick, roll, runDice } from "./dice.js";
export { elementFactor, isAgainst, isCharge, rowOf, troopFactor } from "./battle/index.js";
export { mending } from "./floor/index.js";
export { entry, GOLD, percentOf, STATUS } from "./game.js";
export * from "./model/index.js";
export { catchUpOf, expToLevel, foodValue, relicRefund, sellPrice } from "./party/index.js";
export {
  apply,
  modeOf,
  newRun,
  pointsOf,
  refusalOf,
  relicPrice,
  resumeState,
  sequelsOf,
  twistOn,
  typicalParty,
} from "./run/index.js";
export {
  likelihood,
  monsterStats,
  openRisks,
  bentBy,
  bestBet,
  type PlainBet,
  plainBet,
  prefersBackRow,
  scaledBy,
  type Sheet,
  sheetOf,
  type Standing,
  usualBet,
} from "./units/index.js";
export * from "./view/index.js";
export {
  bossesOf,
  buildFloor,
  isDungeonOpen,
  isHeroOpen,
  isWalkable,
  openRelics,
  packGold,
  roundsOf,
  type Stage,
  stageAt,
  stageCount,
  topRank,
  totalClears,
  typicalAt,
} from "./world/index.js";

/** Equal states give equal hashes. Scripts see them, so the dice's secret is left out. */
export function hashState(state: RunState): string {
  const { battle, map } = state.dice;
  return hashJson({ ...state, dice: { battle: { state: battle.state }, map: { state: map.state } } });
}
