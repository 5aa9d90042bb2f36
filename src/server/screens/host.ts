import { dailySeed } from "../../session/index.js";
import { Dialog, type Host, type MenuEntry, type Ui } from "../../ui/index.js";
import { greetingOf, type Seat, type World } from "../world/index.js";
import { AccountScreen, askWho, tellGuest } from "./account.js";
import { GalleryScreen } from "./gallery.js";
import { SharedScoresScreen } from "./scores.js";

/** What the server adds to the game. `begin` opens the run that is due, once any welcome is over. */
export function hostFor(world: World, seat: Seat, opensRun: boolean, begin: (ui: Ui) => void): Host {
  const { session } = seat;
  const reopen = (ui: Ui): void => {
    seat.moving = true;
    ui.quit();
  };
  const applicant = session.key && { world, session, key: session.key, reopen };
  const openAccount = (ui: Ui): void => {
    if (!applicant) tellGuest(ui, session);
    else if (seat.account) ui.push(new AccountScreen(ui, applicant, seat));
    else askWho(ui, applicant);
  };
  return {
    opening(ui) {
      const { account } = seat;
      seat.tell = (text, pinMs) => ui.notify(text, "warning", pinMs);
      const asGuest = (): void => tellGuest(ui, session, () => begin(ui));
      if (account && ui.settings.watchable === null && !opensRun) askAboutWatching(ui);
      else if (account) begin(ui);
      else if (applicant) askWho(ui, applicant, asGuest);
      else asGuest();
    },
    greeting: ({ t }) => greetingOf(t, seat),
    dailyNote: ({ t }) =>
      t(!seat.account ? "server.daily.guest" : seat.hasTried(dailySeed()) ? "server.daily.tried" : "server.daily.open"),
    scoresScreen: (ui, own) => new SharedScoresScreen(ui, world, own),
    menuEntries: (ui) => [
      {
        label: ui.t("server.watch"),
        detail: ui.t("server.watch.live", { count: world.live.count }),
        about: ui.t("server.watch.about"),
        choose: () => ui.push(new GalleryScreen(ui, world, session)),
      },
      { label: ui.t("server.account"), about: ui.t("server.account.about"), choose: () => openAccount(ui) },
    ],
    settingEntries: (ui) => [watchableEntry(ui, seat)],
  };
}

/** Until it is answered, nobody can watch. */
function askAboutWatching(ui: Ui): void {
  const { t } = ui;
  const choices = [false, true].map((watchable) => ({
    label: t(watchable ? "server.watchable.yes" : "server.watchable.no"),
    choose: () => ui.changeSettings({ watchable }),
  }));
  ui.push(new Dialog(ui, { title: t("server.watchable"), text: [t("server.watchable.ask")], choices }));
}

function watchableEntry(ui: Ui, { watchers }: Seat): MenuEntry {
  const { t } = ui;
  const { watchable } = ui.settings;
  return {
    label: t("server.watchable"),
    detail: t(watchable ? "settings.on" : "settings.off"),
    about: t("server.watchable.about", { count: watchers }),
    choose: () => ui.changeSettings({ watchable: !watchable }),
  };
}
