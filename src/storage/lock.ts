import {
  mkdirSync,
  readFileSync,
  readdirSync,
  readlinkSync,
  rmSync,
  statSync,
  unlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { hash32 } from "../lib/index.js";
import { errorCode, ifPresent, pause, randomHex } from "./system.js";

/** How long a claim is honoured after its last save, when there is no telling whether its process lives. */
export const UNSURE_CLAIM_MS = 30_000;
const TRIES = 3;

/** lock-PID-MACHINE-BIRTH-TOKEN, or the same for a half-written file. */
const MARK = /^(lock|scratch)-(\d+)-(\w+)-(\w+)-\w+$/;

/**
 * Each game puts down an empty file named after its process, and then looks for others. Of two that race, at least
 * one sees the other and steps back; and since no name is used twice, clearing away a dead game's is always safe.
 */
export class FolderLock {
  #claim: string | null = null;

  constructor(private readonly dir: string) {}

  take(triesLeft = TRIES): string | null {
    const name = `lock-${mark()}`;
    this.release();
    mkdirSync(this.dir, { recursive: true });
    writeFileSync(join(this.dir, name), "");
    this.#claim = join(this.dir, name);
    const [rival] = readdirSync(this.dir).flatMap((other) => (other === name ? [] : this.#rivalBehind(other)));
    if (rival === undefined) return null;
    this.release();
    if (triesLeft === 1 || rival === process.pid) return String(rival);
    // It may have been stepping back too, or writing just one file.
    pause(5 + Math.random() * 20);
    return this.take(triesLeft - 1);
  }

  renew(): boolean {
    const [claim, now] = [this.#claim, Date.now() / 1000];
    return claim !== null && ifPresent(() => utimesSync(claim, now, now)) !== null;
  }

  release(): void {
    try {
      if (this.#claim) unlinkSync(this.#claim);
    } catch {
      // A claim that cannot be removed dies with this process.
    }
    this.#claim = null;
  }

  /** The process whose live claim this file is. What a dead one left is cleared away. */
  #rivalBehind(name: string): number[] {
    const [, kind, pid, machine, birth] = MARK.exec(name) ?? [];
    if (kind === undefined) return [];
    const path = join(this.dir, name);
    const alive = machine === thisMachine() ? isAlive(Number(pid), birth) : undefined;
    const idleFor = (): number => Math.abs(Date.now() - (ifPresent(() => statSync(path).mtimeMs) ?? 0));
    if (alive ?? idleFor() < UNSURE_CLAIM_MS) return kind === "lock" ? [Number(pid)] : [];
    rmSync(path, { force: true });
    return [];
  }
}

export function scratchName(): string {
  return `scratch-${mark()}`;
}

/** Containers on one host may share its name, but not its process ids. */
function thisMachine(): string {
  return hash32(hostname() + (linuxOnly(() => readlinkSync("/proc/self/ns/pid")) ?? "")).toString(16);
}

let thisProcess: string | undefined;

function mark(): string {
  thisProcess ??= `${process.pid}-${thisMachine()}-${birthOf(process.pid) ?? "unknown"}`;
  return `${thisProcess}-${randomHex(8)}`;
}

/** Undefined where the id is in use but may have passed to another process. */
function isAlive(pid: number, birth: string | undefined): boolean | undefined {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) !== "EPERM") return false;
  }
  const actual = birthOf(pid);
  return actual === undefined ? undefined : actual === birth;
}

/** When the process started, in ticks since boot; "dead" for one that only waits to be reaped. */
function birthOf(pid: number): string | undefined {
  const stat = linuxOnly(() => readFileSync(`/proc/${pid}/stat`, "latin1"));
  const fields = stat?.slice(stat.lastIndexOf(")") + 2).split(" ");
  return fields?.[0] === "Z" ? "dead" : fields?.[19];
}

function linuxOnly(read: () => string): string | undefined {
  try {
    return process.platform === "linux" ? read() : undefined;
  } catch {
    return undefined;
  }
}
