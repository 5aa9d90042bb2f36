import type { Bot } from "../../bots/index.js";
import {
  type BattleKind,
  type Cause,
  type Content,
  type GameEvent,
  hashState,
  newRun,
  type RunSetup,
  type StageKind,
  type Tally,
} from "../../core/index.js";
import { type Outcome, playOut } from "./loop.js";

export interface RunReport {
  seed: string;
  outcome: Outcome;
  /** Where it ended. */
  stage: number;
  turns: number;
  hash: string;
  cause: Cause | null;
  tally: Tally;
  /** Commands, but a battle counts as one from the moment it is trivial, since a player can then leave it to one key. */
  decisions: number;
  battles: { kind: BattleKind; stage: number; turns: number }[];
  /** The kind of each stage entered after the first. */
  gates: StageKind[];
  /** Every item that the party put on or used. */
  taken: string[];
}

export function playRun(content: Content, setup: RunSetup, bot: Bot): RunReport {
  const { state, events: opening } = newRun(content, setup);
  const battles: RunReport["battles"] = [];
  const stages: StageKind[] = [];
  const taken = new Set<string>();
  let decisions = 0;
  let coasting = false;
  let fighting = { kind: "pack" as BattleKind, stage: state.stage };
  let stage = state.stage;

  const note = (events: GameEvent[]): void => {
    for (const event of events) {
      // Events come in so many shapes that each reading of a field is a search.
      const { type } = event;
      if (type === "stage") {
        stage = event.stage;
        stages.push(event.kind);
      } else if (type === "battle-start") fighting = { kind: event.kind, stage };
      else if (type === "equip" || type === "use") taken.add(event.item);
      else if (type === "battle-end") {
        battles.push({ kind: fighting.kind, stage: fighting.stage, turns: event.turns });
        coasting = false;
      }
    }
  };
  note(opening);
  stages.length = 0;
  const outcome = playOut(content, state, bot, (events, before) => {
    if (!coasting) decisions++;
    coasting ||= before.battle?.trivial === true;
    note(events);
  });

  return {
    seed: state.seed,
    outcome,
    stage: state.stage,
    turns: state.turn,
    hash: hashState(state),
    cause: state.ending?.cause ?? null,
    tally: state.tally,
    decisions,
    battles,
    gates: stages,
    taken: [...taken],
  };
}
