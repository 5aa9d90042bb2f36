import type { Translator } from "../../text/index.js";
import { BotError } from "../../tools/sim/index.js";
import { Failure } from "../failure.js";
import { bar } from "./layout.js";

const REDRAW_MS = 100;
/** The first results are many times slower than the rest, so the time left is not judged by them. */
const WARM_UP = 10;

/** Passes `results` on, with a bar on stderr while they come. A log file or a screen reader gets no bar. */
export async function* withProgress<T>(
  results: AsyncIterable<T>,
  total: number,
  t: Translator,
  { screenReader = false }: { screenReader?: boolean },
): AsyncGenerator<T> {
  const { stderr } = process;
  const isShown = stderr.isTTY && !screenReader && process.env.TERM !== "dumb";
  const draw = (line: string): boolean => isShown && stderr.write(`\r${line}\x1b[K`);
  let [done, drawn, warmed] = [0, 0, 0];
  const drawBar = (): void => {
    drawn = performance.now();
    const timed = done - WARM_UP;
    const seconds = Math.ceil((((drawn - warmed) / timed) * (total - done)) / 1000);
    const label = timed >= WARM_UP ? t("sim.progress", { done, total, seconds }) : `${done}/${total}`;
    draw(`${bar(t, done / total, Math.ceil(Math.min(stderr.columns || 80, 90) / 3))} ${label}`);
  };
  try {
    drawBar();
    for await (const result of results) {
      if (++done === WARM_UP) warmed = performance.now();
      if (performance.now() - drawn >= REDRAW_MS) drawBar();
      yield result;
    }
  } catch (error) {
    throw error instanceof BotError ? new Failure(error.message) : error;
  } finally {
    draw("");
  }
}
