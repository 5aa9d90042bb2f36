import { Frame, type FrameOptions } from "./frame/index.js";
import { MainMenu } from "./menus/index.js";
import { RunScreen } from "./run/index.js";

/** Opens the game at its main menu, on one terminal. */
export function startGame(options: FrameOptions): Frame {
  return new Frame(options, {
    home: (ui) => new MainMenu(ui),
    run: (ui, run) => new RunScreen(ui, run),
  });
}
