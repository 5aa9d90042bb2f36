export { type Audience, RunScreen } from "./run-screen.js";
