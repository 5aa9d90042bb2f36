import { hashState } from "../core/index.js";
import { hashJson, must } from "../lib/index.js";
import { encode } from "./formats/format.js";
import { RUN_FORMAT } from "./formats/saves.js";
import { formatReplay, packReplay } from "./replay/format.js";
import { LOG_FILE } from "./run-log.js";
import { LiveRun, momentOf } from "./run.js";
import type { SaveFiles } from "./save-files.js";
import { type Reopened, RUN_FILE } from "./saved-run.js";
import { Saver, type SaverOptions, stemOf } from "./saver.js";
import { type Change, pathIn, unusedName } from "./store.js";
import { HISTORY, withoutHalfBattle } from "./trim-history.js";
import { GAME_VERSION } from "./version.js";

/** Opens a stored run for play. Its log goes on if it leads to this very state under these rules; else it is put away. */
export async function takeUp(files: SaveFiles, reopened: Reopened, options: SaverOptions): Promise<LiveRun> {
  const { content, save, log, removed } = reopened;
  const { info, state, steps } = save;
  const saver = new Saver(files, content, save, options);
  const start = log?.start;
  const isSameRules = start?.run === info.id && start.game === GAME_VERSION && start.data === content.id;
  const history = isSameRules && log ? log.momentsFrom(Math.max(0, steps - HISTORY.most)) : [];
  const last = isSameRules ? log?.from(steps)[0] : undefined;
  const isUnchanged = hashJson([info, state.dice]) === hashJson([reopened.original.info, reopened.original.state.dice]);
  if (last?.n === steps && last.hash === hashState(state) && isUnchanged) {
    return new LiveRun({ content, info, state, history: withoutHalfBattle(history) }, saver);
  }
  if (removed) files.notices.push({ code: "data-changed", removed });
  const before = await putAway(files, reopened);
  const run = new LiveRun({ content, info, state, history: [momentOf(state, null, [])] }, saver);
  saver.begin(run, { state }, before);
  return run;
}

/** What the old log and the old save are kept as. A log of other rules is still a replay of the run's first part. */
async function putAway(
  { store, notices }: SaveFiles,
  { save, original, content, log, removed, unplayed }: Reopened,
): Promise<Change[]> {
  const changes: Change[] = [];
  const nth = (n: number): string => (n > 1 ? `-${n}` : "");
  if (removed?.length) {
    const name = await unusedName(store, (n) => `${RUN_FILE}.before-${content.id}${nth(n)}`);
    changes.push({ type: "replace", name, data: encode(RUN_FORMAT, original) });
  }
  const replay = log?.replay();
  const end = log?.from(0).at(-1);
  if (replay && end && end.n >= original.steps) {
    const name = await unusedName(store, (n) => `${stemOf(save.info)}-until-${end.turn}${nth(n)}.replay`);
    const text = formatReplay(replay);
    // 1.0.0 is the only version that can act its own replays out, and it reads them uncompressed.
    changes.push({ type: "replace", name, data: replay.start.version > 1 ? await packReplay(text) : text });
    if (unplayed > 0) notices.push({ code: "turns-set-aside", count: unplayed, file: pathIn(store, name) });
  } else if (log) {
    const name = await unusedName(store, (n) => `${LOG_FILE}.damaged-${n}`);
    changes.push({ type: "replace", name, data: must(await store.read(LOG_FILE)) });
    notices.push({ code: "log-damaged", aside: pathIn(store, name) });
  }
  return changes;
}
