// Makes a blessed Screen that is fit to share a process with others. Each workaround for how blessed starts is here.
import { EventEmitter } from "node:events";
import Program from "blessed/lib/program.js";
import Tput from "blessed/lib/tput.js";
import Screen from "blessed/lib/widgets/screen.js";
import { lazy } from "../../lib/index.js";

/** The second screen, clicks, their long form, and marked pastes. */
const MODES = [1049, 1000, 1006, 2004];
const modes = (end: "h" | "l"): string => MODES.map((mode) => `\x1b[?${mode}${end}`).join("");

/**
 * What all terminals in use understand, as a terminfo entry. blessed cannot read today's terminfo files, would open a
 * client's TERM as a path, and takes 15 ms to compile a whole entry for each Screen.
 * With no relative move it names each cell's place, so a character of unexpected width cannot shift the rest of its row.
 */
const CAPABILITIES = {
  enter_ca_mode: `${modes("h")}\x1b[?7l`,
  exit_ca_mode: `${modes("l")}\x1b[?7h`,
  clear_screen: "\x1b[m\x1b[H\x1b[2J",
  cursor_address: "\x1b[%i%p1%d;%p2%dH",
  cursor_invisible: "\x1b[?25l",
  cursor_normal: "\x1b[?25h",
};

/** Those that a Screen sends through its Program, by their short names. One that is not above is sent as nothing. */
const SENT = ["smcup", "rmcup", "clear", "cup", "civis", "cnorm", "csr", "keypad_xmit", "keypad_local"] as const;

const sharedTput = lazy(() => {
  const tput = new Tput({ forceUnicode: true });
  tput.inject(
    tput.compile({ name: "xterm", names: ["xterm"], bools: {}, numbers: { max_colors: 256 }, strings: CAPABILITIES }),
  );
  return tput as Tput & Record<(typeof SENT)[number], (...parameters: number[]) => string>;
});

class PortableProgram extends Program {
  override setupTput(): void {
    const tput = (this.tput = sharedTput());
    this.put = Object.fromEntries(
      SENT.map((name) => [name, (...parameters: number[]) => this.write(tput[name](...parameters))]),
    );
  }

  // blessed would choose mouse modes by this process's environment, and have every movement reported.
  override enableMouse(): void {}
  override disableMouse(): void {}
}

/** blessed would exit on any of these, which on a server would end everyone's game. */
const PROCESS_EVENTS = ["uncaughtException", "SIGTERM", "SIGINT", "SIGQUIT", "exit"];

/** It never sees the real input: blessed reads a sequence that it does not know as its characters. */
export function createScreen(columns: number, rows: number, write: (text: string) => void): Screen {
  const events: EventEmitter = process;
  const listening = new Set(PROCESS_EVENTS.flatMap((event) => events.listeners(event)));
  const { TMUX } = process.env;
  // Inside tmux each new Program would run `tmux -V` and wait for it.
  delete process.env.TMUX;
  const output = Object.assign(new EventEmitter(), { isTTY: true, writable: true, columns, rows, write });
  const program = new PortableProgram({ input: new EventEmitter(), output, terminal: "xterm" });
  if (TMUX !== undefined) process.env.TMUX = TMUX;
  const screen = new Screen({ program, fullUnicode: true, autoPadding: false });
  // Its own buffer would hold each frame back for a turn of the event loop.
  program.useBuffer = false;
  for (const event of PROCESS_EVENTS) {
    for (const listener of events.listeners(event))
      if (!listening.has(listener)) events.off(event, listener as () => void);
  }
  return screen;
}
