import { type Content, legalCommands, resumeState, viewOf } from "../core/index.js";
import { must, reasonOf } from "../lib/index.js";
import { loadDocument, type Loaded } from "./document.js";
import { type DataPack, type RunSave, SaveError } from "./formats/model.js";
import { applyPatch } from "./formats/patch.js";
import { RUN_FORMAT } from "./formats/saves.js";
import { catchUpVersion1 } from "./formats/version-1.js";
import { refit } from "./refit.js";
import { LOG_FILE, RunLog } from "./run-log.js";
import { pathIn, readText, type Store } from "./store.js";

export const RUN_FILE = "run.json";

/** A run as it was left: its last whole state, with all that the log holds beyond that. */
export interface StoredRun {
  save: RunSave;
  /** The version of the format that it was written in. */
  version: number;
  log: RunLog | null;
}

/** The log's changes are applied before any migration, so they always meet the state that they were made for. */
export async function loadRun(store: Store): Promise<Loaded<StoredRun>> {
  const text = await readText(store, LOG_FILE);
  const log = text === null ? null : new RunLog(text);
  let version = 0;
  const loaded = await loadDocument(store, RUN_FILE, RUN_FORMAT, (file) => {
    const save = file.data as RunSave;
    version = file.version;
    const entries = version > 1 && save.score === null && log?.start?.run === save.info.id ? log.from(save.steps) : [];
    const beyond = entries[0]?.n === save.steps ? entries.slice(1) : [];
    const state = beyond.reduce((before: unknown, entry) => applyPatch(before, entry.state), save.state);
    return { ...save, state, steps: save.steps + beyond.length };
  });
  return { ...loaded, value: loaded.value && { save: loaded.value, version, log } };
}

export function hasEnded({ score, state }: RunSave): boolean {
  return score !== null || state.ending !== null;
}

/** The content that is in use, and its pack. */
export interface Edition {
  content: Content;
  pack: DataPack | null;
}

export interface Reopening {
  current: Edition;
  /** Null if the pack's folder is gone. Throws `ContentError`. */
  contentOf(pack: DataPack | null): Promise<Content | null>;
  /** The player has chosen to go on without what the run's pack no longer has. */
  withoutPack: boolean;
}

/** A stored run, made ready for these rules and this data. */
export interface Reopened extends StoredRun {
  content: Content;
  /** Ids that had to go; null if the data is the same. */
  removed: string[] | null;
  /** The save as it was before they went. */
  original: RunSave;
  /** How many commands of a version 1 log these rules do not repeat. */
  unplayed: number;
}

/** Changes nothing that is stored. Throws `ContentError` or `SaveError`. */
export async function reopen(store: Store, stored: StoredRun, options: Reopening): Promise<Reopened> {
  const original = stored.save;
  const { content, pack, isMissing } = await editionOf(original, options);
  const save = structuredClone({ ...original, info: { ...original.info, pack }, content: content.id });
  let [removed, unplayed]: [string[] | null, number] = [null, 0];
  try {
    if (content.id !== original.content) removed = refit(content, save.state);
    const logged = stored.version === 1 ? (stored.log?.from(save.steps + 1) ?? []) : [];
    unplayed = logged.length - catchUpVersion1(content, save, logged);
    resumeState(content, save.state);
    viewOf(content, save.state);
    legalCommands(content, save.state);
  } catch (error) {
    throw new SaveError("unplayable", pathIn(store, RUN_FILE), reasonOf(error));
  }
  const own = original.info.pack;
  if (own && !options.withoutPack && (isMissing || removed?.length))
    throw new SaveError("pack-missing", store.pathOf(".") === null ? own.name : own.dir, removed?.join(", "));
  return { ...stored, save, content, removed, original, unplayed };
}

/** A run keeps to its own pack, or to having none. If its folder is gone or empty, the pack in use may be that one, moved. */
async function editionOf(
  { info: { pack }, content: id }: RunSave,
  { current, contentOf }: Reopening,
): Promise<Edition & { isMissing: boolean }> {
  const own = pack?.dir === current.pack?.dir ? current.content : await contentOf(pack);
  if (own && (!pack || own.id === id)) return { content: own, pack, isMissing: false };
  const plain = current.pack ? must(await contentOf(null)) : current.content;
  if (own && own.id !== plain.id) return { content: own, pack, isMissing: false };
  const isMoved =
    current.pack && current.content.id !== plain.id && (current.pack.name === pack?.name || current.content.id === id);
  return isMoved ? { ...current, isMissing: false } : { content: plain, pack: null, isMissing: true };
}
