// Watching goes by messages, even within one process. The watchers' process asks again at each beat, and the game's
// process answers each time, so that either notices when the other has died.

import type { Content, View } from "../../core/index.js";
import { getOrCreate, highestFirst, sum } from "../../lib/index.js";
import { type Moment, type Run, type RunInfo, ShownRun } from "../../session/index.js";
import type { LiveGame, Message, OnlinePlayer, WorldStore } from "../store/index.js";
import type { Seat } from "./seat.js";

const BEAT_MS = 2000;
/** After someone has come or gone. */
const SOON_MS = 200;
const SILENCE_MS = 10_000;
const OPENING_MS = 3000;
const MOST_LISTED = 100;
const GAME_ID = /^([0-9a-f]{16})-\w{1,32}$/;

type Opening = Extract<Message, { type: "opening" }>;

/** Someone's run, as far as it is stored. */
export class Show extends ShownRun {
  readonly player: Opening["player"];
  readonly info: RunInfo;
  view: View;
  isOn = true;

  constructor(
    { player, info, view, history }: Opening,
    /** The run itself, if it is played in this process. */
    readonly source: Run | null,
  ) {
    super([...history]);
    [this.player, this.info, this.view] = [player, info, view];
  }

  advance(moment: Moment, view: View): void {
    this.view = view;
    this.remember(moment);
    this.announce(moment);
  }
}

/** A game that is watched from here. */
interface Feed {
  watchers: number;
  heardAt: number;
  show: Show | null;
  opened: Promise<void>;
  markOpened(): void;
}

/** A game that is played here, and watched. */
interface Broadcast {
  seat: Seat;
  run: Run;
  /** By process. */
  audience: Map<string, { watchers: number; heardAt: number }>;
  /** When all that was queued has been sent. */
  sent: Promise<void>;
  unsubscribe(): void;
}

/** Who is on in the whole world, and the games that can be watched. */
export class Live {
  private readonly feeds = new Map<string, Feed>();
  private readonly broadcasts = new Map<string, Broadcast>();
  private readonly timer = setInterval(() => this.beat(), BEAT_MS).unref();
  private soon: NodeJS.Timeout | undefined;
  private isReporting = false;
  private countElsewhere = 0;
  private elsewhere: { games: Promise<LiveGame[]>; askedAt: number } | null = null;

  constructor(
    private readonly store: WorldStore,
    private readonly content: Content,
    private readonly seats: Iterable<Seat>,
  ) {}

  /** Of other processes, as of the last beat. */
  get count(): number {
    return this.countElsewhere + [...this.seats].filter((seat) => this.listed(seat)).length;
  }

  /** The deepest first. While the store is away, only those of this process. */
  async games(): Promise<LiveGame[]> {
    const now = performance.now();
    if (!this.elsewhere || now - this.elsewhere.askedAt > BEAT_MS / 2)
      this.elsewhere = { games: this.store.gamesElsewhere(this.content.id, MOST_LISTED).catch(() => []), askedAt: now };
    return deepest([...(await this.elsewhere.games), ...this.gamesHere()]);
  }

  /** Null if there is no such game to watch. Whoever gets a show must `unwatch` it. */
  async watch(game: string): Promise<Show | null> {
    if (!GAME_ID.test(game)) return null;
    const feed = getOrCreate(this.feeds, game, newFeed);
    feed.watchers++;
    this.ask(game, feed);
    await feed.opened;
    if (!feed.show) this.end(game, feed);
    return feed.show;
  }

  unwatch(game: string, show: Show): void {
    const feed = this.feeds.get(game);
    if (feed?.show !== show) return;
    if (--feed.watchers === 0) this.end(game, feed);
    this.ask(game, feed);
  }

  hear(message: Message): void {
    if (message.type === "watch") return this.answer(message);
    const feed = "game" in message && this.feeds.get(message.game);
    if (!feed) return;
    feed.heardAt = performance.now();
    if (message.type === "move") feed.show?.advance(message.moment, message.view);
    else if (message.type === "over") this.end(message.game, feed);
    else if (message.type === "opening") {
      feed.show ??= new Show(message, this.broadcasts.get(message.game)?.run ?? null);
      feed.markOpened();
    }
  }

  /** For when someone has come or gone. */
  beatSoon(): void {
    this.soon ??= setTimeout(() => this.beat(), SOON_MS).unref();
  }

  async report(): Promise<void> {
    const games = this.gamesHere();
    const players = [...this.seats].map((seat) => playerAt(this.store.process, seat));
    const presence = { content: this.content.id, players, games: deepest(games), gameCount: games.length };
    this.countElsewhere = await this.store.report(presence);
  }

  close(): void {
    clearInterval(this.timer);
    clearTimeout(this.soon);
    for (const [game, broadcast] of this.broadcasts) this.stop(game, broadcast);
  }

