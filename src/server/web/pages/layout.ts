import { html } from "hono/html";
import type { HtmlEscapedString } from "hono/utils/html";
import type { Visit } from "../visit.js";

/** Made by `html`, which escapes whatever is put into it. */
export type Html = HtmlEscapedString | Promise<HtmlEscapedString>;

export interface Layout {
  title?: string;
  /** For a preview of the link. */
  description?: string;
  /** The game fills the window, and a page scrolls. */
  kind?: "game" | "page";
  script?: string;
  /** Put in the header, after the name. */
  note?: Html;
}

const PLACES = { "/": "play", "/scores": "scores", "/watch": "watch", "/account": "account" } as const;

export function links({ t, c }: Visit, className = ""): Html {
  const url = new URL(c.req.url);
  const place = `/${url.pathname.split("/")[1]}`;
  const other = t.lang === "en" ? "ko" : "en";
  // A form's answer has no address of its own to come back to.
  const here = c.req.method === "GET" && place !== "/sign-in" ? "" : "/account";
  url.searchParams.set("lang", other);
  return html`${Object.entries(PLACES).map(
      ([path, name]) =>
        html`<a class="${className}" href="${path}" aria-current="${path === place ? "page" : "false"}"
          >${t(`web.nav.${name}`)}</a
        >`,
    )}<a class="${className}" href="${here ? `${here}?lang=${other}` : url.search}" lang="${other}"
      >${t("web.nav.other-language")}</a
    >`;
}

export function layout(visit: Visit, { title, description, kind = "page", script, note }: Layout, main: Html): Html {
  const {
    t,
    nonce,
    site: { assets, settings },
  } = visit;
  const fullTitle = title ? `${title} · ${t("menu.name")}` : t("menu.name");
  const icon = assets.pathOf("icon.svg");
  return html`<!doctype html>
    <html lang="${t.lang}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
        <meta name="theme-color" content="#121212" />
        <title>${fullTitle}</title>
        <meta property="og:title" content="${fullTitle}" />
        <meta name="description" property="og:description" content="${description ?? t("web.pitch")}" />
        <meta property="og:image" content="${visit.origin}/preview.png" />
        <link rel="icon" href="${icon}" />
        <link rel="stylesheet" href="${assets.pathOf("site.css")}" />
        ${["mono.woff2", "mono-bold.woff2"].map((font) => html`<link rel="preload" as="font" crossorigin href="${assets.pathOf(font)}" />`)}
        ${script && html`<script type="module" nonce="${nonce}" src="${assets.pathOf(script)}"></script>`}
      </head>
      <body class="${kind}" data-site="${settings.publicUrl ?? ""}">
        ${kind === "game" && html`<a class="skip" href="/text">${t("web.text.link")}</a>`}
        <header>
          <a class="brand" href="/"><img src="${icon}" alt="" width="24" height="24" />${t("menu.name")}</a>
          ${note}
          <nav>${links(visit)}</nav>
        </header>
        <main>${main}</main>
      </body>
    </html>`;
}

export function errorPage(visit: Visit, text: string): Html {
  const { t } = visit;
  return layout(
    visit,
    { title: t("web.error.title") },
    html`<h1>${t("web.error.title")}</h1>
      <p>${text}</p>
      <p><a class="button primary" href="/">${t("web.nav.play")}</a></p>`,
  );
}
