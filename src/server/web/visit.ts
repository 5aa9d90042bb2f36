import type { IncomingMessage } from "node:http";
import type { HttpBindings } from "@hono/node-server";
import type { Context } from "hono";
import { parseAccept } from "hono/utils/accept";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { createTranslator, type Language, LANGUAGES, type Translator, type Voice } from "../../text/index.js";
import type { Log } from "../log.js";
import type { ServerContext } from "../server.js";
import type { Account } from "../store/index.js";
import type { Credential } from "../transport/index.js";
import type { Visitor } from "../world/index.js";
import type { Assets } from "./assets.js";
import { cookieHeader, credentialOf, newToken, readCookie, tokenIn } from "./cookies.js";
import { addressOf, siteOf } from "./requests.js";
import type { RunReports } from "./run-reports.js";
import type { RunReviews } from "./run-reviews.js";
import type { WebSettings } from "./settings.js";
import type { Issuer } from "./sign-in.js";
import type { Throttle } from "./throttle.js";

/** What all requests share. */
export interface SiteContext extends ServerContext {
  settings: WebSettings;
  log: Log;
  assets: Assets;
  issuer: Issuer | null;
  reports: RunReports;
  reviews: RunReviews;
  requests: Throttle;
  costlyRequests: Throttle;
  /** In ms. */
  processor: Throttle;
}

export interface Routing {
  Bindings: HttpBindings;
  Variables: { visit: Visit };
}

/** Ends a request with a page that gives the message. */
export class Refused extends Error {
  constructor(
    readonly status: ContentfulStatusCode,
    message: string,
  ) {
    super(message);
  }
}

export function languageOf({ headers }: IncomingMessage, origin: string, chosen?: string): Language {
  const accepted = parseAccept(headers["accept-language"] ?? "").map(({ type }) => type.toLowerCase().split("-")[0]);
  const wishes = [chosen, readCookie(headers.cookie, origin, "language"), ...accepted];
  return wishes.find((wish): wish is Language => LANGUAGES.includes(wish as Language)) ?? "en";
}

/** One request for a page, and who has made it. */
export class Visit implements Visitor {
  readonly address: string;
  readonly origin: string;
  readonly t: Translator;
  readonly say: Voice;
  /** For the page's own script and styles. */
  readonly nonce = newToken();
  private token: string | null;

  constructor(
    readonly site: SiteContext,
    readonly c: Context<Routing>,
  ) {
    const { incoming } = c.env;
    const chosen = c.req.query("lang");
    this.address = addressOf(incoming, site.settings);
    this.origin = siteOf(incoming, site.settings);
    this.t = createTranslator(languageOf(incoming, this.origin, chosen));
    this.say = { t: this.t, content: site.world.content };
    this.token = tokenIn(incoming.headers.cookie, this.origin);
    if (chosen === this.t.lang) this.setCookie("language", chosen);
  }

  readonly log: Log = (event, fields) => this.site.log(event, { address: this.address, ...fields });

  /** Null for a browser that has no cookie yet. */
  get key(): Credential | null {
    return this.token === null ? null : credentialOf("browser", this.token);
  }

  account(): Promise<Account | null> {
    return this.site.world.accountOf(this.key);
  }

  /** Gives the browser a cookie, or renews the one that it has. */
  remember(token = this.token ?? newToken()): void {
    this.token = token;
    this.setCookie("browser", token);
  }

  /** Of the form that was sent; empty if it has none such. */
  async field(name: string): Promise<string> {
    return new URLSearchParams(await this.c.req.text()).get(name) ?? "";
  }

  cookie(name: "sign-in"): string | undefined {
    return readCookie(this.c.req.header("cookie"), this.origin, name);
  }

  setCookie(name: Parameters<typeof cookieHeader>[1], value: string, seconds?: number): void {
    this.c.header("Set-Cookie", cookieHeader(this.origin, name, value, seconds), { append: true });
  }

  /** Counts the request against the lower rate. */
  chargeAsCostly(): void {
    if (!this.site.costlyRequests.allows(this.address)) throw new Refused(429, this.t("web.error.slow-down"));
  }
}
