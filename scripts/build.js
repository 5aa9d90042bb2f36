// Builds dist/ from src/ and data/: the program as one bundle, and the library. With --types it also writes the
// declarations, which take a few seconds.
// npm runs that as `postprepare`: it follows an install in this folder just as `prepare` does, but `prepare` counts as
// an install script of the package, so npm would warn its users and `npx` would build again at every launch.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { writeLicences } from "./build-licences.js";
import { buildWeb } from "./build-web.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const withTypes = process.argv.includes("--types");

const NETWORK_LIBRARIES = [
  "ssh2",
  "ipaddr.js",
  "pg",
  "prom-client",
  "hono",
  "@hono/node-server",
  "ws",
  "openid-client",
];

const common = {
  bundle: true,
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  // What faces the network is loaded from node_modules, where `npm update` reaches it. The rest are blessed's optional extras.
  external: [...NETWORK_LIBRARIES, "pty.js", "term.js"],
  logLevel: "error",
  metafile: true,
};

/** A module behind `import()` is in the bundle too, but runs only when asked for. */
async function buildProgram() {
  const result = await build({
    ...common,
    entryPoints: ["src/cli/main.ts"],
    format: "cjs",
    write: false,
    // Every byte is read at launch. Names stay, for the sake of crash reports.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "bundleUrl" },
    // One function, ready to call: for the launcher to wrap it would mean copying it all.
    banner: {
      js: '(function (require, __filename, __dirname) { "use strict"; const bundleUrl = require("node:url").pathToFileURL(__filename).href;',
    },
    footer: { js: "})" },
  });
  // The launcher reads one byte to a character, and esbuild leaves wide characters in regular expressions.
  const escape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  writeFileSync("dist/main.cjs", result.outputFiles[0].text.replace(/[\u0080-\uffff]/g, escape));
  return result;
}

function buildLibrary() {
  return build({
    ...common,
    entryPoints: {
      index: "src/index.ts",
      "sim-worker": "src/tools/sim/worker.ts",
      "review-process": "src/node/review/process.ts",
      "check-data": "src/node/data/load.ts",
    },
    outdir: "dist",
    format: "esm",
    splitting: true,
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url), __filename = "";',
    },
  });
}

mkdirSync("dist", { recursive: true });
for (const name of readdirSync("dist")) if (withTypes || name !== "types") rmSync(`dist/${name}`, { recursive: true });
writeLicences(await Promise.all([buildProgram(), buildLibrary(), buildWeb()]));
(await import("../dist/check-data.js")).snapshotData();
if (withTypes) (await import("./build-types.js")).buildTypes();
// The game runs without its bytecode too, so a failure here is no reason to stop.
spawnSync(process.execPath, ["scripts/warm-up.js"], { stdio: ["ignore", "ignore", "inherit"], timeout: 30_000 });
