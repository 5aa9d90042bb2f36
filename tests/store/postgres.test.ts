import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { STANDARD_LIMITS } from "../../src/server/index.js";
import { importIntoPostgres, openFolder, openPostgres, StoreAway } from "../../src/server/store/index.js";
import { Database } from "../../src/server/store/postgres/database.js";
import { migrate } from "../../src/server/store/postgres/migrate.js";
import { MIGRATIONS } from "../../src/server/store/postgres/schema.js";
import { World } from "../../src/server/world/index.js";
import { readText } from "../../src/session/index.js";
import { eventually, sessionOf, sit } from "../ssh/support.js";
import { ROOT, tempDir } from "../support/cli.js";
import { content } from "../support/play.js";
import { query } from "../support/postgres.js";
import { create, keyOf, opened, rowsOf, scoreWith, usePostgres } from "./support.js";

const { test, newDatabase, server } = usePostgres();
const FIXTURES = join(ROOT, "tests", "ssh", "fixtures");
const NOTICE = Buffer.from("N\0\0\0\x05\0");
const open = (url: string, log = vi.fn()) => opened(openPostgres(url, log));

async function worldOn(url: string, log = vi.fn()) {
  const world = await World.open(await openPostgres(url, log), { content, pack: null, limits: STANDARD_LIMITS, log });
  onTestFinished(() => world.close());
  return world;
}

test("processes that start at once migrate once and share a host key; an older one refuses a newer layout", async () => {
  const url = await newDatabase();
  const stores = await Promise.all([1, 2, 3, 4].map(() => open(url)));
  const keys = await Promise.all(stores.map(async (store) => String((await store.hostKey()).getPublicPEM())));
  expect(new Set(keys).size).toBe(1);

  const newer = [1, 2].map(() => new Database(url, vi.fn()));
  onTestFinished(async () => void (await Promise.all(newer.map((database) => database.close()))));
  await expect(migrate(newer[0]!, [...MIGRATIONS, "create table next (); select 1 / 0"])).rejects.toThrow("zero");
  await Promise.all(newer.map((database) => migrate(database, [...MIGRATIONS, "create table next ()"])));
  expect(await query(url, "select from colosseum.migrations")).toHaveLength(MIGRATIONS.length + 1);
  await expect(open(url)).rejects.toMatchObject({ code: "database-newer" });

  const latin = await (await server()).newDatabase("encoding 'LATIN1' template template0");
  await expect(open(latin)).rejects.toMatchObject({ code: "encoding" });
});

test("a write that was given up for lost cannot land after a later one", async () => {
  const url = await newDatabase();
  const store = await open(url);
  const folder = await create(store, "Ada");
  const { files, account } = (await store.claim(folder))!;
  for (const data of ["first", "second"]) await files.write([{ type: "replace", name: "a", data }]);
  const change = { write: 0, folder, epoch: account.epoch, type: "remove", name: "a", start: 0, size: 0 };
  expect(await query(url, "select colosseum.write_files(1, $1, '')", [JSON.stringify([change])])).toHaveLength(1);
  expect(await readText(files, "a")).toBe("second");
});

test("another process takes a run over on the same turn, and can watch it", async () => {
  const url = await newDatabase();
  const [here, there] = [await worldOn(url), await worldOn(url)];
  const [first, second] = [sessionOf("Ada"), sessionOf("Ada")];
  await here.name(first, first.key!, "Ada");
  const seat = await sit(here, first);
  seat.player.changeSettings({ watchable: true });
  const run = await seat.player.start();
  await here.live.report();
  await there.live.report();
  const [game] = await there.live.games();
  expect([game, there.live.count, await there.store.players()]).toMatchObject([
    { name: "Ada" },
    1,
    [{ name: "Ada", stage: 1 }],
  ]);

  const show = (await there.live.watch(game!.id))!;
  for (let turn = 0; turn < 5; turn++) run.send({ type: "auto" });
  await eventually(() => expect([show.view, show.history]).toEqual([run.view, run.history]));
  expect(seat.watchers).toBe(1);

  const resumed = await (await sit(there, second)).player.resume();
  expect(resumed.hash).toBe(run.hash);
  await eventually(() => expect(first.dismiss).toHaveBeenCalledWith("taken-over"));
  here.seats.leave(seat, false);
  await eventually(() => expect(show.isOn).toBe(false));
});

test("while the database is away reads wait and are never taken for missing files, and missed news is caught up", async () => {
  const [url, log, postgres] = [await newDatabase(), vi.fn(), await server()];
  const world = await worldOn(url, log);
  const session = sessionOf("Ada");
  await world.name(session, session.key!, "Ada");
  const seat = await sit(world, session);
  const { hash } = await seat.player.start();
  await seat.player.leave();
  // With the triggers off, nobody is told.
  await query(url, "set session_replication_role = replica; update colosseum.accounts set name = 'Bo'");

  await postgres.halt();
  const told = new Promise((resolve) => seat.onOutage(() => resolve(null)));
  const resuming = seat.player.resume();
  await told;
  await expect(world.scores("all")).rejects.toThrow(StoreAway);
  await postgres.resume();
  expect((await resuming).hash).toBe(hash);
  await eventually(() => expect(seat.account!.name).toBe("Bo"));
  expect(new Set(log.mock.calls.map(([event]) => event))).toEqual(new Set(["database-away", "database-back"]));
});

