import { join } from "node:path";
import type { Content } from "../../core/index.js";
import { folderStore, type Pack, type Score, type Store } from "../../storage/index.js";
import type { Limits } from "../limits.js";
import type { Log } from "../log.js";
import type { PublicKey, Visit } from "../wire/index.js";
import { type Account, Accounts } from "./accounts.js";
import { Codes } from "./codes.js";
import { type NameFlaw, tidyName } from "./names.js";
import { Scoreboard, type Table } from "./scoreboard.js";
import { type Grounds, Seat } from "./seat.js";
import { withShelf } from "./shelf.js";

export const MOST_KEYS = 10;
const MOST_WRONG_CODES = 5;

export type JoinFlaw = "wrong" | "too-many-tries" | "own" | "keys-full";

export interface ArenaOptions {
  dir: string;
  content: Content;
  pack: Pack | null;
  limits: Limits;
  log: Log;
}

/** All that a server's players share. */
export class Arena implements Grounds {
  readonly content: Content;
  readonly pack: Pack | null;
  readonly store: Store;
  readonly accounts: Accounts;
  readonly scoreboard: Scoreboard;
  readonly codes = new Codes();
  readonly seats = new Set<Seat>();

  private readonly limits: Limits;
  private readonly log: Log;
  private readonly wrongCodes = new WeakMap<Visit, number>();
  private guests = 0;

  constructor({ dir, content, pack, limits, log }: ArenaOptions) {
    this.content = content;
    this.pack = pack;
    this.limits = limits;
    this.log = log;
    this.store = withShelf(folderStore(dir), "crashes", limits.maxCrashBytes, log);
    this.accounts = new Accounts(join(dir, "accounts"), log);
    this.scoreboard = new Scoreboard(this.store, log);
  }

  savesOf({ id }: Account): Store {
    return withShelf(this.accounts.storeOf(id), "runs", this.limits.maxRecordBytes, this.log);
  }

  /** An account has one seat, so whoever holds it is told and sent away first. */
  seat(visit: Visit): Seat {
    const account = this.accounts.withKey(visit.key);
    if (account) this.seatOf(account)?.visit.dismiss("taken-over");
    const seat = new Seat(this, visit, account, account ? 0 : ++this.guests);
    this.seats.add(seat);
    visit.log("play", { account: account?.id ?? null, name: account?.name });
    return seat;
  }

  unseat(seat: Seat, willingly: boolean): void {
    if (this.seats.delete(seat)) seat.leave(willingly);
  }

  /** Names the key's account, which is made if there is none. */
  name(visit: Visit, key: PublicKey, typed: string): NameFlaw | "accounts-full" | null {
    const { accounts } = this;
    const [name, known] = [tidyName(typed), accounts.withKey(key)];
    if (!known && accounts.size >= this.limits.maxAccounts) return "accounts-full";
    const flaw = accounts.nameFlaw(name, known);
    if (flaw) return flaw;
    if (known) accounts.change(known, { name });
    const { id } = known ?? accounts.create(name, key);
    visit.log(known ? "renamed" : "account-made", { account: id, name });
    return null;
  }

  /** Moves the key to the account that gave out the code. */
  join(visit: Visit, key: PublicKey, code: string): JoinFlaw | null {
    const wrong = this.wrongCodes.get(visit) ?? 0;
    if (wrong >= MOST_WRONG_CODES) return "too-many-tries";
    const account = this.accounts.withId(this.codes.redeem(code) ?? "");
    if (!account) {
      this.wrongCodes.set(visit, wrong + 1);
      visit.log("wrong-code");
      return "wrong";
    }
    const former = this.accounts.withKey(key);
    if (former === account) return "own";
    if (account.keys.length >= MOST_KEYS) return "keys-full";
    if (former) this.removeKey(visit, former, key);
    this.accounts.addKey(account, key);
    visit.log("key-added", { account: account.id, key: key.fingerprint });
    return null;
  }

  /** Whoever held the key is left no way back in: neither a game in progress nor a code that they asked for. */
  removeKey(visit: Visit, account: Account, key: PublicKey): void {
    this.accounts.removeKey(account, key);
    this.codes.cancel(account.id);
    visit.log("key-removed", { account: account.id, key: key.fingerprint });
    const holder = this.seatOf(account)?.visit;
    if (holder !== visit && holder?.key?.fingerprint === key.fingerprint) holder.dismiss("key-removed");
  }

  /** Under each player's present name. */
  scores(table: Table): (Score & { name: string })[] {
    return this.scoreboard.table(table, this.pack?.name ?? null).flatMap(({ account, ...score }) => {
      const name = this.accounts.withId(account)?.name;
      return name === undefined ? [] : [{ name, ...score }];
    });
  }

  flush(): void {
    this.accounts.flush();
    this.scoreboard.flush();
  }

  private seatOf(account: Account): Seat | undefined {
    return [...this.seats].find((seat) => seat.account === account);
  }
}
