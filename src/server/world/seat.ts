import { randomBytes } from "node:crypto";
import type { Content } from "../../core/index.js";
import { errorCode, sum } from "../../lib/index.js";
import { contentOfPack } from "../../node/index.js";
import {
  type Change,
  createPlayer,
  type DataPack,
  memoryStore,
  type Player,
  type Run,
  SaveError,
  type Score,
  type Store,
  takeUpWaitingRun,
} from "../../session/index.js";
import type { Limits } from "../limits.js";
import { type Account, type Lease, type Progress, StoreAway, type WorldStore } from "../store/index.js";
import type { Session } from "../transport/index.js";
import type { OutageListener, Patience } from "./patience.js";
import { prune } from "./prune.js";

const DAILIES_REMEMBERED = 8;
const READING_MS = 5000;

/** What a seat needs of the world. */
export interface Shared {
  readonly content: Content;
  readonly pack: DataPack | null;
  readonly limits: Limits;
  readonly store: WorldStore;
}

export interface SeatOptions {
  session: Session;
  /** Null for a guest. */
  lease: Lease | null;
  /** Tells guests apart. */
  number: number;
  patience: Patience;
  /** For a guest who gets an account as their first run starts. Null if they cannot have one. */
  signUp?: () => Promise<Lease | null>;
  /** Hears how many ms each write took to be stored. */
  onStored?(ms: number): void;
}

/** Someone who is playing now: their game, and its ties to their account and the shared tables. */
export class Seat {
  readonly session: Session;
  readonly number: number;
  readonly since = new Date().toISOString();
  readonly player: Player;
  /** The player's files, wherever they are just now. */
  readonly saves: Store;
  /** Settles once they are read. */
  readonly ready: Promise<void>;
  /** Null for a guest. */
  account: Account | null;
  watchers = 0;
  /** The game ends only to be opened again under another account. */
  moving = false;
  /** Its own player is taking its key out of the account, which is then no reason to send them away. */
  isGivingUpKey = false;
  /** Shows the player a sentence from the server. */
  tell: (text: string, pinMs?: number) => void = () => {};
  private lease: Lease | null;
  private signUp: SeatOptions["signUp"];
  private hasLeft = false;
  private readonly scratch = withoutLog(memoryStore());

  constructor(
    private readonly shared: Shared,
    private readonly options: SeatOptions,
  ) {
    ({ session: this.session, number: this.number, lease: this.lease, signUp: this.signUp } = options);
    this.account = this.lease?.account ?? null;
    const files = options.patience.over(() => this.lease?.files ?? this.scratch);
    this.saves = { ...files, write: (changes) => this.asWriter(() => files.write(changes)) };
    this.player = createPlayer({
      store: this.saves,
      content: shared.content,
      pack: shared.pack,
      contentOf: contentOfPack,
      reports: shared.store.files,
      waitsForStore: true,
      language: this.session.t.lang,
      drawSecret: () => randomBytes(16).toString("hex"),
      beforeStart: () => this.beforeStart(),
      onRun: (run) => this.follow(run),
      onScore: (score) => this.post(score),
    });
    this.player.onTrouble((trouble) => {
      const facts = { account: this.account?.id, run: this.player.run?.info.id, reason: trouble?.reason };
      if (trouble?.code !== "taken-over") this.session.log(trouble ? "cannot-store" : "storing-again", facts);
    });
    this.ready = this.load();
  }

  /** The run that others may watch. */
  get show(): Run | null {
    const { run, settings } = this.player;
    return settings.watchable && !this.hasLeft ? run : null;
  }

  /** For when something must be read and the store is away. The player itself tells of writes. */
  onOutage(listener: OutageListener): () => void {
    return this.options.patience.onOutage(listener);
  }

  /** For what comes in the middle of play, where the next key would clear it unread. */
  announce(text: string): void {
    this.tell(text, READING_MS);
  }

  hasTried(seed: string): boolean {
    return this.account?.dailies.some((daily) => daily.seed === seed) ?? false;
  }

  /** Takes in what others have done to the account, which may end the session. */
  refresh(now: Account | null): void {
    const { account, session } = this;
    if (!account || this.hasLeft || (now && now.epoch < account.epoch)) return;
    if (!now) return session.dismiss("removed");
    if (now.ban) return session.dismiss("banned");
    if (now.epoch > account.epoch) return session.dismiss("taken-over");
    const hasKey = now.keys.some(({ fingerprint }) => fingerprint === session.key?.fingerprint);
    if (!hasKey && !this.isGivingUpKey) return session.dismiss("key-removed");
    this.account = { ...account, name: now.name, keys: now.keys };
  }

