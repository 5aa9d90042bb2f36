import { setImmediate } from "node:timers/promises";
import type { View } from "../../core/index.js";
import { Playback, type Replay, ReplayError, type Score, unpackReplay } from "../../session/index.js";
import type { ServerContext } from "../server.js";
import type { Credential } from "../transport/index.js";
import type { World } from "../world/index.js";
import { Recent } from "./recent.js";

const MOST_KEPT = 100;
/** Between these many steps of a replay, other players' keys are heard. */
const STEPS_AT_ONCE = 50;

export interface FoundRun {
  id: string;
  account: string;
  name: string;
  isShared: boolean;
  isOwn: boolean;
}

/** All that the page of an ended run shows. It never changes. */
export interface RunReport {
  score: Score;
  /** How it ended; null if it has no replay that can be shown. */
  view: View | null;
}

/** A run that is shared, or else one of this browser's own account, if that has it. */
export async function findRun(world: World, id: string, key: Credential | null): Promise<FoundRun | null> {
  const [shared, own] = await Promise.all([world.sharedRun(id), world.accountOf(key)]);
  if (shared) return { id, ...shared, isShared: true, isOwn: shared.account === own?.id };
  const isOwn = own && (await world.endedRuns(own.id)).some((score) => score.id === id);
  return isOwn ? { id, account: own.id, name: own.name, isShared: false, isOwn } : null;
}

/** Whether this browser's scored try at that daily seed is still going. */
export async function isInDaily(world: World, key: Credential | null, seed: string): Promise<boolean> {
  const account = await world.accountOf(key);
  const daily = account?.dailies.find((each) => each.seed === seed);
  return Boolean(account && daily && !(await world.endedRuns(account.id)).some(({ id }) => id === daily.run));
}

/** Reads ended runs, and remembers the latest, since a link that is passed around is opened many times. */
export class RunReports {
  private readonly kept = new Recent<Promise<RunReport | null>>(MOST_KEPT);

  constructor(private readonly context: ServerContext) {}

  has({ id }: FoundRun): boolean {
    return this.kept.get(id) !== undefined;
  }

  async reportOf(run: FoundRun): Promise<RunReport | null> {
    const { kept } = this;
    const reading = kept.get(run.id) ?? this.read(run);
    kept.set(run.id, reading);
    let report: RunReport | null = null;
    try {
      return (report = await reading);
    } finally {
      // The replay is written a moment after the score.
      if (!report?.view) kept.delete(run.id);
    }
  }

  async fileOf({ id, account }: FoundRun): Promise<Uint8Array | null> {
    const files = this.context.world.filesOf(account);
    const file = (await files.list("runs")).find(({ name }) => name.endsWith(`-${id}.replay`));
    return file ? files.read(file.name) : null;
  }

  /** Null if it is gone, damaged, or from before replays held what was shown. */
  async replayOf(run: FoundRun): Promise<Replay | null> {
    const file = await this.fileOf(run);
    const replay = file && (await unpackReplay(file).catch(unlessDamaged));
    return replay && replay.start.version > 1 ? replay : null;
  }

  private async read(run: FoundRun): Promise<RunReport | null> {
    const score = (await this.context.world.endedRuns(run.account)).find(({ id }) => id === run.id);
    if (!score) return null;
    const replay = await this.replayOf(run);
    return { score, view: replay && (await this.lastView(replay).catch(unlessDamaged)) };
  }

  private async lastView(replay: Replay): Promise<View> {
    const playback = new Playback(this.context.world.content, replay);
    while (!playback.isOver) {
      playback.step();
      if (playback.position % STEPS_AT_ONCE === 0) await setImmediate();
    }
    return playback.view;
  }
}

function unlessDamaged(error: unknown): null {
  if (error instanceof ReplayError) return null;
  throw error;
}
