import type { BattleCommand, Breakdown, Content, View } from "../../core/index.js";
import { type Moment, type ReadonlyRun, type Run, type RunInfo, ShownRun } from "../../session/index.js";
import { RunScreen, type Ui } from "../../ui/index.js";
import type { Session } from "../transport/index.js";
import { playerName, type Show, type World } from "../world/index.js";

const CHECK_MS = 500;

/** Shows someone's run for as long as they play it and allow it. */
export function watch(ui: Ui, world: World, game: string, watcher: Session, onBegin?: () => void): void {
  const opening = world.live.watch(game);
  const leave = (): void => void opening.then((show) => show && world.live.unwatch(game, show));
  // The watcher may be gone before there is a screen to close.
  const forget = watcher.onEnd(leave);
  ui.wait(opening, (show) => {
    forget();
    if (!show) return ui.notify(ui.t("server.watch.gone"));
    onBegin?.();
    follow(ui, show, world.content, watcher, leave);
  });
}

function follow(ui: Ui, show: Show, content: Content, watcher: Session, leave: () => void): void {
  const name = playerName(ui.t, show.player);
  const watched = new WatchedRun(show, content);
  let isWatching = true;
  const check = (): void => {
    if (show.isOn) return void (cancel = ui.after(CHECK_MS, check));
    ui.close(screen);
    ui.notify(ui.t("server.watch.over", { name }));
  };
  // A move is shown in the watcher's own game, so that an error there ends no other.
  const unsubscribe = show.subscribe((moment) => {
    const { view } = show;
    ui.after(0, () => {
      watcher.touch();
      if (isWatching) watched.show(moment, view);
    });
  });
  const screen = new RunScreen(ui, watched, {
    caption: () => ui.t("server.watch.caption", { name }),
    onClose() {
      isWatching = false;
      cancel();
      unsubscribe();
      leave();
    },
  });
  let cancel = ui.after(CHECK_MS, check);
  ui.push(screen);
}

/** It has no way to send a command, so no screen can. */
class WatchedRun extends ShownRun implements ReadonlyRun {
  readonly info: RunInfo;
  view: View;
  private readonly source: Run | null;

  constructor(
    show: Show,
    readonly content: Content,
  ) {
    super([...show.history]);
    ({ info: this.info, view: this.view, source: this.source } = show);
  }

  explain(command: BattleCommand): Breakdown | null {
    return this.view === this.source?.view ? this.source.explain(command) : null;
  }

  explainIntent(foe: string): Breakdown | null {
    return this.view === this.source?.view ? this.source.explainIntent(foe) : null;
  }

  show(moment: Moment, view: View): void {
    this.view = view;
    this.remember(moment);
    this.announce(moment);
  }
}
