export { clock, HeldKeys } from "./held-keys.js";
export type { Mouse } from "./key-names.js";
export { latinKeys } from "./layouts.js";
export { looksPasted } from "./paste.js";
export { type InputListener, InputReader } from "./reader.js";
