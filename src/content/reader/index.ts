export { readContent } from "./content.js";
export { readScenario } from "./scenario.js";
export { snapshotData } from "./snapshot-data.js";
