export { readContent } from "./content.js";
export { readScenario } from "./scenario.js";
export { snapshotData } from "./snapshot-data.js";
export { unreadFiles } from "./pack.js";
export { editPack } from "./edit.js";
export { readMonsters } from "./monsters.js";
