import { once } from "node:events";
import { connect } from "node:net";
import ssh2 from "ssh2";
import { expect, onTestFinished, test } from "vitest";
import { eventually, newKey, serve, type Served, wait } from "./support.js";

async function knock({ port }: Served, localAddress = "127.0.0.1") {
  const socket = connect({ host: "127.0.0.1", port, localAddress }).on("error", () => {});
  onTestFinished(() => void socket.destroy());
  await once(socket, "data");
  return socket;
}

test("connections are limited in all and for each address, and a place that is given up is free again", async () => {
  const server = await serve(["--max-connections", "3", "--max-per-address", "2"]);
  const [first] = [await knock(server), await knock(server)];
  expect((await server.run("scores")).stderr).toContain("too many connections from your address");
  await knock(server, "127.0.0.2");
  expect((await server.run("scores", { flags: ["-b", "127.0.0.3"] })).stderr).toContain("The arena is full");
  first.destroy();
  await server.logged({ event: "close", connection: 1 });
  expect((await server.run("scores")).code).toBe(0);
});

test("past the limit on accounts, a newcomer is a guest", async () => {
  const server = await serve(["--max-accounts", "1"]);
  const ada = await server.signUp("Ada");
  const late = await server.screen("", { key: newKey() }).until("Pick a name");
  await late.press("Bo", "enter").until("no room for new accounts");
  await late.press("escape").until("Nothing is kept");
  expect((await server.run("name Adah", ada)).code).toBe(0);
});

test("a client that does not log in, or logs in and starts nothing, is cut off", async () => {
  const server = await serve(["--auth-timeout", "1"]);
  await Promise.all([once(await knock(server), "close"), server.run("", { flags: ["-N"] })]);
  for (const connection of [1, 2]) await server.logged({ event: "close", connection, reason: "auth-timeout" });
});

test("a client that keeps failing to log in is cut off", async () => {
  const server = await serve();
  let tries = 0;
  const authHandler = () => ++tries < 100 && { type: "password", username: "ada", password: "x" };
  new ssh2.Client()
    .on("error", () => {})
    .connect({ host: "127.0.0.1", port: server.port, username: "ada", authHandler });
  await server.logged({ event: "close", reason: "auth-failed" });
  expect(tries).toBe(31);
});

test("an idle player is told and let go, and one who keeps typing stays", async () => {
  const server = await serve(["--idle-timeout", "3"]);
  const busy = await server.screen().until("Nothing is kept");
  const typing = setInterval(() => busy.press("x"), 100);
  onTestFinished(() => clearInterval(typing));
  const idle = server.screen("play --seed 1", await server.signUp("Ada"));
  await idle.exited;
  expect(idle.text.replaceAll("\n", "")).toMatch(/idle for too long.*is ?saved/);
  await busy.press("enter").until("> New run");
});

test("keys beyond the rate wait their turn, and a flood ends only its own connection", async () => {
  const server = await serve(["--input-rate", "100"]);
  const game = await server.screen("play --seed 1", await server.signUp("Ada")).until("100/100");
  const start = performance.now();
  await game.press(`${"~".repeat(250)}.`).until("99/100");
  // The first second's worth is free, and the last slice is paid for afterwards.
  expect(performance.now() - start).toBeGreaterThan(1100);

  const flooder = await server.screen().until("Nothing is kept");
  expect((await flooder.press("x".repeat(3000)).exited).exitCode).toBe(1);
  expect(flooder.text).toContain("Too much input");
  await wait(game, 1);
});

test("a script's commands wait for the rate, and none is lost", async () => {
  const server = await serve(["--command-rate", "10"]);
  const start = performance.now();
  const { code, stdout } = await server.run("script --json", { input: "search\n".repeat(22) });
  expect(performance.now() - start).toBeGreaterThan(1000);
  expect([code, stdout.trim().split("\n").length]).toEqual([0, 23]);
});

test("a window is believed only up to the limit", async () => {
  const server = await serve(["--max-columns", "90", "--max-rows", "26"]);
  const game = server.screen("play --practice --seed 1", { ...(await server.signUp("Ada")), columns: 300, rows: 100 });
  const extent = () => [Math.max(...game.lines.map(({ length }) => length)), game.find("Settings").y + 1];
  await game.until("Settings");
  expect(extent()).toEqual([90, 26]);
  await game.resize(85, 25).until(() => game.lines[24]!.includes("Settings"));
  await game.resize(400, 150).until(() => game.lines[25]!.includes("Settings"));
  expect(extent()).toEqual([90, 26]);
});

test("a script waits for a slow reader, and one who never reads is cut off", async () => {
  const server = await serve(["--command-rate", "100000", "--max-output", "2048", "--output-timeout", "2"]);
  // Together the replies are larger than the client's window of 2 MB.
  const [commands, slow, deaf] = [1200, server.start("script --json"), server.start("script --json")];
  for (const { stdin } of [slow, deaf]) stdin.end("nonsense\n".repeat(commands));
  let [bytes, lines] = [0, 0];
  for await (const chunk of slow.stdout) {
    bytes += chunk.length;
    lines += String(chunk).split("\n").length - 1;
    await new Promise((wake) => setTimeout(wake, 2));
  }
  expect(bytes).toBeGreaterThan(2.5 * 2 ** 20);
  expect(lines).toBe(commands + 1);
  await server.logged({ event: "close", reason: "slow-reader" });
  await eventually(() => expect(server.log().filter(({ reason }) => reason === "done")).toHaveLength(1));
});
