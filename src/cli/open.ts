import { closeSync, openSync } from "node:fs";
import { basename, resolve } from "node:path";
import { newRun } from "../core/index.js";
import { reasonOf } from "../lib/index.js";
import {
  contentOfPack,
  defaultSaveDir,
  folderStore,
  holdsSomethingElse,
  openContent,
  Recording,
} from "../node/index.js";
import {
  createPlayer,
  type DataPack,
  explainFileProblem,
  explainProblem,
  noticeText,
  type Player,
  type PlayerOptions,
  type PracticeRun,
  type Run,
  SaveError,
  type Store,
} from "../session/index.js";
import type { Translator } from "../text/index.js";
import { badUsage, Failure } from "./failure.js";
import type { SharedFlags } from "./flags.js";
import { warn } from "./output.js";
import type { PlayFlags } from "./play-flags.js";

export function saveFolder({ saveDir }: Pick<SharedFlags, "saveDir">): Store {
  return folderStore(saveDir ?? defaultSaveDir());
}

export function packOf({ data }: Pick<SharedFlags, "data">): DataPack | null {
  return data === undefined ? null : { name: basename(resolve(data)), dir: resolve(data) };
}

/** Lends out the player whose save folder and pack the flags name. It fails if anything that was played stays unsaved. */
export async function withPlayer(
  flags: PlayFlags,
  t: Translator,
  use: (player: Player) => Promise<void>,
  options: Partial<PlayerOptions> = {},
): Promise<void> {
  const content = options.content ?? (await openContent(flags.data));
  const recorder = flags.record === undefined ? undefined : await recorderFor(flags.record, t);
  const { store = saveFolder(flags) } = options;
  const player = createPlayer({
    store,
    content,
    pack: packOf(flags),
    contentOf: contentOfPack,
    language: t.lang,
    onRun: recorder?.record,
    ...options,
  });
  process.once("exit", () => void store.unlock());
  try {
    await player.load();
    await use(player);
  } finally {
    await player.close();
    await recorder?.finish();
  }
  if (player.hasLostWrites) throw new Failure(t("saves.lost"));
}

export async function resumeSaved(player: Player, { withoutPack }: PlayFlags, t: Translator): Promise<Run> {
  return player.resume({ withoutPack }).catch((error: unknown) => {
    if (!(error instanceof SaveError) || error.code !== "pack-missing") throw error;
    throw new Failure(`${explainFileProblem(t, error)}\n${t("saves.without-pack.flag")}`);
  });
}

/** The run that the flags ask for, tried out first so that a slip is refused before anything is opened or replaced. */
export async function wishOf(player: Player, flags: PlayFlags, t: Translator): Promise<PracticeRun> {
  const { content, profile } = player;
  if ((flags.from ?? flags.at) !== undefined) return (await import("./moment.js")).momentOf({ t, content }, flags);
  const { seed, hero, dungeon, rank, daily, stage } = flags;
  const scenario =
    flags.scenario === undefined
      ? undefined
      : (await import("../node/data/index.js")).readScenario(content, flags.scenario);
  try {
    if ((hero ?? dungeon ?? rank ?? stage) !== undefined)
      newRun(content, {
        seed: seed ?? "",
        hero,
        dungeon,
        rank,
        daily,
        stage,
        scenario,
        unlocks: flags.practice ? undefined : profile,
      });
  } catch (error) {
    const problem = explainProblem(t, error, content);
    throw problem === null ? error : badUsage(problem);
  }
  return { seed, hero, dungeon, rank, daily, stage, scenario };
}

export function warnOfNotices(player: Player, t: Translator): void {
  for (const notice of player.takeNotices()) warn(noticeText(t, notice));
}

/** The file holds the latest run. It is checked at once; a later failure must not stop the game, and is told at the end. */
async function recorderFor(
  file: string,
  t: Translator,
): Promise<{ record(run: Run): Promise<void>; finish(): Promise<void> }> {
  const cannotWrite = (error: unknown): string => t("replay.cannot-record", { file, reason: reasonOf(error) });
  try {
    if (await holdsSomethingElse(file)) throw new Failure(t("replay.not-replacing", { file }));
    closeSync(openSync(file, "a"));
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(cannotWrite(error));
  }
  const recordings: Recording[] = [];
  return {
    async record(run) {
      await recordings.at(-1)?.finish();
      recordings.push(new Recording(file));
      await recordings.at(-1)?.start(run);
    },
    async finish() {
      await recordings.at(-1)?.finish();
      for (const { earlier, failure } of recordings) {
        if (earlier) warn(t("replay.kept-earlier", { file, earlier }));
        if (failure !== null) warn(cannotWrite(failure));
      }
    },
  };
}
