export { HelpScreen } from "./help.js";
export { openNewRun } from "./hero-select.js";
export { MainMenu } from "./main-menu.js";
export { rematchOf, resumeRun, startRun } from "./runs.js";
export { type NamedScore, ScoresScreen } from "./scores.js";
export { SettingsPage } from "./settings.js";
export { LookUp } from "./look-up.js";
export { drawTitle, TITLE_ROWS } from "./title.js";
