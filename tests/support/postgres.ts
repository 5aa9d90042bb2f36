// A real PostgreSQL for tests and benchmarks, on a free loopback port, in a folder that goes when it stops.

import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { randomBytes, randomInt } from "node:crypto";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import pg from "pg";

const FETCHED = fileURLToPath(new URL("../../.cache/postgresql", import.meta.url));
/** PostgreSQL refuses to run as root. */
const USER = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : {};
/** Below those that the system hands out, so that nothing takes the port during a restart. */
const PORTS = [20_000, 32_000] as const;

export const HOW_TO_INSTALL =
  'Install PostgreSQL with "apt-get install postgresql" or "brew install postgresql", or put micromamba on the PATH.';

let found: string | null | undefined;

/** The folder of its programs: an installed one, or else one that micromamba fetches into `.cache`. */
export function findPostgres(): string | null {
  if (found !== undefined) return found;
  const works = (dir: string): boolean =>
    existsSync(join(dir, "initdb")) &&
    spawnSync(join(dir, "postgres"), ["--version"], { ...USER, cwd: tmpdir() }).status === 0;
  const debian = "/usr/lib/postgresql";
  const versions = existsSync(debian) ? readdirSync(debian).sort((a, b) => Number(b) - Number(a)) : [];
  const installed = [
    ...(process.env.PATH ?? "").split(delimiter),
    ...versions.map((each) => join(debian, each, "bin")),
  ];
  const fetched = join(FETCHED, "bin");
  found = installed.find(works);
  if (!found && !existsSync(join(fetched, "initdb")))
    spawnSync("micromamba", [
      "create",
      "-y",
      "-q",
      "-p",
      FETCHED,
      "--override-channels",
      "-c",
      "conda-forge",
      "postgresql",
    ]);
  return (found ??= works(fetched) ? fetched : null);
}

export class Postgres {
  readonly password = `pw${randomBytes(12).toString("hex")}`;
  private readonly dir = mkdtempSync(join(tmpdir(), "colosseum-pg-"));
  private port = 0;
  private child: ChildProcess | null = null;
  private databases = 0;
  private readonly onExit = (): void => {
    this.child?.kill("SIGQUIT");
    rmSync(this.dir, { recursive: true, force: true, maxRetries: 5 });
  };

  /** `settings` are such as "fsync=off". */
  static async start(settings: string[] = []): Promise<Postgres> {
    const bin = findPostgres();
    if (!bin) throw new Error(HOW_TO_INSTALL);
    const postgres = new Postgres(bin, settings);
    await postgres.initialise();
    for (let tries = 1; ; tries++) {
      postgres.port = randomInt(...PORTS);
      try {
        await postgres.resume();
        return postgres;
      } catch (error) {
        if (tries === 5) throw error;
      }
    }
  }

  private constructor(
    readonly bin: string,
    private readonly settings: string[],
  ) {
    process.once("exit", this.onExit);
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  /** Gives its URL. */
  async newDatabase(options = ""): Promise<string> {
    const name = `world_${++this.databases}`;
    await query(this.urlOf("postgres"), `create database ${name} ${options}`);
    return this.urlOf(name);
  }

  /** After a `crash` it must recover from its log. */
  async halt(how: "cleanly" | "crash" = "cleanly"): Promise<void> {
    const { child } = this;
    this.child = null;
    if (child?.kill(how === "crash" ? "SIGQUIT" : "SIGINT")) await once(child, "exit");
  }

  async resume(): Promise<void> {
    if (this.child) return;
    const own = [`port=${this.port}`, "listen_addresses=127.0.0.1", "unix_socket_directories=", "lc_messages=C"];
    const args = ["-D", join(this.dir, "data"), ...[...own, ...this.settings].flatMap((setting) => ["-c", setting])];
    const child = spawn(join(this.bin, "postgres"), args, {
      ...USER,
      cwd: this.dir,
      stdio: ["ignore", "ignore", "pipe"],
    });
    this.child = child;
    let said = "";
    await new Promise<void>((resolve, reject) => {
      child.stderr.setEncoding("utf8").on("data", (text: string) => {
        said = said.slice(-2000) + text;
        if (said.includes("ready to accept connections")) resolve();
      });
      child.once("exit", () => {
        if (this.child === child) this.child = null;
        reject(new Error(`PostgreSQL stopped:\n${said}`));
      });
    });
  }

  async stop(): Promise<void> {
    await this.halt("crash");
    process.off("exit", this.onExit);
    this.onExit();
  }

  private urlOf(name: string): string {
    return `postgres://colosseum:${this.password}@127.0.0.1:${this.port}/${name}`;
  }

  private async initialise(): Promise<void> {
    const { dir } = this;
    writeFileSync(join(dir, "password"), this.password);
    if (USER.uid) for (const path of [dir, join(dir, "password")]) chownSync(path, USER.uid, USER.gid);
    const args = "-D data -U colosseum --pwfile password -A scram-sha-256 -E UTF8 --no-locale --no-sync".split(" ");
    const child = spawn(join(this.bin, "initdb"), args, { ...USER, cwd: dir, stdio: ["ignore", "ignore", "inherit"] });
    if ((await once(child, "exit"))[0] !== 0) throw new Error("initdb failed.");
  }
}

export async function query<T = Record<string, unknown>>(url: string, text: string, values?: unknown[]): Promise<T[]> {
  const client = new pg.Client({ connectionString: url }).on("error", () => {});
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows as T[];
}
