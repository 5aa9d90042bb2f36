export { readContent } from "./content.js";
export { type EditMode, editMonsters, type MonsterEdit } from "./edit.js";
export { checkMonster, parseMonsters } from "./monsters.js";
export { checkScenarioInput, parseScenario } from "./scenario.js";
