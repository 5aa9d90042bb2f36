import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { ROOT } from "../support/cli.js";

test("V8 accepts the build's code cache, without which a launch takes half as long again", () => {
  const probe = `const { compile, codeCache } = require("./bin/launch.js");
    compile(require("node:fs").readFileSync(codeCache)).cachedDataRejected`;
  const rejected = execFileSync(process.execPath, ["-p", probe], { cwd: ROOT, env: {}, encoding: "utf8" });
  expect(rejected).toBe("false\n");
});
