export { drawPortrait, PORTRAIT, portraitOf } from "./portraits.js";
export { BattleScene } from "./scene.js";
