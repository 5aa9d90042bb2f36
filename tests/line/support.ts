import { PassThrough, Writable } from "node:stream";
import type { Scenario } from "../../src/core/index.js";
import { loadContent } from "../../src/node/data/index.js";
import { createPlayer, memoryStore, type Player } from "../../src/session/index.js";
import { type LineModeOptions, runLineMode } from "../../src/ui/line/index.js";

export const content = loadContent();
export const newPlayer = () => createPlayer({ store: memoryStore(), content });

export interface Listener {
  player: Player;
  /** What was said before the first prompt. */
  opening: string;
  /** Types a line and returns the answer, up to the next prompt. */
  type(line: string): Promise<string>;
  hangUp(): Promise<void>;
  done: Promise<void>;
}

export async function listen(options: Partial<LineModeOptions> = {}): Promise<Listener> {
  const { player = newPlayer() } = options;
  const input = new PassThrough();
  let heard = "";
  let prompted = () => {};
  const output = new Writable({
    write(chunk, _encoding, next) {
      if (String(chunk) === "> ") prompted();
      else heard += String(chunk);
      next();
    },
  });
  const prompt = () => new Promise<void>((resolve) => (prompted = resolve));
  const first = prompt();
  const done = runLineMode({ locale: "en", ...options, input, output, player });
  await Promise.race([first, done]);
  const type = async (line: string) => {
    heard = "";
    const next = prompt();
    input.write(`${line}\n`);
    await Promise.race([next, done]);
    return heard;
  };
  return { player, opening: heard, type, done, hangUp: () => (input.end(), done) };
}

export const practise = (scenario: Scenario, options: Partial<LineModeOptions> = {}) =>
  listen({ ...options, start: { mode: "practice", wish: { scenario, seed: scenario.seed ?? "1" } } });
