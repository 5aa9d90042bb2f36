import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { addressList, isAddressRange } from "../../src/server/transport/index.js";
import { parseProxyHeader } from "../../src/server/transport/proxy-protocol.js";
import { clientsOf, eventually, newKey, serve, wait } from "../ssh/support.js";
import { colosseum, tempDir } from "../support/cli.js";
import { create, forBothStores, scoreWith, usePostgres } from "./support.js";

const postgres = usePostgres();
const get = async (port: number, path: string) => {
  const response = await fetch(`http://127.0.0.1:${port}${path}`);
  return `${response.status} ${await response.text()}`;
};

forBothStores(postgres)("the admin commands work without a server and beside one", async ({ open, flags }) => {
  const store = await open();
  const [cheat, score] = [await create(store, "Cheat"), await scoreWith(9999, { rank: 3 })];
  await store.post(cheat, score);
  await store.close();
  const admin = (...args: string[]) => colosseum(["admin", ...args, ...flags]);
  expect((await admin("rename", cheat, "Moderator")).stdout).toBe("Cheat is now Moderator.\n");

  const [server, key, newcomer] = [await serve([...flags, "--reserved-names", "Caesar"]), newKey(), newKey()];
  expect((await server.run("name caesar", { key })).stderr).toContain("taken");
  await server.run("name Ada L", { key });
  const game = server.screen("play --seed 1", { key });
  await wait(game, 1);
  await eventually(async () => expect((await admin("who")).stdout).toMatch(/\nAda L +\w{16} +127\.0\.0\.1 /));
  await admin("announce", "Back at {red-fg}noon\x1b]0;x\x07");
  await game.until("From the operator: Back at {red-fg}noon]0;x");

  expect((await server.run("scores")).stdout).toMatch(/9999 +Moderator.*Rank 3/);
  expect(await admin("remove-score", "moderator")).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(score.id),
  });
  await admin("remove-score", score.id);
  expect((await server.run("scores --json")).stdout).toBe("[]\n");

  await admin("ban", "ada l", "--reason", "rude");
  expect([(await game.exited).exitCode, game.text]).toEqual([1, expect.stringContaining("banned")]);
  expect((await server.run("play --screen-reader", { key })).stderr).toContain("banned");
  await admin("unban", "Ada L");
  const { code } = JSON.parse((await admin("recover", "Ada L", "--json")).stdout);
  expect((await server.run(`join ${code}`, { key: newcomer })).stdout).toBe("Playing as Ada L\n");

  const again = await server.screen("", { key: newcomer }).until(/Belly|Ada L/);
  await admin("remove-account", "Ada L");
  await again.exited;
  expect(again.text).toContain("has been removed");
  expect(await admin("ban", "Ada L")).toMatchObject({ code: 1, stderr: expect.stringContaining("No account") });
});

test("admin makes no world of a wrong folder, and never guesses between two", async () => {
  const dir = tempDir();
  expect(await colosseum(["admin", "who", "--save-dir", dir])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(dir),
  });
  const env = { COLOSSEUM_DATABASE_URL: "postgres://127.0.0.1:0/none" };
  expect((await colosseum(["admin", "who", "--save-dir", dir], { env })).stderr).toContain("Leave one out");
  expect(await colosseum(["serve", "--workers", "2"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--database"),
  });
});

postgres.test("a password reaches no output, whatever is wrong with the URL or the command", async () => {
  const url = new URL(await postgres.newDatabase());
  const withPassword = (password: string) => url.href.replace(url.password, password);
  const tries = [
    ["--database", withPassword("hunter2")],
    ["--database", withPassword("12/hunter2")],
    ["--database", withPassword("12?hunter2")],
    [`--databse=${withPassword("hunter2")}`],
  ];
  const replies = await Promise.all(tries.map((args) => colosseum(["serve", "--port", "0", ...args])));
  expect(replies.map(({ code }) => code)).toEqual([1, 1, 1, 2]);
  expect(replies[0]!.stderr).toContain("password authentication failed");
  expect(JSON.stringify(replies)).not.toContain("hunter2");
});

