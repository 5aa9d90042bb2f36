import { dailySeed } from "../../play/index.js";
import type { Host, MenuEntry, Ui } from "../../ui/index.js";
import { type Arena, greetingOf, type Seat } from "../arena/index.js";
import { AccountScreen, askWho, tellGuest } from "./account.js";
import { GalleryScreen, showsIn } from "./gallery.js";
import { SharedScoresScreen } from "./scores.js";

/** What the server adds to the game. `begin` opens the run that is due, once any welcome is over. */
export function hostFor(arena: Arena, seat: Seat, begin: (ui: Ui) => void): Host {
  const { account, visit } = seat;
  const reopen = (ui: Ui): void => {
    seat.moving = true;
    ui.quit();
  };
  const applicant = visit.key && { arena, visit, key: visit.key, reopen };
  const openAccount = (ui: Ui): void => {
    if (!applicant) tellGuest(ui, false);
    else if (account) ui.push(new AccountScreen(ui, applicant, account));
    else askWho(ui, applicant);
  };
  return {
    opening(ui) {
      seat.onUnscoredTry = () => ui.notify(ui.t("server.daily.unscored"), "warning");
      const asGuest = (): void => tellGuest(ui, applicant !== null, () => begin(ui));
      if (account) begin(ui);
      else if (applicant) askWho(ui, applicant, asGuest);
      else asGuest();
    },
    greeting: ({ t }) => greetingOf(t, seat),
    dailyNote: ({ t }) =>
      t(!account ? "server.daily.guest" : seat.hasTried(dailySeed()) ? "server.daily.tried" : "server.daily.open"),
    scoresScreen: (ui) => new SharedScoresScreen(ui, arena),
    menuEntries: (ui) => [
      {
        label: ui.t("server.watch"),
        detail: ui.t("server.watch.live", { count: showsIn(arena).length }),
        about: ui.t("server.watch.about"),
        choose: () => ui.push(new GalleryScreen(ui, arena, seat)),
      },
      { label: ui.t("server.account"), about: ui.t("server.account.about"), choose: () => openAccount(ui) },
    ],
    settingEntries: (ui) => [watchableEntry(ui, seat)],
  };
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
