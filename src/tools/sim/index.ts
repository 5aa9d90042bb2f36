export { BotError, type BotFile } from "./file-bot.js";
export { type Outcome, playOut } from "./loop.js";
export { playRun, runMatch, type RunReport } from "./run.js";
export { seedAt } from "./seeds.js";
export { playBatch, type Series } from "./series.js";
export { simulateRuns, simulateTrials } from "./simulate.js";
export { causeKey, SeriesTotals, winInterval } from "./totals.js";
export type { TrialReport } from "./trial.js";
export { stageForLevel, stagesFrom } from "./stages.js";
