/** The package's exports. Each name here is a promise to every later release, so the list is kept short. */

export { type Bot, BOT_NAMES, type BotName, createBot } from "./bots/index.js";
export {
  ContentError,
  loadContent,
  type LoadOptions,
  parseScenario,
  type Problem,
  readScenario,
} from "./content/index.js";
export {
  apply,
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
  Result,
  Risk,
  RunSetup,
  RunState,
  Scenario,
  ScenarioUnit,
  Skill,
  View,
} from "./core/index.js";
export { formatCommand, parseCommand, PROTOCOL_VERSION, type Reply } from "./protocol/index.js";
export { playRun, type RunReport } from "./sim/index.js";