postgres.test("workers share their ports, are replaced, wait out the database and drain", async () => {
  const database = await postgres.server();
  const flags = ["--database", await database.newDatabase(), "--workers", "2", "--metrics-port", "0"];
  const server = await serve([...flags, "--drain-timeout", "100"]);
  const { metricsPort } = await eventually(() => server.log().find((line) => line.metricsPort) ?? expect.fail());
  const key = newKey();
  await server.run("name Ada", { key });
  const first = server.screen("play --seed 1", { key });
  await wait(first, 2);
  expect(await get(metricsPort, "/healthz")).toBe("200 ok\n");
  expect(await get(metricsPort, "/metrics")).toMatch(
    /^colosseum_players 1$[^]*^colosseum_store_write_seconds_count [1-9]/m,
  );

  const { worker } = await server.logged({ event: "play" });
  process.kill((await server.logged({ event: "listening", worker })).pid, "SIGKILL");
  await Promise.all([first.exited, server.logged({ event: "listening", worker: 3 })]);
  const game = await server.screen("", { key }).until("98/100");

  await database.halt();
  await game.press(".").until("cannot store your move");
  expect([game.text.includes("97/100"), await get(metricsPort, "/healthz")]).toEqual([false, "503 store-away\n"]);
  await database.resume();
  await game.until("97/100");

  server.child.kill("SIGTERM");
  await game.until("restarts in 100 seconds");
  expect(await get(metricsPort, "/healthz")).toBe("503 draining\n");
  await wait(game, 1);
  await game.press("ctrl-c").exited;
  expect(await server.exited).toBe(0);
  expect(server.rawLog() + game.output).not.toContain(database.password);
  expect(server.log().filter(({ event }) => event === "fault")).toEqual([]);
});

const binary = (command: number, family: number, body: number[]) =>
  Buffer.concat([Buffer.from("\r\n\r\n\0\r\nQUIT\n"), Buffer.from([command, family, 0, body.length, ...body])]);

test.each([
  ["PROXY TCP4 192.0.2.7 192.0.2.1 5000 22\r\n", "192.0.2.7"],
  ["PROXY TCP6 2001:db8::7 2001:db8::1 5000 22\r\n", "2001:db8::7"],
  ["PROXY UNKNOWN\r\n", null],
  [binary(0x21, 0x11, [192, 0, 2, 7, 192, 0, 2, 1, 0, 1, 0, 22, 4, 0, 1, 0]), "192.0.2.7"],
  [binary(0x21, 0x21, [0x20, 1, 0xd, 0xb8, ...Array(11).fill(0), 7, ...Array(20).fill(0)]), "2001:db8::7"],
  [binary(0x20, 0, []), null],
])("the PROXY header %j names %s, however it is split", (text, address) => {
  const header = Buffer.from(text);
  for (let end = 0; end < header.length; end++) expect(parseProxyHeader(header.subarray(0, end))).toBe("incomplete");
  expect(parseProxyHeader(Buffer.concat([header, Buffer.from("SSH-2.0-x\r\n")]))).toEqual({
    length: header.length,
    address,
  });
});

test("what is no PROXY header, or no range of addresses, is refused", () => {
  const headers = ["SSH-2.0-x", "PROXY TCP4 ::1 ::1 1 2\r\n", "PROXY TCP4 <b> x 1 2\r\n", `PROXY ${"x".repeat(200)}`];
  for (const header of [...headers, binary(0x21, 0x11, [1, 2]), binary(0x31, 0x11, [])])
    expect(parseProxyHeader(Buffer.from(header))).toBe("bad");
  expect(["10", "10.0.0/8", "10.0.0.0/33", "example.com", ""].filter(isAddressRange)).toEqual([]);
  const addresses = ["::ffff:10.1.2.3", "11.0.0.1", "fd00::1", "fd00::2", ""];
  expect(addresses.filter(addressList(["10.0.0.0/8", "fd00::1"]))).toEqual(["::ffff:10.1.2.3", "fd00::1"]);
});

test("behind a named balancer, limits go by the client's address; anyone else's header is not believed", async () => {
  const server = await serve(["--proxy-from", "127.0.0.1", "--max-new-accounts", "1"]);
  const through = async (address: string, port = server.port) => {
    const balancer = createServer((client) => {
      const backend = connect(port, "127.0.0.1").on("error", () => {});
      // Together with the client's first bytes, which must not be lost.
      client
        .on("error", () => {})
        .once("data", (first) => {
          backend.write(Buffer.concat([Buffer.from(`PROXY TCP4 ${address} 192.0.2.1 5000 22\r\n`), first]));
          client.pipe(backend).pipe(client);
        });
    }).listen(0, "127.0.0.1");
    onTestFinished(() => void balancer.close());
    await once(balancer, "listening");
    return clientsOf((balancer.address() as AddressInfo).port);
  };
  const [home, work] = [await through("192.0.2.7"), await through("192.0.2.8")];
  expect((await home.run("name Ada", { key: newKey() })).code).toBe(0);
  expect((await home.run("name Bo", { key: newKey() })).stderr).toContain("Too many accounts");
  expect((await work.run("name Bo", { key: newKey() })).code).toBe(0);
  await server.logged({ event: "account-made", name: "Bo", address: "192.0.2.8" });
  expect((await server.run("scores")).code).toBe(255);
  await server.logged({ event: "bad-proxy-header" });

  const other = await serve(["--proxy-from", "192.0.2.200"]);
  await (await through("192.0.2.9", other.port)).run("scores");
  await other.logged({ event: "connect", address: "127.0.0.1" });
  expect(other.rawLog()).not.toContain('"address":"192.0.2.9"');
});
