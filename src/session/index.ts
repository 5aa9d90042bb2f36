export { loadDocument, writeDocument } from "./document.js";
export { decode, encode, type Format, versionOf } from "./formats/format.js";
export * from "./formats/model.js";
export { PROFILE_FORMAT, RUN_FORMAT, SCORES_FORMAT, scoreSchema } from "./formats/saves.js";
export { scoreFromVersion1 } from "./formats/version-1.js";
export { dailySeed, randomHex, randomSeed } from "./info.js";
export * from "./model.js";
export { createPlayer, type PlayerOptions } from "./player.js";
export * from "./protocol/index.js";
export * from "./replay/format.js";
export { FrameWriter } from "./replay/frames.js";
export { Playback } from "./replay/playback.js";
export { replayOfCommands, type Verdict, verifyReplay } from "./replay/verify.js";
export * from "./replay/words.js";
export * from "./review/model.js";
export * from "./review/report.js";
export { bestFirst } from "./score.js";
export {
  ANIMATION_SPEEDS,
  DEFAULT_SETTINGS,
  INTENSITY,
  type Settings,
  SETTINGS_FORMAT,
  type ThemeName,
  THEMES,
} from "./settings.js";
export { ShownRun } from "./shown-run.js";
export { type Change, memoryStore, pathIn, readText, type Store } from "./store.js";
export * from "./version.js";
export { explainFileProblem, explainProblem, noticeText } from "./words.js";
export { WriteQueue } from "./write-queue.js";
export { mergeSaves } from "./merge.js";
export { switchRun, takeUpWaitingRun, type WaitingRun, waitingRuns } from "./waiting-runs.js";
export { autoCommand } from "./run.js";
export { optionOf } from "./review/turns.js";
