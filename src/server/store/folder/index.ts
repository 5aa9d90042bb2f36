import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { ParsedKey } from "ssh2";
import { must, reasonOf } from "../../../lib/index.js";
import { folderStore } from "../../../node/index.js";
import { SaveError, type Score, type Store } from "../../../session/index.js";
import { ServeError } from "../../errors.js";
import type { Log } from "../../log.js";
import { loadHostKey } from "../../ssh/index.js";
import type { Credential } from "../../transport/index.js";
import type * as model from "../model.js";
import { DAY_MS, TABLE_ROWS } from "../model.js";
import { addedNow, newId, secretOf } from "../records.js";
import { Accounts } from "./accounts.js";
import { Documents } from "./documents.js";
import { Scoreboard } from "./scoreboard.js";

/** Names, keys and scores are held in memory, so a folder has room for one process. Throws `ServeError`. */
export async function openFolder(dir: string, log: Log): Promise<model.WorldStore> {
  const store = new FolderWorldStore(dir, log);
  let rival: string | null;
  try {
    mkdirSync(join(dir, "accounts"), { recursive: true, mode: 0o700 });
    rival = await store.folder.lock();
  } catch (error) {
    throw new ServeError("folder", dir, reasonOf(error));
  }
  if (rival !== null) throw new ServeError("busy", dir, rival);
  try {
    await store.load();
    return store;
  } catch (error) {
    await store.close();
    throw error;
  }
}

class FolderWorldStore implements model.WorldStore {
  readonly process = newId();
  readonly label: string;
  /** Holds the lock. */
  readonly folder: Store;
  readonly files: Store;
  private readonly documents: Documents;
  private readonly accounts: Accounts;
  private readonly scoreboard: Scoreboard;
  /** By account, the latest claim, and when every write that was let through has been made. */
  private readonly writers = new Map<string, { epoch: number; settled: Promise<unknown> }>();
  /** Of the last day, oldest first. */
  private signUps: { origin: string; at: number }[] = [];
  private online: model.OnlinePlayer[] = [];
  private listener: (message: model.Message) => void = () => {};

  constructor(
    private readonly dir: string,
    log: Log,
  ) {
    this.label = dir;
    this.folder = folderStore(dir);
    this.files = folderStore(dir);
    this.documents = new Documents(log);
    this.accounts = new Accounts(join(dir, "accounts"), this.documents);
    this.scoreboard = new Scoreboard(this.files, this.documents);
  }

  async load(): Promise<void> {
    await this.accounts.load();
    await this.scoreboard.load();
    await this.files.write([{ type: "remove", name: "crashes.list" }]);
  }

  async hostKey(): Promise<ParsedKey> {
    return loadHostKey(join(this.dir, "host_key"));
  }

  async secret(): Promise<Buffer> {
    return secretOf(await this.hostKey());
  }

  async account(by: Parameters<model.WorldStore["account"]>[0]): Promise<model.Account | null> {
    if ("id" in by) return this.accountWith(by.id);
    return this.accountWith(
      "name" in by ? this.accounts.idBy("name", by.name) : this.accounts.idBy("key", by.fingerprint),
    );
  }

  async create({ name, key, origin, most }: model.NewAccount): Promise<model.Account | model.CreateFlaw> {
    const { accounts } = this;
    this.signUps = this.signUps.filter(({ at }) => at > Date.now() - DAY_MS);
    if (accounts.records.size >= most.inAll) return "accounts-full";
    if (this.signUps.filter((each) => each.origin === origin).length >= most.fromOriginInADay) return "address-full";
    if (accounts.idBy("key", key.fingerprint)) return "has-account";
    if (accounts.idBy("name", name)) return "taken";
    const id = newId();
    this.signUps.push({ origin, at: Date.now() });
    accounts.set(id, { name, keys: [addedNow(key)], dailies: [], playing: false });
    const account = must(this.accountWith(id));
    await this.documents.stored();
    return account;
  }

  async rename(id: string, name: string): Promise<boolean> {
    if ((this.accounts.idBy("name", name) ?? id) !== id) return false;
    this.accounts.change(id, () => ({ name }));
    await this.changed(id);
    return true;
  }

  async addKey(id: string, key: Credential): Promise<void> {
    const former = this.accounts.idBy("key", key.fingerprint);
    if (former === id || !this.accounts.records.has(id)) return;
    if (former) this.dropKey(former, key.fingerprint);
    this.accounts.change(id, ({ keys }) => ({ keys: [...keys, addedNow(key)] }));
    await this.changed(id, ...(former ? [former] : []));
  }

  async removeKey(id: string, fingerprint: string): Promise<void> {
    if (this.accounts.idBy("key", fingerprint) === id) this.dropKey(id, fingerprint);
    await this.changed(id);
  }

  async setBan(id: string, ban: model.Ban | null): Promise<void> {
    this.accounts.change(id, () => ({ ban: ban ?? undefined }));
    await this.changed(id);
  }

  async remove(id: string): Promise<void> {
    this.scoreboard.edit(({ account }) => account === id);
    this.accounts.remove(id, Promise.resolve(this.writers.get(id)?.settled));
    this.writers.delete(id);
    await this.changed(id);
  }

