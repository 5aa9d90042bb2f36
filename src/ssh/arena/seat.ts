import type { Content } from "../../core/index.js";
import { createPlayer, type Player, type Run } from "../../play/index.js";
import { memoryStore, type Pack, type Store } from "../../storage/index.js";
import type { Visit } from "../wire/index.js";
import type { Account, Accounts } from "./accounts.js";
import type { Scoreboard } from "./scoreboard.js";

const DAILIES_REMEMBERED = 8;
/** Writing the whole state is dear, and the log makes up the commands between. */
const SAVE_EVERY = 30;

export interface Grounds {
  readonly content: Content;
  readonly pack: Pack | null;
  /** The server's own folder. */
  readonly store: Store;
  readonly accounts: Accounts;
  readonly scoreboard: Scoreboard;
  savesOf(account: Account): Store;
}

/** Someone who is playing now: their game, and its ties to their account and the shared tables. */
export class Seat {
  readonly player: Player;
  watchers = 0;
  /** The game ends only to be opened again under another account. */
  moving = false;
  /** Called as a daily run opens that is not the day's scored try. */
  onUnscoredTry: (() => void) | null = null;

  constructor(
    private readonly grounds: Grounds,
    readonly visit: Visit,
    /** Null for a guest. */
    readonly account: Account | null,
    /** Tells guests apart. */
    readonly number: number,
  ) {
    const { content, pack, store: reports } = grounds;
    this.player = createPlayer({
      store: account ? withoutPaths(grounds.savesOf(account)) : withoutLog(memoryStore()),
      content,
      pack,
      reports,
      saveEvery: SAVE_EVERY,
      later: setImmediate,
      language: visit.t.lang,
      onRun: (run) => this.follow(run),
    });
    // The server may have died between a run's end and the posting of its score.
    this.postScores();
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
  leave(willingly: boolean): void {
    const { run } = this.player;
    this.markPlaying(!willingly && run !== null && !run.practice && !run.ending);
    this.player.close();
    this.postScores();
  }

  private follow(run: Run): void {
    const { account } = this;
    if (!account || run.practice) return;
    const { daily, seed, id } = run.info;
    if (daily && !this.hasTried(seed)) {
      const dailies = [...account.dailies, { seed, run: id }].slice(-DAILIES_REMEMBERED);
      this.grounds.accounts.change(account, { dailies });
    }
    if (daily && !this.isScoredTry(id)) this.onUnscoredTry?.();
    this.markPlaying(true);
    // Starting a run abandons the one before, which is scored as it stood.
    this.postScores();
    run.subscribe(() => {
      if (!run.ending) return;
      const { outcome, points, stage } = run.ending.score;
      this.visit.log("run-ended", { account: account.id, outcome, points, stage });
      this.postScores();
    });
  }

  private isScoredTry(id: string): boolean {
    return this.account?.dailies.some(({ run }) => run === id) ?? false;
  }

  private markPlaying(playing: boolean): void {
    if (this.account && this.account.playing !== playing) this.grounds.accounts.change(this.account, { playing });
  }

  private postScores(): void {
    if (!this.account) return;
    const scores = this.player.scores().filter(({ daily, id }) => !daily || this.isScoredTry(id));
    this.grounds.scoreboard.post(this.account.id, scores);
  }
}

/** Where the server keeps its files is no business of a player's. */
function withoutPaths(store: Store): Store {
  return { ...store, pathOf: () => null };
}

/** A run's log only grows, and nobody can fetch a guest's replay. */
function withoutLog(store: Store): Store {
  return { ...store, append() {} };
}
