import { join } from "node:path";
import type { Content } from "../../core/index.js";
import { folderStore } from "../../node/index.js";
import type { DataPack, Player, Score, Store } from "../../session/index.js";
import type { Limits } from "../limits.js";
import { faultOf, type Log } from "../log.js";
import type { Credential, Session } from "../transport/index.js";
import { type Account, Accounts } from "./accounts.js";
import { Codes } from "./codes.js";
import { Documents } from "./documents.js";
import { type NameFlaw, tidyName } from "./names.js";
import { prune } from "./prune.js";
import { Scoreboard, type Table } from "./scoreboard.js";
import { Seat, type Shared } from "./seat.js";

export const MOST_KEYS = 10;
const MOST_WRONG_CODES = 5;

export type JoinFlaw = "wrong" | "too-many-tries" | "own" | "keys-full";

export interface WorldOptions {
  dir: string;
  content: Content;
  pack: DataPack | null;
  limits: Limits;
  log: Log;
}

/** All that a server's players share. */
export class World implements Shared {
  readonly content: Content;
  readonly pack: DataPack | null;
  readonly store: Store;
  readonly accounts: Accounts;
  readonly scoreboard: Scoreboard;
  readonly codes = new Codes();
  readonly seats = new Set<Seat>();

  readonly limits: Limits;
  readonly documents: Documents;
  private readonly log: Log;
  /** By account, the seats that are still writing. */
  private readonly leaving = new Map<string, Promise<void>>();
  private readonly wrongCodes = new WeakMap<Session, number>();
  private guests = 0;

  constructor({ dir, content, pack, limits, log }: WorldOptions) {
    this.content = content;
    this.pack = pack;
    this.limits = limits;
    this.log = log;
    this.store = folderStore(dir);
    this.documents = new Documents(log);
    this.accounts = new Accounts(join(dir, "accounts"), this.documents);
    this.scoreboard = new Scoreboard(this.store, this.documents);
  }

  /** Throws `ServeError`. */
  async load(): Promise<void> {
    await this.accounts.load();
    await this.scoreboard.load();
    await this.store.write([{ type: "remove", name: "crashes.list" }]);
  }

  async reportCrash(session: Session, player: Player, error: unknown): Promise<void> {
    session.log("crash-report", { file: await player.reportCrash(error) });
    await prune(this.store, "crashes", this.limits.maxCrashBytes, this.log);
  } /** An account has one seat, so whoever holds it is told and sent away first. */
  seat(session: Session): Seat {
    const account = this.accounts.withKey(session.key);
    if (account) this.seatOf(account)?.session.dismiss("taken-over");
    const seat = new Seat(this, session, account, account ? 0 : ++this.guests, this.leaving.get(account?.id ?? ""));
    this.seats.add(seat);
    session.log("play", { account: account?.id ?? null, name: account?.name });
    return seat;
  }

  unseat(seat: Seat, willingly: boolean): void {
    if (!this.seats.delete(seat)) return;
    const id = seat.account?.id ?? `guest ${seat.number}`;
    const left = seat.leave(willingly).catch((error: unknown) => this.log("fault", { error: faultOf(error) }));
    this.leaving.set(id, left);
    void left.then(() => this.leaving.get(id) === left && this.leaving.delete(id));
  }

  /** Names the key's account, which is made if there is none. */
  name(session: Session, key: Credential, typed: string): NameFlaw | "accounts-full" | null {
    const { accounts } = this;
    const [name, known] = [tidyName(typed), accounts.withKey(key)];
    if (!known && accounts.size >= this.limits.maxAccounts) return "accounts-full";
    const flaw = accounts.nameFlaw(name, known);
    if (flaw) return flaw;
    if (known) accounts.change(known, { name });
    const { id } = known ?? accounts.create(name, key);
    session.log(known ? "renamed" : "account-made", { account: id, name });
    return null;
  }

  /** Moves the key to the account that gave out the code. */
  join(session: Session, key: Credential, code: string): JoinFlaw | null {
    const wrong = this.wrongCodes.get(session) ?? 0;
    if (wrong >= MOST_WRONG_CODES) return "too-many-tries";
    const account = this.accounts.withId(this.codes.redeem(code) ?? "");
    if (!account) {
      this.wrongCodes.set(session, wrong + 1);
      session.log("wrong-code");
      return "wrong";
    }
    const former = this.accounts.withKey(key);
    if (former === account) return "own";
    if (account.keys.length >= MOST_KEYS) return "keys-full";
    if (former) this.removeKey(session, former, key);
    this.accounts.addKey(account, key);
    session.log("key-added", { account: account.id, key: key.fingerprint });
    return null;
  }

  /** Whoever held the key is left no way back in: neither a game in progress nor a code that they asked for. */
  removeKey(session: Session, account: Account, key: Credential): void {
    this.accounts.removeKey(account, key);
    this.codes.cancel(account.id);
    session.log("key-removed", { account: account.id, key: key.fingerprint });
    const holder = this.seatOf(account)?.session;
    if (holder !== session && holder?.key?.fingerprint === key.fingerprint) holder.dismiss("key-removed");
  }

  /** Under each player's present name. */
  scores(table: Table): (Score & { name: string })[] {
    return this.scoreboard.table(table, this.pack?.name ?? null).flatMap(({ account, ...score }) => {
      const name = this.accounts.withId(account)?.name;
      return name === undefined ? [] : [{ name, ...score }];
    });
  }

  /** Waits for every write that can be made. */
  async close(): Promise<void> {
    await Promise.all(this.leaving.values());
    await this.documents.writes.drain();
  }

  private seatOf(account: Account): Seat | undefined {
    return [...this.seats].find((seat) => seat.account === account);
  }
}
