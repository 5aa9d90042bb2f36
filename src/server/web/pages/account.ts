import { html } from "hono/html";
import type { Score, WaitingRun } from "../../../session/index.js";
import type { Account, AccountKey } from "../../store/index.js";
import { CODE_MINUTES, describeKey, describeWaiting, isSignIn } from "../../world/index.js";
import { keptAt } from "../chrome.js";
import type { Visit } from "../visit.js";
import { type Html, layout } from "./layout.js";
import { heroPicture } from "./pictures.js";
import { heroName } from "./scores.js";

/** Older ones are listed only while they are shared. */
const RUNS_LISTED = 20;

/** What came of the last form. */
export interface News {
  text?: string;
  isBad?: boolean;
  code?: string;
}

export interface Belongings {
  account: Account | null;
  runs: readonly Score[];
  shared: readonly string[];
  waiting: readonly WaitingRun[];
}

export function accountPage(visit: Visit, belongings: Belongings, { text, isBad, code }: News): Html {
  const { t, site } = visit;
  const { account, runs, waiting } = belongings;
  const kept = keptAt(t, account);
  const issuer = account?.keys.some(isSignIn) ? null : site.issuer?.name;
  return layout(
    visit,
    { title: t("server.account") },
    html`<h1>${account?.name ?? t("server.account")}</h1>
      ${text && html`<p class="alert ${isBad ? "bad" : ""}" role="alert">${text}</p>`}
      ${
        code &&
        html`<div class="alert" role="alert">
          <p class="code">${code}</p>
          <p>${t("server.code.how", { minutes: CODE_MINUTES })}</p>
        </div>`
      }
      <p class="${kept.isSafe ? "dim" : "kept"}">
        ${kept.isSafe ? t("web.account.safe") : `${kept.text} ${t("web.account.at-risk")}`}
      </p>
      <p class="row">
        ${issuer && html`<a class="button primary" href="/sign-in">${t("web.sign-in", { issuer })}</a>`}
        <a class="button ${issuer ? "" : "primary"}" href="/">${t("web.nav.play")}</a>
      </p>
      ${issuer && html`<p class="dim">${t("web.sign-in.about")}</p>`}
      ${waiting.length > 0 && waitingRuns(visit, waiting)} ${runs.length > 0 && endedRuns(visit, belongings)}
      ${account && nameForm(visit, account)} ${devices(visit, account)} ${account && data(visit, account)}`,
  );
}

function section(title: string, body: Html): Html {
  return html`<section class="card">
    <h2>${title}</h2>
    ${body}
  </section>`;
}

function form(path: string, body: Html): Html {
  return html`<form class="row" method="post" action="/account/${path}">${body}</form>`;
}

function nameForm({ t }: Visit, { name }: Account): Html {
  return section(
    t("server.name"),
    html`<p class="dim">${t("web.account.name")}</p>
      ${form(
        "name",
        html`<input
            name="name"
            value="${name}"
            aria-label="${t("server.name")}"
            required
            maxlength="24"
            autocomplete="nickname"
          />
          <button>${t("web.account.rename")}</button>`,
      )}`,
  );
}

function devices({ t, key: own }: Visit, account: Account | null): Html {
  const keys = account?.keys ?? [];
  const itemOf = (key: AccountKey): Html => {
    const isOwn = key.fingerprint === own?.fingerprint;
    const button = html`<button name="key" value="${key.fingerprint}">
      ${t(isOwn ? "web.account.sign-out" : "web.account.remove")}
    </button>`;
    return html`<li class="row">
      <span>${describeKey(t, key, own)}</span>${keys.length > 1 && form(isOwn ? "sign-out" : "remove", button)}
    </li>`;
  };
  return section(
    t("web.account.devices"),
    html`${
        account &&
        html`<ul class="list">
            ${keys.map(itemOf)}
          </ul>
          <p class="dim">${t("web.account.code.about")}</p>
          ${form("code", html`<button>${t("web.account.code")}</button>`)}`
      }
      <p class="dim">${t("web.account.join.about")}</p>
      ${form(
        "join",
        html`<input
            name="code"
            aria-label="${t("web.account.join.label")}"
            placeholder="0000-0000-0000"
            required
            maxlength="24"
            inputmode="numeric"
            autocomplete="off"
          />
          <button>${t("web.account.join")}</button>`,
      )}`,
  );
}

function waitingRuns({ t, say }: Visit, runs: readonly WaitingRun[]): Html {
  const itemOf = (run: WaitingRun): Html =>
    html`<li class="row">
      <span>${describeWaiting(say, run)}</span>
      ${form("switch", html`<button name="run" value="${run.id}">${t("web.account.switch")}</button>`)}
    </li>`;
  return section(
    t("server.waiting"),
    html`<p class="dim">${t("server.waiting.about")}</p>
      <ul class="list">
        ${runs.map(itemOf)}
      </ul>`,
  );
}

function endedRuns(visit: Visit, { runs, shared }: Belongings): Html {
  const { t, say } = visit;
  const ids = new Set(shared);
  const listed = runs.toReversed().filter(({ id }, index) => index < RUNS_LISTED || ids.has(id));
  const itemOf = (run: Score): Html =>
    html`<li class="row">
      <a href="/runs/${run.id}"
        >${heroPicture(visit, run.party[0])}${t("web.account.run", { hero: heroName(say, run), stage: run.stage, points: run.points })}</a
      >
      <span class="dim"
        >${run.endedAt.slice(0, 10)}, ${t(ids.has(run.id) ? "web.account.shared" : "web.account.private")}</span
      >
    </li>`;
  return section(
    t("web.account.runs"),
    html`<ul class="list">
      ${listed.map(itemOf)}
    </ul>`,
  );
}

function data({ t }: Visit, { name }: Account): Html {
  return section(
    t("web.account.data"),
    html`<p><a class="button" href="/account/data">${t("web.account.download")}</a></p>
      <details>
        <summary>${t("web.account.delete")}</summary>
        <p>${t("web.account.delete.about", { name })}</p>
        ${form(
          "delete",
          html`<input
              name="name"
              aria-label="${t("web.account.delete.label")}"
              required
              maxlength="24"
              autocomplete="off"
            />
            <button class="danger">${t("web.account.delete.confirm")}</button>`,
        )}
      </details>`,
  );
}
