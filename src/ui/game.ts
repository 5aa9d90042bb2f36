import { App, type AppOptions } from "./app/index.js";
import { LookUp, MainMenu } from "./menus/index.js";
import { RunScreen } from "./run/index.js";
import { Dialog } from "./widgets/index.js";

/** Opens the game at its main menu, on one terminal. */
export function startGame(options: AppOptions): App {
  return new App(options, {
    home: (ui) => new MainMenu(ui),
    run: (ui, run) => new RunScreen(ui, run),
    lookUp: (ui, clicked) => new LookUp(ui, clicked),
    unsaved: (ui, leave) =>
      new Dialog(ui, {
        title: ui.t("saves.leave.title"),
        text: [ui.t("saves.leave.text")],
        style: "bad",
        choices: [{ label: ui.t("saves.leave.stay") }, { label: ui.t("saves.leave.go"), choose: leave }],
      }),
  });
}
