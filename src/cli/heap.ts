// V8's settings for each kind of process. Each is here for a figure of docs/performance.md that is 15% worse without it.

const FLAGS = {
  /** V8's defaults suit a server: left alone, it lets a game that holds 10 MB grow to 110. */
  game: [
    "--semi-space-growth-factor=1",
    "--optimize-for-size",
    "--max-inlined-bytecode-size-cumulative=200",
    "--no-parallel-scavenge",
  ],
  /** A full collection holds everyone up, so they are rare; but left alone V8 would let the heap grow fourfold between them. */
  server: ["--heap-growing-percent=180"],
  /** The rules are many small functions, so inlining less saves more compiling than it costs; and a small heap is soon collected. */
  sim: [
    "--max-inlined-bytecode-size-cumulative=400",
    "--no-turbo-loop-peeling",
    "--heap-growing-percent=25",
    "--incremental-marking-hard-trigger=35",
  ],
};

/** That of Node 24. A later one might not know a flag, and would say so over the game. */
const NEWEST_V8_TRIED = 13;

export async function tuneFor(kind: keyof typeof FLAGS): Promise<void> {
  if (parseInt(process.versions.v8) <= NEWEST_V8_TRIED)
    (await import("node:v8")).setFlagsFromString(FLAGS[kind].join(" "));
}
