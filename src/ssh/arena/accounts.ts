import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { must } from "../../lib/index.js";
import { Document, folderStore, type Format, shape, type Store } from "../../storage/index.js";
import type { Log } from "../log.js";
import type { PublicKey } from "../wire/index.js";
import { flush, keep, load } from "./keep.js";
import { foldName, type NameFlaw, spellingFlaw } from "./names.js";

export interface AccountKey extends PublicKey {
  addedAt: string;
}

export interface AccountRecord {
  name: string;
  keys: AccountKey[];
  /** The scored try at each of the latest daily seeds. */
  dailies: { seed: string; run: string }[];
  /** The last visit was cut off inside the run, so the next one opens there. */
  playing: boolean;
}

export interface Account extends Readonly<AccountRecord> {
  readonly id: string;
}

const { flag, listOf, object, text } = shape;

export const ACCOUNT_FORMAT: Format<AccountRecord> = {
  name: "colosseum-account",
  migrations: [],
  shape: object<AccountRecord>({
    name: text,
    keys: listOf(object<AccountKey>({ fingerprint: text, type: text, addedAt: text })),
    dailies: listOf(object({ seed: text, run: text })),
    playing: flag,
  }),
};

const ID = /^[0-9a-f]{16}$/;

/** Each account is a save folder with one more file in it. Its id is ours, so nothing from a client names a path. */
export class Accounts {
  private readonly all = new Map<string, { account: Account; document: Document<AccountRecord> }>();
  private readonly byFingerprint = new Map<string, Account>();
  private readonly byName = new Map<string, Account>();

  constructor(
    private readonly dir: string,
    private readonly log: Log,
  ) {
    mkdirSync(dir, { recursive: true });
    for (const id of readdirSync(dir).filter((name) => ID.test(name))) {
      const document = this.documentOf(id);
      const record = load(document, log);
      if (record) this.enrol({ ...record, id }, document);
    }
  }

  get size(): number {
    return this.all.size;
  }

  withId(id: string): Account | null {
    return this.all.get(id)?.account ?? null;
  }

  withKey(key: PublicKey | null): Account | null {
    return (key && this.byFingerprint.get(key.fingerprint)) ?? null;
  }

  storeOf(id: string): Store {
    return folderStore(join(this.dir, id));
  }

  nameFlaw(name: string, owner: Account | null): NameFlaw | null {
    const holder = this.byName.get(foldName(name)) ?? owner;
    return spellingFlaw(name) ?? (holder === owner ? null : "taken");
  }

  create(name: string, key: PublicKey): Account {
    const account: Account = { id: randomBytes(8).toString("hex"), name, keys: [], dailies: [], playing: false };
    this.enrol(account, this.documentOf(account.id));
    this.addKey(account, key);
    return account;
  }

  addKey(account: Account, key: PublicKey): void {
    this.change(account, { keys: [...account.keys, { ...key, addedAt: new Date().toISOString() }] });
  }

  removeKey(account: Account, { fingerprint }: PublicKey): void {
    this.change(account, { keys: account.keys.filter((key) => key.fingerprint !== fingerprint) });
  }

  change(account: Account, change: Partial<AccountRecord>): void {
    const { document } = must(this.all.get(account.id));
    for (const { fingerprint } of account.keys) this.byFingerprint.delete(fingerprint);
    this.byName.delete(foldName(account.name));
    this.enrol(Object.assign(account, change), document);
    const { name, keys, dailies, playing } = account;
    keep(document, { name, keys, dailies, playing }, this.log);
  }

  /** Tries again whatever could not be written. */
  flush(): void {
    for (const { document } of this.all.values()) flush(document, this.log);
  }

  private documentOf(id: string): Document<AccountRecord> {
    return new Document(this.storeOf(id), "account.json", ACCOUNT_FORMAT);
  }

  private enrol(account: Account, document: Document<AccountRecord>): void {
    this.all.set(account.id, { account, document });
    this.byName.set(foldName(account.name), account);
    for (const { fingerprint } of account.keys) this.byFingerprint.set(fingerprint, account);
  }
}
