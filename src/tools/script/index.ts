export { SCRIPT_LIMITS, ScriptError } from "./lines.js";
export * from "./script.js";
