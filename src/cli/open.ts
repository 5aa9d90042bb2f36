import { closeSync, openSync } from "node:fs";
import { basename, resolve } from "node:path";
import { loadContent, packageRoot, readScenario } from "../content/index.js";
import { type Content, newRun } from "../core/index.js";
import {
  createPlayer,
  explainProblem,
  holdsSomethingElse,
  noticeText,
  type Player,
  type PlayerOptions,
  type PracticeRun,
  recordTo,
  type Run,
} from "../play/index.js";
import { defaultSaveDir, folderStore, type Pack, reasonOf, type Store } from "../storage/index.js";
import type { Translator } from "../text/index.js";
import { badUsage, Failure } from "./failure.js";
import type { SharedFlags } from "./flags.js";
import { warn } from "./output.js";
import type { PlayFlags } from "./play-flags.js";

export function saveFolder({ saveDir }: Pick<SharedFlags, "saveDir">): Store {
  return folderStore(saveDir ?? defaultSaveDir(packageRoot()));
}

export function packOf({ data }: Pick<SharedFlags, "data">): Pack | null {
  return data === undefined ? null : { name: basename(resolve(data)), dir: resolve(data) };
}

/** The player whose save folder and pack the flags name. It is closed when the process exits. */
export function openPlayer(flags: PlayFlags, t: Translator, options: Partial<PlayerOptions> = {}): Player {
  const content = loadContent({ pack: flags.data });
  const onRun = flags.record === undefined ? undefined : recorder(flags.record, t);
  const player = createPlayer({
    store: saveFolder(flags),
    content,
    pack: packOf(flags),
    language: t.lang,
    onRun,
    ...options,
  });
  process.once("exit", () => player.close());
  return player;
}

/** The run that the flags ask for, tried out first so that a slip is refused before anything is opened or replaced. */
export function wishOf(player: Player, flags: PlayFlags, t: Translator): PracticeRun {
  const { content } = player;
  const { seed, hero, dungeon, daily, stage } = flags;
  const scenario = flags.scenario === undefined ? undefined : readScenario(content, flags.scenario);
  const unlocks = flags.practice ? undefined : player.profile;
  if ((hero ?? dungeon ?? stage) !== undefined) {
    blamingFlags(content, t, () => newRun(content, { seed: seed ?? "", hero, dungeon, stage, scenario, unlocks }));
  }
  return { seed, hero, dungeon, daily, stage, scenario };
}

/** Turns an unknown or locked hero, dungeon or stage into bad usage. */
export function blamingFlags<T>(content: Content, t: Translator, work: () => T): T {
  try {
    return work();
  } catch (error) {
    const problem = explainProblem(t, error, content);
    throw problem === null ? error : badUsage(problem);
  }
}

export function warnOfNotices(player: Player, t: Translator): void {
  for (const notice of player.takeNotices()) warn(noticeText(t, notice));
}

/** The file holds the latest run. It is checked at once; a later failure must not stop the game, and is told at exit. */
function recorder(file: string, t: Translator): (run: Run) => void {
  const cannotWrite = (error: unknown): string => t("replay.cannot-record", { file, reason: reasonOf(error) });
  try {
    if (holdsSomethingElse(file)) throw new Failure(t("replay.not-replacing", { file }));
    closeSync(openSync(file, "a"));
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(cannotWrite(error));
  }
  return (run) => recordTo(file, run, (error) => process.once("exit", () => warn(cannotWrite(error))));
}
