import { Hono } from "hono";
import { switchRun, waitingRuns } from "../../session/index.js";
import type { Account } from "../store/index.js";
import type { Credential } from "../transport/index.js";
import { CODE_MINUTES, isSignIn, MOST_KEYS, NAME_WIDTH } from "../world/index.js";
import { credentialOf, newToken } from "./cookies.js";
import { exportOf } from "./export.js";
import { accountPage, type News } from "./pages/account.js";
import { SignInError } from "./sign-in.js";
import { Refused, type Routing, type SiteContext, type Visit } from "./visit.js";

/** What a form that went through can have the account's page say. */
const DONE = ["signed-in", "signed-out", "joined", "renamed", "removed", "deleted"] as const;
const SIGN_IN_SECONDS = 600;
const CODE_FACTS = { minutes: CODE_MINUTES, most: MOST_KEYS };

export function accountRoutes({ world, issuer }: SiteContext): Hono<Routing> {
  const app = new Hono<Routing>();
  const post = (path: string, act: (visit: Visit, account: Account) => Promise<Response>): unknown =>
    app.post(path, async ({ var: { visit } }) => {
      visit.chargeAsCostly();
      return act(visit, await accountOf(visit));
    });

  app.get("/account", (c) => {
    const { visit } = c.var;
    const said = DONE.find((each) => each === c.req.query("done"));
    visit.remember();
    return show(visit, said && { text: visit.t(`web.done.${said}`) });
  });

  app.get("/account/data", async (c) => {
    c.var.visit.chargeAsCostly();
    const data = await exportOf(world, await accountOf(c.var.visit));
    return c.body(data, 200, {
      "Content-Type": "application/json",
      "Content-Disposition": 'attachment; filename="colosseum-data.json"',
    });
  });

  post("/account/name", async (visit) => {
    const flaw = await world.name(visit, keyOf(visit), await visit.field("name"));
    return flaw ? complain(visit, visit.t(`server.name.${flaw}`, NAME_WIDTH)) : done(visit, "renamed");
  });

  post("/account/code", async (visit, { id }) => show(visit, { code: await world.issueCode(id) }));

  app.post("/account/join", async ({ var: { visit } }) => {
    visit.chargeAsCostly();
    const flaw = await world.join(visit, keyOf(visit), await visit.field("code"));
    if (flaw) return complain(visit, visit.t(`server.code.${flaw}`, CODE_FACTS));
    await enter(visit, (await accountOf(visit)).id);
    return done(visit, "joined");
  });

  post("/account/remove", async (visit, { id, keys }) => {
    const fingerprint = await visit.field("key");
    const key = keys.find((each) => each.fingerprint === fingerprint && fingerprint !== visit.key?.fingerprint);
    if (key) await world.removeKey(visit, id, key);
    return done(visit, "removed");
  });

  post("/account/switch", async (visit, { id }) => {
    const wanted = await visit.field("run");
    if ((await waitingRuns(world.filesOf(id))).some((run) => run.id === wanted))
      await world.editFiles(visit, id, (files) => switchRun(files, wanted));
    return visit.c.redirect("/", 303);
  });

  post("/account/sign-out", async (visit, { id, keys }) => {
    if (keys.length === 1) return complain(visit, visit.t("web.error.last-key"));
    await world.removeKey(visit, id, keyOf(visit));
    visit.remember(newToken());
    return done(visit, "signed-out");
  });

  post("/account/delete", async (visit, { id, name }) => {
    const typed = (await visit.field("name")).normalize("NFKC").trim();
    if (typed.toLowerCase() !== name.toLowerCase()) return complain(visit, visit.t("web.error.not-deleted", { name }));
    await world.deleteAccount(visit, id);
    visit.remember(newToken());
    return done(visit, "deleted");
  });

  if (!issuer) return app;

  const explaining = (visit: Visit, work: Promise<Response>): Promise<Response> =>
    work.catch((error: unknown) => {
      if (!(error instanceof SignInError)) throw error;
      visit.log("sign-in-failed", { reason: error.code, error: error.message.slice(0, 300) });
      const text = visit.t(`web.sign-in.${error.code}`, { issuer: issuer.name });
      return show(visit, { text, isBad: true }, error.code === "down" ? 502 : 400);
    });

  // A link, since the content security policy would stop a form at the issuer's first redirect.
  app.get("/sign-in", async (c) => {
    const { visit } = c.var;
    if (c.req.header("sec-fetch-site") === "cross-site") return c.redirect("/account");
    visit.chargeAsCostly();
    const leaving = issuer.begin(`${visit.origin}/sign-in/done`).then(({ url, secrets }) => {
      visit.setCookie("sign-in", secrets, SIGN_IN_SECONDS);
      return c.redirect(url);
    });
    return explaining(visit, leaving);
  });

  app.get("/sign-in/done", (c) => {
    const { visit } = c.var;
    visit.chargeAsCostly();
    visit.setCookie("sign-in", "", 0);
    const callback = new URL(`/sign-in/done${new URL(c.req.url).search}`, visit.origin);
    return explaining(
      visit,
      issuer.finish(callback, visit.cookie("sign-in")).then((identity) => signIn(visit, identity)),
    );
  });
  return app;
}

