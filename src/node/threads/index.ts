// Apart from the rest of `node`, so that a launch does not load threads.
import { join } from "node:path";
import { Worker, type WorkerOptions } from "node:worker_threads";
import { packageRoot } from "../root.js";

/** Starts `dist/BUILT`, or when the game runs from its source, `src/SOURCE`. */
export function startThread(built: string, source: string, options: WorkerOptions = {}): Worker {
  if (!import.meta.url.endsWith(".ts")) return new Worker(join(packageRoot(), "dist", built), options);
  // A thread does not inherit its parent's TypeScript loader.
  const file = JSON.stringify(join(packageRoot(), "src", source));
  const start = `const load = require("node:module").createRequire(${file}); load("tsx/cjs"); load(${file});`;
  return new Worker(start, { ...options, eval: true, execArgv: [] });
}
