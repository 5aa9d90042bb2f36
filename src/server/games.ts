import { Readable } from "node:stream";
import type { Settings } from "../session/index.js";
import { createTranslator, localeLanguage } from "../text/index.js";
import {
  type App,
  detectCapabilities,
  type Host,
  resumeRun,
  startGame,
  startRun,
  Terminal,
  type Ui,
} from "../ui/index.js";
import { EndlessInput, Goodbye, LineConsole, type LineModeOptions, runLineMode } from "../ui/line/index.js";
import { hostFor } from "./screens/index.js";
import type { ServerContext } from "./server.js";
import type { Session } from "./transport/index.js";
import {
  type Applicant,
  greetingOf,
  isBrowser,
  isCutOff,
  type Seat,
  tryNameOrCode,
  type World,
} from "./world/index.js";

/** A key split between two packets needs longer than one on a local line. */
const ESCAPE_DELAY_MS = 100;

export interface Launch {
  overrides: Partial<Settings>;
  color: boolean;
  practice: boolean;
  /** What the flags ask to open at once. */
  start: LineModeOptions["start"];
  /** These are for a web page, which has a welcome, buttons and notes of its own around the game. */
  adapt?(host: Host, seat: Seat): Host;
  onSeat?(seat: Seat): void;
  onGame?(game: App): void;
}

/** The game on a terminal, opened again whenever the player's key comes to stand for another account. */
export async function playOnScreen(session: Session, context: ServerContext, launch: Launch): Promise<void> {
  const { world } = context;
  const input = session.keys();
  for (let again = true; again;) {
    again = false;
    await seated(session, world, async (seat) => {
      launch.onSeat?.(seat);
      const game = openGame(input, context, seat, launch);
      launch.onGame?.(game);
      seat.onOutage((over) => {
        game.interrupt(game.t("server.away.waiting"));
        void over.then(() => game.ignoreHeldKeys());
      });
      const leave = (): void => {
        session.t = game.t;
        game.stop();
      };
      const forget = session.onEnd(leave);
      input.once("end", leave);
      await game.done.finally(() => {
        session.t = game.t;
        forget();
        input.off("end", leave);
      });
      again = seat.moving && !session.over && input.readable;
    });
  }
}

/** The game for a screen reader. */
export async function playInLines(session: Session, { world }: ServerContext, launch: Launch): Promise<void> {
  const input = Readable.from(session.lines(), { highWaterMark: 0 });
  const { output, key, window, env } = session;
  const options = { input, output, locale: localeLanguage(env), overrides: launch.overrides, echo: window !== null };
  const play = (seat: Seat): Promise<void> => {
    const { player } = seat;
    const { language = player.settings.language, ascii } = launch.overrides;
    const t = (session.t = createTranslator(language ?? options.locale, { ascii: ascii ?? false }));
    launch.onSeat?.(seat);
    seat.tell = (text) => session.print(text);
    seat.onOutage(() => session.print(t("server.away.waiting")));
    if (session.hasUnusedKey) session.print(t("server.guest.unused-key"));
    return runLineMode({ ...options, player, greeting: greetingOf(t, seat), start: openingOf(seat, launch) });
  };
  let wasAsked = false;
  await seated(session, world, (seat) => {
    if (!key || seat.account || isBrowser(key)) return play(seat);
    wasAsked = true;
    return askWho(new LineConsole({ ...options, player: seat.player }), { world, session, key });
  });
  if (wasAsked && !session.over && input.readable) await seated(session, world, play);
}

/** The seat is given up the moment that the session ends, so that another connection can take the run over at once. */
async function seated(session: Session, world: World, play: (seat: Seat) => Promise<void>): Promise<void> {
  const seat = await world.seats.take(session);
  if (!seat) return;
  const leave = (willingly: boolean): void => {
    if (seat.account && seat.player.run?.practice === false)
      session.farewell = seat.player.trouble ? "unsaved" : "saved";
    world.seats.leave(seat, willingly);
  };
  const forget = session.onEnd(() => leave(false));
  try {
    if (session.over) leave(false);
    else await play(seat);
  } catch (error) {
    if (error instanceof EndlessInput) return session.dismiss("flood");
    if (session.over && isCutOff(error)) return;
    await world.reportCrash(session, seat.player, error);
    throw error;
  } finally {
    forget();
    leave(true);
  }
}

function openGame(input: Readable, { world, pace }: ServerContext, seat: Seat, launch: Launch): App {
  const { session, player } = seat;
  const { output, env } = session;
  const opening = openingOf(seat, launch);
  const begin = (ui: Ui): void => {
    if (opening?.mode === "continue") resumeRun(ui);
    else if (opening) startRun(ui, opening.wish);
  };
  const terminal = new Terminal({
    input,
    output,
    columns: session.window?.columns ?? 0,
    rows: session.window?.rows ?? 0,
    capabilities: detectCapabilities(env, launch),
    escapeDelay: ESCAPE_DELAY_MS,
  });
  session.onResize = ({ columns, rows }) => terminal.resize(columns, rows);
  const usual = {
    ...hostFor(world, seat, opening !== undefined, begin),
    practice: launch.practice,
    frameMs: () => pace.frameMs(),
  };
  const host = launch.adapt?.(usual, seat) ?? usual;
  return startGame({ terminal, player, locale: localeLanguage(env), overrides: launch.overrides, host });
}

function openingOf({ player, account }: Seat, launch: Launch): LineModeOptions["start"] {
  const cutOff = !launch.practice && account?.playing && player.saved;
  return launch.start ?? (cutOff ? { mode: "continue" } : undefined);
}

async function askWho(io: LineConsole, applicant: Applicant): Promise<void> {
  try {
    for (let words: string | null = io.t("server.welcome.lines"); words !== null;) {
      io.quote(words);
      const typed = await io.ask();
      words = typed === "" ? null : await tryNameOrCode(io.t, applicant, typed);
    }
  } catch (error) {
    if (!(error instanceof Goodbye)) throw error;
    applicant.session.finish(0);
  } finally {
    await io.close();
  }
}
