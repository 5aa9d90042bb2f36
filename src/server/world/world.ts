import type { Content } from "../../core/index.js";
import {
  createPlayer,
  dailySeed,
  type DataPack,
  mergeSaves,
  type Player,
  type Score,
  type Store,
} from "../../session/index.js";
import type { Translator } from "../../text/index.js";
import type { Limits } from "../limits.js";
import type { Log } from "../log.js";
import {
  type Account,
  type CreateFlaw,
  DAY_MS,
  foldName,
  type Message,
  type ScoreRow,
  type WorldStore,
} from "../store/index.js";
import { type Credential, originOf, type Session } from "../transport/index.js";
import { hashOfCode, issueCode } from "./codes.js";
import { Live } from "./live.js";
import { isReserved, isUnchosen, type NameFlaw, numberedName, spellingFlaw, tidyName } from "./names.js";
import { prune } from "./prune.js";
import type { Shared } from "./seat.js";
import { Seats } from "./seats.js";

export const MOST_KEYS = 10;
/** These are not counted among the keys. Past this many, the oldest is signed out. */
const MOST_BROWSERS = 20;
const MOST_WRONG_CODES = 5;
/** Of each try at a name that nobody chose. */
const NAME_DIGITS = [4, 4, 5, 5, 6, 6];
/** Beside `runs/`. The saved run is not among them, since it holds the secret of its dice. */
const EXPORTED = ["settings.json", "profile.json", "scores.json", "scores.log"];

export type Table = "all" | "today" | "yesterday";
export type SignUpFlaw = NameFlaw | "accounts-full" | "address-full" | "banned";
export type JoinFlaw = "wrong" | "too-many-tries" | "own" | "keys-full" | "banned";

/** Whoever asks: a session, or one request to the web site. */
export interface Visitor {
  readonly log: Log;
  readonly address: string;
  readonly t: Translator;
}

export interface WorldOptions {
  content: Content;
  pack: DataPack | null;
  limits: Limits;
  log: Log;
  /** Beyond those that always are. */
  reservedNames?: readonly string[];
  /** Hears how many ms each of a player's writes took to be stored. */
  onStored?(ms: number): void;
}

export function isBrowser({ type }: Credential): boolean {
  return type === "browser";
}

export function isSignIn({ type }: Credential): boolean {
  return type === "sign-in";
}

/** One process's hold on all that the players share. Whatever asks the store may reject with `StoreAway`. */
export class World implements Shared {
  readonly content: Content;
  readonly pack: DataPack | null;
  readonly limits: Limits;
  readonly seats: Seats;
  readonly live: Live;
  private readonly wrongCodes = new WeakMap<Visitor, number>();

  /** The store is closed with the world. */
  static async open(store: WorldStore, options: WorldOptions): Promise<World> {
    const world = new World(store, options);
    await store.listen((message) => world.hear(message));
    await world.live.report();
    return world;
  }

  private constructor(
    readonly store: WorldStore,
    private readonly options: WorldOptions,
  ) {
    ({ content: this.content, pack: this.pack, limits: this.limits } = options);
    this.seats = new Seats({
      ...options,
      store,
      signUpFor: (session, key) => (isBrowser(key) ? () => this.signUp(session, key) : null),
      onChange: () => this.live.beatSoon(),
    });
    this.live = new Live(store, this.content, this.seats);
  }

  async accountOf(key: Credential | null): Promise<Account | null> {
    return key && this.store.account({ fingerprint: key.fingerprint });
  }

  /** Names the key's account, which is made if there is none. */
  async name(visitor: Visitor, key: Credential, typed: string): Promise<SignUpFlaw | null> {
    const [name, known] = [tidyName(typed), await this.accountOf(key)];
    if (known?.ban) return "banned";
    const flaw = spellingFlaw(name);
    if (flaw) return flaw;
    const isOwn = known !== null && foldName(known.name) === foldName(name);
    if (!isOwn && isReserved(name, this.options.reservedNames ?? [])) return "taken";
    if (!known) {
      const made = await this.create(visitor, key, name);
      return made === "has-account" ? this.name(visitor, key, typed) : typeof made === "string" ? made : null;
    }
    if (!(await this.store.rename(known.id, name))) return "taken";
    visitor.log("renamed", { account: known.id, name });
    await this.seats.refresh(known.id);
    return null;
  }

