import { startBattle } from "../battle/index.js";
import { lookAround } from "../floor/index.js";
import type { Game } from "../game.js";
import type { Cause, Choice, StageKind } from "../model/index.js";
import { raiseTheFallen, removeStatuses } from "../units/index.js";
import {
  boutAt,
  buildFloor,
  createFoes,
  drawModifiers,
  drawRound,
  gatesFrom,
  numberBehind,
  numbered,
  stageOf,
} from "../world/index.js";
import { talentChoice } from "./draft.js";
import { drawEvent } from "./events.js";
import { captiveOn } from "./recruits.js";
import { shopChoice, smithChoice } from "./shop.js";
import { wagerChoice } from "./wagers.js";

export function announceStage(game: Game): void {
  const { stage, stageKind: kind } = game.state;
  const { dungeon, floor } = stageOf(game);
  if (floor === 1 && kind === "battle") game.events.push({ type: "dungeon", dungeon: dungeon.id });
  // A descent has only one way.
  if (dungeon.layout === "ladder")
    game.state.path = Array.from({ length: floor }, (_, step) =>
      step === floor - 1 ? kind : (game.state.path[step] ?? null),
    );
  game.events.push({ type: "stage", dungeon: dungeon.id, stage, floor, kind });
}

export function goThrough(game: Game, gate: StageKind): void {
  const { state } = game;
  const before = stageOf(game);
  state.stage = numberBehind(before, gate);
  const { dungeon } = stageOf(game);
  if (dungeon !== before.dungeon) state.round = drawRound(state.seed, dungeon);
  state.stageKind = gate;
  state.floor = null;
  state.choices = [];
  announceStage(game);
  raiseTheFallen(game);
  const own = openStage(game);
  const captive = captiveOn(game);
  const recruit: Choice = { kind: "recruit", offers: numbered("hero", captive === undefined ? [] : [captive]) };
  const last = gate === "boss" ? [smithChoice(game)] : [];
  const bet = gate === "elite" || gate === "boss" ? [wagerChoice(game, gate)] : [];
  offer(game, [recruit, talentChoice(game), ...own, ...last, ...bet]);
}

/** Sets out the present stage, and returns its choices. A bout starts once there are none left. */
export function openStage(game: Game): Choice[] {
  const { content, state } = game;
  const { seed, stageKind: kind } = state;
  const stage = stageOf(game);
  if (kind === "battle") {
    state.floor = buildFloor(content, seed, state.dungeon, state.stage, state.round.seed);
    lookAround(game);
    return [];
  }
  if (kind === "elite" || kind === "boss") return [];

  // Time passes on such a stage, so poison does not wait at the far gate.
  for (const hero of state.party) removeStatuses(game, hero, () => true);
  const choices: Choice[] = [];
  if (kind === "event" || kind === "camp") choices.push(drawEvent(game));
  if (kind === "shop" || kind === "camp") choices.push(shopChoice(game));
  if (kind === "rest" || kind === "camp") {
    const drills = drawModifiers(content, seed, stage, "training", content.rules.rest.drills);
    choices.push({ kind: "rest", offers: [...numbered("heal", ["heal"]), ...numbered("modifier", drills, 2)] });
  }
  return [...choices, gateChoice(game)];
}

export function startBout(game: Game, kind: "elite" | "boss"): void {
  const { foes, level } = boutAt(game, stageOf(game), kind);
  startBattle(game, kind, createFoes(game, foes, level));
}

export function gateChoice(game: Game): Choice {
  const { round, stageKind } = game.state;
  return { kind: "gates", offers: numbered("gate", gatesFrom(game.content, round.seed, stageOf(game), stageKind)) };
}

/** Makes these the decisions that wait, leaving out any with nothing to choose from. */
export function offer(game: Game, choices: Choice[]): void {
  game.state.choices = choices.filter(({ offers }) => offers.length > 0);
  const [first] = game.state.choices;
  if (first) game.events.push({ type: "choice", kind: first.kind });
}

export function endRun(game: Game, outcome: "won" | "lost", cause: Cause | null): void {
  game.state.ending = { outcome, cause };
  game.state.choices = [];
  game.events.push({ type: "over", outcome, cause });
}
