import { once } from "node:events";
import { readdirSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BEAT_MS, SILENCE_MS } from "../../src/server/web/protocol.js";
import { Throttle } from "../../src/server/web/throttle.js";
import { eventually, serve } from "../ssh/support.js";
import { colosseum } from "../support/cli.js";
import { rewriteSave, savedIn, visit } from "../support/play.js";
import { Client } from "./client.js";
import { doom, serveSite } from "./support.js";

test("without --http there is no site, and a slip in its settings is named", async () => {
  expect(await (await serve()).logged({ event: "listening" })).not.toHaveProperty("httpPort");
  const client = { COLOSSEUM_OIDC_CLIENT_ID: "id", COLOSSEUM_OIDC_CLIENT_SECRET: "secret" };
  const slips: [string, Record<string, string>, string][] = [
    ["--public-url https://arena.example", {}, "Add --http"],
    ["--http 0 --public-url https://arena.example/game", {}, "with no path"],
    ["--http 0 --trust-proxy 127.0.0.1,proxy", {}, '"proxy"'],
    ["--http 0", { COLOSSEUM_OIDC_CLIENT_ID: "id" }, "COLOSSEUM_OIDC_CLIENT_SECRET"],
    ["--http 0", { ...client, COLOSSEUM_OIDC_ISSUER: "http://issuer.example" }, "https://"],
  ];
  for (const [flags, env, words] of slips) {
    const { code, stderr } = await colosseum(["serve", "--port", "0", ...flags.split(" ")], { env });
    expect([code, stderr]).toEqual([2, expect.stringContaining(words)]);
  }
});

