import { writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { build } from "esbuild";
import launcher from "../bin/launch.js";

/** Keeps out of start-up what the libraries load at once but the game needs late, or never. */
const lightStart = {
  name: "light-start",
  setup(bundler) {
    const redirect = (filter, importers, namespace) =>
      bundler.onResolve({ filter }, ({ path, importer }) => (importers.test(importer) ? { path, namespace } : null));

    redirect(/^(node:)?child_process$/, /[\\/]node_modules[\\/](commander|blessed)[\\/]/, "late");
    bundler.onLoad({ filter: /./, namespace: "late" }, () => ({
      contents: 'module.exports = new Proxy({}, { get: (_, name) => require("node:child_process")[name] });',
    }));
    // blessed's terminfo reader, and its widgets, which it asks only for the width of a tab.
    redirect(/^\.\/tput$|^\.\.\/$/, /[\\/]blessed[\\/]lib[\\/]/, "unused");
    bundler.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "exports.screen = {};" }));

    bundler.onResolve({ filter: /^ssh2$/ }, () => ({ path: "../dist/ssh2.cjs", external: true }));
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
    plugins: [...common.plugins, lightStart],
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
