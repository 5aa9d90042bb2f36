import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, tempDir } from "../support/cli.js";
import { launch } from "../support/pty.js";

test("the first screen loads the program alone: no schema library, SSH server or child process", async () => {
  const [spy, report] = [join(tempDir(), "spy.cjs"), join(tempDir(), "loaded.json")];
  const loaded = "JSON.stringify([Object.keys(require.cache), process.moduleLoadList])";
  writeFileSync(spy, `process.on("exit", () => require("fs").writeFileSync(${JSON.stringify(report)}, ${loaded}));`);
  const game = await launch([], { env: { NODE_OPTIONS: `--require ${JSON.stringify(spy)}` } }).until("New run");
  await game.press("ctrl-c").exited;

  const [files, builtIn] = JSON.parse(readFileSync(report, "utf8")) as [string[], string[]];
  expect(files.map((file) => basename(file))).toEqual(["spy.cjs", "colosseum.js", "launch.js"]);
  expect(builtIn.filter((name) => /^NativeModule (child_process|crypto|worker_threads)$/.test(name))).toEqual([]);
});

test("the build leaves bytecode that this Node accepts", () => {
  const check = 'const l = require("./bin/launch.js"); l.compile(fs.readFileSync(l.codeCache)).cachedDataRejected';
  expect(execFileSync(process.execPath, ["--print", check], { cwd: ROOT, encoding: "utf8" })).toBe("false\n");
});
