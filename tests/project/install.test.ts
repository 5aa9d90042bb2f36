import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { jsonLines, ROOT } from "../support/cli.js";
import { Client } from "../web/client.js";

const work = mkdtempSync(join(tmpdir(), "colosseum-install-"));
const [repository, tools] = [join(work, "repository"), join(work, "tools")];
afterAll(() => rmSync(work, { recursive: true, force: true }));

/** Runs with nothing on the PATH but Node, npm, git and what its shell scripts use: no compiler, make or Python. */
function run(cwd: string, command: string, ...args: string[]) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|COLOSSEUM_)/.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    ...{ PATH: tools, LC_ALL: "C.UTF-8", XDG_DATA_HOME: join(cwd, "data-home") },
    ...{ npm_config_prefer_offline: "true", npm_config_audit: "false", npm_config_update_notifier: "false" },
  };
  return promisify(execFile)(command, args, { cwd, env });
}

/** A repository of the files as they are now, committed or not. */
beforeAll(async () => {
  mkdirSync(tools);
  for (const tool of ["node", "npm", "npx", "git", "sh", "sed", "basename", "uname"]) {
    const found = process.env
      .PATH!.split(delimiter)
      .map((dir) => join(dir, tool))
      .find(existsSync)!;
    symlinkSync(found, join(tools, tool));
  }
  const { stdout } = await run(ROOT, "git", "ls-files", "--cached", "--others", "--exclude-standard", "-z");
  const files = stdout.split("\0").filter((file) => file && existsSync(join(ROOT, file)));
  for (const file of files) cpSync(join(ROOT, file), join(repository, file));
  await run(repository, "git", "init");
  await run(repository, "git", "add", "--all");
  await run(repository, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-m", "Test");
});

async function installAndPlay(name: string, source: string) {
  const dir = join(work, name);
  mkdirSync(dir);
  writeFileSync(join(dir, "package.json"), '{"type": "module"}');
  const installed = await run(dir, "npm", "install", source);
  // Newer npm mentions ssh2's install script, which only tries to build an optional addon.
  expect(installed.stderr.replace(/^npm warn install-scripts.*\n/gm, "")).toBe("");
  expect(installed.stderr).not.toContain("colosseum");

  const played = await run(
    dir,
    "npx",
    "--no",
    "colosseum",
    "script",
    "--json",
    "--save",
    "--seed",
    "1",
    "--commands",
    "auto",
  );
  expect([played.stderr, jsonLines(played.stdout).map(({ ok }) => ok)]).toEqual(["", [true, true]]);
  if (process.platform === "linux") expect(existsSync(join(dir, "data-home", "colosseum", "run.json"))).toBe(true);
  await expectSite(dir);
  return dir;
}

/** The installed package serves the page, all that the page loads, and the game behind it, with sign-in's library loaded. */
async function expectSite(dir: string) {
  const bin = join(dir, "node_modules/colosseum/bin/colosseum.js");
  const env = {
    COLOSSEUM_OIDC_CLIENT_ID: "id",
    COLOSSEUM_OIDC_CLIENT_SECRET: "secret",
    COLOSSEUM_OIDC_ISSUER: "http://127.0.0.1:1",
  };
  const server = spawn(process.execPath, [bin, ..."serve --json --port 0 --http 0 --save-dir site".split(" ")], {
    cwd: dir,
    env,
  });
  onTestFinished(() => void server.kill("SIGKILL"));
  const client = new Client(`http://127.0.0.1:${JSON.parse((await once(server.stdout, "data"))[0]).httpPort}`);
  const assets = (await client.get("/")).text.match(/\/assets\/[^"]+/g)!;
  expect(assets.join()).toMatch(/\.css.*\.woff2.*\.js/);
  for (const path of assets) expect((await client.get(path)).status).toBe(200);
  await (await client.connect()).until("fight");
}

const installable = test.skipIf(process.platform === "win32");

installable(
  "from a git URL it builds itself, plays, and can be imported with its types",
  async () => {
    const dir = await installAndPlay("from-git", `git+${pathToFileURL(repository)}`);
    const bot = `import { loadContent, newRun, viewOf } from "colosseum";
    const content = loadContent();
    const mode: "explore" | "battle" | "choice" | "over" = viewOf(content, newRun(content, { seed: "1" }).state).mode;
    // @ts-expect-error A seed is text, which only real types can know.
    const wrong = () => newRun(content, { seed: 1 });
    console.log(mode, typeof wrong);`;
    writeFileSync(join(dir, "bot.ts"), bot);
    await run(
      dir,
      "node",
      join(ROOT, "node_modules/typescript/bin/tsc"),
      "--strict",
      "--module",
      "nodenext",
      "--skipDefaultLibCheck",
      "bot.ts",
    );
    expect((await run(dir, "node", "bot.js")).stdout).toBe("explore function\n");
  },
  300_000,
);

installable("from a tarball it plays, and the tarball holds only what it needs, licences included", async () => {
  cpSync(join(ROOT, "dist"), join(repository, "dist"), { recursive: true });
  const [{ filename, files }] = JSON.parse((await run(repository, "npm", "pack", "--json", "--ignore-scripts")).stdout);
  const tops = new Set(files.map(({ path }: { path: string }) => path.split("/")[0]));
  tops.delete("README.md");
  expect([...tops].sort()).toEqual([
    "CHANGELOG.md",
    "LICENSE",
    "bin",
    "data",
    "dist",
    "docs",
    "package.json",
    "schemas",
  ]);

  const dir = await installAndPlay("from-tarball", join(repository, filename));
  const licences = readFileSync(join(dir, "node_modules/colosseum/dist/THIRD-PARTY-LICENSES.txt"), "utf8");
  for (const library of ["blessed", "commander", "rot-js", "zod", "@xterm/xterm"])
    expect(licences).toContain(`==== ${library} `);
});