  /** Someone who leaves `willingly` comes back to the main menu, and anyone else to the turn they were on. */
  async leave(willingly: boolean): Promise<void> {
    this.hasLeft = true;
    await this.ready.catch(() => {});
    const { run } = this.player;
    const playing = !willingly && run?.practice === false && !run.ending;
    await this.player.close();
    // All that is lost with it is which screen opens next time.
    if (run || willingly) await this.note({ playing }).catch(() => {});
  }

  private async load(): Promise<void> {
    // 1.0.0 left one.
    if (await this.saves.has("runs.list"))
      await this.saves.write([{ type: "remove", name: "runs.list" }]).catch(() => {});
    // A run that cannot be read goes on waiting.
    await takeUpWaitingRun(this.saves).catch((error: unknown) => {
      if (!(error instanceof SaveError)) throw error;
    });
    await this.player.load();
  }

  /** A process that was paused or cut off may learn only here that the account has another writer. */
  private async asWriter(write: () => Promise<void>): Promise<void> {
    const start = performance.now();
    try {
      await write();
      if (this.lease) this.options.onStored?.(performance.now() - start);
    } catch (error) {
      if (errorCode(error) === "taken-over" && !this.hasLeft) this.session.dismiss("taken-over");
      throw error;
    }
  }

  private async beforeStart(): Promise<void> {
    const { signUp, account, shared } = this;
    this.signUp = undefined;
    if (signUp) await this.moveInto(await signUp());
    const most = shared.limits.maxAccountBytes;
    if (!account || most === 0) return;
    const used = sum(await this.saves.list("runs"), ({ bytes }) => bytes);
    if (used < most) return;
    this.session.log("over-quota", { account: account.id, bytes: used });
    throw new SaveError("quota", "", String(Math.ceil(most / 2 ** 20)));
  }

  private async moveInto(lease: Lease | null): Promise<void> {
    if (!lease) return;
    // Another tab made the account since this game began, and a new run would end the one that is saved there.
    if (await lease.files.has("run.json")) {
      this.session.dismiss("taken-over");
      throw new SaveError("taken-over", "");
    }
    const name = "settings.json";
    const data = await this.scratch.read(name);
    if (data) await this.options.patience.retry(() => lease.files.write([{ type: "replace", name, data }]));
    this.lease = lease;
    this.account = lease.account;
  }

  private async follow(run: Run): Promise<void> {
    const { account } = this;
    if (!account || run.practice) return;
    const { daily, seed, id } = run.info;
    const tries = daily && !this.hasTried(seed) ? [...account.dailies, { seed, run: id }] : null;
    const progress = tries ? { playing: true, dailies: tries.slice(-DAILIES_REMEMBERED) } : { playing: true };
    await this.options.patience.retry(() => this.note(progress));
    // Only as it begins, since a phone takes its run up again many times.
    if (!this.isRanked(run.info) && run.view.turn === 0)
      this.tell(this.session.t(daily ? "server.daily.unscored" : "server.seed.unranked"));
  }

  private isRanked({ ranked, daily, id }: Pick<Score, "ranked" | "daily" | "id">): boolean {
    return ranked && (!daily || this.account?.dailies.some(({ run }) => run === id) === true);
  }

  private async note(change: Partial<Progress>): Promise<void> {
    const { account, lease } = this;
    if (!account || !lease || (!change.dailies && change.playing === account.playing)) return;
    await this.asWriter(() => lease.note({ dailies: account.dailies, playing: account.playing, ...change }));
    this.account = { ...(this.account ?? account), ...change };
  }

  /** Rejects until the score is stored, which keeps the ended run from being erased. */
  private async post(score: Score): Promise<void> {
    const { account, lease, session } = this;
    const { store, limits } = this.shared;
    if (!account || !lease) return;
    if (this.isRanked(score)) await store.post(account.id, score);
    await prune(lease.files, "runs", limits.maxRecordBytes, session.log);
    const { id: run, outcome, points, stage } = score;
    session.log("run-ended", { account: account.id, run, outcome, points, stage });
  }
}

/** Whether an error only says that the player's files went out of reach, which is no bug. */
export function isCutOff(error: unknown): boolean {
  return error instanceof StoreAway || errorCode(error) === "taken-over";
}

/** A run's log only grows, and nobody can fetch a guest's replay. */
function withoutLog(store: Store): Store {
  const isKept = (change: Change): boolean =>
    !change.name.startsWith("runs/") && !(change.type === "append" && change.name === "run.log");
  return { ...store, write: (changes) => store.write(changes.filter(isKept)) };
}
