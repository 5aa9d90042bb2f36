import type { Run, Spectacle } from "../../play/index.js";
import type { Moment } from "../../storage/index.js";
import { RunScreen, type Ui } from "../../ui/index.js";
import { type Seat, seatName } from "../arena/index.js";
import type { Visit } from "../wire/index.js";

const CHECK_MS = 500;

/** Shows someone's run for as long as they play it and allow it. Says whether it has begun. */
export function watch(ui: Ui, seat: Seat, run: Run, watcher: Visit): boolean {
  const name = seatName(ui.t, seat);
  const isOn = (): boolean => seat.show === run;
  const sayItIsOver = (): void => ui.notify(ui.t("server.watch.over", { name }));
  if (!isOn()) return (sayItIsOver(), false);

  const stop = (): void => {
    ui.close(screen);
    sayItIsOver();
  };
  const check = (): void => (isOn() ? void (cancel = ui.after(CHECK_MS, check)) : stop());
  // It runs inside the player's own command, so the watcher's error is thrown later, in the watcher's game.
  const relay = (listener: (moment: Moment) => void, moment: Moment): void => {
    try {
      watcher.touch();
      if (isOn()) listener(moment);
      else stop();
    } catch (error) {
      ui.after(0, () => {
        throw error;
      });
    }
  };
  const screen = new RunScreen(ui, readOnly(run, relay), {
    caption: () => ui.t("server.watch.caption", { name }),
    onClose() {
      cancel();
      seat.watchers--;
    },
  });
  let cancel = ui.after(CHECK_MS, check);
  seat.watchers++;
  ui.push(screen);
  return true;
}

/** It has no way to send a command, so no screen can. */
function readOnly(run: Run, relay: (listener: (moment: Moment) => void, moment: Moment) => void): Spectacle {
  return {
    content: run.content,
    info: run.info,
    get view() {
      return run.view;
    },
    get history() {
      return run.history;
    },
    explain: (command) => run.explain(command),
    explainIntent: (foe) => run.explainIntent(foe),
    subscribe: (listener) => run.subscribe((moment) => relay(listener, moment)),
  };
}
