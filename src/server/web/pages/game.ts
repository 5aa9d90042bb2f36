import { html } from "hono/html";
import type { Visit } from "../visit.js";
import { type Html, layout, links } from "./layout.js";

/** The scripts fill in what the server says of it. */
const KEPT = html`<a class="kept" href="/account"></a>`;

/** `wish` is passed on to the WebSocket. */
export function gamePage(visit: Visit, wish: Record<string, string>): Html {
  const { t } = visit;
  return layout(
    visit,
    { kind: "game", script: "play.js", note: KEPT },
    html`<div id="screen" data-wish="${String(new URLSearchParams(wish))}" data-label="${t("web.screen")}"></div>
      ${status(visit)}
      <a id="share" class="button primary" hidden>${t("web.run.open")}</a>
      <div id="bar">
        <form id="typing" hidden>
          <input
            id="field"
            aria-label="${t("web.field")}"
            placeholder="${t("web.field")}"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            maxlength="200"
            enterkeyhint="done"
          />
        </form>
        <div id="buttons"><button id="open-sheet" aria-label="${t("frame.more")}">≡</button></div>
      </div>
      <dialog id="sheet" aria-label="${t("frame.more")}">
        <div id="more"></div>
        ${KEPT}
        <nav>${links(visit, "button")}<a class="button" href="/text">${t("web.text")}</a></nav>
        <button id="close-sheet">${t("frame.close")}</button>
      </dialog>`,
  );
}

export function textPage(visit: Visit): Html {
  const { t } = visit;
  return layout(
    visit,
    { title: t("web.text"), script: "text.js" },
    html`<h1>${t("web.text")}</h1>
      <p>${KEPT}</p>
      <div id="log" role="log"></div>
      ${status(visit)}
      <form id="command" class="row">
        <label for="field">${t("web.text.command")}</label>
        <input
          id="field"
          autofocus
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          maxlength="200"
          enterkeyhint="send"
        />
        <button class="primary">${t("web.text.send")}</button>
      </form>`,
  );
}

function status({ t }: Visit): Html {
  return html`<div id="status">
    <p id="notice" role="status" data-away="${t("web.away")}">${t("web.connecting")}</p>
    <noscript><p>${t("web.needs-scripts")}</p></noscript>
    <div class="row"><button id="again" class="primary">${t("web.again")}</button></div>
  </div>`;
}
