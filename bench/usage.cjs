// Loaded with --require: the process reports on descriptor 3, as it exits, what all its threads have used.
if (process.getBuiltinModule("node:worker_threads").isMainThread) {
  process.on("exit", () => process.getBuiltinModule("node:fs").writeSync(3, JSON.stringify(process.resourceUsage())));
}
