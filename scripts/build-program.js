import { writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { build } from "esbuild";
import launcher from "../bin/launch.js";

/** Commander loads child_process at once, for a feature we do not use; this puts that off until it is touched. */
const lateChildProcess = {
  name: "late-child-process",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      /[\\/]commander[\\/]/.test(importer) ? { path, namespace: "late" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "late" }, ({ path }) => ({
      contents: `module.exports = new Proxy({}, { get: (_, name) => require("${path}")[name] });`,
    }));
  },
};

/** The command line as one file. A module behind `import()` is in it too, but runs only when asked for. */
export async function buildProgram(common) {
  const result = await build({
    ...common,
    entryPoints: ["src/cli/main.ts"],
    outfile: "dist/main.cjs",
    format: "cjs",
    write: false,
    plugins: [...common.plugins, lateChildProcess],
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "bundleUrl" },
    banner: { js: '"use strict"; const bundleUrl = require("node:url").pathToFileURL(__filename).href;' },
  });
  writeFileSync("dist/main.cjs", escapeWide(result.outputFiles[0].text));
  writeCodeCache();
  return result;
}

/** The launcher reads one byte to a character, and esbuild leaves wide characters in regular expressions. */
function escapeWide(source) {
  return source.replace(/[\u0080-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function writeCodeCache() {
  setFlagsFromString("--no-lazy");
  const script = launcher.compile();
  // V8 accepts a cache only under the flags that it was written with.
  setFlagsFromString("--lazy");
  writeFileSync(launcher.codeCache, script.createCachedData());
}
