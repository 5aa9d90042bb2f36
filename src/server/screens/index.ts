export { hostFor } from "./host.js";
