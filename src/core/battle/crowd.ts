// Daring fills the crowd's Favour and timidity drains it. A full meter buys one reroll, or goes into the purse.

import { clamp } from "../../lib/index.js";
import type { Game, ReadonlyGame } from "../game.js";
import type { Content, Risk } from "../model/index.js";
import { bent } from "../units/index.js";
import { packGold, stageOf } from "../world/index.js";

export function meterOf(game: ReadonlyGame): number {
  return Math.max(1, bent(game, "meter", game.content.rules.crowd.meter));
}

/** What a change would really add to the meter. */
export function favourGain(game: ReadonlyGame, points: number): number {
  const crowd = game.state.battle?.crowd;
  return crowd ? clamp(crowd.favour + points, 0, meterOf(game)) - crowd.favour : 0;
}

export function changeFavour(game: Game, points: number): void {
  const crowd = game.state.battle?.crowd;
  const gain = favourGain(game, points);
  if (crowd && gain !== 0) game.events.push({ type: "favour", value: (crowd.favour += gain) });
}

export function favourFor({ rules: { crowd } }: Content, risk: Risk, landed: boolean): number {
  return crowd.risks[risk] + (landed && risk === "risky" ? crowd.landed : 0);
}

export function isMeterFull(game: ReadonlyGame): boolean {
  return (game.state.battle?.crowd?.favour ?? 0) >= meterOf(game);
}

/** The points that a win would pay for now. The cap keeps a battle from being worth dragging out. */
export function pursePoints({ content, state }: ReadonlyGame): number {
  const crowd = state.battle?.crowd;
  return crowd ? Math.min(content.rules.crowd.purseMax, crowd.favour + crowd.purse) : 0;
}

export function purseGold(game: ReadonlyGame, points: number): number {
  const { content } = game;
  return bent(game, "purse", (packGold(content, stageOf(game)) * points * content.rules.crowd.pays) / 100);
}

export function payPurse(game: Game, points: number): void {
  const gold = purseGold(game, points);
  if (gold === 0) return;
  game.state.gold += gold;
  game.events.push({ type: "purse", points, gold });
}