/** Whatever this browser has played goes along, unless it belongs to someone else's sign-in. */
async function signIn(visit: Visit, identity: Credential): Promise<Response> {
  const {
    t,
    site: { world },
  } = visit;
  const [known, present] = await Promise.all([world.accountOf(identity), visit.account()]);
  if (known?.ban || present?.ban) return complain(visit, t("server.bye.banned"));
  const own = present?.keys.some(isSignIn) ? null : present;
  const account = known ?? own ?? (await world.enrol(visit, identity));
  if (typeof account === "string") return complain(visit, t(`server.name.${account}`, NAME_WIDTH));
  if (own && known && !(await world.merge(visit, own.id, known.id))) return complain(visit, t("server.code.banned"));
  const flaw = own && !known ? await world.addKey(visit, own.id, identity) : null;
  if (flaw) return complain(visit, t(`server.code.${flaw}`, CODE_FACTS));
  await enter(visit, account.id);
  visit.log("signed-in", { account: account.id });
  return done(visit, "signed-in");
}

/** Lets the browser in under a new token, so that whoever knew the old one gains nothing. */
async function enter(visit: Visit, account: string): Promise<void> {
  const { world } = visit.site;
  const [old, former, token] = [visit.key, await visit.account(), newToken()];
  const flaw = await world.addKey(visit, account, credentialOf("browser", token));
  if (flaw) throw new Refused(409, visit.t(`server.code.${flaw}`, CODE_FACTS));
  visit.remember(token);
  if (old && former) await world.removeKey(visit, former.id, old);
}

function keyOf({ key, t }: Visit): Credential {
  if (!key) throw new Refused(400, t("web.kept.nowhere"));
  return key;
}

async function accountOf(visit: Visit): Promise<Account> {
  const account = await visit.account();
  if (!account) throw new Refused(403, visit.t("web.error.no-account"));
  // Deleting the account would otherwise lift the ban.
  if (account.ban && visit.c.req.method === "POST") throw new Refused(403, visit.t("server.bye.banned"));
  return account;
}

async function show(visit: Visit, news: News = {}, status: 200 | 400 | 502 = 200): Promise<Response> {
  const { world } = visit.site;
  const account = await visit.account();
  const [runs, shared, waiting] = account
    ? await Promise.all([
        world.endedRuns(account.id),
        world.sharedRunsOf(account.id),
        waitingRuns(world.filesOf(account.id)),
      ])
    : [[], [], []];
  return visit.c.html(accountPage(visit, { account, runs, shared, waiting }, news), status);
}

function complain(visit: Visit, text: string): Promise<Response> {
  return show(visit, { text, isBad: true }, 400);
}

function done({ c }: Visit, what: (typeof DONE)[number]): Response {
  return c.redirect(`/account?done=${what}`, 303);
}