  /** The key's account, which is made under a name such as "Gladiator 4821" if there is none. */
  async enrol(visitor: Visitor, key: Credential): Promise<Account | SignUpFlaw> {
    for (const digits of NAME_DIGITS) {
      const name = numberedName(visitor.t("server.name.unchosen"), digits);
      const made = (await this.accountOf(key)) ?? (await this.create(visitor, key, name));
      if (made !== "taken" && made !== "has-account") return made;
    }
    return "taken";
  }

  issueCode(account: string): Promise<string> {
    return issueCode(this.store, account);
  }

  /** Moves the key to the account that gave out the code. A browser, or an account's last key, brings that account along. */
  async join(visitor: Visitor, key: Credential, code: string): Promise<JoinFlaw | null> {
    const wrong = this.wrongCodes.get(visitor) ?? 0;
    if (wrong >= MOST_WRONG_CODES) return "too-many-tries";
    const former = await this.accountOf(key);
    if (former?.ban) return "banned";
    const id = await this.store.takeCode(hashOfCode(code));
    if (id !== null && former && former.id !== id && (isBrowser(key) || former.keys.length === 1))
      return (await this.merge(visitor, former.id, id)) ? null : "banned";
    if (id !== null) return this.addKey(visitor, id, key);
    this.wrongCodes.set(visitor, wrong + 1);
    visitor.log("wrong-code");
    return "wrong";
  }

  /** Takes it from any account that has it. */
  async addKey(visitor: Visitor, id: string, key: Credential): Promise<JoinFlaw | null> {
    const [account, former] = await Promise.all([this.store.account({ id }), this.accountOf(key)]);
    if (!account) return "wrong";
    if (account.ban || former?.ban) return "banned";
    if (former?.id === id) return "own";
    const kin = account.keys.filter((each) => isBrowser(each) === isBrowser(key));
    if (!isBrowser(key) && kin.length >= MOST_KEYS) return "keys-full";
    await this.givingUp(visitor, former?.id, key, () => this.store.addKey(id, key));
    visitor.log("key-added", { account: id, key: key.fingerprint });
    if (isBrowser(key)) for (const old of kin.slice(0, 1 - MOST_BROWSERS)) await this.removeKey(visitor, id, old);
    return null;
  }

  /** Whoever held the key is left no way back in: neither a game in progress nor a code that they asked for. */
  async removeKey(visitor: Visitor, id: string, key: Credential): Promise<void> {
    await this.givingUp(visitor, id, key, () => this.store.removeKey(id, key.fingerprint));
    visitor.log("key-removed", { account: id, key: key.fingerprint });
  }

  /**
   * Ends the games of both accounts, and makes one of them. A visitor who was seated in either must open the game again.
   * False if either account is gone or banned.
   */
  async merge(visitor: Visitor, from: string, into: string): Promise<boolean> {
    const accounts = await Promise.all([from, into].map((id) => this.store.account({ id })));
    if (from === into || accounts.some((account) => !account || account.ban)) return false;
    await Promise.all([from, into].map((id) => this.seats.vacate(id, visitor)));
    const [old, kept] = await Promise.all([from, into].map((id) => this.store.claim(id)));
    if (!old || !kept) return false;
    await mergeSaves(old.files, kept.files);
    // Rejects if someone has taken the old account up meanwhile, and so may have played turns that were not moved.
    await old.files.write([]);
    await this.store.merge(from, into);
    visitor.log("merged", { account: into, from });
    if (isUnchosen(kept.account.name) && !isUnchosen(old.account.name)) await this.store.rename(into, old.account.name);
    return true;
  }

  /** Ends the account's game, and changes its files. A visitor who was seated in it must open the game again. */
  async editFiles(visitor: Visitor, id: string, edit: (files: Store) => Promise<void>): Promise<void> {
    await this.seats.vacate(id, visitor);
    const lease = await this.store.claim(id);
    if (lease) await edit(lease.files);
  }

  /** A visitor who was seated in it must open the game again, or leave. */
  async deleteAccount(visitor: Visitor, id: string): Promise<void> {
    if (this.seats.of(id)?.session === visitor) await this.seats.vacate(id, visitor);
    await this.store.remove(id);
    visitor.log("account-removed", { account: id });
  }

  /** For reading, beside whoever is playing. */
  filesOf(id: string): Store {
    return this.store.filesOf(id);
  }

