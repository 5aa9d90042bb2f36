// Builds dist/ from src/ and data/.
import { mkdirSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { buildProgram } from "./build-program.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const common = {
  bundle: true,
  platform: "node",
  target: "node20",
  // rot-js shrinks to the parts in use only as an ES module.
  mainFields: ["module", "main"],
  external: ["blessed", "ssh2"],
  plugins: [],
  metafile: true,
};

/** ES modules of their own in dist/: name, then source. */
const modules = {};

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
await Promise.all([
  buildProgram(common),
  build({
    ...common,
    entryPoints: modules,
    outdir: "dist",
    format: "esm",
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  }),
]);
