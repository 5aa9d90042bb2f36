export * from "./balance.js";
export { Design } from "./design.js";
export { FIELD_NAMES, type FieldName, fieldOf } from "./fields.js";
export { interview, type Interviewer } from "./interview.js";
export { formatLine } from "./lines.js";
export { sightingsOf } from "./sightings.js";
export { withMonster } from "./sparring.js";
export { specialLines, specialsOf } from "./specials.js";
