import type { BattleCommand, Breakdown, Content, View } from "../../core/index.js";
import { type Moment, type ReadonlyRun, type Run, type RunInfo, ShownRun } from "../../session/index.js";
import { RunScreen, type Ui } from "../../ui/index.js";
import type { Session } from "../transport/index.js";
import { type Seat, seatName } from "../world/index.js";

const CHECK_MS = 500;

/** Shows someone's run for as long as they play it and allow it. Says whether it has begun. */
export function watch(ui: Ui, seat: Seat, run: Run, watcher: Session): boolean {
  const name = seatName(ui.t, seat);
  const isOn = (): boolean => seat.show === run;
  const sayItIsOver = (): void => ui.notify(ui.t("server.watch.over", { name }));
  if (!isOn() || seat.player.trouble) return (sayItIsOver(), false);

  const watched = new WatchedRun(run);
  let isWatching = true;
  const stop = (): void => {
    ui.close(screen);
    sayItIsOver();
  };
  const check = (): void => (isOn() ? void (cancel = ui.after(CHECK_MS, check)) : stop());
  // A move is passed on once it is stored, and in the watcher's own game, so that an error there ends no other.
  const unsubscribe = run.subscribe((moment) => {
    const { view } = run;
    void Promise.resolve(seat.player.saving).then(() =>
      ui.after(0, () => {
        watcher.touch();
        if (isWatching && isOn()) watched.show(moment, view);
      }),
    );
  });
  const screen = new RunScreen(ui, watched, {
    caption: () => ui.t("server.watch.caption", { name }),
    onClose() {
      isWatching = false;
      cancel();
      unsubscribe();
      seat.watchers--;
    },
  });
  let cancel = ui.after(CHECK_MS, check);
  seat.watchers++;
  ui.push(screen);
  return true;
}

/** It has no way to send a command, so no screen can. */
class WatchedRun extends ShownRun implements ReadonlyRun {
  readonly content: Content;
  readonly info: RunInfo;
  view: View;

  constructor(private readonly run: Run) {
    super([...run.history]);
    ({ content: this.content, info: this.info, view: this.view } = run);
  }

  explain(command: BattleCommand): Breakdown | null {
    return this.view === this.run.view ? this.run.explain(command) : null;
  }

  explainIntent(foe: string): Breakdown | null {
    return this.view === this.run.view ? this.run.explainIntent(foe) : null;
  }

  show(moment: Moment, view: View): void {
    this.view = view;
    this.remember(moment);
    this.announce(moment);
  }
}
