import { closeSync } from "node:fs";
import { isatty } from "node:tty";
import { type App, detectCapabilities, Terminal } from "../ui/index.js";

const GOODBYE_SIGNALS = ["SIGHUP", "SIGINT", "SIGTERM", process.platform === "win32" ? "SIGBREAK" : "SIGQUIT"] as const;
/** Long enough for a stop signal to take hold. If no shell is there to stop for, play goes on after it. */
const STOP_MS = 50;

/** Calls `leave` when the process is told to end. */
export function onGoodbye(leave: () => void): void {
  for (const signal of GOODBYE_SIGNALS) process.on(signal, leave);
  // On its way out Node restores the terminal's modes, and aborts if the terminal has gone.
  const terminals = [0, 1, 2].filter((descriptor) => isatty(descriptor));
  process.once("exit", () => terminals.filter((descriptor) => !isatty(descriptor)).forEach((gone) => closeSync(gone)));
}

/** The terminal that this process was started in, with its modes and signals. */
export class ProcessTerminal {
  readonly terminal: Terminal;
  /** Undefined where there is no job control. */
  readonly suspend = process.platform === "win32" ? undefined : (): void => this.stop(0);
  private active = true;
  private stopped = false;

  constructor(color: boolean) {
    const { stdin: input, stdout: output, env } = process;
    const capabilities = detectCapabilities(env, { color });
    // A key that came over a network may arrive in pieces.
    const escapeDelay = env.SSH_CONNECTION ? 100 : undefined;
    this.terminal = new Terminal({
      input,
      output,
      columns: output.columns,
      rows: output.rows,
      capabilities,
      escapeDelay,
    });
    output.on("resize", () => this.terminal.resize(output.columns, output.rows));
    // Raw mode also turns flow control off, so Ctrl-S is only a key.
    setRaw(true);
  }

  /** Runs a game until it ends, by whatever way, and gives the terminal back. Throws what the game died of. */
  async host(start: () => App): Promise<void> {
    let game: App | undefined;
    const quit = (): void => game?.stop();
    const fault = new Promise<never>((_, reject) => process.once("uncaughtException", reject));
    onGoodbye(quit);
    process.once("exit", quit);
    process.stdin.on("end", quit).on("error", quit);
    if (this.suspend) process.on("SIGTSTP", this.onStopSignal).on("SIGCONT", this.resumeSoon);
    try {
      game = start();
      await Promise.race([game.done, fault]);
    } finally {
      this.active = false;
      quit();
      if (!this.stopped) setRaw(false);
      process.stdin.pause();
    }
  }

  /** Process 0 is the whole job, so that `npx` stops with us and the shell gets its prompt back. */
  private stop(pid: number): void {
    if (this.stopped) return;
    this.stopped = true;
    this.terminal.leave();
    setRaw(false);
    process.off("SIGTSTP", this.onStopSignal);
    process.kill(pid, "SIGTSTP");
    setTimeout(this.resumeSoon, STOP_MS);
  }

  private readonly onStopSignal = (): void => this.stop(process.pid);

  /** After any signal that came with the wake-up: a job that is being killed must not take the terminal again. */
  private readonly resumeSoon = (): void => {
    setImmediate(() => {
      if (!this.active) return;
      if (this.stopped) process.on("SIGTSTP", this.onStopSignal);
      this.stopped = false;
      // The shell has changed the modes behind Node's back, and the window may have changed its size.
      setRaw(false);
      setRaw(true);
      process.kill(process.pid, "SIGWINCH");
      this.terminal.enter();
    });
  };
}

/** A terminal that has gone answers with an error event, which ends the game. */
function setRaw(on: boolean): void {
  process.stdin.setRawMode(on);
}
