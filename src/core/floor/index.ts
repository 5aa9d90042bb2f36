export { rouse } from "./packs.js";
export { routeOnward, routeTo } from "./routes.js";
export { kindsOf, lookAround, revealFloor, watchPacks } from "./sight.js";
export { floorOf, floorIndexOf } from "./floor-index.js";
export * from "./travel.js";
export { beside, canEnter, gateAt, mending, createFoes, passTurn, search, step } from "./turn.js";
