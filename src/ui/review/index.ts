export { ReviewScreen } from "./screen.js";
