import type { GameEvent, RunState, StageKind, View } from "../../core/index.js";
import { sum } from "../../lib/index.js";

/** What one stage of a run took. */
export interface StageReport {
  stage: number;
  kind: StageKind;
  /** All the damage that got past Block, as a share of the party's max HP. Healing does not count against it. */
  cost: number;
  /** On its floor, if it has one. `retraced` steps are onto a tile that was walked before. */
  turns: number;
  steps: number;
  retraced: number;
}

/** Follows a run stage by stage. */
export class StageWatcher {
  readonly stages: StageReport[] = [];
  private readonly walked = new Set<string>();
  private now: StageReport;
  private floor: RunState["floor"];

  constructor(private readonly state: RunState) {
    this.now = this.begin(state.stage, state.stageKind);
    this.floor = state.floor;
  }

  watch(events: GameEvent[], { party }: View): void {
    // The floor that was left behind has counted the turn that left it.
    this.now.turns = this.floor?.turns ?? 0;
    this.floor = this.state.floor;
    for (const event of events) {
      const { now } = this;
      if (event.type === "stage") {
        this.now = this.begin(event.stage, event.kind);
      } else if (event.type === "step") {
        const before = this.walked.size;
        now.steps++;
        if (this.walked.add(`${event.x} ${event.y}`).size === before) now.retraced++;
      } else if ((event.type === "hit" || event.type === "damage") && event.target.startsWith("h")) {
        now.cost += (event.damage - event.blocked) / sum(party, ({ maxHp }) => maxHp);
      }
    }
  }

  private begin(stage: number, kind: StageKind): StageReport {
    const report = { stage, kind, cost: 0, turns: 0, steps: 0, retraced: 0 };
    this.stages.push(report);
    this.walked.clear();
    return report;
  }
}
