import { loadContent } from "../../src/content/index.js";
import { type Content, newRun } from "../../src/core/index.js";
import { createPlayer, type PlayerOptions, type Run } from "../../src/play/index.js";
import { encode, memoryStore, RUN_FORMAT, type RunSave, type Store } from "../../src/storage/index.js";

export const content: Content = loadContent();

export function playerOn(store: Store = memoryStore(), options: Partial<PlayerOptions> = {}) {
  return createPlayer({ store, content, ...options });
}

/** Lets the built-in player decide, so many times or until something holds. */
export function auto(run: Run, until: number | ((run: Run) => boolean)) {
  for (let n = 0; typeof until === "number" ? n < until : !until(run); n++) {
    const result = run.send({ type: "auto" });
    if (!result.ok) throw new Error(`auto was refused: ${result.code}`);
  }
  return run;
}

export const inBattle = (run: Run) => run.view.mode === "battle";

/** Changes the saved run as no player could, with a checksum to match. */
export function rewriteSave(store: Store, change: (save: RunSave) => void) {
  const save = JSON.parse(store.read("run.json")!).data;
  change(save);
  store.replace("run.json", encode(RUN_FORMAT, save));
}

/** Saves a run at that stage which cannot lose, and in which any blow fells a foe. */
export function saveChampion(store: Store, stage: number) {
  playerOn(store).start({ seed: "champion" }).close();
  const party = [{ troop: "archer" as const, atk: 99_999, cmd: 9999, spd: 999 }];
  rewriteSave(store, (save) => (save.state = newRun(content, { seed: "champion", stage, scenario: { party } }).state));
  playerOn(store).resume().close();
}

export function thrownBy(work: () => unknown) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown");
}

/** Its moments as plain data, however each is kept. */
export const historyOf = ({ history }: Run) =>
  history.map(({ command, events, stage, turn }) => ({ command, events, stage, turn }));
