import type { Translator } from "../../text/index.js";
import type { App, Host, HostAction } from "../../ui/index.js";
import type { Account } from "../store/index.js";
import type { Session } from "../transport/index.js";
import { isBrowser, type Seat } from "../world/index.js";
import type { ToPage } from "./protocol.js";
import type { Page } from "./socket.js";

/** Where a browser's progress is kept, in words. */
export function keptAt(t: Translator, account: Account | null): { text: string; isSafe: boolean } {
  const isSafe = account !== null && !account.keys.every(isBrowser);
  if (isSafe) return { text: t("server.greeting", { name: account.name }), isSafe };
  return { text: t((account?.keys.length ?? 0) > 1 ? "web.kept.browsers" : "web.kept.browser"), isSafe };
}

/** Keeps the page around a game up to date: its buttons, its colours, and its note of where progress is kept. */
export class PageChrome {
  /** To be laid over the game's host. */
  readonly host: Host;
  private actions: readonly HostAction[] = [];
  private typing = false;
  private seat: Seat | null = null;
  private game: App | null = null;
  /** What the page was last told from. */
  private told: unknown[] = [];

  constructor(
    private readonly page: Page,
    private readonly session: Session,
    hasButtons: boolean,
  ) {
    const onActions: Host["onActions"] = (actions, { typing }) => {
      [this.actions, this.typing] = [actions, typing];
      this.tell();
    };
    this.host = hasButtons ? { hasButtons, onActions } : {};
    page.onOutput = () => this.tell();
    page.onButton = (action) => this.press(action);
  }

  follow(seat: Seat): void {
    this.seat = seat;
  }

  surround(game: App): void {
    this.game = game;
    if (this.seat) this.seat.tell = (text, pinMs) => game.notify(text, "warning", pinMs);
    this.tell();
  }

  private press(action: string): void {
    const { game } = this;
    // Like a key, it is dropped while play waits for the store.
    if (game?.player.trouble && game.player.saving) return;
    game?.update(() => this.actions.find((each) => each.action === action)?.run());
  }

  /** It runs after every frame, so it first makes sure cheaply that something has changed. */
  private tell(): void {
    const { seat, game, session, actions, typing } = this;
    if (!seat || session.over) return;
    const { account, player } = seat;
    const ending = account && !player.run?.practice ? player.run?.ending : null;
    const t = game?.t ?? session.t;
    const now = [actions, game?.theme, ending, account?.name, account?.keys, t];
    const changed = now.map((value, index) => value !== this.told[index]);
    this.told = now;
    if (game && changed.slice(0, 3).includes(true)) {
      const buttons = actions.map(({ action, label }) => ({ action, label }));
      const ended = ending ? `/runs/${ending.score.id}` : null;
      this.page.send({ type: "chrome", buttons, typing, light: game.theme === "light", ended });
    }
    if (changed.slice(3).includes(true) && (session.command === "play" || session.command === "lines")) {
      const kept = session.key ? keptAt(t, account) : { text: t("web.kept.nowhere"), isSafe: false };
      this.page.send({ type: "kept", ...kept } satisfies ToPage);
    }
  }
}
