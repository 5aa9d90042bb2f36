export { BattleScene } from "./scene.js";
