import { createBot } from "../../src/bots/index.js";
import type { Content, View } from "../../src/core/index.js";
import { must } from "../../src/lib/index.js";
import { createPlayer, encode, memoryStore, RUN_FORMAT, type RunSave } from "../../src/session/index.js";
import { copyOf, FIRST_STAGE, KEY_EVERY_MS, MOVE_KEYS, openScreens, type Part } from "./parts.js";

const VARIETY = 12;
/** The journeys begin at stages this far apart, so that the crowd does not fight and walk in step. */
const STAGES_APART = 2;
const MOST_SEEDS = 12;
/** Of a dialog, or an offer that cannot be taken. */
const WAYS_OUT = ["\r", "\r", ">", "\r", "\x1b[B"];
const ARMOUR = 3000;
/** Fewer commands than this share of the keys means that the player was stuck in some dialog. */
const LEAST_COMMANDS = 0.9;

/** Keys that go on through floors, battles and choices, for longer than any one of those lasts. */
export interface Journey extends Part {
  battleKeys: number;
  /** The places of those that are no command. */
  idleKeys: Set<number>;
}

/** Has the built-in player play, and sets a journey off from every second stage. */
export async function findJourneys(content: Content, length: number): Promise<Journey[]> {
  const journeys: Journey[] = [];
  for (let seed = 1; seed <= MOST_SEEDS && journeys.length < VARIETY; seed++) {
    const files: Part["files"] = new Map();
    const player = createPlayer({ store: memoryStore(files), content });
    let run = await player.start({ seed: String(seed) });
    for (let stage = FIRST_STAGE + STAGES_APART * journeys.length; journeys.length < VARIETY; stage += STAGES_APART) {
      while (!run.ending && run.view.stage < stage) {
        if (run.view.party.every(({ base }) => base.armor >= ARMOUR) || run.view.battle) run.send({ type: "auto" });
        else {
          await player.leave();
          harden(files);
          run = await player.resume();
        }
      }
      if (run.ending) break;
      await player.saving;
      const journey = await atKeyPace((wait) => rehearse(content, copyOf(files), length, wait));
      if (!journey) break;
      journeys.push(journey);
    }
    await player.close();
  }
  if (journeys.length === 0) throw new Error(`No player lasts ${length} keys: use a shorter --soak.`);
  return journeys;
}

/** Plain attacks alone lose a run within a minute or two, so the party is given armour beyond any in the game. */
function harden(files: Part["files"]): void {
  const save = (JSON.parse(String(must(files.get("run.json")))) as { data: RunSave }).data;
  for (const hero of save.state.party) hero.base = { ...hero.base, armor: ARMOUR };
  files.set("run.json", [Buffer.from(encode(RUN_FORMAT, save))]);
}

/** The screens ignore a key that follows a surprise too closely, so the rehearsal has a clock of its own. */
async function atKeyPace<T>(job: (wait: () => void) => Promise<T>): Promise<T> {
  const { bigint } = process.hrtime;
  let time = bigint();
  process.hrtime.bigint = () => time;
  try {
    return await job(() => (time += BigInt(2 * KEY_EVERY_MS * 1e6)));
  } finally {
    process.hrtime.bigint = bigint;
  }
}

async function rehearse(
  content: Content,
  files: Part["files"],
  length: number,
  wait: () => void,
): Promise<Journey | null> {
  const { run, press, quit } = await openScreens(content, files);
  const journey: Journey = { mode: "explore", files, keys: [], battleKeys: 0, idleKeys: new Set() };
  for (let stuck = 0; journey.keys.length < length && !run.ending;) {
    const { hash, view } = run;
    const key: string =
      stuck > 0 ? must(WAYS_OUT[(stuck - 1) % WAYS_OUT.length]) : keyFor(content, view, journey.keys.at(-1));
    wait();
    await press(key);
    journey.keys.push(key);
    if (view.battle) journey.battleKeys++;
    stuck = run.hash === hash ? stuck + 1 : 0;
    if (stuck > 0) journey.idleKeys.add(journey.keys.length - 1);
  }
  quit();
  return run.ending || journey.idleKeys.size > length * (1 - LEAST_COMMANDS) ? null : journey;
}

/** Strikes at Normal and Risky by turns, takes the first offer, and walks a tile at a time wherever the built-in player would. */
function keyFor(content: Content, view: View, last?: string): string {
  if (view.battle) return last === "2" ? "3" : "2";
  if (view.choice === "reroll") return "n";
  if (view.choice) return view.choice === "shop" ? ">" : "1";
  const walker = createBot("searcher", content);
  // It searches before each step.
  const bagless = { ...view, bag: [] };
  walker.decide(bagless);
  const command = walker.decide(bagless);
  return command.type === "move" ? MOVE_KEYS[command.direction] : view.explored ? ">" : "o";
}
