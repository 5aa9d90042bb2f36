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

export function tuneForServer(): Promise<void> {
  return setFlags(LESS_COMPILING);
}

/** Left alone, V8 sometimes lets a sim that holds 14 MB grow to 300. */
export function tuneForSim(): Promise<void> {
  return setFlags([...LESS_COMPILING, "--heap-growing-percent=60"]);
}

async function setFlags(flags: string[]): Promise<void> {
  if (parseInt(process.versions.v8) <= NEWEST_V8_TRIED) (await import("node:v8")).setFlagsFromString(flags.join(" "));
}
