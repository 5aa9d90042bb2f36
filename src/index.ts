/** The package's exports. Each name here is a promise to every later release, so the list is kept short. */

export { type Bot, BOT_NAMES, type BotName, createBot } from "./bots/index.js";
export { ContentError, type Problem } from "./content/index.js";
export { parseScenario } from "./content/reader/index.js";
export { loadContent, type LoadOptions, readScenario } from "./node/data/index.js";
export {
  explain,
  hashState,
  legalCommands,
  monsterStats,
  newRun,
  refusalOf,
  SetupError,
  viewOf,
} from "./core/index.js";
export type {
  BattleView,
  Breakdown,
  Command,
  Content,
  FoeView,
  GameEvent,
  Hero,
  HeroView,
  IntentView,
  Item,
  Monster,
  OptionView,
  RefusalCode,
  Risk,
  RunSetup,
  RunState,
  Scenario,
  ScenarioUnit,
  Skill,
  View,
} from "./core/index.js";
export {
  checkedApply as apply,
  type CheckedResult as Result,
  formatCommand,
  parseCommand,
  PROTOCOL_VERSION,
  type Reply,
} from "./session/index.js";
export { playRun, type RunReport } from "./tools/sim/index.js";
