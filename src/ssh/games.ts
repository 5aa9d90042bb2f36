import { Readable } from "node:stream";
import type { Settings } from "../storage/index.js";
import { createTranslator, localeLanguage } from "../text/index.js";
import { detectCapabilities, type Frame, resumeRun, startGame, startRun, Terminal, type Ui } from "../ui/index.js";
import { Goodbye, type LineModeOptions, runLineMode, Talk } from "../ui/line/index.js";
import { type Applicant, type Arena, greetingOf, type Seat, tryNameOrCode } from "./arena/index.js";
import { hostFor } from "./screens/index.js";
import type { Venue } from "./server.js";
import type { Visit } from "./wire/index.js";

/** A key split between two packets needs longer than one on a local line. */
const ESCAPE_DELAY_MS = 100;

export interface Launch {
  overrides: Partial<Settings>;
  color: boolean;
  practice: boolean;
  /** What the flags ask to open at once. */
  start: LineModeOptions["start"];
}

/** The game on a terminal, opened again whenever the visitor's key comes to stand for another account. */
export async function playOnScreen(visit: Visit, venue: Venue, launch: Launch): Promise<void> {
  const { arena } = venue;
  const input = visit.keys();
  for (let again = true; again;) {
    await seated(visit, arena, async (seat) => {
      const game = openGame(input, venue, seat, launch);
      const leave = (): void => {
        visit.t = game.t;
        game.quit();
      };
      const forget = visit.onEnd(leave);
      input.once("end", leave);
      await game.done.finally(() => {
        visit.t = game.t;
        forget();
        input.off("end", leave);
      });
      again = seat.moving && !visit.over && input.readable;
    });
  }
}

/** The game for a screen reader. */
export async function playInLines(visit: Visit, { arena }: Venue, launch: Launch): Promise<void> {
  const input = Readable.from(visit.lines(), { highWaterMark: 0 });
  const { output, key, window, env } = visit;
  const options = { input, output, locale: localeLanguage(env), overrides: launch.overrides, echo: window !== null };
  if (key && !arena.accounts.withKey(key)) {
    await seated(visit, arena, ({ player }) => askWho(new Talk({ ...options, player }), { arena, visit, key }));
  }
  if (visit.over || !input.readable) return;
  await seated(visit, arena, (seat) => {
    const { player } = seat;
    const { language = player.settings.language, ascii } = launch.overrides;
    const t = (visit.t = createTranslator(language ?? options.locale, { ascii: ascii ?? false }));
    seat.onUnscoredTry = () => visit.print(t("server.daily.unscored"));
    return runLineMode({ ...options, player, greeting: greetingOf(t, seat), start: openingOf(seat, launch) });
  });
}

/** The seat is given up the moment that the visit ends, so that another connection can take the run over at once. */
async function seated(visit: Visit, arena: Arena, play: (seat: Seat) => Promise<void>): Promise<void> {
  const seat = arena.seat(visit);
  const leave = (willingly: boolean): void => {
    visit.saves ||= seat.account !== null && seat.player.run?.practice === false;
    arena.unseat(seat, willingly);
  };
  const forget = visit.onEnd(() => leave(false));
  try {
    await play(seat);
  } catch (error) {
    visit.log("crash-report", { file: seat.player.reportCrash(error) });
    throw error;
  } finally {
    forget();
    leave(true);
  }
}

function openGame(input: Readable, { arena, pace }: Venue, seat: Seat, launch: Launch): Frame {
  const { visit, player } = seat;
  const { output, env } = visit;
  const opening = openingOf(seat, launch);
  const begin = (ui: Ui): void => {
    if (opening?.mode === "continue") resumeRun(ui);
    else if (opening) startRun(ui, opening.wish);
  };
  const terminal = new Terminal({
    input,
    output,
    columns: visit.window?.columns ?? 0,
    rows: visit.window?.rows ?? 0,
    capabilities: detectCapabilities(env, launch),
    escapeDelay: ESCAPE_DELAY_MS,
  });
  visit.onResize = ({ columns, rows }) => terminal.resize(columns, rows);
  const host = {
    ...hostFor(arena, seat, begin),
    practice: launch.practice,
    crowded: true,
    frameMs: () => pace.frameMs(),
  };
  return startGame({ terminal, player, locale: localeLanguage(env), overrides: launch.overrides, host });
}

function openingOf({ player, account }: Seat, launch: Launch): LineModeOptions["start"] {
  const cutOff = !launch.practice && account?.playing && player.saved;
  return launch.start ?? (cutOff ? { mode: "continue" } : undefined);
}

async function askWho(talk: Talk, applicant: Applicant): Promise<void> {
  try {
    for (let words: string | null = talk.t("server.welcome.lines"); words !== null;) {
      talk.quote(words);
      const typed = await talk.ask();
      words = typed === "" ? null : tryNameOrCode(talk.t, applicant, typed);
    }
  } catch (error) {
    if (!(error instanceof Goodbye)) throw error;
    applicant.visit.finish(0);
  } finally {
    await talk.close();
  }
}
