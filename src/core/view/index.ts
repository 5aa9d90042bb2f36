export * from "./explain.js";
export { itemMark } from "./floor.js";
export * from "./legal.js";
export { heroPreview, makeupOf, totalsWith } from "./units.js";
export * from "./view.js";

export { blowOn, blowsAt, incoming, movesOf } from "./moves.js";
export { imagine, imagineBout, imagineFight } from "./imagine.js";
