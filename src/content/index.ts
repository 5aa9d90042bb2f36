export { aligned } from "./align.js";
export { LIMITS } from "./limits.js";
export { loadContent, type LoadOptions, parseScenario, readScenario } from "./load.js";
export { ContentError, describeMistake, type Problem, type ProblemCode, type Translate } from "./problems.js";
export { packageRoot } from "./root.js";
export { FILES, type TableName, TABLES } from "./tables.js";
export { findNamed } from "./named.js";
export { surveyPack } from "./survey.js";
export { checkMonster, plannedMonsters, readMonsters, writeMonsters } from "./monsters.js";
