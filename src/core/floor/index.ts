export { rouse } from "./packs.js";
export { routeOnward, routeTo } from "./routes.js";
export { kindsOf, lookAround, revealFloor, watchPacks } from "./sight.js";
export { floorOf, surveyOf } from "./survey.js";
export * from "./travel.js";
export { beside, canEnter, gateAt, mending, muster, passTurn, search, step } from "./turn.js";
