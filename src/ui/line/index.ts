import { present } from "../../text/index.js";
import { type ConsoleOptions, Goodbye, LineConsole } from "./line-console.js";
import { mainMenu, type Opening, openRun } from "./menu.js";

export { EndlessInput, LONGEST_LINE, readLines } from "./reader.js";
export { Goodbye, LineConsole };

export interface LineModeOptions extends ConsoleOptions {
  /** Said under the title, such as who is playing. */
  greeting?: string;
  start?: Opening;
}

/** The whole game in plain lines, for screen readers and dumb terminals. It ends when the player quits or the input does. */
export async function runLineMode(options: LineModeOptions): Promise<void> {
  const io = new LineConsole(options);
  const { t } = io;
  try {
    io.quote(t("line.title"), ...present([options.greeting && t.plain(options.greeting)]));
    if (options.start) await openRun(io, options.start);
    await mainMenu(io);
  } catch (error) {
    if (!(error instanceof Goodbye)) throw error;
  } finally {
    await io.close();
  }
}
