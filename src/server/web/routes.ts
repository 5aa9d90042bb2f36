import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { compress } from "hono/compress";
import { packageRoot } from "../../node/index.js";
import { faultOf } from "../log.js";
import { StoreAway } from "../store/index.js";
import { LOGGED, startStopwatch } from "../transport/index.js";
import { accountRoutes } from "./account-routes.js";
import { gamePage, textPage } from "./pages/game.js";
import { errorPage } from "./pages/layout.js";
import { svgOf } from "./pages/pictures.js";
import { runPage } from "./pages/run.js";
import { scoresPage, TABLES } from "./pages/scores.js";
import { watchPage } from "./pages/watch.js";
import { isFromSite } from "./requests.js";
import { findRun, type FoundRun, isInDaily } from "./run-reports.js";
import { Refused, type Routing, type SiteContext, Visit } from "./visit.js";

const LONGEST_FORM = 4096;
/** A longer request was mostly waiting, for the store or the issuer. */
const MOST_CHARGED_MS = 1000;

function headersFor({ nonce, origin }: Visit): Record<string, string> {
  const policy = [
    "default-src 'none'",
    "script-src 'self'",
    `style-src 'self' 'nonce-${nonce}'`,
    ...["font-src", "img-src", "connect-src", "form-action"].map((kind) => `${kind} 'self'`),
    ...["base-uri", "frame-ancestors"].map((kind) => `${kind} 'none'`),
  ];
  return {
    "Content-Security-Policy": policy.join("; "),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    // With no referrer at all, a browser would not say where a form comes from either.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    ...(origin.startsWith("https:") && { "Strict-Transport-Security": "max-age=15552000" }),
  };
}

export function routesFor(site: SiteContext): Hono<Routing> {
  const { world, assets, reports, reviews } = site;
  const app = new Hono<Routing>({ strict: false });

  app.use(async (c, next) => {
    const visit = new Visit(site, c);
    c.set("visit", visit);
    for (const [name, value] of Object.entries(headersFor(visit))) c.header(name, value);
    if (!site.requests.allows(visit.address))
      return c.text(visit.t("web.error.slow-down"), 429, { "Retry-After": "1" });
    if (!["GET", "HEAD"].includes(c.req.method) && !isFromSite(c.env.incoming, site.settings)) {
      visit.log("bad-origin", { origin: c.req.header("origin")?.slice(0, LOGGED) });
      throw new Refused(403, visit.t("web.error.origin", { origin: visit.origin }));
    }
    await next();
  });
  app.get("/assets/:name", async (c) => {
    const asset = await assets.find(c.req.param("name"), c.req.header("accept-encoding"));
    return asset ? c.body(asset.body, 200, asset.headers) : c.notFound();
  });
  app.get("/preview.png", async (c) => {
    const picture = await readFile(join(packageRoot(), "docs", "screenshot.png"));
    return c.body(picture, 200, {
      "Content-Type": "image/png",
      "Cache-Control": "public, max-age=86400",
      "Cross-Origin-Resource-Policy": "cross-origin",
    });
  });
  app.use(compress({ encoding: "gzip" }));
  app.get("/pictures/:id", (c) => {
    const svg = svgOf(world.content, c.req.param("id"));
    if (svg === null) return c.notFound();
    return c.body(svg, 200, { "Content-Type": "image/svg+xml", "Cache-Control": "public, max-age=86400" });
  });
  app.use(async ({ var: { visit } }, next) => {
    if (!site.processor.allows(visit.address, 0)) throw new Refused(429, visit.t("web.error.slow-down"));
    const stopwatch = startStopwatch();
    await next();
    site.processor.spend(visit.address, Math.min(stopwatch(), MOST_CHARGED_MS));
  });
  app.post(
    "*",
    bodyLimit({
      maxSize: LONGEST_FORM,
      onError: (c) => c.html(errorPage(c.var.visit, c.var.visit.t("web.error.too-large")), 413),
    }),
  );

  app.get("/", (c) => {
    c.var.visit.remember();
    // The language becomes a setting of the account, which another site's link must not change.
    const names = ["seed", "dungeon", "rank", ...(c.req.header("sec-fetch-site") === "cross-site" ? [] : ["lang"])];
    const wish = Object.entries(c.req.query()).filter(([name]) => names.includes(name));
    return c.html(gamePage(c.var.visit, Object.fromEntries(wish)));
  });
  app.get("/text", (c) => {
    c.var.visit.remember();
    return c.html(textPage(c.var.visit));
  });
  app.get("/scores", async (c) => {
    const table = TABLES.find((each) => each === c.req.query("table")) ?? "all";
    return c.html(scoresPage(c.var.visit, table, await world.scores(table)));
  });
  app.get("/watch", async (c) => c.html(watchPage(c.var.visit, await world.live.games())));
  app.get("/watch/:game", (c) => c.html(gamePage(c.var.visit, { watch: c.req.param("game") })));

  const runOf = async (visit: Visit): Promise<FoundRun> => {
    const run = await findRun(world, visit.c.req.param("id") ?? "", visit.key);
    if (!run) throw new Refused(404, visit.t("web.error.no-run"));
    return run;
  };
  app.get("/runs/:id", async (c) => {
    const { visit } = c.var;
    const run = await runOf(visit);
    if (!reports.has(run)) visit.chargeAsCostly();
    const report = await reports.reportOf(run);
    if (!report) return c.notFound();
    const review = (await isInDaily(world, visit.key, report.score.seed))
      ? { review: null, progress: null, problem: visit.t("review.error.ranked") }
      : await reviews.stateOf(visit.say, run.id, () => reports.fileOf(run));
    return c.html(runPage(visit, run, report, review));
  });
  app.get("/runs/:id/replay", async (c) => c.html(gamePage(c.var.visit, { replay: (await runOf(c.var.visit)).id })));
  app.get("/runs/:id/file", async (c) => {
    c.var.visit.chargeAsCostly();
    const run = await runOf(c.var.visit);
    const file = await reports.fileOf(run);
    if (!file) return c.notFound();
    const headers = {
      "Content-Type": "application/octet-stream",
      "Content-Disposition": `attachment; filename="${run.id}.replay"`,
    };
    return c.body(new Uint8Array(file), 200, headers);
  });
  app.post("/runs/:id", async (c) => {
    const run = await runOf(c.var.visit);
    if (!run.isOwn) throw new Refused(403, c.var.visit.t("web.error.not-yours"));
    await world.share(run.account, run.id, (await c.var.visit.field("shared")) === "true");
    return c.redirect(`/runs/${run.id}`, 303);
  });
  app.route("/", accountRoutes(site));

  app.notFound((c) => c.html(errorPage(c.var.visit, c.var.visit.t("web.error.not-found")), 404));
  app.onError((error, c) => {
    const { visit } = c.var;
    if (error instanceof Refused) return c.html(errorPage(visit, error.message), error.status);
    if (error instanceof StoreAway) return c.html(errorPage(visit, visit.t("server.away")), 503);
    visit.log("fault", { error: faultOf(error) });
    return c.html(errorPage(visit, visit.t("server.bye.fault")), 500);
  });
  return app;
}
