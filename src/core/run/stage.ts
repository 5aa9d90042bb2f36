import { startBattle } from "../battle/index.js";
import { lookAround, createFoes } from "../floor/index.js";
import type { Game } from "../game.js";
import type { Cause, Choice, StageKind } from "../model/index.js";
import { raiseTheFallen, removeStatuses } from "../units/index.js";
import {
  boutFoes,
  buildFloor,
  drawModifiers,
  gatesFrom,
  numberBehind,
  numbered,
  shopStock,
  stageOf,
} from "../world/index.js";
import { captiveOn } from "./recruits.js";

export function announceStage(game: Game): void {
  const { stage, stageKind: kind } = game.state;
  const { dungeon, floor } = stageOf(game);
  if (floor === 1 && kind === "battle") game.events.push({ type: "dungeon", dungeon: dungeon.id });
  game.events.push({ type: "stage", dungeon: dungeon.id, stage, floor, kind });
}

export function goThrough(game: Game, gate: StageKind): void {
  const { state } = game;
  state.stage = numberBehind(stageOf(game), gate);
  state.stageKind = gate;
  state.floor = null;
  state.choices = [];
  announceStage(game);
  raiseTheFallen(game);
  openStage(game);
  const captive = captiveOn(game);
  if (captive !== undefined) offer(game, [{ kind: "recruit", offers: numbered("hero", [captive]) }]);
}

/** Sets out whatever the present stage begins with. */
export function openStage(game: Game): void {
  const { content, state } = game;
  const { seed, stageKind: kind } = state;
  const stage = stageOf(game);
  if (kind === "battle") {
    state.floor = buildFloor(content, seed, state.dungeon, state.stage);
    return lookAround(game);
  }
  if (kind === "elite" || kind === "boss")
    return startBattle(game, kind, createFoes(game, boutFoes(content, seed, stage, kind)));

  // Time passes in a shop or a camp, so poison does not wait at the far gate.
  for (const hero of state.party) removeStatuses(game, hero, () => true);
  const choices: Choice[] = [];
  if (kind !== "rest") choices.push({ kind: "shop", offers: shopStock(content, seed, stage) });
  if (kind !== "shop") {
    const drills = drawModifiers(content, seed, stage, "training", content.rules.rest.drills);
    choices.push({ kind: "rest", offers: [...numbered("heal", ["heal"]), ...numbered("modifier", drills, 2)] });
  }
  offer(game, [...choices, gateChoice(game)]);
}

export function gateChoice(game: Game): Choice {
  const { seed, stageKind } = game.state;
  return { kind: "gates", offers: numbered("gate", gatesFrom(game.content, seed, stageOf(game), stageKind)) };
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
