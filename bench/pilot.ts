import { createBot } from "../src/bots/index.js";
import { apply, modeOf, type Point, type RunState, viewOf } from "../src/core/index.js";
import { must } from "../src/lib/index.js";
import { loadContent } from "../src/node/data/index.js";
import { folderStore } from "../src/node/index.js";
import type { Store } from "../src/session/index.js";
import { loadRun } from "../src/session/saved-run.js";
import { createTranslator } from "../src/text/index.js";
import type { Reply, Session } from "./session.js";

/** By dy, then dx. The two sets take turns, since the game holds back a key that may be held down. */
const WALKING_KEYS = [
  ["yku", "h.l", "bjn"],
  ["789", "4.6", "123"],
];
const PATIENCE = 30;
const GO_ANYWAY = createTranslator()("run.bout.go");

export const content = loadContent();

/** Plays the real game by its keys. It knows where it stands only from the save, which proves that saving is on. */
export class Pilot {
  keys = 0;
  private readonly store: Store;
  private stuck = 0;
  /** Null once the run has ended. */
  private state: RunState | null = null;

  constructor(
    private readonly session: Session,
    saves: string,
    private readonly quietMs?: number,
  ) {
    this.store = folderStore(saves);
  }

  private async look(): Promise<void> {
    const save = (await loadRun(this.store)).value?.save;
    this.state = save && !save.score && !save.state.ending ? save.state : null;
  }

  /** Plays to the end of the run, and gives the reply to each step that stayed on the floor. */
  async *fly(): AsyncGenerator<Reply> {
    await this.look();
    for (let state = this.state; state; state = this.state) {
      const before = JSON.stringify(state);
      if (modeOf(state) !== "explore") await this.press(keyFor(state));
      else yield* this.walk(state);

      this.stuck = JSON.stringify(this.state) === before ? this.stuck + 1 : 0;
      if (this.stuck > PATIENCE) throw new Error(`The pilot is stuck:\n${this.session.screen}`);
      if (this.stuck > 0 && !this.isWarned) await this.press(this.wayOut(state));
      if (this.stuck > 0 && this.isWarned) await this.press("2");
    }
  }

  private get isWarned(): boolean {
    return this.session.screen.includes(GO_ANYWAY);
  }

  /** Something is waiting to be read or confirmed; or the save lagged, and a walking key opened a menu in battle. */
  private wayOut(state: RunState): string {
    if (state.battle && this.session.screen.includes("Esc ")) return "\x1b";
    return this.stuck % 4 === 3 ? "\x1b[B" : "\r";
  }

  private async *walk(state: RunState): AsyncGenerator<Reply> {
    let from = must(state.floor).position;
    for (const to of routeOf(structuredClone(state))) {
      const row = must(WALKING_KEYS[this.keys % 2]?.[Math.sign(to.y - from.y) + 1]);
      const reply = await this.press(must(row[Math.sign(to.x - from.x) + 1]));
      const now = this.state;
      const at = now?.stage === state.stage && modeOf(now) === "explore" ? now.floor?.position : null;
      if (!reply || at?.x !== to.x || at.y !== to.y) break;
      yield reply;
      from = to;
    }
  }

  private async press(key: string): Promise<Reply | null> {
    this.keys++;
    const reply = await this.session.press(key, this.quietMs);
    await this.look();
    return reply;
  }
}

function keyFor(state: RunState): string {
  if (modeOf(state) === "battle") return "2";
  if (state.choices[0]?.kind === "reroll") return "n";
  return state.choices[0]?.kind === "shop" ? ">" : "1";
}

/** The tiles that the built-in player would walk next. */
function routeOf(state: RunState): Point[] {
  const bot = createBot("skilled", content, state.seed);
  const here = { ...must(state.floor).position };
  for (let tries = 0; tries < PATIENCE && modeOf(state) === "explore"; tries++) {
    const view = viewOf(content, state);
    const result = apply(content, state, bot.decide(view));
    const steps = result.ok ? result.events.filter((event) => event.type === "step") : [];
    if (steps.length > 0) return steps;
    const foe = view.packs.find(({ x, y }) => Math.max(Math.abs(x - here.x), Math.abs(y - here.y)) === 1);
    if (foe && state.battle) return [foe];
  }
  return [here];
}
