export { LIMITS } from "./limits.js";
export { loadContent, type LoadOptions, parseScenario, readScenario } from "./load.js";
export { ContentError, describeMistake, type Problem, type ProblemCode, type Translate } from "./problems.js";
export { packageRoot } from "./root.js";
export { FILES, type TableName, TABLES } from "./tables.js";
