import { execFile, execFileSync } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { tempDir } from "../support/cli.js";
import { newKey, serve } from "./support.js";

const run = promisify(execFile);
/** Debian's Python, which is the one that has its AsyncSSH. */
const PYTHON = "/usr/bin/python3";

function has(program: string, ...args: string[]) {
  try {
    return Boolean(execFileSync(program, args, { stdio: "pipe" }));
  } catch {
    return false;
  }
}

function keygen(...flags: string[]) {
  const file = join(tempDir(), "id");
  execFileSync("ssh-keygen", ["-q", "-f", file, ...flags]);
  return { file };
}

test.runIf(has("dbclient", "-V"))("Dropbear logs in", async () => {
  const [server, HOME] = [await serve(), tempDir()];
  const key = join(HOME, "key");
  execFileSync("dropbearkey", ["-t", "ed25519", "-f", key], { stdio: "pipe" });
  const args = ["-y", "-i", key, "-p", String(server.port), "127.0.0.1", "name Bear"];
  const { stdout } = await run("dbclient", args, { env: { HOME, PATH: process.env.PATH } });
  expect(stdout).toBe("Playing as Bear\n");
});

test.runIf(has(PYTHON, "-c", "import asyncssh"))("AsyncSSH logs in with an RSA key", async () => {
  const server = await serve();
  const program = `
import asyncio, asyncssh
async def main():
    key = asyncssh.generate_private_key("ssh-rsa")
    async with asyncssh.connect("127.0.0.1", ${server.port}, client_keys=[key], known_hosts=None, agent_path=None, config=None) as line:
        print((await line.run("name Snake")).stdout, end="")
asyncio.run(main())`;
  expect((await run(PYTHON, ["-c", program])).stdout).toBe("Playing as Snake\n");
});

test("an RSA key logs in by SHA-2, and never by SHA-1", async () => {
  const [server, key] = [await serve(), keygen("-N", "", "-t", "rsa", "-b", "2048")];
  const by = (algorithm: string) =>
    server.run("name Ada", { key, flags: ["-o", `PubkeyAcceptedAlgorithms=${algorithm}`] });
  expect((await by("ssh-rsa")).stdout).toBe("");
  expect((await by("rsa-sha2-256")).stdout).toBe("Playing as Ada\n");
});

test("someone who cancels a key's passphrase is told that the key was not used", async () => {
  const server = await serve();
  const game = await server.screen("", { key: keygen("-N", "secret", "-t", "ed25519") }).until("passphrase for key");
  expect((await game.press("enter").until("offered but not used")).text).not.toContain("ssh-keygen");
});

test("one shared connection carries command after command", async () => {
  const [server, key] = [await serve(), newKey()];
  const flags = ["-o", "ControlMaster=auto", "-o", `ControlPath=${join(tempDir(), "s")}`, "-o", "ControlPersist=5"];
  const first = server.follow("name Ada", { key, flags });
  await expect.poll(() => first.stdout, { timeout: 30_000 }).toBe("Playing as Ada\n");
  expect((await server.run("keys", { key, flags })).stdout).toContain(key.fingerprint);
  expect(server.log().filter(({ event }) => event === "connect")).toHaveLength(1);
});
