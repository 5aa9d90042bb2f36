// Runs before `npm start`, `npm test` and `npm pack`, so that each is the only command a fresh clone needs.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (existsSync(new URL("../node_modules/esbuild", import.meta.url))) await import("./build.js");
else execSync("npm ci --include=dev", { stdio: "inherit" });
