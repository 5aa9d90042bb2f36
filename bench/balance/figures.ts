import type { BattleKind, Content } from "../../src/core/index.js";
import type { BotName } from "../../src/bots/index.js";
import { type RunReport, type Series, SeriesTotals, simulateRuns } from "../../src/tools/sim/index.js";

/** What a series of runs by one bot adds up to. */
export class Figures extends SeriesTotals {
  /** The stage on which each lost run ended. */
  readonly losses: number[] = [];
  /** Of each winning run. */
  readonly decisions: number[] = [];
  readonly turns: Record<BattleKind, number[]> = { pack: [], elite: [], boss: [], trial: [] };
  readonly taken = new Set<string>();
  /** What each winning run ended with. */
  readonly winners: Pick<RunReport, "relics" | "gold">[] = [];
  readonly shops = { entered: 0, affordable: 0 };
  readonly rerolls: number[] = [];
  readonly stages: RunReport["stages"] = [];
  readonly story: RunReport["story"] = [];
  readonly bosses: { id: string; won: boolean }[] = [];
  starved = 0;

  note(run: RunReport): void {
    this.add(run, run.stage);
    if (run.outcome === "won") this.decisions.push(run.decisions);
    else this.losses.push(run.stage);
    if (run.outcome === "won") this.winners.push({ relics: run.relics, gold: run.gold });
    this.shops.entered += run.shops.entered;
    this.shops.affordable += run.shops.affordable;
    this.rerolls.push(run.rerolls / run.stage);
    if (run.cause?.kind === "starvation") this.starved++;
    for (const { kind, turns } of run.battles) this.turns[kind].push(turns);
    this.stages.push(...run.stages);
    this.story.push(...run.story);
    const fellToBoss = run.outcome !== "won" && run.stages.at(-1)?.kind === "boss";
    this.bosses.push(...run.bosses.map((id, at) => ({ id, won: !fellToBoss || at < run.bosses.length - 1 })));
    for (const item of run.taken) this.taken.add(item);
  }

  get winRate(): number {
    return this.wins / this.count;
  }

  lostBy(stage: number): number {
    return this.losses.filter((ended) => ended <= stage).length;
  }
}

export type Plan = Pick<Series<BotName>, "bot" | "hero" | "dungeon" | "rank">;
export type Measure = (plan: Plan) => Promise<Figures>;

export interface Sample {
  runs: number;
  /** For every series but those of `skilled`, `novice` and `draft-random` in the arenas with the first hero. */
  rivals: number;
  seed: string;
  jobs?: number;
}

/** Every bot plays the same seeds, and each series only once however many questions ask for it. */
export function measurer(
  content: Content,
  { runs, rivals, seed, jobs }: Sample,
  onPlan?: (plan: Plan) => void,
): Measure {
  const done = new Map<string, Figures>();
  return async (plan) => {
    const key = JSON.stringify([plan.bot, plan.hero ?? content.rules.start.hero, plan.dungeon, plan.rank ?? 0]);
    let figures = done.get(key);
    if (!figures) {
      onPlan?.(plan);
      done.set(key, (figures = new Figures()));
      const isChief =
        ["skilled", "novice", "draft-random"].includes(plan.bot) && !plan.hero && !plan.dungeon && !plan.rank;
      for await (const run of simulateRuns(content, { ...plan, count: isChief ? runs : rivals, seed }, jobs))
        figures.note(run);
    }
    return figures;
  };
}
