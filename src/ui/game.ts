import { Frame, type FrameOptions } from "./frame/index.js";
import { Dialog } from "./widgets/index.js";

/** Opens the game at its main menu, on one terminal. */
export function startGame(options: FrameOptions): Frame {
  return new Frame(options, {
    home: (ui) => new Dialog(ui, { title: "Colosseum" }),
    run: (ui, run) => new Dialog(ui, { title: run.info.seed }),
  });
}