  /** The names of the files that the account's owner may download. */
  async exportNames(id: string): Promise<string[]> {
    const files = this.filesOf(id);
    const ended = new Set((await this.endedRuns(id)).map((score) => score.id));
    const records = (await files.list("runs")).map(({ name }) => name);
    const present = await Promise.all(EXPORTED.map(async (name) => ((await files.has(name)) ? [name] : [])));
    return [...present.flat(), ...records.filter((name) => name.split(/[-.]/).some((part) => ended.has(part))).sort()];
  }

  /** False unless it is a run that the account has ended. */
  async share(id: string, run: string, isShared: boolean): Promise<boolean> {
    if (isShared && !(await this.endedRuns(id)).some((score) => score.id === run)) return false;
    await this.store.share(id, run, isShared);
    return true;
  }

  sharedRunsOf(id: string): Promise<string[]> {
    return this.store.sharedRunsOf(id);
  }

  async sharedRun(run: string): Promise<{ account: string; name: string } | null> {
    const id = /^\w{1,32}$/.test(run) ? await this.store.sharerOf(run) : null;
    const account = id === null ? null : await this.store.account({ id });
    return account && !account.ban ? { account: account.id, name: account.name } : null;
  }

  /** Under each player's present name. */
  scores(table: Table): Promise<ScoreRow[]> {
    const day = table === "all" ? null : dailySeed(new Date(Date.now() - (table === "today" ? 0 : DAY_MS)));
    return this.store.table({ pack: this.pack?.name ?? null, day });
  }

  async reportCrash(session: Session, player: Player, error: unknown): Promise<void> {
    session.log("crash-report", { file: await player.reportCrash(error) });
    await prune(this.store.files, "crashes", this.limits.maxCrashBytes, this.options.log).catch(() => {});
  }

  /** Waits for every write that can be made. */
  async close(): Promise<void> {
    for (const seat of this.seats) this.seats.leave(seat, false);
    await this.seats.settled();
    this.live.close();
    await this.store.close();
  }

  private hear(message: Message): void {
    const { seats } = this;
    if (message.type === "changed") {
      if (seats.of(message.account)) void seats.refresh(message.account);
    } else if (message.type === "reconnected") {
      for (const { account } of seats) if (account) void seats.refresh(account.id);
    } else if (message.type === "announce") {
      for (const seat of seats) seat.announce(seat.session.t("server.announcement", { text: message.text }));
    } else this.live.hear(message);
  }

  private async create(visitor: Visitor, key: Credential, name: string): Promise<Account | CreateFlaw> {
    const most = {
      inAll: this.limits.maxAccounts,
      fromOriginInADay: this.limits.maxNewAccounts || Number.MAX_SAFE_INTEGER,
    };
    const made = await this.store.create({ name, key, origin: originOf(visitor.address), most });
    if (typeof made !== "string") visitor.log("account-made", { account: made.id, name });
    else if (made.endsWith("-full")) visitor.log("account-refused", { reason: made });
    return made;
  }

  private async signUp(session: Session, key: Credential): Promise<string | null> {
    const made = await this.enrol(session, key);
    if (typeof made !== "string") return made.id;
    const seat = [...this.seats].find((each) => each.session === session);
    seat?.tell(`${session.t(`server.name.${made}`)} ${session.t("server.guest.greeting")}`);
    return null;
  }

  /** Takes a key out of an account, without sending away a visitor whose own key it is. */
  private async givingUp(
    visitor: Visitor,
    account: string | undefined,
    key: Credential,
    work: () => Promise<void>,
  ): Promise<void> {
    const seat = account === undefined ? undefined : this.seats.of(account);
    const isOwn = seat?.session === visitor && seat.session.key?.fingerprint === key.fingerprint;
    if (isOwn) seat.isGivingUpKey = true;
    try {
      await work();
    } catch (error) {
      if (isOwn) seat.isGivingUpKey = false;
      throw error;
    }
    if (account !== undefined) await this.seats.refresh(account);
  }

  /** Oldest first. */
  async endedRuns(id: string): Promise<Score[]> {
    // A player takes a file that cannot be read for one that is not there.
    await this.store.check();
    return createPlayer({ store: { ...this.filesOf(id), async write() {} }, content: this.content }).allScores();
  }
}
