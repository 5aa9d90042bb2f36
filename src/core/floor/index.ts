export { runFloorDeed } from "./deeds.js";
export { dozesOf } from "./packs.js";
export { routeOnward, routeTo } from "./routes.js";
export { kindsOf, lookAround, revealFloor, watchPacks } from "./sight.js";
export { floorOf, floorIndexOf } from "./floor-index.js";
export * from "./travel.js";
export { beside, canEnter, gateAt, mending, passTurn, search, sightUnderfoot, step } from "./turn.js";
