import { randomBytes } from "node:crypto";
import type { Content } from "../../core/index.js";
import { sum } from "../../lib/index.js";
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
} from "../../session/index.js";
import type { Limits } from "../limits.js";
import type { Session } from "../transport/index.js";
import type { Account, Accounts } from "./accounts.js";
import type { Documents } from "./documents.js";
import { prune } from "./prune.js";
import type { Scoreboard } from "./scoreboard.js";

const DAILIES_REMEMBERED = 8;

/** What a seat needs of the world. */
export interface Shared {
  readonly content: Content;
  readonly pack: DataPack | null;
  readonly limits: Limits;
  /** The server's own folder. */
  readonly store: Store;
  readonly documents: Documents;
  readonly accounts: Accounts;
  readonly scoreboard: Scoreboard;
}

/** Someone who is playing now: their game, and its ties to their account and the shared tables. */
export class Seat {
  readonly player: Player;
  /** Settles once the player's files are read. */
  readonly ready: Promise<void>;
  watchers = 0;
  /** The game ends only to be opened again under another account. */
  moving = false;
  /** Called as a run opens that will not be in the shared tables. */
  onUnranked: ((why: "daily.unscored" | "seed.unranked") => void) | null = null;
  private readonly saves: Store | null;

  /** `vacated` settles once the account's last seat has written all that it will. */
  constructor(
    private readonly shared: Shared,
    readonly session: Session,
    /** Null for a guest. */
    readonly account: Account | null,
    /** Tells guests apart. */
    readonly number: number,
    vacated: Promise<void> = Promise.resolve(),
  ) {
    const { content, pack, store: reports, accounts } = shared;
    this.saves = account && accounts.storeOf(account.id);
    this.player = createPlayer({
      // Where the server keeps its files is no business of a player's.
      store: this.saves ? { ...this.saves, pathOf: () => null } : withoutLog(memoryStore()),
      content,
      pack,
      contentOf: contentOfPack,
      reports,
      waitsForStore: true,
      language: session.t.lang,
      drawSecret: () => randomBytes(16).toString("hex"),
      beforeStart: () => this.checkQuota(),
      onRun: (run) => this.follow(run),
      onScore: (score) => this.post(score),
    });
    this.player.onTrouble((trouble) => {
      const facts = { account: account?.id, run: this.player.run?.info.id, reason: trouble?.reason };
      session.log(trouble ? "cannot-store" : "storing-again", facts);
    });
    this.ready = vacated.then(async () => {
      await this.saves?.write([{ type: "remove", name: "runs.list" }]).catch(() => {});
      await this.player.load();
    });
  }

  /** The run that others may watch. */
  get show(): Run | null {
    const { run, settings } = this.player;
    return settings.watchable ? run : null;
  }

  hasTried(seed: string): boolean {
    return this.account?.dailies.some((daily) => daily.seed === seed) ?? false;
  }

  /** Someone who leaves `willingly` comes back to the main menu, and anyone else to the turn they were on. */
  async leave(willingly: boolean): Promise<void> {
    await this.ready;
    const { run } = this.player;
    if (run || willingly) this.markPlaying(!willingly && run?.practice === false && !run.ending);
    await this.player.close();
  }

  private async checkQuota(): Promise<void> {
    const most = this.shared.limits.maxAccountBytes;
    const used = sum((await this.saves?.list("runs")) ?? [], ({ bytes }) => bytes);
    if (most === 0 || used < most) return;
    this.session.log("over-quota", { account: this.account?.id, bytes: used });
    throw new SaveError("quota", "", String(Math.ceil(most / 2 ** 20)));
  }

  private async follow(run: Run): Promise<void> {
    const { account, shared } = this;
    if (!account || run.practice) return;
    const { daily, seed, id } = run.info;
    if (daily && !this.hasTried(seed))
      shared.accounts.change(account, { dailies: [...account.dailies, { seed, run: id }].slice(-DAILIES_REMEMBERED) });
    if (!this.isRanked(run.info)) this.onUnranked?.(daily ? "daily.unscored" : "seed.unranked");
    this.markPlaying(true);
    await shared.documents.writes.attempt();
  }

  private isRanked({ ranked, daily, id }: Pick<Score, "ranked" | "daily" | "id">): boolean {
    return ranked && (!daily || this.account?.dailies.some(({ run }) => run === id) === true);
  }

  private markPlaying(playing: boolean): void {
    if (this.account && this.account.playing !== playing) this.shared.accounts.change(this.account, { playing });
  }

  /** Rejects until the score is stored, which keeps the ended run from being erased. */
  private async post(score: Score): Promise<void> {
    const { account, saves, session } = this;
    const { scoreboard, documents, limits } = this.shared;
    if (!account || !saves) return;
    if (this.isRanked(score)) scoreboard.post(account.id, score);
    await documents.writes.attempt();
    if (documents.writes.failure !== null) throw documents.writes.failure;
    await prune(saves, "runs", limits.maxRecordBytes, session.log);
    const { id: run, outcome, points, stage } = score;
    session.log("run-ended", { account: account.id, run, outcome, points, stage });
  }
}

/** A run's log only grows, and nobody can fetch a guest's replay. */
function withoutLog(store: Store): Store {
  const isKept = (change: Change): boolean =>
    !change.name.startsWith("runs/") && !(change.type === "append" && change.name === "run.log");
  return { ...store, write: (changes) => store.write(changes.filter(isKept)) };
}
