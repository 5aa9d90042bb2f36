import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { must, sum } from "../../src/lib/index.js";

export const BIN = fileURLToPath(new URL("../../bin/colosseum.js", import.meta.url));

export interface ServerProcess {
  child: ChildProcess;
  port: number;
  /** The lines of its log that tell of a bug. */
  faults: string[];
  /** Settles once it has gone. */
  stop(signal: NodeJS.Signals): Promise<void>;
}

/** The built server on loopback, with every limit at its default but those on connections. */
export async function serveOn(url: string, ...flags: string[]): Promise<ServerProcess> {
  const room = ["--max-connections", "10000", "--max-per-address", "10000"];
  const child = spawn(
    process.execPath,
    [BIN, "serve", "--json", "--host", "127.0.0.1", "--port", "0", ...room, ...flags],
    {
      env: { PATH: process.env.PATH, COLOSSEUM_DATABASE_URL: url },
      stdio: ["ignore", "pipe", "pipe"],
    },
  );
  const kill = (): void => void child.kill("SIGKILL");
  process.setMaxListeners(0).once("exit", kill);
  const exited = once(child, "close").then(() => void process.off("exit", kill));
  const faults: string[] = [];
  let last = "";
  createInterface(must(child.stderr)).on("line", (line) => {
    if (/"event":"(fault|crash-report)"/.test((last = line))) faults.push(line);
  });
  const [line] = await Promise.race([once(must(child.stdout), "data"), exited.then(() => [null])]);
  if (!line) throw new Error(`The server did not start: ${last}`);
  const { port } = JSON.parse(String(line)) as { port: number };
  return { child, port, faults, stop: (signal) => (child.kill(signal), exited) };
}

/** Of a process with all its threads and its children, living and dead. Only Linux tells. */
export function cpuMsOf(pid: number): number {
  const ticksOf = (each: string): number => {
    try {
      const stat = readFileSync(`/proc/${each}/stat`, "latin1");
      const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
      return each === String(pid) || fields[1] === String(pid) ? sum(fields.slice(11, 15), Number) : 0;
    } catch {
      // It has just ended, and is counted with its parent.
      return 0;
    }
  };
  return (
    10 *
    sum(
      readdirSync("/proc").filter((name) => /^\d+$/.test(name)),
      ticksOf,
    )
  );
}
