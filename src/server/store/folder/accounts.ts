import { existsSync, readdirSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod/mini";
import { lazy } from "../../../lib/index.js";
import { folderStore } from "../../../node/index.js";
import type { Format, Store } from "../../../session/index.js";
import type { AccountKey, Ban, Progress } from "../model.js";
import { foldName, isId } from "../records.js";
import type { Documents } from "./documents.js";

/** 1.0.0 wrote none of the optional fields. */
export interface AccountRecord extends Progress {
  name: string;
  keys: AccountKey[];
  ban?: Ban;
  code?: { hash: string; expires: string };
  /** Ids of runs. */
  shared?: string[];
}

export const ACCOUNT_FORMAT: Format<AccountRecord> = {
  name: "colosseum-account",
  migrations: [],
  schema: lazy(() =>
    z.object({
      name: z.string(),
      keys: z.array(z.object({ fingerprint: z.string(), type: z.string(), addedAt: z.string() })),
      dailies: z.array(z.object({ seed: z.string(), run: z.string() })),
      playing: z.boolean(),
      ban: z.optional(z.object({ reason: z.string(), at: z.string() })),
      code: z.optional(z.object({ hash: z.string(), expires: z.string() })),
      shared: z.optional(z.array(z.string())),
    }),
  ),
};

export const ACCOUNT_FILE = "account.json";

/** Each account is a save folder with one more file in it. Its id is ours, so nothing from a client names a path. */
export class Accounts {
  readonly records = new Map<string, Readonly<AccountRecord>>();
  /** Ids, by each of the `handlesOf` their records. */
  private readonly index = new Map<string, string>();

  constructor(
    private readonly dir: string,
    private readonly documents: Documents,
  ) {}

  async load(): Promise<void> {
    for (const id of existsSync(this.dir) ? readdirSync(this.dir).filter(isId) : []) {
      const record = await this.documents.load(this.storeOf(id), ACCOUNT_FILE, ACCOUNT_FORMAT);
      if (record) this.enrol(id, record);
    }
  }

  idBy(kind: "name" | "key" | "code" | "run", value: string): string | null {
    return this.index.get(`${kind} ${kind === "name" ? foldName(value) : value}`) ?? null;
  }

  storeOf(id: string): Store {
    if (!isId(id)) throw new RangeError(`No account's id: ${id}`);
    return folderStore(join(this.dir, id), { unguarded: true });
  }

  set(id: string, record: AccountRecord): void {
    this.forget(id);
    this.enrol(id, record);
    this.documents.keep(this.storeOf(id), ACCOUNT_FILE, ACCOUNT_FORMAT, record);
  }

  /** Does nothing if the account is gone. */
  change(id: string, change: (record: AccountRecord) => Partial<AccountRecord>): void {
    const record = this.records.get(id);
    if (record) this.set(id, { ...record, ...change(record) });
  }

  /** `settled` is when the last write to its files has been made. */
  remove(id: string, settled: Promise<unknown>): void {
    if (!this.records.has(id)) return;
    this.forget(id);
    this.documents.writes.push(async () => {
      await settled;
      await rm(join(this.dir, id), { recursive: true, force: true });
    });
  }

  private enrol(id: string, record: AccountRecord): void {
    this.records.set(id, record);
    for (const handle of handlesOf(record)) this.index.set(handle, id);
  }

  private forget(id: string): void {
    const record = this.records.get(id);
    for (const handle of record ? handlesOf(record) : []) if (this.index.get(handle) === id) this.index.delete(handle);
    this.records.delete(id);
  }
}

function handlesOf({ name, keys, code, shared = [] }: AccountRecord): string[] {
  return [
    `name ${foldName(name)}`,
    ...keys.map(({ fingerprint }) => `key ${fingerprint}`),
    ...(code ? [`code ${code.hash}`] : []),
    ...shared.map((run) => `run ${run}`),
  ];
}
