// Loaded into the server with --require: answers the benchmark's questions about the process.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- --require takes CommonJS.
const { getHeapCodeStatistics } = require("node:v8");

process.on("message", (question) => {
  if (question === "collect") globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  // Counting code walks the heap, which would be charged to the keys if it were done for every question.
  const sizes = question === "collect" ? getHeapCodeStatistics() : null;
  const code = sizes ? sizes.code_and_metadata_size + sizes.bytecode_and_metadata_size : 0;
  process.send({ cpuMs: (user + system) / 1000, rss, live: heapUsed + external, code });
});
// A benchmark that is killed leaves no server behind.
process.on("disconnect", () => process.kill(process.pid, "SIGTERM"));
process.channel.unref();
