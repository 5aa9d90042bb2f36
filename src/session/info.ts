import type { RunState } from "../core/index.js";
import type { DataPack, RunInfo } from "./formats/model.js";

export function infoOf(
  { seed, dungeon, party, rank }: RunState,
  pack: DataPack | null,
  { daily = false, ranked = false } = {},
): RunInfo {
  const startedAt = new Date().toISOString();
  return { id: randomHex(16), seed, hero: party[0]?.kind ?? null, dungeon, rank, daily, ranked, pack, startedAt };
}

/** For names that must not collide. It is no secret. */
export function randomHex(digits: number): string {
  return Array.from({ length: digits }, () => Math.floor(Math.random() * 16).toString(16)).join("");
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
