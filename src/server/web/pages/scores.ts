import { html } from "hono/html";
import type { Score } from "../../../session/index.js";
import { nameOf, type Voice } from "../../../text/index.js";
import type { ScoreRow } from "../../store/index.js";
import type { Table } from "../../world/index.js";
import type { Visit } from "../visit.js";
import { type Html, layout } from "./layout.js";
import { heroPicture } from "./pictures.js";

export const TABLES: readonly Table[] = ["all", "today", "yesterday"];

export function heroName(say: Voice, { hero }: Score): string {
  return hero === null ? "-" : nameOf(say, "heroes", hero);
}

export function scoresPage(visit: Visit, table: Table, rows: readonly ScoreRow[]): Html {
  const { t } = visit;
  const tabs = TABLES.map(
    (each) =>
      html`<a class="button" href="/scores?table=${each}" aria-current="${each === table ? "page" : "false"}"
        >${t(`server.scores.${each}`)}</a
      >`,
  );
  return layout(
    visit,
    { title: t("menu.scores") },
    html`<h1>${t("menu.scores")}</h1>
      <p class="dim">${t(table === "all" ? "web.scores.all" : "web.scores.daily")}</p>
      <nav class="row tabs">${tabs}</nav>
      ${rows.length > 0 ? tableOf(visit, rows) : invitation(visit, t("web.scores.none"))}`,
  );
}

export function invitation({ t }: Visit, text: string): Html {
  return html`<div class="card empty">
    <p>${text}</p>
    <a class="button primary" href="/">${t("web.nav.play")}</a>
  </div>`;
}

function tableOf(visit: Visit, rows: readonly ScoreRow[]): Html {
  const { t, say } = visit;
  const rowOf = (row: ScoreRow, index: number): Html =>
    html`<tr>
      <td class="number">${index + 1}</td>
      <td>
        <div class="named">
          ${heroPicture(visit, row.party[0])}${row.shared ? html`<a href="/runs/${row.id}">${row.name}</a>` : row.name}
        </div>
      </td>
      <td class="number points">${row.points}</td>
      <td class="wide">${heroName(say, row)}</td>
      <td class="number">${row.rank}</td>
      <td class="number ${row.outcome}">${row.stage}</td>
      <td class="wide ${row.outcome}">${t(`menu.scores.${row.outcome}`)}</td>
      <td class="wide dim">${row.endedAt.slice(0, 10)}</td>
    </tr>`;
  return html`<table class="ranking">
    <thead>
      <tr>
        <th class="number">#</th>
        <th>${t("menu.scores.player")}</th>
        <th class="number">${t("menu.scores.points")}</th>
        <th class="wide">${t("menu.scores.who")}</th>
        <th class="number">${t("web.rank")}</th>
        <th class="number">${t("menu.scores.stage")}</th>
        <th class="wide">${t("menu.scores.outcome")}</th>
        <th class="wide">${t("menu.scores.date")}</th>
      </tr>
    </thead>
    <tbody>
      ${rows.map(rowOf)}
    </tbody>
  </table>`;
}
