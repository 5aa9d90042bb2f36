// Loaded into the server with --require: answers the benchmark's questions about the process.
process.on("message", (question) => {
  if (question === "collect") globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  process.send({ cpuMs: (user + system) / 1000, rss, live: heapUsed + external });
});
// A benchmark that is killed leaves no server behind.
process.on("disconnect", () => process.kill(process.pid, "SIGTERM"));
process.channel.unref();
