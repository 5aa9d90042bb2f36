import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { lazy } from "../../lib/index.js";
import { folderStore } from "../../node/index.js";
import type { Format, Store } from "../../session/index.js";
import type { Credential } from "../transport/index.js";
import type { Documents } from "./documents.js";
import { foldName, type NameFlaw, spellingFlaw } from "./names.js";

export interface AccountKey extends Credential {
  addedAt: string;
}

export interface AccountRecord {
  name: string;
  keys: AccountKey[];
  /** The scored try at each of the latest daily seeds. */
  dailies: { seed: string; run: string }[];
  /** The last session was cut off inside the run, so the next one opens there. */
  playing: boolean;
}

export interface Account extends Readonly<AccountRecord> {
  readonly id: string;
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
    }),
  ),
};

const FILE = "account.json";

const ID = /^[0-9a-f]{16}$/;

/** Each account is a save folder with one more file in it. Its id is ours, so nothing from a client names a path. */
export class Accounts {
  private readonly all = new Map<string, Account>();
  private readonly byFingerprint = new Map<string, Account>();
  private readonly byName = new Map<string, Account>();

  constructor(
    private readonly dir: string,
    private readonly documents: Documents,
  ) {}

  async load(): Promise<void> {
    mkdirSync(this.dir, { recursive: true });
    for (const id of readdirSync(this.dir).filter((name) => ID.test(name))) {
      const record = await this.documents.load(this.storeOf(id), FILE, ACCOUNT_FORMAT);
      if (record) this.enrol({ ...record, id });
    }
  }
  get size(): number {
    return this.all.size;
  }

  withId(id: string): Account | null {
    return this.all.get(id) ?? null;
  }

  withKey(key: Credential | null): Account | null {
    return (key && this.byFingerprint.get(key.fingerprint)) ?? null;
  }

  storeOf(id: string): Store {
    return folderStore(join(this.dir, id), { unguarded: true });
  }

  nameFlaw(name: string, owner: Account | null): NameFlaw | null {
    const holder = this.byName.get(foldName(name)) ?? owner;
    return spellingFlaw(name) ?? (holder === owner ? null : "taken");
  }

  create(name: string, key: Credential): Account {
    const account: Account = { id: randomBytes(8).toString("hex"), name, keys: [], dailies: [], playing: false };

    this.addKey(account, key);
    return account;
  }

  addKey(account: Account, key: Credential): void {
    this.change(account, { keys: [...account.keys, { ...key, addedAt: new Date().toISOString() }] });
  }

  removeKey(account: Account, { fingerprint }: Credential): void {
    this.change(account, { keys: account.keys.filter((key) => key.fingerprint !== fingerprint) });
  }

  change(account: Account, change: Partial<AccountRecord>): void {
    for (const { fingerprint } of account.keys) this.byFingerprint.delete(fingerprint);
    this.byName.delete(foldName(account.name));
    this.enrol(Object.assign(account, change));
    const { name, keys, dailies, playing } = account;
    this.documents.keep(this.storeOf(account.id), FILE, ACCOUNT_FORMAT, { name, keys, dailies, playing });
  }

  private enrol(account: Account): void {
    this.all.set(account.id, account);
    this.byName.set(foldName(account.name), account);
    for (const { fingerprint } of account.keys) this.byFingerprint.set(fingerprint, account);
  }
}
