const { existsSync, readFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const dist = join(__dirname, "..", "dist");
const bundle = join(dist, "main.cjs");
const codeCache = join(dist, "main.cache");

/** The build leaves V8's bytecode beside the bundle. Another version of V8 turns it down and compiles afresh. */
function compile(cachedData) {
  return new Script(readFileSync(bundle, "latin1"), { filename: bundle, cachedData });
}

function launch() {
  if (!existsSync(bundle)) {
    console.error('The game is not built yet. Run "npm ci" in its folder.');
    process.exit(1);
  }
  const script = compile(existsSync(codeCache) ? readFileSync(codeCache) : undefined);
  script.runInThisContext()(require, bundle, dist);
  return script;
}

module.exports = { codeCache, compile, launch };
