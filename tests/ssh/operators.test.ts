import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import ssh2 from "ssh2";
import { expect, onTestFinished, test, vi } from "vitest";
import { openFolder, playOnScreen, STANDARD_LIMITS as limits, startServer } from "../../src/server/index.js";
import { createTranslator } from "../../src/text/index.js";
import { colosseum, tempDir } from "../support/cli.js";
import { content } from "../support/play.js";
import { clientsOf, eventually, newKey, serve, wait } from "./support.js";

test("it listens on loopback, with a private host key that it makes once and prints", async () => {
  const first = await serve();
  const file = join(first.home, "server", "host_key");
  const fingerprint = String(execFileSync("ssh-keygen", ["-lf", file])).split(" ")[1];
  expect(first.stdout).toContain(`listening on 127.0.0.1:${first.port}\nhost key ${fingerprint}\n`);
  expect(statSync(file).mode & 0o777).toBe(0o600);

  const rival = await colosseum(["serve", "--port", "0", "--save-dir", first.home]);
  expect(rival).toMatchObject({ code: 1, stderr: expect.stringContaining(`process ${first.child.pid}`) });
  const samePort = await colosseum(["serve", "--port", String(first.port)]);
  expect(samePort).toMatchObject({ code: 1, stderr: expect.stringContaining("--port") });

  first.child.kill("SIGINT");
  expect(await first.exited).toBe(0);
  const second = await serve([], first.home);
  expect(second.stdout).toContain(fingerprint);
  second.child.kill("SIGTERM");
  await second.exited;

  writeFileSync(file, "not a key");
  const damaged = await colosseum(["serve", "--port", "0", "--save-dir", first.home]);
  expect(damaged).toMatchObject({ code: 1, stderr: expect.stringContaining("Restore it from a backup") });
  expect(readFileSync(file, "utf8")).toBe("not a key");
});

test("SIGTERM saves everyone, says goodbye and exits; kill -9 loses no turn that was seen", async () => {
  const first = await serve();
  const ada = await first.signUp("Ada");
  const game = first.screen("play --seed 1", ada);
  await wait(game, 2);
  const bot = first.follow("script --json");
  await once(bot.child.stdout, "data");
  const silent = connect(first.port, "127.0.0.1").on("error", () => {});
  await once(silent, "data");

  first.child.kill("SIGTERM");
  expect(await Promise.all([first.exited, bot.exited, game.exited])).toMatchObject([0, 0, { exitCode: 0 }]);
  expect(game.restored).toBe(true);
  expect(game.text).toContain("The server is shutting down. Goodbye! Your progress is saved.");
  expect(bot.stderr).toContain("Goodbye!");
  expect(first.log().at(-1)).toEqual({ time: expect.stringMatching(/^\d{4}-.*Z$/), event: "stopped" });

  const second = await serve([], first.home);
  await wait(await second.screen("", ada).until("98/100"), 2);
  second.child.kill("SIGKILL");
  await second.exited;
  await (await serve([], first.home)).screen("", ada).until("96/100");
});

test("nothing but the game is reachable", async () => {
  const server = await serve();
  const file = join(tempDir(), "made");
  const commands = [`touch ${file}`, `scp -t ${file}`, `scores; touch ${file}`, "serve", "script --save"];
  for (const flag of ["--data", "--save-dir", "--scenario", "--record"]) {
    commands.push(`script ${flag} ${file}`, `play ${flag}=${file}`);
  }
  for (const command of commands) expect(await server.run(command), command).toMatchObject({ code: 2, stdout: "" });
  expect(existsSync(file)).toBe(false);
  expect((await server.run("sftp", { flags: ["-s"] })).stderr).toContain("subsystem request failed");

  let reached = false;
  const decoy = createServer(() => (reached = true)).listen(0, "127.0.0.1");
  onTestFinished(() => void decoy.close());
  await once(decoy, "listening");
  const target = `127.0.0.1:${(decoy.address() as AddressInfo).port}`;
  expect((await server.run("", { flags: ["-W", target] })).stderr).toContain("administratively prohibited");
  const reverse = await server.run("scores", { flags: ["-o", "ExitOnForwardFailure=yes", "-R", `0:${target}`] });
  expect(reverse.stderr).toContain("remote port forwarding failed");
  expect(reached).toBe(false);
});

