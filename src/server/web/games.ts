// What a page's WebSocket asks for: the player's own game, on screen or in lines, or someone else's to watch.

import { LIMITS } from "../../content/index.js";
import { isDungeonOpen, topRank } from "../../core/index.js";
import { clamp, tidySeed } from "../../lib/index.js";
import { Playback } from "../../session/index.js";
import type { Language } from "../../text/index.js";
import { drawHints, type Host, openNewRun, type Screen, type Ui } from "../../ui/index.js";
import { showReplay } from "../../ui/replay/index.js";
import { type Launch, playInLines, playOnScreen } from "../games.js";
import { watch } from "../screens/index.js";
import type { Credential, Session } from "../transport/index.js";
import { type Seat, unlessAway } from "../world/index.js";
import { keptAt, PageChrome } from "./chrome.js";
import { findRun } from "./run-reports.js";
import type { Page, WebGame } from "./socket.js";
import type { SiteContext } from "./visit.js";
import { Welcome } from "./welcome.js";

/** The page's fonts have no emoji. */
const LAUNCH: Launch = { overrides: { emoji: false }, color: true, practice: false, start: undefined };

interface Caller {
  key: Credential | null;
  language: Language;
}

export class Games {
  /** By browser. An account has one seat anyway; this also covers a browser that has no account yet. */
  private readonly sessions = new Map<string, Session>();

  constructor(private readonly site: SiteContext) {}

  prepare(query: URLSearchParams, { key, language }: Caller): WebGame {
    const [columns = 0, rows = 0] =
      /^(\d+)x(\d+)$/
        .exec(query.get("size") ?? "")
        ?.slice(1)
        .map(Number) ?? [];
    const command = (["watch", "replay", "lines"] as const).find((name) => query.has(name)) ?? "play";
    const isAudience = command === "watch" || command === "replay";
    return {
      command,
      env: { TERM: "xterm-256color", LANG: `${language}.UTF-8` },
      window: command === "lines" ? null : { columns, rows },
      // Watching takes nobody's seat, so it can go on beside the player's own game.
      key: isAudience ? null : key,
      play: (session, page) => {
        const chrome = new PageChrome(page, session, query.get("bar") === "true");
        if (command === "watch") return this.watch(session, page, chrome, query.get("watch") ?? "");
        if (command === "replay") return this.replay(session, page, chrome, query.get("replay") ?? "", key);
        this.takeOver(session);
        if (command === "lines")
          return playInLines(session, this.site, { ...LAUNCH, onSeat: (seat) => chrome.follow(seat) });
        return this.onScreen(session, chrome, (host, seat) => ownHost(host, seat, page, query, language));
      },
    };
  }

  private takeOver(session: Session): void {
    const { sessions } = this;
    const browser = session.key?.fingerprint;
    if (browser === undefined) return;
    sessions.get(browser)?.dismiss("taken-over");
    sessions.set(browser, session);
    session.onEnd(() => sessions.delete(browser));
  }

  private onScreen(session: Session, chrome: PageChrome, adapt: (host: Host, seat: Seat) => Host): Promise<void> {
    return playOnScreen(session, this.site, {
      ...LAUNCH,
      onSeat: (seat) => chrome.follow(seat),
      adapt: (host, seat) => ({ ...adapt(host, seat), ...chrome.host }),
      onGame: (game) => chrome.surround(game),
    });
  }

  private async watch(session: Session, page: Page, chrome: PageChrome, game: string): Promise<void> {
    await this.onScreen(session, chrome, (host) =>
      audienceHost(host, (ui) => watch(ui, this.site.world, game, session)),
    );
    if (!session.over) page.send({ type: "go", path: "/watch" });
  }

  private async replay(
    session: Session,
    page: Page,
    chrome: PageChrome,
    id: string,
    key: Credential | null,
  ): Promise<void> {
    const { world, costlyRequests, reports } = this.site;
    if (!costlyRequests.allows(session.address)) return session.dismiss("flood");
    const run = await unlessAway(findRun(world, id, key), null);
    const replay = run && (await reports.replayOf(run));
    if (session.over) return;
    if (replay) {
      const playback = new Playback(world.content, replay);
      playback.subscribe(() => session.touch());
      await this.onScreen(session, chrome, (host) => audienceHost(host, (ui) => showReplay(ui, playback)));
    }
    if (!session.over) page.send({ type: "go", path: `/runs/${encodeURIComponent(id)}` });
  }
}

/** A visitor is asked for no name, and the account has a page of its own. */
function ownHost(host: Host, seat: Seat, page: Page, query: URLSearchParams, language: Language): Host {
  const openAccount = (): void => page.send({ type: "go", path: "/account" });
  return {
    ...host,
    opening(ui) {
      const seed = tidySeed(query.get("seed") ?? "").slice(0, LIMITS.seedLength);
      if (query.has("lang")) ui.changeSettings({ language });
      if (seed) {
        const wanted = query.get("dungeon") ?? "";
        const { content, profile } = ui.player;
        const isOpen = content.dungeons.has(wanted) && isDungeonOpen(content, wanted, profile);
        const dungeon = isOpen ? wanted : content.rules.start.dungeon;
        const rank = clamp(Math.floor(Number(query.get("rank"))) || 0, 0, topRank(content, dungeon, profile));
        openNewRun(ui, { seed, dungeon, rank });
      } else if (seat.account) host.opening?.(ui);
      else ui.push(new Welcome(ui, seat.session.key !== null, openAccount));
    },
    greeting: (ui) => (seat.session.key ? keptAt(ui.t, seat.account).text : (host.greeting?.(ui) ?? "")),
    dailyNote: (ui) => (seat.account || !seat.session.key ? (host.dailyNote?.(ui) ?? "") : ui.t("server.daily.open")),
    menuEntries: (ui) =>
      (host.menuEntries?.(ui) ?? []).map((entry) =>
        entry.label === ui.t("server.account")
          ? { ...entry, about: ui.t("web.account.about"), choose: openAccount }
          : entry,
      ),
  };
}

/** The menu stays covered, and the session ends when the show does. */
function audienceHost(host: Host, show: (ui: Ui) => void): Host {
  return {
    frameMs: host.frameMs,
    opening(ui) {
      const curtain: Screen = {
        draw: (canvas) => drawHints(canvas.region(1, 0, canvas.width - 2, 1), ui, [["back", ui.t("menu.back")]]),
        onKey: () => ui.quit(),
        onResume: () => ui.quit(),
      };
      ui.push(curtain);
      show(ui);
    },
  };
}
