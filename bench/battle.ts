import { cpSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { folderStore } from "../src/node/index.js";
import { createPlayer } from "../src/session/index.js";
import { loadRun } from "../src/session/saved-run.js";
import { type Effort, median, type Row } from "./figures.js";
import { content } from "./pilot.js";
import { colosseum, newFolder } from "./programs.js";
import { Session } from "./session.js";

const MOST_KB = 20;
/** The first battle from each of these stages on is measured, so that small and full parties both count. */
const STAGES = [3, 9, 15, 21, 27];
const MOST_SEEDS = 20;
/** Longer than any pause within an animation. */
const STILL_MS = 1200;
const THINKING_MS = 2000;

/** Save folders of the built-in player's runs, each at the first decision of a battle. */
async function findBattles(): Promise<string[]> {
  const found: string[] = [];
  for (let seed = 1; seed <= MOST_SEEDS && found.length < STAGES.length; seed++) {
    const saves = newFolder();
    const player = createPlayer({ store: folderStore(saves), content });
    let run = await player.start({ seed: String(seed) });
    for (const stage of STAGES.slice(found.length)) {
      while (!run.ending && !(run.view.stage >= stage && run.view.battle)) run.send({ type: "auto" });
      if (run.ending) break;
      await player.leave();
      const copy = newFolder();
      cpSync(saves, copy, { recursive: true });
      found.push(copy);
      run = await player.resume();
    }
    await player.close();
  }
  return found;
}

/** Strikes at Safe, Normal and Risky in turn, lets each animation play to its end, and then thinks. */
async function fight(saves: string, actions: number): Promise<{ sent: number[]; idle: number }> {
  const saved = async () => (await loadRun(folderStore(saves))).value?.save;
  const session = new Session(colosseum(saves, "--continue"));
  const sent: number[] = [];
  try {
    await session.see(/\d%/, STILL_MS);
    for (let tries = 0; sent.length < actions; tries++) {
      const before = await saved();
      if (!before?.state.battle) break;
      if (tries > 3 * actions) throw new Error(`Keys no longer fight:\n${session.screen}`);
      const isAsked = before.state.choices.length > 0;
      const reply = await session.press(isAsked ? "n" : String(1 + (tries % 3)), STILL_MS);
      if (reply && !isAsked && (await saved())?.steps !== before.steps) sent.push(reply.bytes);
    }
    const { bytes } = session;
    await sleep(THINKING_MS);
    return { sent, idle: session.bytes - bytes };
  } finally {
    await session.close();
  }
}

export async function battle({ actions }: Effort): Promise<Row[]> {
  const sent: number[] = [];
  let idle = 0;
  for (const saves of await findBattles()) {
    const figures = await fight(saves, actions);
    sent.push(...figures.sent);
    idle += figures.idle;
  }
  const kb = (bytes: number): string => `${(bytes / 1000).toFixed(1)} KB`;
  return [
    {
      measure: "Bytes for an animated action, median",
      ours: `${kb(median(sent))}; the most of ${sent.length}, ${kb(Math.max(...sent))}`,
      beside: "",
      target: `at most ${MOST_KB} KB`,
      met: median(sent) <= MOST_KB * 1000,
    },
    { measure: "Bytes while thinking in battle", ours: String(idle), beside: "", target: "none", met: idle === 0 },
  ];
}