  async merge(from: string, into: string): Promise<void> {
    const old = this.accounts.records.get(from);
    if (!old || from === into || !this.accounts.records.has(into)) return;
    this.scoreboard.edit(
      ({ account }) => account === from,
      (entry) => [{ ...entry, account: into }],
    );
    this.accounts.change(into, (record) => ({
      keys: [...record.keys, ...old.keys].sort((a, b) => a.addedAt.localeCompare(b.addedAt)),
      dailies: mergedDailies(old, record),
      shared: [...(record.shared ?? []), ...(old.shared ?? [])],
    }));
    await this.remove(from);
    await this.changed(into);
  }

  async setCode(id: string, hash: string, expires: Date): Promise<void> {
    this.accounts.change(id, () => ({ code: { hash, expires: expires.toISOString() } }));
    await this.documents.stored();
  }

  async takeCode(hash: string): Promise<string | null> {
    const id = this.accounts.idBy("code", hash);
    if (!id) return null;
    const { expires } = must(this.accounts.records.get(id)?.code);
    this.accounts.change(id, () => ({ code: undefined }));
    await this.documents.stored();
    return new Date(expires) > new Date() ? id : null;
  }

  async claim(id: string): Promise<model.Lease | null> {
    if (!this.accounts.records.has(id)) return null;
    const last = this.writers.get(id);
    const writer = { epoch: (last?.epoch ?? 0) + 1, settled: Promise.resolve(last?.settled) };
    this.writers.set(id, writer);
    const account = must(this.accountWith(id));
    const files = this.filesOf(id);
    const checkHeld = (): void => {
      if (this.writers.get(id) !== writer) throw new SaveError("taken-over", "");
    };
    await writer.settled;
    await this.send(null, { type: "changed", account: id });
    return {
      account,
      files: {
        ...files,
        async write(changes) {
          checkHeld();
          const written = files.write(changes);
          writer.settled = Promise.allSettled([writer.settled, written]).then(() => {});
          await written;
        },
      },
      note: async ({ dailies, playing }) => {
        checkHeld();
        const isNews = JSON.stringify([dailies, playing]) !== JSON.stringify(progressOf(this.accounts.records.get(id)));
        if (isNews) this.accounts.change(id, () => ({ dailies, playing }));
        await this.documents.stored();
      },
    };
  }

  filesOf(id: string): Store {
    return this.accounts.storeOf(id);
  }

  async post(id: string, score: Score): Promise<void> {
    if (this.accounts.records.has(id)) this.scoreboard.post(id, score);
    await this.documents.stored();
  }

  async removeScore(run: string): Promise<boolean> {
    const wasThere = this.scoreboard.edit(({ id }) => id === run);
    await this.documents.stored();
    return wasThere;
  }

  async scoresOf(id: string): Promise<Score[]> {
    return this.scoreboard.entries.flatMap(({ account, ...score }) => (account === id ? [score] : []));
  }

  async table(board: model.Board): Promise<model.ScoreRow[]> {
    const rows = this.scoreboard.table(board).flatMap(({ account, ...score }) => {
      const record = this.accounts.records.get(account);
      const shared = this.accounts.idBy("run", score.id) === account;
      return record && !record.ban ? [{ name: record.name, ...score, shared }] : [];
    });
    return rows.slice(0, TABLE_ROWS);
  }

  async share(id: string, run: string, isShared: boolean): Promise<void> {
    if (this.accounts.idBy("run", run) === (isShared ? null : id))
      this.accounts.change(id, ({ shared = [] }) => ({
        shared: isShared ? [...shared, run] : shared.filter((each) => each !== run),
      }));
    await this.documents.stored();
  }

  async sharedRunsOf(id: string): Promise<string[]> {
    return this.accounts.records.get(id)?.shared?.toSorted() ?? [];
  }

  async sharerOf(run: string): Promise<string | null> {
    return this.accounts.idBy("run", run);
  }

  async report({ players }: model.Presence): Promise<number> {
    this.online = players;
    return 0;
  }

  async gamesElsewhere(): Promise<model.LiveGame[]> {
    return [];
  }

  async players(): Promise<model.OnlinePlayer[]> {
    return this.online;
  }

  async send(to: string | null, message: model.Message): Promise<void> {
    if ((to ?? this.process) === this.process) queueMicrotask(() => this.listener(message));
  }

  async listen(listener: (message: model.Message) => void): Promise<void> {
    this.listener = listener;
  }

  check(): Promise<void> {
    return this.documents.stored();
  }

  async close(): Promise<void> {
    await this.documents.writes.drain();
    await this.folder.unlock();
  }

  private accountWith(id: string | null): model.Account | null {
    const record = id && this.accounts.records.get(id);
    if (!record) return null;
    const { name, keys, dailies, playing, ban = null } = record;
    return { id, name, keys, dailies, playing, ban, epoch: this.writers.get(id)?.epoch ?? 0 };
  }

  private dropKey(id: string, fingerprint: string): void {
    this.accounts.change(id, ({ keys }) => ({
      keys: keys.filter((key) => key.fingerprint !== fingerprint),
      code: undefined,
    }));
  }

  private async changed(...ids: string[]): Promise<void> {
    for (const account of ids) await this.send(null, { type: "changed", account });
    await this.documents.stored();
  }
}

/** Where both have tried a seed, the try of the account that stays is the one that may still be scored. */
function mergedDailies(from: model.Progress, into: model.Progress): model.Progress["dailies"] {
  const others = from.dailies.filter(({ seed }) => !into.dailies.some((daily) => daily.seed === seed));
  return [...into.dailies, ...others].sort((a, b) => a.seed.localeCompare(b.seed));
}

function progressOf(record: model.Progress | undefined): unknown[] {
  return [record?.dailies, record?.playing];
}
