import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

/** For modules that are loaded at once, but needed late or never. Each is worth a few milliseconds of start-up. */
const STAND_INS = [
  {
    module: /^(node:)?child_process$/,
    importer: /\/node_modules\/(commander|blessed)\//,
    contents: 'module.exports = new Proxy({}, { get: (_, name) => require("node:child_process")[name] });',
  },
  {
    module: /^node:module$/,
    importer: /\.ts$/,
    contents: 'export const createRequire = (url) => require("node:module").createRequire(url);',
  },
  {
    module: /^es-hangul$/,
    importer: /\/ui\/frame\/frame\.ts$/,
    contents: 'export const convertHangulToQwerty = (text) => require("es-hangul").convertHangulToQwerty(text);',
  },
  {
    module: /^blessed\/lib\/unicode\.js$/,
    importer: /\.ts$/,
    contents: 'export default { charWidth: (glyph) => require("blessed/lib/unicode.js").charWidth(glyph) };',
  },
  // blessed's terminfo reader, its colour matcher, and its widgets, which it asks only for the width of a tab.
  { module: /^\.\/(tput|colors)$|^\.\.\/$/, importer: /\/blessed\/lib\//, contents: "exports.screen = {};" },
];

const lightStart = {
  name: "light-start",
  setup(bundler) {
    for (const [index, { module, importer, contents }] of STAND_INS.entries()) {
      const namespace = `stand-in-${index}`;
      bundler.onResolve({ filter: module }, (found) =>
        importer.test(found.importer.replaceAll("\\", "/")) ? { path: found.path, namespace } : null,
      );
      bundler.onLoad({ filter: /./, namespace }, () => ({ contents, resolveDir: "." }));
    }
    // A file of messages is parsed when its first message is asked for, so a language not in use costs nothing.
    bundler.onLoad({ filter: /[\\/]data[\\/]text[\\/].*\.json$/ }, ({ path }) => {
      const json = JSON.stringify(JSON.stringify(JSON.parse(readFileSync(path, "utf8"))));
      return {
        contents: `let all; export default new Proxy({}, { get: (_, key) => (all ??= JSON.parse(${json}))[key] });`,
      };
    });
    bundler.onResolve({ filter: /^ssh2$/ }, () => ({ path: "../dist/ssh2.cjs", external: true }));
  },
};

/** Without `import()`, esbuild lays the modules out flat and drops what they do not use. The launcher knows what is left. */
const gameAlone = {
  name: "game-alone",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ path, kind }) =>
      kind === "dynamic-import" ? { path, external: true } : null,
    );
  },
};

/** The command line as one file. A module behind `import()` is in it too, but runs only when asked for. */
export const buildProgram = (common) => buildBundle("dist/main.cjs", common);

export const buildGame = (common) =>
  buildBundle("dist/game.cjs", { ...common, plugins: [gameAlone, ...common.plugins] });

async function buildBundle(outfile, common) {
  const result = await build({
    ...common,
    entryPoints: ["src/cli/main.ts"],
    outfile,
    format: "cjs",
    write: false,
    // Every byte is read at launch. Names stay, for the sake of crash reports.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 200,
    plugins: [...common.plugins, lightStart],
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "bundleUrl" },
    // One function, ready to call: for the launcher to wrap it would mean copying it all.
    footer: { js: "})" },
    banner: {
      js: '(function (require, __filename, __dirname) { "use strict"; const bundleUrl = require("node:url").pathToFileURL(__filename).href;',
    },
  });
  writeFileSync(outfile, escapeWide(result.outputFiles[0].text));
  return result;
}

/** The launcher reads one byte to a character, and esbuild leaves wide characters in regular expressions. */
function escapeWide(source) {
  return source.replace(/[\u0080-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
