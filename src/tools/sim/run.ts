import type { Bot } from "../../bots/index.js";
import {
  type BattleKind,
  type Cause,
  type Content,
  type GameEvent,
  hashState,
  newRun,
  type RunSetup,
  type RunState,
  type StageKind,
  type Tally,
} from "../../core/index.js";
import { sum } from "../../lib/index.js";
import { type Match, type Outcome, playOut } from "./loop.js";
import { type StageReport, StageWatcher } from "./road.js";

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
  /** Held at the end. */
  relics: string[];
  gold: number;
  /** Those that were met. */
  bosses: string[];
  /** The shops entered, and those whose whole stock the party could have paid for. */
  shops: { entered: number; affordable: number };
  wagers: { id: string; won: boolean }[];
  stages: StageReport[];
  /** The events that were decided. */
  story: RunState["story"];
  /** How often the crowd offered a reroll. */
  rerolls: number;
}

export function playRun(content: Content, setup: RunSetup, bot: Bot): RunReport {
  return playOut(content, runMatch(content, setup), bot);
}

export function runMatch(content: Content, setup: RunSetup): Match<RunReport> {
  const { state, events: opening } = newRun(content, setup);
  const battles: RunReport["battles"] = [];
  const stages: StageKind[] = [];
  const road = new StageWatcher(state);
  const taken = new Set<string>();
  const bosses: string[] = [];
  const wagers: RunReport["wagers"] = [];
  const shops = { entered: 0, affordable: 0 };
  let [decisions, rerolls, shopStage] = [0, 0, 0];
  let coasting = false;
  let fighting = { kind: "pack" as BattleKind, stage: state.stage };
  let stage = state.stage;

  const note = (events: GameEvent[]): void => {
    for (const event of events) {
      const { type } = event;
      if (type === "stage") {
        stage = event.stage;
        stages.push(event.kind);
      } else if (type === "battle-start") {
        fighting = { kind: event.kind, stage };
        if (event.kind === "boss") bosses.push(event.foes[0]?.kind ?? "");
      } else if (type === "wager" && event.state !== "placed")
        wagers.push({ id: event.id, won: event.state === "won" });
      else if (type === "choice" && event.kind === "reroll") rerolls++;
      else if (type === "equip" || type === "use") taken.add(event.item);
      else if (type === "battle-end") {
        battles.push({ kind: fighting.kind, stage: fighting.stage, turns: event.turns });
        coasting = false;
      }
    }
  };
  note(opening);
  stages.length = 0;
  const watch: Match<RunReport>["watch"] = (events, before) => {
    if (!coasting || before.choice) decisions++;
    coasting ||= before.battle?.trivial === true;
    if (before.choice === "shop" && before.stageKind !== "boss" && before.stage !== shopStage) {
      shopStage = before.stage;
      shops.entered++;
      if (sum(before.choices, ({ kind, price = 0 }) => (kind === "reroll" ? 0 : price)) <= before.gold)
        shops.affordable++;
    }
    note(events);
    road.watch(events, before);
  };

  const report = (outcome: Outcome): RunReport => ({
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
    relics: state.relics.map(({ id }) => id),
    gold: state.gold,
    bosses,
    shops,
    wagers,
    stages: road.stages,
    story: state.story,
    rerolls,
  });
  return { state, watch, report };
}
