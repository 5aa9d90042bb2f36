import { PassThrough, Writable } from "node:stream";
import type { Content, Direction } from "../../src/core/index.js";
import { createPlayer, memoryStore, type Run } from "../../src/session/index.js";
import { detectCapabilities, startGame, Terminal, type Ui } from "../../src/ui/index.js";

export const MOVE_KEYS: Record<Direction, string> = {
  n: "k",
  s: "j",
  w: "h",
  e: "l",
  nw: "y",
  ne: "u",
  sw: "b",
  se: "n",
};
/** Mostly Safe, so that the battle lasts; one in four is Risky, which has the heaviest animation. */
const BLOWS = "1213";
/** Early on the party is small and the history short, which would flatter the server. */
export const FIRST_STAGE = 6;
export const KEY_EVERY_MS = 500;
const VARIETY = 5;
const MOST_SEEDS = 40;

/** A save folder from the middle of a real run, and keys to press from there, each of which is a command. */
export interface Part {
  mode: "explore" | "battle";
  files: Map<string, Uint8Array[]>;
  keys: string[];
}

/** Has the built-in player play until it has met enough floors and battles that last for `length` keys. */
export async function findParts(content: Content, length: number): Promise<Part[]> {
  const found: Record<Part["mode"], Part[]> = { explore: [], battle: [] };
  const wanted = (mode: Part["mode"]): boolean => found[mode].length < VARIETY;
  for (let seed = 1; seed <= MOST_SEEDS && (wanted("explore") || wanted("battle")); seed++) {
    const files: Part["files"] = new Map();
    const player = createPlayer({ store: memoryStore(files), content });
    const run = await player.start({ seed: String(seed) });
    for (let before = ""; !run.ending && (wanted("explore") || wanted("battle")); run.send({ type: "auto" })) {
      const { mode, stage } = run.view;
      const fresh = mode !== before;
      before = mode;
      if (!fresh || stage < FIRST_STAGE || (mode !== "explore" && mode !== "battle") || !wanted(mode)) continue;
      await player.saving;
      const keys = await rehearse(content, files, length);
      if (keys) found[mode].push({ mode, files: copyOf(files), keys });
    }
  }
  const { explore, battle } = found;
  if (explore.length === 0 || battle.length === 0)
    throw new Error(`No battle lasts ${length} keys: use fewer seconds.`);
  return explore.flatMap((part, index) => [part, battle[index % battle.length] as Part]);
}

export function copyOf(files: Part["files"]): Part["files"] {
  return new Map([...files].map(([name, pieces]) => [name, [...pieces]]));
}

/** A saved run on the real screens, since they choose the target of a blow. */
export async function openScreens(
  content: Content,
  files: Part["files"],
): Promise<{ run: Run; press(key: string): Promise<void>; quit(): void }> {
  const player = createPlayer({ store: memoryStore(copyOf(files)), content });
  const run = await player.resume();
  const [input, output] = [new PassThrough(), new Writable({ write: (_bytes, _encoding, done) => done() })];
  const terminal = new Terminal({ input, output, columns: 80, rows: 24, capabilities: detectCapabilities({}) });
  const host = { opening: (ui: Ui) => ui.showRun(run) };
  const game = startGame({ terminal, player, overrides: { animation: false }, host });
  const press = async (key: string): Promise<void> => {
    input.emit("data", key);
    while (game.isWaiting) await new Promise(setImmediate);
  };
  return { run, press, quit: () => game.stop() };
}

async function rehearse(content: Content, files: Part["files"], length: number): Promise<string[] | null> {
  const { run, press, quit } = await openScreens(content, files);
  const { mode, stage } = run.view;
  const keys: string[] = [];
  while (keys.length < length) {
    const { hash } = run;
    const key = (mode === "battle" ? BLOWS[keys.length % BLOWS.length] : nextStep(run, keys)) ?? "";
    await press(key);
    if (run.hash === hash || run.view.mode !== mode || run.view.stage !== stage) break;
    keys.push(key);
  }
  quit();
  return keys.length === length ? keys : null;
}

/** Straight on for as long as it can, so that new tiles come into view and the map scrolls. */
function nextStep(run: Run, keys: string[]): string | undefined {
  const moves = run.legal.flatMap((command) => (command.type === "move" ? MOVE_KEYS[command.direction] : []));
  return moves.find((key) => key === keys.at(-1)) ?? moves[keys.length % moves.length];
}
