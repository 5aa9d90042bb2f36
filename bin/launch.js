const { existsSync, readFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const dist = join(__dirname, "..", "dist");

/** The words that may ask for more than the game on its screen. */
const BEYOND_THE_GAME = [
  "script",
  "replay",
  "scores",
  "sim",
  "battle",
  "map",
  "monster",
  "data",
  "serve",
  "--screen-reader",
];

/** `main` is the whole program. `game` is the same without its commands and its line mode, and so starts sooner. */
function bundleFor(args, env) {
  return env.TERM === "dumb" || args.some((arg) => BEYOND_THE_GAME.includes(arg)) ? "main" : "game";
}

/** The build leaves V8's bytecode beside each bundle. Another version of V8 turns it down and compiles afresh. */
function compile(name) {
  const [filename, cache] = [join(dist, `${name}.cjs`), join(dist, `${name}.cache`)];
  if (!existsSync(filename)) {
    console.error('The game is not built yet. Run "npm ci" in its folder.');
    process.exit(1);
  }
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  return { script: new Script(readFileSync(filename, "latin1"), { filename, cachedData }), filename, cache };
}

function launch() {
  const bundle = compile(bundleFor(process.argv.slice(2), process.env));
  bundle.script.runInThisContext()(require, bundle.filename, dist);
  return bundle;
}

module.exports = { bundleFor, compile, launch };
