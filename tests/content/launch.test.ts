import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, tempDir } from "../support/cli.js";

test("a launch needs no reader until data/ changes, and then names the file, the line and the cause", () => {
  const copy = tempDir();
  for (const part of ["bin", "data", "dist", "package.json"])
    cpSync(join(ROOT, part), join(copy, part), { recursive: true });
  const launch = () => {
    const args = [join(copy, "bin", "colosseum.js"), "script", "--commands", "wait"];
    return spawnSync(process.execPath, args, { encoding: "utf8", env: { COLOSSEUM_HOME: tempDir() } });
  };

  const reader = join(copy, "dist", "reader.cjs");
  expect(readFileSync(reader, "utf8")).toContain("ZodError");
  expect(readFileSync(join(copy, "dist", "main.cjs"), "utf8").includes("ZodError")).toBe(false);
  renameSync(reader, `${reader}.away`);
  expect(launch()).toMatchObject({ status: 0, stderr: "" });

  renameSync(`${reader}.away`, reader);
  writeFileSync(join(copy, "data", "items.json"), '[\n  { "id": "apple",\n');
  expect(launch()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^\S+items\.json:3:1: The file ends too soon.*\n$/),
  });
});
