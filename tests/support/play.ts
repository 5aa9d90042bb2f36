import { type Content, newRun } from "../../src/core/index.js";
import { loadContent } from "../../src/node/data/index.js";
import { contentOfPack } from "../../src/node/index.js";
import {
  createPlayer,
  encode,
  memoryStore,
  type PlayerOptions,
  readText,
  RUN_FORMAT,
  type RunSave,
  type Store,
  verifyReplay,
} from "../../src/session/index.js";
import type { Run } from "../rules/support/scenario.js";

export const content: Content = loadContent();

/** A store in memory whose files a test can read and spoil at once. */
export function memoryDisk(files = new Map<string, Uint8Array[]>()) {
  return Object.assign(memoryStore(files), {
    names: () => [...files.keys()],
    bytes: (name: string) => Buffer.concat(files.get(name) ?? []),
    text: (name: string) => Buffer.concat(files.get(name) ?? []).toString(),
    put: (name: string, text: string) => void files.set(name, [Buffer.from(text)]),
    /** As a death at this instant would leave it. */
    copy: (): Disk => memoryDisk(new Map([...files].map(([name, parts]) => [name, [...parts]]))),
  });
}

export interface Disk extends Store {
  names(): string[];
  bytes(name: string): Buffer;
  text(name: string): string;
  put(name: string, text: string): void;
  copy(): Disk;
}

/** While `disk.code` is set, every write fails with it, and one that adds to a file stops halfway. */
export function failing(store: Store, disk: { code: string | null }): Store {
  return {
    ...store,
    async write(changes) {
      if (!disk.code) return store.write(changes);
      const [first] = changes;
      if (first?.type === "append")
        await store.write([{ ...first, text: first.text.slice(0, first.text.length >> 1) }]);
      throw Object.assign(new Error(`${disk.code}: the system's reason, write`), { code: disk.code });
    },
  };
}

const realImmediate = setImmediate;
/** Lets writes to memory land, whatever a test has done to the timers. */
export const tick = () => new Promise((resolve) => realImmediate(resolve));

export async function playerOn(store: Store = memoryStore(), options: Partial<PlayerOptions> = {}) {
  await tick();
  const player = createPlayer({ store, content, contentOf: contentOfPack, ...options });
  await player.load();
  return player;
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
export const hasEnded = (run: Run) => run.ending !== null;

/** Opens the saved run, or starts one on a seed, lets the built-in player play, and leaves. */
export async function visit(
  store: Store,
  until: Parameters<typeof auto>[1] = 0,
  seed?: string,
  options?: Partial<PlayerOptions>,
) {
  const player = await playerOn(store, options);
  const run = auto(await (seed === undefined ? await player.resume() : await player.start({ seed })), until);
  await player.close();
  return run;
}

/** Changes the saved run as no player could, with a checksum to match. */
export async function rewriteSave(store: Store, change: (save: RunSave) => void) {
  const save = JSON.parse((await readText(store, "run.json"))!).data;
  change(save);
  await store.write([{ type: "replace", name: "run.json", data: encode(RUN_FORMAT, save) }]);
}

/** Saves a run at that stage which cannot lose, and in which any blow fells a foe. */
export async function saveChampion(store: Store, stage: number) {
  await visit(store, 0, "champion");
  const party = [{ troop: "archer" as const, atk: 99_999, cmd: 9999, spd: 999 }];
  await rewriteSave(
    store,
    (save) => (save.state = newRun(content, { seed: "champion", stage, scenario: { party } }).state),
  );
  await visit(store);
}

export function thrownBy(work: () => unknown) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error("Nothing was thrown");
}

export const verdictOf = async (run: Run) => verifyReplay(content, await run.replay()).kind;

/** The run as another game would find it if the one that has `store` died now. */
export async function savedIn(store: Store) {
  const copy = memoryDisk();
  for (const name of ["run.json", "run.log"]) copy.put(name, (await readText(store, name)) ?? "");
  return (await playerOn(copy)).resume();
}
