import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import * as library from "../../src/index.js";
import { ROOT, tempDir } from "../support/cli.js";

test("the TypeScript bot plays a run against the built package", () => {
  const cwd = tempDir();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules", "colosseum"), "junction");
  const source = readFileSync(join(ROOT, "examples", "bot.ts"), "utf8");
  writeFileSync(join(cwd, "bot.mjs"), transformSync(source, { loader: "ts" }).code);
  const { stdout, stderr } = spawnSync(process.execPath, ["bot.mjs", "1"], { cwd, encoding: "utf8" });
  expect(stderr).toBe("");
  expect(stdout).toMatch(/^seed 1: (won|lost) at stage \d+\n$/);
});

test("the Python bot plays a run over the pipe", () => {
  const env = { PATH: process.env.PATH, COLOSSEUM_HOME: tempDir() };
  const { stdout, stderr } = spawnSync("python3", [join(ROOT, "examples", "bot.py"), "--seed", "7", "--stage", "35"], {
    env,
    encoding: "utf8",
  });
  expect(stderr).toBe("");
  expect(stdout).toMatch(/^seed 7: (won|lost) at stage \d+\n$/);
});

test("the docs name everything that the package exports", () => {
  const page = readFileSync(join(ROOT, "docs", "bots.md"), "utf8");
  expect(Object.keys(library).filter((name) => !page.includes(`\`${name}`))).toEqual([]);
});
