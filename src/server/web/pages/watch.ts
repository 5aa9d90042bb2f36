import { html } from "hono/html";
import { present, stageLabel } from "../../../text/index.js";
import type { LiveGame } from "../../store/index.js";
import { playerName } from "../../world/index.js";
import type { Visit } from "../visit.js";
import { type Html, layout } from "./layout.js";
import { invitation } from "./scores.js";

export function watchPage(visit: Visit, games: readonly LiveGame[]): Html {
  const { t, say } = visit;
  const cardOf = (game: LiveGame): Html => {
    const notes = present([
      game.inBattle && t("server.watch.in-battle"),
      game.daily && t("menu.daily"),
      game.watchers > 0 && t("server.watch.watchers", { count: game.watchers }),
    ]);
    return html`<li class="card">
      <h3>${playerName(t, game)}</h3>
      <p>${stageLabel(say, game)}</p>
      <p class="dim">${notes.join(", ")}</p>
      <a class="button" href="/watch/${game.id}">${t("web.nav.watch")}</a>
    </li>`;
  };
  return layout(
    visit,
    { title: t("server.watch") },
    html`<h1>${t("server.watch")}</h1>
      <p class="dim">${t("web.watch.about")}</p>
      ${
        games.length > 0
          ? html`<ul class="cards">
              ${games.map(cardOf)}
            </ul>`
          : invitation(visit, t("web.watch.none"))
      }`,
  );
}