test("a client's words reach no terminal raw, and name no file", async () => {
  const server = await serve();
  const [key, nasty] = [newKey(), "\x1b]0;owned\x07\u009b31m\u202e"];
  const replies = [
    await server.run(nasty),
    await server.run(`script --hero '${nasty}'`),
    await server.run(`script --seed '${nasty}' --commands wait`),
    await server.run(`name 'A${nasty}'`, { key }),
    await server.run("name ../../Ada", { key }),
    await server.run(`scores ${"x".repeat(5000)}`),
  ];
  expect(replies.map(({ code }) => code)).toEqual([2, 2, 0, 1, 1, 2]);
  await server.run("name ..Ada", { key });
  const odd = { TERM: `../host_key${nasty}`, LANG: `../host_key${nasty}.UTF-8` };
  const game = await server.screen(`play --seed '${nasty}'`, { key, env: odd }).until("100/100");

  const printed = replies.map(({ stdout, stderr }) => stdout + stderr).join("") + server.rawLog();
  for (const part of ["\x1b]", "\x07", "\u009b", "\u202e"]) expect(printed + game.output).not.toContain(part);
  expect(readdirSync(join(server.home, "server", "accounts"))).toEqual([expect.stringMatching(/^[0-9a-f]{16}$/)]);
});

test("someone else's public key opens nothing without its signature", async () => {
  const server = await serve();
  const { key } = await server.signUp("Ada");
  const [shown, held] = [key, newKey()].map(({ text }) => ssh2.utils.parseKey(text) as ssh2.ParsedKey);
  const outcomeOf = (sign: (data: Buffer) => Buffer) => {
    const agent = Object.assign(Object.create(ssh2.BaseAgent.prototype), {
      getIdentities: (done) => done(null, [shown]),
      sign: (_key, data, _options, done) => done(null, sign(data)),
    });
    const client = new ssh2.Client().connect({ host: "127.0.0.1", port: server.port, username: "ada", agent });
    onTestFinished(() => void client.destroy());
    return once(client, "ready").then(
      () => "let in",
      ({ level }) => level,
    );
  };
  expect(await outcomeOf((data) => shown!.sign(data))).toBe("let in");
  expect(await outcomeOf((data) => held!.sign(data))).toBe("client-authentication");
  expect(await outcomeOf(() => Buffer.from("too short"))).toBe("client-authentication");
});

test("an error in one game, or nonsense on one socket, ends only that connection, and it is forgotten", async () => {
  const [dir, events] = [tempDir(), [] as string[]];
  const remains: WeakRef<object>[] = [];
  const server = await startServer({
    store: await openFolder(dir, () => {}),
    ...{ content, pack: null, host: "127.0.0.1", port: 0, limits, t: createTranslator() },
    log: (event) => events.push(event),
    async answer(session, venue) {
      const start = { mode: "new", wish: { seed: "1" } } as const;
      await venue.world.name(session, session.key!, session.command);
      const playing = playOnScreen(session, venue, { overrides: {}, color: true, practice: false, start });
      const { player } = await vi.waitUntil(() => [...venue.world.seats].find((seat) => seat.session === session));
      await vi.waitUntil(() => player.run);
      remains.push(new WeakRef(session), new WeakRef(player), new WeakRef(player.run!));
      if (session.command === "Unlucky") player.run!.subscribe(() => JSON.parse("a bug"));
      return playing.then(() => 0);
    },
  });
  onTestFinished(() => server.close());
  const { screen } = clientsOf(server.port);
  const [lucky, unlucky] = [screen("Lucky", { key: newKey() }), screen("Unlucky", { key: newKey() })];
  await Promise.all([lucky.until("100/100"), unlucky.until("100/100")]);

  expect((await unlucky.press(".").exited).exitCode).toBe(1);
  expect(unlucky.restored).toBe(true);
  expect(unlucky.text).toContain("ran into a bug");
  expect(unlucky.output).not.toContain(dir);
  expect(readdirSync(join(dir, "crashes"))).toHaveLength(1);

  for (const nonsense of ["GET / HTTP/1.1\r\n\r\n", `SSH-2.0-x\r\n${"\xff".repeat(100)}`]) {
    const socket = connect(server.port, "127.0.0.1").on("error", () => {});
    await new Promise((closed) => socket.resume().end(nonsense).on("close", closed));
  }
  const reset = connect(server.port, "127.0.0.1");
  await once(reset, "data");
  reset.resetAndDestroy();
  await wait(lucky, 1);
  expect(events.filter((event) => event === "fault")).toHaveLength(1);

  lucky.child.kill("SIGKILL");
  setFlagsFromString("--expose-gc");
  await eventually(() => {
    runInNewContext("gc")();
    expect(remains.map((each) => each.deref() === undefined)).toEqual(Array(6).fill(true));
  });
});
