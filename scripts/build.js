// Builds dist/ from src/ and data/. Libraries are bundled, so that the package installs with no dependencies.
// With --types it also writes the declarations, which take a few seconds.
// npm runs that as `postprepare`: it follows an install in this folder just as `prepare` does, but `prepare` counts as
// an install script of the package, so npm would warn its users and `npx` would build again at every launch.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { buildContent, lazyReader } from "./build-content.js";
import { writeLicences } from "./build-licences.js";
import { buildGame, buildProgram } from "./build-program.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const withTypes = process.argv.includes("--types");

/** rot-js does not say that its modules have no side effects, so its displays and the like would all be kept. */
const leanRot = {
  name: "lean-rot",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.?\/.*\.js$/ }, ({ path, resolveDir }) =>
      /[\\/]rot-js[\\/]/.test(resolveDir) ? { path: join(resolveDir, path), sideEffects: false } : null,
    );
  },
};

const quickCrypto = {
  name: "quick-crypto",
  setup(bundler) {
    bundler.onResolve({ filter: /^crypto$/ }, ({ importer }) =>
      /[\\/]ssh2[\\/]lib[\\/]protocol[\\/]crypto\.js$/.test(importer)
        ? { path: resolve("src/ssh/wire/quick-crypto.ts") }
        : null,
    );
  },
};

const common = {
  bundle: true,
  platform: "node",
  target: "node20",
  // rot-js shrinks to the parts in use only as an ES module.
  mainFields: ["module", "main"],
  plugins: [lazyReader, leanRot],
  metafile: true,
};

/** ES modules of their own in dist/: name, then source. */
const modules = { index: "src/index.ts", "sim-worker": "src/sim/worker.ts" };

function buildModules() {
  const js =
    'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);';
  return build({ ...common, entryPoints: modules, outdir: "dist", format: "esm", splitting: true, banner: { js } });
}

/** Only `serve` reads this file. ssh2 falls back on Node's own ciphers when its two optional addons are absent. */
function buildSsh() {
  return build({
    ...common,
    plugins: [quickCrypto],
    entryPoints: ["ssh2"],
    outfile: "dist/ssh2.cjs",
    external: ["cpu-features", "*.node"],
  });
}

/** The game runs without its bytecode too, so a failure here is no reason to stop. */
function warmUp(...args) {
  spawnSync(process.execPath, ["scripts/warm-up.js", ...args], {
    stdio: ["ignore", "ignore", "inherit"],
    timeout: 30_000,
  });
}

mkdirSync("dist", { recursive: true });
for (const name of readdirSync("dist")) if (withTypes || name !== "types") rmSync(`dist/${name}`, { recursive: true });
writeLicences(await Promise.all([buildProgram(common), buildGame(common), buildModules(), buildSsh(), buildContent()]));
if (withTypes) (await import("./build-types.js")).buildTypes();
warmUp();
warmUp("script", "--seed", "1", "--commands", "explore; auto");
