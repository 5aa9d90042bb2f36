import { createBot } from "../../src/bots/index.js";
import type { Content, View } from "../../src/core/index.js";
import { createPlayer } from "../../src/play/index.js";
import { memoryStore } from "../../src/storage/index.js";
import { FIRST_STAGE, KEY_EVERY_MS, MOVE_KEYS, openScreens, type Part } from "./parts.js";

const VARIETY = 10;
const MOST_SEEDS = 60;
/** Fewer commands than this share of the keys means that the player was stuck in some dialog. */
const LEAST_COMMANDS = 0.9;

/** Keys that go on through floors, battles and choices, for longer than any one of those lasts. */
export interface Journey extends Part {
  battleKeys: number;
}

export function findJourneys(content: Content, length: number): Journey[] {
  const journeys: Journey[] = [];
  for (let seed = 1; seed <= MOST_SEEDS && journeys.length < VARIETY; seed++) {
    const files = new Map<string, string>();
    const run = createPlayer({ store: memoryStore(files), content }).start({ seed: String(seed) });
    // Plain attacks do not last long from most places, so each stage is tried until one does.
    let journey: Journey | null = null;
    for (let stage = FIRST_STAGE; !journey; stage++) {
      while (!run.ending && run.view.stage < stage) run.send({ type: "auto" });
      if (run.ending) break;
      journey = atKeyPace((wait) => rehearse(content, new Map(files), length, wait));
    }
    if (journey) journeys.push(journey);
  }
  if (journeys.length === 0) throw new Error(`No player lasts ${length} keys: use a shorter --soak.`);
  return journeys;
}

/** The screens ignore a key that follows a surprise too closely, so the rehearsal has a clock of its own. */
function atKeyPace<T>(job: (wait: () => void) => T): T {
  const { now } = performance;
  let time = performance.now();
  performance.now = () => time;
  try {
    return job(() => (time += KEY_EVERY_MS));
  } finally {
    performance.now = now;
  }
}

function rehearse(content: Content, files: Part["files"], length: number, wait: () => void): Journey | null {
  const { run, press, quit } = openScreens(content, files);
  const journey: Journey = { mode: "explore", files, keys: [], battleKeys: 0 };
  let idle = 0;
  for (let stuck = false; journey.keys.length < length && !run.ending;) {
    const { hash, view } = run;
    const key: string = stuck ? "\r" : keyFor(content, view);
    wait();
    press(key);
    journey.keys.push(key);
    if (view.battle) journey.battleKeys++;
    stuck = run.hash === hash;
    if (stuck) idle++;
  }
  quit();
  return run.ending || idle > length * (1 - LEAST_COMMANDS) ? null : journey;
}

/** Strikes at Normal, takes the first offer, and walks a tile at a time wherever the built-in player would. */
function keyFor(content: Content, view: View): string {
  if (view.battle) return "2";
  if (view.choice) return view.choice === "shop" ? ">" : "1";
  const walker = createBot("searcher", content);
  // It searches before each step.
  const bagless = { ...view, bag: [] };
  walker.decide(bagless);
  const command = walker.decide(bagless);
  return command.type === "move" ? MOVE_KEYS[command.direction] : view.explored ? ">" : "o";
}
