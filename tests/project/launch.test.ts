import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { COMMANDS } from "../../src/cli/commands/index.js";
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
  expect(
    builtIn.filter((name) =>
      /^NativeModule (child_process|crypto|worker_threads|internal\/perf\/performance)$/.test(name),
    ),
  ).toEqual([]);
});

test.each(["game", "main"])("the build leaves bytecode for %s that this Node accepts", (name) => {
  const check = `require("./bin/launch.js").compile("${name}").script.cachedDataRejected`;
  expect(execFileSync(process.execPath, ["--print", check], { cwd: ROOT, env: {}, encoding: "utf8" })).toBe("false\n");
});

test("whatever the game's own bundle leaves out is sent to the whole program", () => {
  const { bundleFor } = createRequire(import.meta.url)("../../bin/launch.js");
  for (const { name } of COMMANDS) expect(bundleFor(["--data", "pack", name], {})).toBe("main");
  expect(bundleFor(["--screen-reader"], {})).toBe("main");
  expect(bundleFor([], { TERM: "dumb" })).toBe("main");
  expect(bundleFor(["--seed", "42"], { TERM: "xterm" })).toBe("game");

  const left = readFileSync(join(ROOT, "dist", "game.cjs"), "utf8").match(/(?<=require\(\s*")\.[^"]+/g)!;
  expect(left.filter((path) => !COMMANDS.some(({ name }) => path.startsWith(`./${name}`)))).toEqual([
    "../../ui/line/index.js",
  ]);
});
