import { type Command, type Content, type Direction, type Risk } from "../../src/core/index.js";
import { createPlayer, type Run } from "../../src/play/index.js";
import { memoryStore } from "../../src/storage/index.js";

const MOVE_KEYS: Record<Direction, string> = { n: "k", s: "j", w: "h", e: "l", nw: "y", ne: "u", sw: "b", se: "n" };
const RISK_KEYS: Record<Risk, string> = { safe: "1", normal: "2", risky: "3" };
/** Mostly Safe, so that the battle lasts; one in four is Risky, which has the heaviest animation. */
const RISKS: Risk[] = ["safe", "normal", "safe", "risky"];
/** Early on the party is small and the history short, which would flatter the server. */
const FIRST_STAGE = 6;
const VARIETY = 5;
const MOST_SEEDS = 40;

/** A save folder from the middle of a real run, and keys to press from there, each of which is a command. */
export interface Part {
  mode: "explore" | "battle";
  files: Map<string, string>;
  keys: string[];
}

/** Has the built-in player play until it has met enough floors and battles that last for `length` keys. */
export function findParts(content: Content, length: number): Part[] {
  const found: Record<Part["mode"], Part[]> = { explore: [], battle: [] };
  const wanted = (mode: Part["mode"]): boolean => found[mode].length < VARIETY;
  for (let seed = 1; seed <= MOST_SEEDS && (wanted("explore") || wanted("battle")); seed++) {
    const files = new Map<string, string>();
    const run = createPlayer({ store: memoryStore(files), content }).start({ seed: String(seed) });
    for (let before = ""; !run.ending && (wanted("explore") || wanted("battle")); run.send({ type: "auto" })) {
      const { mode, stage } = run.view;
      const fresh = mode !== before;
      before = mode;
      if (!fresh || stage < FIRST_STAGE || (mode !== "explore" && mode !== "battle") || !wanted(mode)) continue;
      const keys = rehearse(createPlayer({ store: memoryStore(new Map(files)), content }).resume(), length);
      if (keys) found[mode].push({ mode, files: new Map(files), keys });
    }
  }
  const { explore, battle } = found;
  if (explore.length === 0 || battle.length === 0)
    throw new Error(`No battle lasts ${length} keys: use fewer seconds.`);
  return explore.flatMap((part, index) => [part, battle[index % battle.length] as Part]);
}

function rehearse(run: Run, length: number): string[] | null {
  const { mode, stage } = run.view;
  const keys: string[] = [];
  while (keys.length < length) {
    const command = mode === "battle" ? nextBlow(run, keys.length) : nextStep(run, keys.at(-1), keys.length);
    if (!command || !run.send(command).ok || run.view.mode !== mode || run.view.stage !== stage) return null;
    if (command.type === "move") keys.push(MOVE_KEYS[command.direction]);
    if (command.type === "attack") keys.push(RISK_KEYS[command.risk]);
  }
  return keys;
}

function nextBlow(run: Run, count: number): Command | undefined {
  return run.legal.find((command) => command.type === "attack" && command.risk === RISKS[count % RISKS.length]);
}

/** Straight on for as long as it can, so that new tiles come into view and the map scrolls. */
function nextStep(run: Run, lastKey: string | undefined, count: number): Command | undefined {
  const moves = run.legal.filter((command) => command.type === "move");
  return moves.find(({ direction }) => MOVE_KEYS[direction] === lastKey) ?? moves[count % moves.length];
}
