// Runs the bundle with V8's bytecode for it, which saves a quarter of a launch.
const { existsSync, readFileSync, renameSync, statSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { Script } = require("node:vm");

const dist = join(__dirname, "..", "dist");
/** By then the first screen has been drawn, and the game has not yet changed V8's flags, which bytecode depends on. */
const KEEP_AFTER_MS = 300;

/** V8 accepts the bytecode of other releases of Node, and crashes on it. So each Node has a file of its own. */
function cacheFile({ version, platform, arch, execPath } = process) {
  return join(dist, `main-${version}-${platform}-${arch}-${statSync(execPath).size}.cache`);
}

function compile() {
  const [filename, cache] = [join(dist, "main.cjs"), cacheFile()];
  if (!existsSync(filename)) {
    console.error('The game is not built yet. Run "npm ci" in its folder.');
    process.exit(1);
  }
  const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
  const script = new Script(readFileSync(filename, "latin1"), { filename, cachedData });
  const keep = () => {
    try {
      writeFileSync(`${cache}.${process.pid}`, script.createCachedData(), { flush: true });
      renameSync(`${cache}.${process.pid}`, cache);
    } catch {
      // An installation that cannot be written to only starts more slowly.
    }
  };
  return { script, filename, keep, isCached: script.cachedDataRejected === false };
}

function launch() {
  const bundle = compile();
  if (!bundle.isCached && process.stdout.isTTY) setTimeout(bundle.keep, KEEP_AFTER_MS).unref();
  bundle.script.runInThisContext()(require, bundle.filename, dist);
  return bundle;
}

module.exports = { cacheFile, compile, launch };
