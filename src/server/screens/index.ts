export { hostFor } from "./host.js";
export { watch } from "./watch.js";