test("closing leaves no connection open to a database that has hung", async () => {
  const url = new URL(await newDatabase());
  const [port, clients] = [Number(url.port), new Set<Socket>()];
  let isHung = false;
  const relay = createServer({ allowHalfOpen: true }, (client) => {
    const database = connect(port, "127.0.0.1").on("error", () => {});
    clients.add(client.on("error", () => {}).on("close", () => database.destroy()));
    client.on("data", (bytes) => isHung || database.write(bytes));
    database.on("data", (bytes) => client.write(bytes));
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void relay.close());
  await once(relay, "listening");
  url.port = String((relay.address() as AddressInfo).port);
  const store = await open(url.href);
  await store.listen(() => {});
  isHung = true;
  await store.close();
  // Only a socket that is closed for good, and not merely ended, resets when it is written to.
  await eventually(() =>
    expect([...clients].filter((client) => (client.write(NOTICE), !client.destroyed))).toEqual([]),
  );
});

for (const version of readdirSync(FIXTURES))
  test(`the folder that ${version} wrote is imported whole, and only once`, async () => {
    const [dir, url] = [tempDir(), await newDatabase()];
    cpSync(join(FIXTURES, version), dir, { recursive: true });
    const expected = JSON.parse(readFileSync(join(dir, "expected.json"), "utf8"));
    expect(await importIntoPostgres(dir, url)).toMatchObject({ accounts: 1, scores: 1, damaged: [] });

    const world = await worldOn(url);
    const saves = join(dir, "accounts", expected.account.id);
    for (const name of readdirSync(saves, { recursive: true, encoding: "utf8" })) {
      if (name !== "account.json" && statSync(join(saves, name)).isFile())
        expect(await world.filesOf(expected.account.id).read(name), name).toEqual(readFileSync(join(saves, name)));
    }
    expect(await world.scores("all")).toMatchObject(expected.scores);
    const seat = await sit(world, Object.assign(sessionOf(null), { key: expected.account.keys[1] }));
    expect(seat.account).toMatchObject(expected.account);
    expect((await seat.player.resume()).view).toMatchObject(expected.run);

    await seat.player.abandon();
    expect(await importIntoPostgres(dir, url)).toMatchObject({ accounts: 0, skipped: 1 });
    expect(await world.filesOf(expected.account.id).has("run.json")).toBe(false);
  });

test("an import that was cut off goes on, and says what it could not keep as it was", async () => {
  const [dir, url] = [tempDir(), await newDatabase()];
  const folder = await openFolder(dir, vi.fn());
  const hostKey = (await folder.hostKey()).getPublicSSH();
  const ids = await Promise.all(["Ada", "Bo", "Cy", "Di"].map((name) => create(folder, name)));
  for (const [index, id] of ids.entries()) await folder.post(id, await scoreWith(index + 1));
  await folder.setBan(ids[1]!, { reason: "rude", at: "then" });
  await expect(importIntoPostgres(dir, url)).rejects.toMatchObject({ code: "being-served" });
  await folder.close();
  for (const copy of ["", ".safe"]) writeFileSync(join(dir, "accounts", ids[3]!, `account.json${copy}`), "{");
  mkdirSync(join(dir, "crashes"));
  writeFileSync(join(dir, "crashes", "1.txt"), "oops");

  await (await open(url)).hostKey();
  await query(url, "alter table colosseum.scores add constraint cut_off check (points <> 3)");
  await expect(importIntoPostgres(dir, url)).rejects.toThrow("cut_off");
  await query(url, "alter table colosseum.scores drop constraint cut_off");
  const store = await open(url);
  expect(await store.account({ id: ids[2]! })).toBeNull();
  await create(store, "Cy");

  const report = await importIntoPostgres(dir, url);
  expect(report).toMatchObject({
    hostKey: "imported",
    renamed: [{ from: "Cy", to: "Cy 2" }],
    keysInUse: [{ name: "Cy 2", fingerprint: keyOf("Cy").fingerprint }],
    damaged: [join(dir, "accounts", ids[3]!, "account.json")],
  });
  expect([report.accounts + report.skipped, await rowsOf(store)]).toEqual([3, ["Cy 2 3", "Ada 1"]]);
  expect([(await store.hostKey()).getPublicSSH(), await readText(store.files, "crashes/1.txt")]).toEqual([
    hostKey,
    "oops",
  ]);
});