  private beat(): void {
    clearTimeout(this.soon);
    this.soon = undefined;
    const isSilent = ({ heardAt }: { heardAt: number }): boolean => performance.now() - heardAt > SILENCE_MS;
    for (const [game, feed] of this.feeds) {
      if (isSilent(feed)) this.end(game, feed);
      else this.ask(game, feed);
    }
    for (const [game, broadcast] of this.broadcasts) {
      for (const [process, each] of broadcast.audience) if (isSilent(each)) broadcast.audience.delete(process);
      this.review(game, broadcast);
    }
    if (this.isReporting) return;
    this.isReporting = true;
    void this.report()
      .catch(() => {})
      .then(() => (this.isReporting = false));
  }

  private ask(game: string, { watchers, show }: Feed): void {
    const message = { type: "watch", game, from: this.store.process, watchers, isNew: !show } as const;
    this.send(game.slice(0, game.indexOf("-")), message);
  }

  private end(game: string, feed: Feed): void {
    if (this.feeds.get(game) === feed) this.feeds.delete(game);
    if (feed.show) feed.show.isOn = false;
    feed.markOpened();
  }

  private answer({ game, from, watchers, isNew }: Extract<Message, { type: "watch" }>): void {
    const broadcast = this.broadcasts.get(game) ?? this.start(game);
    if (!broadcast) return this.send(from, { type: "over", game });
    const { seat, run, audience } = broadcast;
    if (watchers === 0) audience.delete(from);
    else audience.set(from, { watchers, heardAt: performance.now() });
    if (!this.review(game, broadcast) || watchers === 0) return;
    if (!isNew) return this.send(from, { type: "still-on", game });
    const player = { name: seat.account?.name ?? null, number: seat.number };
    const { info, view, history } = run;
    this.sendOnceStored(broadcast, [from], { type: "opening", game, player, info, view, history: [...history] });
  }

  private start(game: string): Broadcast | null {
    const seat = [...this.seats].find((each) => this.listed(each)?.info.id === game.slice(game.indexOf("-") + 1));
    const run = seat?.show;
    if (!seat || !run) return null;
    const unsubscribe = run.subscribe((moment) =>
      this.sendOnceStored(broadcast, [...broadcast.audience.keys()], { type: "move", game, moment, view: run.view }),
    );
    const broadcast: Broadcast = { seat, run, audience: new Map(), sent: Promise.resolve(), unsubscribe };
    this.broadcasts.set(game, broadcast);
    return broadcast;
  }

  /** Counts its watchers, and stops it if there are none or the player no longer shows it. Says whether it goes on. */
  private review(game: string, broadcast: Broadcast): boolean {
    const { seat, run, audience } = broadcast;
    seat.watchers = sum([...audience.values()], ({ watchers }) => watchers);
    if (seat.show === run && audience.size > 0) return true;
    this.stop(game, broadcast);
    return false;
  }

  private stop(game: string, { seat, audience, unsubscribe }: Broadcast): void {
    this.broadcasts.delete(game);
    unsubscribe();
    seat.watchers = 0;
    for (const process of audience.keys()) this.send(process, { type: "over", game });
  }

  private sendOnceStored(broadcast: Broadcast, processes: string[], message: Message): void {
    const { seat, run } = broadcast;
    broadcast.sent = broadcast.sent.then(async () => {
      await seat.player.saving;
      if (seat.show === run) for (const process of processes) this.send(process, message);
    });
  }

  private send(to: string, message: Message): void {
    this.store.send(to, message).catch(() => {});
  }

  /** A run of another pack than the server's is left out, since other processes could not draw it. */
  private listed({ show }: Seat): Run | null {
    return show && !show.ending && show.content.id === this.content.id ? show : null;
  }

  private gamesHere(): LiveGame[] {
    return [...this.seats].flatMap((seat) => {
      const run = this.listed(seat);
      if (!run) return [];
      const { stage, dungeon, floor, mode } = run.view;
      const { account, number, watchers } = seat;
      const [id, name] = [`${this.store.process}-${run.info.id}`, account?.name ?? null];
      return { id, name, number, stage, dungeon, floor, inBattle: mode === "battle", daily: run.info.daily, watchers };
    });
  }
}

function newFeed(): Feed {
  let markOpened = (): void => {};
  const opened = new Promise<void>((resolve) => setTimeout((markOpened = resolve), OPENING_MS).unref());
  return { watchers: 0, heardAt: performance.now(), show: null, opened, markOpened };
}

function deepest(games: LiveGame[]): LiveGame[] {
  return highestFirst(games, ({ stage }) => stage).slice(0, MOST_LISTED);
}

function playerAt(process: string, { account, session, since, player }: Seat): OnlinePlayer {
  const stage = player.run?.view.stage ?? null;
  return { process, account: account?.id ?? null, name: account?.name ?? null, address: session.address, since, stage };
}
