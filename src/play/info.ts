import type { RunState } from "../core/index.js";
import { type Pack, randomHex, type RunInfo } from "../storage/index.js";

export function infoOf({ seed, dungeon, party }: RunState, pack: Pack | null, daily: boolean): RunInfo {
  const startedAt = new Date().toISOString();
  return { id: randomHex(12), seed, hero: party[0]?.kind ?? null, dungeon, daily, pack, startedAt };
}

export function dailySeed(now = new Date()): string {
  return now.toISOString().slice(0, 10);
}

/** Short enough to tell a friend. */
export function randomSeed(): string {
  return String(100_000_000 + Math.floor(Math.random() * 900_000_000));
}

/** A time that sorts well and is a valid file name everywhere: 2031-05-17-2104. */
export function fileTime(time: string): string {
  return `${time.slice(0, 10)}-${time.slice(11, 16).replace(":", "")}`;
}
