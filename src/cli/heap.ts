import { readdirSync } from "node:fs";

/**
 * V8's defaults suit a server: left alone, it lets a game that holds 10 MB grow to 110. These keep the young
 * generation at its first size, collect the old one sooner and shrink the compiler's scratch space. A key is no slower.
 */
const FLAGS = [
  "--semi-space-growth-factor=1",
  "--optimize-for-size",
  "--max-inlined-bytecode-size-cumulative=200",
  "--no-parallel-scavenge",
];
/** That of Node 24. A later one might not know a flag, and would say so over the game. */
const NEWEST_V8_TRIED = 13;
/** After the first screen, which should not wait for one more module. */
const DELAY_MS = 300;

export function keepHeapSmall(): void {
  setTimeout(() => setFlags(FLAGS), DELAY_MS).unref();
}

/** The rules are many small functions and short loops: copying fewer of them about saves more compiling than it costs. */
const LESS_COMPILING = ["--max-inlined-bytecode-size-cumulative=400", "--no-turbo-loop-peeling"];

/** A full collection holds everyone up, so they are rare; but left alone V8 would let the heap grow fourfold between them. */
const SERVER_FLAGS = [...LESS_COMPILING, "--heap-growing-percent=180"];

/** Four threads at this niceness get about a fifth of a busy core between them. */
const HELPER_NICENESS = 12;

export async function tuneForServer(): Promise<void> {
  const { availableParallelism, getPriority, setPriority } = await import("node:os");
  if (availableParallelism() > 1) return setFlags(SERVER_FLAGS);
  await setFlags([...SERVER_FLAGS, "--no-parallel-scavenge"]);
  // On one core, V8's four helper threads would leave the players a fifth of it for as long as they mark the heap.
  // They cannot be switched off once Node has started, but Linux lets each thread have a priority of its own.
  try {
    const niceness = Math.min(19, getPriority() + HELPER_NICENESS);
    for (const thread of readdirSync("/proc/self/task").map(Number))
      if (thread !== process.pid) setPriority(thread, niceness);
  } catch {
    // Elsewhere, or in a sandbox, the server is only less smooth.
  }
}

/** Left alone, V8 sometimes lets a sim that holds 14 MB grow to 300. A heap so small is collected in 10 ms, so it can be done early. */
export function tuneForSim(): Promise<void> {
  return setFlags([...LESS_COMPILING, "--heap-growing-percent=25", "--incremental-marking-hard-trigger=35"]);
}

async function setFlags(flags: string[]): Promise<void> {
  if (parseInt(process.versions.v8) <= NEWEST_V8_TRIED) (await import("node:v8")).setFlagsFromString(flags.join(" "));
}
