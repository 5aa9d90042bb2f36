import type { Translator } from "../../text/index.js";
import { bar } from "./layout.js";

const REDRAW_MS = 100;

/** Passes `results` on, with a bar on stderr while they come. A log file or a screen reader gets no bar. */
export async function* withProgress<T>(
  results: AsyncIterable<T>,
  total: number,
  t: Translator,
  { screenReader = false }: { screenReader?: boolean },
): AsyncGenerator<T> {
  const { stderr } = process;
  if (!stderr.isTTY || screenReader || process.env.TERM === "dumb") return yield* results;
  const started = performance.now();
  let [done, drawn] = [0, started];
  const draw = (line: string): boolean => stderr.write(`\r${line}\x1b[K`);
  const drawBar = (seconds: number | string): boolean =>
    draw(
      `${bar(t, done / total, Math.min(30, Math.ceil(stderr.columns / 3)))} ${t("sim.progress", { done, total, seconds })}`,
    );
  try {
    drawBar("?");
    for await (const result of results) {
      done++;
      if (performance.now() - drawn >= REDRAW_MS) {
        drawn = performance.now();
        drawBar(Math.ceil((((drawn - started) / done) * (total - done)) / 1000));
      }
      yield result;
    }
  } finally {
    draw("");
  }
}
