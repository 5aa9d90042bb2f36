import {
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  unlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { errorCode, hash32 } from "../lib/index.js";
import { randomHex } from "../session/index.js";
import { ifPresent } from "./system.js";

/** How long a claim is honoured after its last renewal, when there is no telling whether its process lives. */
const UNSURE_CLAIM_MS = 30_000;
const RENEW_MS = 5000;
const TRIES = 3;

/** lock-PID-MACHINE-BIRTH-TOKEN */
const MARK = /^lock-(\d+)-(\w+)-(\w+)-\w+$/;

/**
 * Each game puts down an empty file named after its process, and then looks for others. Of two that race, at least
 * one sees the other and steps back; and since no name is used twice, clearing away a dead game's is always safe.
 * A lock library goes by age alone, so a game that was killed would shut its player out; this one asks after the process.
 */
export class FolderLock {
  #claim: string | null = null;
  #renewedAt = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(private readonly dir: string) {}

  /** Null once it is taken, or else the process that has it. */
  async take(triesLeft = TRIES): Promise<string | null> {
    const name = `lock-${mark()}`;
    this.release();
    mkdirSync(this.dir, { recursive: true });
    writeFileSync(join(this.dir, name), "");
    this.#claim = join(this.dir, name);
    const [rival] = readdirSync(this.dir).flatMap((other) => (other === name ? [] : this.#rivalBehind(other)));
    if (rival === undefined) {
      this.#renewedAt = Date.now();
      this.#timer = setInterval(() => this.#renew(), RENEW_MS).unref();
      return null;
    }
    this.release();
    if (triesLeft === 1) return String(rival);
    // It may have been stepping back too, or writing just one file.
    await new Promise((resolve) => setTimeout(resolve, 5 + Math.random() * 20));
    return this.take(triesLeft - 1);
  }

  /** A process that was stopped for long may have lost it. */
  get isHeld(): boolean {
    if (Date.now() - this.#renewedAt > RENEW_MS) this.#renew();
    return this.#claim !== null;
  }

  #renew(): void {
    try {
      if (this.#claim) utimesSync(this.#claim, new Date(), new Date());
      this.#renewedAt = Date.now();
    } catch {
      this.release();
    }
  }

  release(): void {
    clearInterval(this.#timer);
    try {
      if (this.#claim) unlinkSync(this.#claim);
    } catch {
      // A claim that cannot be removed dies with this process.
    }
    this.#claim = null;
  }

  /** The process whose live claim this file is. What a dead one left is cleared away. */
  #rivalBehind(name: string): number[] {
    const [, pid, machine, birth] = MARK.exec(name) ?? [];
    if (pid === undefined) return [];
    const path = join(this.dir, name);
    const alive = machine === thisMachine() ? isAlive(Number(pid), birth) : undefined;
    const idleFor = (): number => Math.abs(Date.now() - (ifPresent(() => statSync(path).mtimeMs) ?? 0));
    if (alive ?? idleFor() < UNSURE_CLAIM_MS) return [Number(pid)];
    rmSync(path, { force: true });
    return [];
  }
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
