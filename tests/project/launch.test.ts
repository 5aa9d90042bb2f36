import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { BIN, ROOT, tempDir } from "../support/cli.js";
import { launch } from "../support/pty.js";

test("the first screen loads the program alone: no SSH server", async () => {
  const [spy, report] = [join(tempDir(), "spy.cjs"), join(tempDir(), "loaded.json")];
  const loaded = "JSON.stringify([Object.keys(require.cache), process.moduleLoadList])";
  writeFileSync(spy, `process.on("exit", () => require("fs").writeFileSync(${JSON.stringify(report)}, ${loaded}));`);
  const game = await launch([], { env: { NODE_OPTIONS: `--require ${JSON.stringify(spy)}` } }).until("New run");
  await game.press("ctrl-c").exited;

  const [files, builtIn] = JSON.parse(readFileSync(report, "utf8")) as [string[], string[]];
  expect(files.map((file) => basename(file))).toEqual(["spy.cjs", "colosseum.js", "launch.js"]);
  expect(builtIn.filter((name) => /^NativeModule (crypto|zlib|worker_threads|http)$/.test(name))).toEqual([]);
});

test("the build leaves bytecode that this Node accepts, and no other Node looks at", () => {
  const check = 'require("./bin/launch.js").compile().isCached';
  expect(execFileSync(process.execPath, ["--print", check], { cwd: ROOT, env: {}, encoding: "utf8" })).toBe("true\n");
  const { cacheFile } = createRequire(import.meta.url)("../../bin/launch.js");
  const others = [{ version: "v20.12.2" }, { platform: "sunos" }, { arch: "mips" }, { execPath: BIN }].map((other) =>
    cacheFile({ ...process, ...other }),
  );
  expect(new Set([cacheFile(), ...others]).size).toBe(5);
});

test("a launch after data/ has changed checks it, and names the file, the line and the cause", () => {
  const copy = tempDir();
  for (const part of ["bin", "data", "dist", "package.json"])
    cpSync(join(ROOT, part), join(copy, part), { recursive: true });
  writeFileSync(join(copy, "data", "items.json"), '[\n  { "id": "apple",\n');
  const args = [join(copy, "bin", "colosseum.js"), "script", "--commands", "wait"];
  expect(spawnSync(process.execPath, args, { encoding: "utf8", env: { COLOSSEUM_HOME: tempDir() } })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^\S+items\.json:3:1: The file ends too soon.*\n$/),
  });
});
