// A store has one saved run. When two stores are merged, a second run waits in a file of its own until it is asked for.
// None of this may run while a game has the store open.

import * as z from "zod/mini";
import { lazy } from "../lib/index.js";
import { loadDocument, removeDocument, writeDocument } from "./document.js";
import type { Format } from "./formats/format.js";
import type { Standing } from "./formats/model.js";
import { LOG_FILE } from "./run-log.js";
import { loadRun, RUN_FILE } from "./saved-run.js";
import { standingOf } from "./score.js";
import { type Change, memoryStore, readText, type Store } from "./store.js";

const FOLDER = "waiting";

/** The text of a run's files by name, as whichever version wrote them. */
const WAITING_FORMAT: Format<Record<string, string>> = {
  name: "colosseum-waiting-run",
  migrations: [],
  schema: lazy(() => z.record(z.string(), z.string())),
};

export interface WaitingRun extends Standing {
  id: string;
  dungeon: string;
}

const fileOf = (id: string): string => `${FOLDER}/${id}.json`;

/** Copies the saved run of `from`, and those waiting there, to wait in `into`. */
export async function copyRunsToWait(from: Store, into: Store): Promise<void> {
  await into.write(await toWaiting(from));
  for (const id of await waitingIds(from)) {
    const { value } = await loadDocument(from, fileOf(id), WAITING_FORMAT);
    if (value) await into.write(writeDocument(fileOf(id), WAITING_FORMAT, value));
  }
}

export async function waitingRuns(store: Store): Promise<WaitingRun[]> {
  const runs: WaitingRun[] = [];
  for (const id of await waitingIds(store)) {
    const copy = memoryStore();
    await copy.write(await fromWaiting(store, id));
    const save = (await loadRun(copy)).value?.save;
    if (save) runs.push({ id, dungeon: save.info.dungeon, ...standingOf(save.state) });
  }
  return runs;
}

/** Makes a waiting run the saved one, and the saved one wait. It may be cut short anywhere. */
export async function switchRun(store: Store, id: string): Promise<void> {
  const wanted = await fromWaiting(store, id);
  if (wanted.length === 0) return;
  await store.write([
    ...(await toWaiting(store)),
    ...removeDocument(RUN_FILE),
    { type: "remove", name: LOG_FILE },
    ...wanted,
    ...removeDocument(fileOf(id)),
  ]);
}

/** Fills an empty slot with a waiting run, and drops the second copy that a switch cut short has left. */
export async function takeUpWaitingRun(store: Store): Promise<void> {
  const ids = await waitingIds(store);
  if (ids[0] === undefined) return;
  const { value, repairs } = await loadRun(store);
  if (value) await store.write(removeDocument(fileOf(value.save.info.id)));
  else if (repairs.length === 0) await switchRun(store, ids[0]);
}

async function waitingIds(store: Store): Promise<string[]> {
  return (await store.list(FOLDER)).flatMap(({ name }) => /\/(\w+)\.json$/.exec(name)?.[1] ?? []);
}

async function toWaiting(store: Store): Promise<Change[]> {
  const { value, repairs } = await loadRun(store);
  if (!value) return [];
  await store.write(repairs);
  const files: Record<string, string> = {};
  // The log is first, so that the state never stands without it. Version 1 may have its newest state in `.next`.
  for (const name of [LOG_FILE, `${RUN_FILE}.next`, RUN_FILE]) {
    const text = await readText(store, name);
    if (text !== null) files[name] = text;
  }
  return writeDocument(fileOf(value.save.info.id), WAITING_FORMAT, files);
}

async function fromWaiting(store: Store, id: string): Promise<Change[]> {
  const { value } = await loadDocument(store, fileOf(id), WAITING_FORMAT);
  return Object.entries(value ?? {}).map(([name, data]) => ({ type: "replace", name, data }));
}