test("behind HTTPS the cookie is Secure, and only the site's own pages can play or change anything", async () => {
  const origin = "https://arena.example";
  const site = await serveSite(["--public-url", origin]);
  const client = new Client(site.url, { origin });
  const { headers } = await client.get("/");
  expect(headers.get("set-cookie")).toMatch(/^__Host-colosseum-browser=[\w-]{43};.*HttpOnly; Secure; SameSite=Lax/);
  for (const path of [
    "/",
    "/text",
    "/scores",
    "/watch",
    "/account",
    "/runs/none",
    "/sign-in",
    "/assets/..%2Fmain.cjs",
  ]) {
    const { headers, text, status } = await client.get(path);
    expect([path, status]).toEqual([path, /runs|sign-in|assets/.test(path) ? 404 : 200]);
    expect(headers.get("content-security-policy")).toMatch(
      /^default-src 'none'; script-src 'self';(?!.*unsafe).*frame-ancestors 'none'/,
    );
    expect(text).not.toMatch(/(src|href|action)="(https?:)?\/\//);
  }
  await client.begin();
  for (const stranger of [
    { origin: "https://other.example" },
    { origin: site.url },
    { origin: "null" },
    { origin: "" },
  ]) {
    await expect(client.connect("", stranger)).rejects.toThrow("403");
    expect((await client.post("/account/name", { name: "Mallory" }, stranger)).status).toBe(403);
  }
  expect((await client.post("/account/name", { name: "x".repeat(5000) })).status).toBe(413);
  expect((await client.post("/account/name", { name: "<b>Ada</b>" })).text).toContain("Use Latin letters");
  expect((await client.post("/account/name", { name: "Ada" })).status).toBe(303);
  expect(site.log().filter(({ event }) => event === "renamed")).toMatchObject([{ name: "Ada" }]);
  expect((await client.get("/scores", { headers: { "accept-language": "fr, ko-KR;q=0.9, en;q=0.5" } })).text).toContain(
    '<html lang="ko"',
  );
});

test("connections are limited as over SSH, by a forwarded address only if a named proxy gives it", async () => {
  const from = (address: string) => ({ "x-forwarded-for": `198.51.100.1, ${address}` });
  const direct = await serveSite(["--max-per-address", "1", "--auth-timeout", "1"]);
  const client = new Client(direct.url);
  await client.connect("", from("192.0.2.1"));
  expect((await client.connect("", from("192.0.2.2"))).heard.bye).toContain("too many connections");
  expect((await direct.run("scores")).code).not.toBe(0);
  expect(direct.rawLog()).not.toContain("192.0.2");
  const silent = connect(direct.httpPort, "127.0.0.1").resume();
  silent.write("GET / HTTP/1.1\r\n");
  await once(silent, "close");

  const proxied = await serveSite(["--max-per-address", "1", "--trust-proxy", "127.0.0.0/8"]);
  for (const address of ["192.0.2.1", "192.0.2.2"]) await new Client(proxied.url).connect("", from(address));
  await new Client(proxied.url).connect("", from("192.0.2.2"));
  await proxied.logged({ event: "refused", address: "192.0.2.2" });
  expect(proxied.log().filter(({ event }) => event === "connect")).toHaveLength(2);
});

test("late keys are dropped, and a flood, a bad message or guessing at codes ends only its own sender", async () => {
  const site = await serveSite(["--input-rate", "64"]);
  const game = await new Client(site.url).begin();
  const files = site.filesOf((await site.logged({ event: "account-made" })).account);
  const other = new Client(site.url);

  const flooder = await other.connect("size=99999x99999");
  flooder.type("j".repeat(2000));
  await eventually(() => expect(flooder.heard.bye).toContain("Too much input"));
  for (const message of ["{", '{"type":"size","columns":null}', "x".repeat(10_000)]) {
    const { socket } = await other.connect();
    socket.send(message);
    await once(socket, "close");
  }
  await other.get("/");
  const statuses = new Set<number>();
  while (!statuses.has(429)) statuses.add((await other.post("/account/join", { code: "1" })).status);
  expect([...statuses]).toEqual([400, 429]);

  game.type(".", game.heard.at - SILENCE_MS - BEAT_MS);
  game.type("s");
  await eventually(async () => expect((await savedIn(files)).history.at(-1)!.command).toEqual({ type: "search" }));
  expect((await savedIn(files)).view.turn).toBe(1);
  expect(site.rawLog()).not.toContain('"fault"');
});

test("a player's score and data are theirs to share, download and delete", async () => {
  const site = await serveSite();
  const [client, stranger] = [new Client(site.url), new Client(site.url)];
  await stranger.get("/");
  (await client.begin()).socket.close();
  const files = site.filesOf((await site.logged({ event: "account-made" })).account);
  await site.logged({ event: "close" });
  await client.post("/account/name", { name: "Ada" });
  expect((await client.post("/account/sign-out")).text).toContain("would lose it");
  await eventually(() => doom(files));
  await rewriteSave(files, ({ info }) => (info.ranked = true));
  const game = await client.connect();
  await game.until("Belly");
  game.type(".");
  const { run } = await site.logged({ event: "run-ended" });

  expect((await stranger.get("/scores")).text).toMatch(new RegExp(`^(?![^]*${run})[^]*Ada`));
  for (const path of ["", "/replay", "/file"]) expect((await stranger.get(`/runs/${run}${path}`)).status).toBe(404);
  const peek = await stranger.connect(`replay=${run}`);
  await eventually(() => expect(peek.heard).toMatchObject({ output: "", path: `/runs/${run}` }));
  await client.post(`/runs/${run}`, { shared: "true" });
  expect((await stranger.get("/scores")).text).toContain(`/runs/${run}`);
  expect((await stranger.get(`/runs/${run}`)).text).toContain("Ada fell at stage 1");
  expect((await stranger.post(`/runs/${run}`, { shared: "false" })).status).toBe(403);

  await eventually(async () => {
    const data = JSON.parse((await client.get("/account/data")).text);
    expect(data.account).toMatchObject({ name: "Ada", shared: [run] });
    expect(data.files.map(({ name }) => name).join()).toMatch(/profile.json.*scores.log.*\.replay/);
  });
  expect((await stranger.get("/account/data")).status).toBe(403);

  expect((await client.post("/account/delete", { name: "Bea" })).status).toBe(400);
  await client.post("/account/delete", { name: " ada " });
  await eventually(() => expect(game.heard.bye).toContain("removed"));
  expect((await stranger.get(`/runs/${run}`)).status).toBe(404);
  expect((await stranger.get("/scores")).text).not.toContain("Ada");
  expect(readdirSync(join(site.home, "server", "accounts"))).toEqual([]);
});

test("a browser that joins by a code brings its run and its chosen name", async () => {
  const site = await serveSite();
  const [first, second] = [new Client(site.url), new Client(site.url)];
  await first.begin("one");
  await second.begin("two");
  await second.post("/account/name", { name: "Ada" });
  const [code] = /\d{4}-\d{4}-\d{4}/.exec((await first.post("/account/code")).text)!;
  expect((await second.post("/account/join", { code })).status).toBe(303);
  expect((await first.get("/account")).text).toMatch(/<h1>Ada<[^]*Waiting runs/);

  // Once the saved run is over, the one that waited is next.
  const files = site.filesOf((await site.logged({ event: "merged" })).account);
  await doom(files);
  await visit(files, (run) => run.ending !== null);
  await (await first.connect()).until(/Belly|Continue/);
  expect((await savedIn(files)).info.seed).toBe("two");
});

test("a rate is kept for each network", () => {
  const throttle = new Throttle(0.001, 2);
  const tries = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8::4", "192.0.2.1"];
  expect(tries.map((address) => throttle.allows(address))).toEqual([true, true, true, false, true]);
});
