// Foes as a run meets them: at the stage's level and difficulty, and under the rules of its rank.

import { newDice } from "../dice.js";
import { entry, type ReadonlyGame } from "../game.js";
import type { Unit } from "../model/index.js";
import { formUp, handicapsAt, monsterStrength, newMonster, type Strength, unitId } from "../units/index.js";
import { bossOf, eliteTerms, routeOf } from "./route.js";
import { drawElite, Spawner } from "./spawns.js";
import { type Stage, stageAt, stageOf } from "./stages.js";

export interface Bout {
  foes: string[];
  level: number;
}

function handicapsOf({ content, state }: ReadonlyGame, kind: string): string[] {
  return handicapsAt(content, state.rank, entry(content.monsters, kind).rank ?? "normal");
}

export function createFoe(game: ReadonlyGame, id: string, kind: string, level = stageOf(game).areaLevel): Unit {
  return newMonster(game.content, id, kind, level, stageOf(game).dungeon.difficulty, handicapsOf(game, kind));
}

/** In formation. */
export function createFoes(game: ReadonlyGame, kinds: readonly string[], level?: number): Unit[] {
  const foes = kinds.map((kind, index) => createFoe(game, unitId("foes", index), kind, level));
  formUp(foes);
  return foes;
}

export function foeStrength(game: ReadonlyGame, kind: string, level = stageOf(game).areaLevel): Strength {
  return monsterStrength(game.content, kind, level, stageOf(game).dungeon.difficulty, handicapsOf(game, kind));
}

export function boutAt({ content, state }: ReadonlyGame, stage: Stage, kind: "elite" | "boss"): Bout {
  if (kind === "boss") {
    const boss = bossOf(state, stage.dungeon);
    return { foes: [boss, ...(entry(content.monsters, boss).escorts ?? [])], level: stage.areaLevel };
  }
  const { danger } = eliteTerms(content, state.round.seed, stage.number);
  const spawner = new Spawner(content, stage, newDice(state.round.seed, "elite", stage.dungeon.id, stage.number));
  const earlier = routeOf(content, state.round.seed, stage.dungeon)
    .flat()
    .filter(({ kind, floor }) => kind === "elite" && floor < stage.floor)
    .map(({ floor }) => stageAt(content, state.dungeon, stage.number - stage.floor + floor));
  const leader = drawElite(content, newDice(state.round.seed, "elites", stage.dungeon.id), [...earlier, stage]);
  return spawner.elite(leader, content.rules.packs.budget.elite * content.rules.elites.danger[danger]);
}
