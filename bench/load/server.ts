import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { must } from "../../src/lib/index.js";

const BIN = fileURLToPath(new URL("../../bin/colosseum.js", import.meta.url));
const PROBE = fileURLToPath(new URL("probe.cjs", import.meta.url));

export interface Usage {
  /** Of all its threads. */
  cpuMs: number;
  rss: number;
  /** The heap in use, and the buffers outside it. */
  live: number;
  /** The part of `live` that V8 counts as compiled code and bytecode; 0 unless asked with "collect". */
  code: number;
}

export interface Arena {
  port: number;
  httpPort?: number;
  /** With "collect", after a full garbage collection. */
  usage(when?: "now" | "collect"): Promise<Usage>;
  /** Waits until every connection has closed, and so saved its run. */
  emptied(): Promise<void>;
  /** Throws if the server logged a fault. */
  stop(): Promise<void>;
}

/** Keeps this process off core 0, which is the server's. Says whether the system allows that. */
export function reserveCore(cores: number): boolean {
  return cores > 1 && spawnSync("taskset", ["-apc", `1-${cores - 1}`, String(process.pid)]).status === 0;
}

/** How long a virtual machine's host has kept core 0 waiting, in all. Only Linux tells. */
export function stolenMs(): number {
  const line = process.platform === "linux" ? /^cpu0 (.*)/m.exec(readFileSync("/proc/stat", "latin1")) : null;
  return Number(line?.[1]?.split(" ")[7] ?? 0) * 10;
}

/** The built server on loopback, with every limit at its default but those on connections. */
export async function startArena(
  saves: string,
  pinned: boolean,
  nodeFlags: string[],
  flags: string[] = [],
): Promise<Arena> {
  const log = join(saves, "log");
  const node = [process.execPath, "--expose-gc", "--require", PROBE, ...nodeFlags];
  const room = ["--max-connections", "10000", "--max-per-address", "10000"];
  const serve = [BIN, "serve", "--json", "--host", "127.0.0.1", "--port", "0", "--save-dir", saves, ...room, ...flags];
  const [file = "", ...args] = [...(pinned ? ["taskset", "-c", "0"] : []), ...node, ...serve];
  const child = spawn(file, args, { stdio: ["ignore", "pipe", openSync(log, "w"), "ipc"] });
  const exited = once(child, "exit");
  const died = exited.then(() =>
    Promise.reject(new Error(`The server stopped:\n${readFileSync(log, "utf8").slice(-2000)}`)),
  );
  const [line] = await Promise.race([once(must(child.stdout), "data"), died]);
  return {
    ...(JSON.parse(String(line)) as Pick<Arena, "port" | "httpPort">),
    async usage(when = "now") {
      child.send(when);
      return (await Promise.race([once(child, "message"), died]))[0] as Usage;
    },
    async emptied() {
      const count = (event: string): number => readFileSync(log, "utf8").split(`"event":"${event}"`).length;
      while (count("close") < count("connect")) await Promise.race([sleep(100), died]);
    },
    async stop() {
      child.kill("SIGTERM");
      await exited;
      const fault = /.*"event":"fault".*/.exec(readFileSync(log, "utf8"));
      if (fault) throw new Error(fault[0]);
    },
  };
}
