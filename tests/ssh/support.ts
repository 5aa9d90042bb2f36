import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import ssh2 from "ssh2";
import { onTestFinished, vi } from "vitest";
import { folderStore } from "../../src/node/index.js";
import { type Limits, openFolder, type Session, STANDARD_LIMITS } from "../../src/server/index.js";
import { publicKeyOf } from "../../src/server/ssh/index.js";
import { newPrivateKey } from "../../src/server/ssh/keys.js";
import { World } from "../../src/server/world/index.js";
import { createTranslator } from "../../src/text/index.js";
import { jsonLines, startColosseum, tempDir } from "../support/cli.js";
import { content, savedIn } from "../support/play.js";
import { liftFinger, Pty, type PtyOptions } from "../support/pty.js";

export const eventually = <T>(check: () => T) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

export function newKey() {
  const [file, text] = [join(tempDir(), "id"), newPrivateKey()];
  writeFileSync(file, text, { mode: 0o600 });
  return { file, text, ...publicKeyOf(ssh2.utils.parseKey(text) as ssh2.ParsedKey) };
}

interface Caller {
  /** A guest without one. */
  key?: { file: string };
  /** For `ssh` itself. */
  flags?: string[];
  env?: Record<string, string>;
}

/** The real OpenSSH client, pointed at one port of this machine and deaf to the user's own keys and settings. */
export function clientsOf(port: number) {
  const knownHosts = join(tempDir(), "known_hosts");
  const argsOf = (command: string, { key, flags = [] }: Caller) => [
    ...["-F", "/dev/null", "-p", String(port), ...(key ? ["-i", key.file] : ["-o", "PubkeyAuthentication=no"])],
    ...[
      "IdentitiesOnly=yes",
      "IdentityAgent=none",
      "StrictHostKeyChecking=accept-new",
      `UserKnownHostsFile=${knownHosts}`,
      "SendEnv=LANG NO_COLOR",
    ].flatMap((option) => ["-o", option]),
    ...[...flags, "127.0.0.1", ...(command ? [command] : [])],
  ];
  const start = (command: string, caller: Caller = {}) => {
    const child = spawn("ssh", argsOf(command, caller), { env: { PATH: process.env.PATH, ...caller.env } });
    child.stdin.on("error", () => {});
    onTestFinished(() => void child.kill("SIGKILL"));
    return child;
  };
  const follow = (command: string, caller: Caller = {}) => {
    const child = start(command, caller);
    const seen = { child, stdout: "", stderr: "", exited: once(child, "close").then(([code]) => code as number) };
    child.stdout.setEncoding("utf8").on("data", (text) => (seen.stdout += text));
    child.stderr.setEncoding("utf8").on("data", (text) => (seen.stderr += text));
    return seen;
  };
  return {
    start,
    follow,
    async run(command: string, caller: Caller & { input?: string } = {}) {
      const seen = follow(command, caller);
      seen.child.stdin.end(caller.input);
      const code = await seen.exited;
      return { code, stdout: seen.stdout, stderr: seen.stderr };
    },
    screen: (command = "", caller: Caller & PtyOptions = {}) =>
      new Pty("ssh", argsOf(command, { ...caller, flags: ["-t", ...(caller.flags ?? [])] }), caller),
  };
}

/** The built server on a free loopback port, until the test ends. */
export async function serve(flags: string[] = [], home = tempDir(), env = {}) {
  const child = startColosseum(["serve", "--port", "0", "--save-dir", home, ...flags], { env });
  let [stdout, stderr] = ["", ""];
  child.stdout.setEncoding("utf8").on("data", (text) => (stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (stderr += text));
  const exited = once(child, "close").then(([code]) => code as number | null);
  await Promise.race([once(child.stdout, "data"), exited.then(() => Promise.reject(new Error(stderr)))]);
  const port = Number(/:(\d+)\n/.exec(stdout)![1]);
  const clients = clientsOf(port);
  const log = () => jsonLines(stderr.slice(0, stderr.lastIndexOf("\n") + 1));
  const logged = (fields: object) =>
    eventually(() => {
      const line = log().find((line) => Object.entries(fields).every(([name, value]) => line[name] === value));
      if (!line) throw new Error(`Not logged: ${JSON.stringify(fields)}\n${stderr}`);
      return line;
    });

  /** A new key with an account. */
  async function signUp(name: string) {
    const key = newKey();
    await clients.run(`name ${name}`, { key });
    const { account } = await logged({ event: "account-made", name });
    const store = folderStore(join(home, "server", "accounts", account), { unguarded: true });
    await store.write([{ type: "replace", name: "settings.json", data: '{"watchable": true}' }]);
    return { key, store, saved: () => savedIn(store) };
  }
  return { ...clients, child, exited, home, port, stdout, log, logged, signUp, rawLog: () => stderr };
}

export type Served = Awaited<ReturnType<typeof serve>>;

/** Waits a number of turns on the floor, each once the last has taken its point of belly on the screen. */
export async function wait(game: Pty, turns: number) {
  const belly = /Belly\D+(\d+)\/100/;
  await game.until(belly);
  const start = Number(belly.exec(game.text)![1]);
  for (let turn = 1; turn <= turns; turn++) {
    await game.press(".").until(`${start - turn}/100`);
    await liftFinger();
  }
}

export async function choose(game: Pty, label: string) {
  const { x, y } = (await game.until(label)).find(label);
  game.press(`\x1b[<0;${x + 1};${y + 1}M`);
}

/** A server's world in this process. */
export async function openWorld(dir = tempDir(), limits: Partial<Limits> = {}, log = vi.fn()) {
  const options = { content, pack: null, limits: { ...STANDARD_LIMITS, ...limits }, log };
  const world = await World.open(await openFolder(dir, log), options);
  onTestFinished(() => world.close());
  return world;
}

export function sessionOf(id: string | null) {
  const key = id && { fingerprint: `SHA256:${id.padEnd(43, "x")}`, type: "ssh-ed25519" };
  return {
    key,
    address: "192.0.2.1",
    t: createTranslator(),
    log: vi.fn(),
    touch() {},
    onEnd: () => () => {},
    dismiss: vi.fn(),
  } as unknown as Session;
}

export async function sit(world: World, session: Session) {
  return (await world.seats.take(session))!;
}
