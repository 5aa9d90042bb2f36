import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { Arena } from "../../src/ssh/arena/index.js";
import type { Limits } from "../../src/ssh/index.js";
import type { Visit } from "../../src/ssh/wire/index.js";
import { createTranslator } from "../../src/text/index.js";
import { tempDir } from "../support/cli.js";
import { content } from "../support/play.js";

/** A short run's record, replay or crash report takes one block. */
const BLOCK = 4096;

/** Starts a server's arena on `dir`, with Ada seated. */
function open(dir: string, limits: Partial<Limits>) {
  const log = vi.fn();
  const arena = new Arena({ dir, content, pack: null, limits: { maxAccounts: 1, ...limits } as Limits, log });
  const key = { fingerprint: "SHA256:ada", type: "ssh-ed25519" };
  const visit = { key, t: createTranslator(), log() {} } as unknown as Visit;
  arena.name(visit, key, "Ada");
  const { player, account } = arena.seat(visit);
  const store = arena.accounts.storeOf(account!.id);
  const play = (count: number) =>
    Array.from({ length: count }, () => {
      const { id } = player.start({ seed: "1" }).info;
      player.abandon();
      return [`${id}.replay`, `${id}.txt`];
    });
  const records = () => new Set(readdirSync(store.pathOf("runs")!).map((name) => name.split("-").at(-1)));
  return { player, store, log, play, records };
}

test("past the limit the oldest runs go whole, across a restart, and every score stays", () => {
  const [dir, limits] = [tempDir(), { maxRecordBytes: 5 * BLOCK }];
  const first = open(dir, limits);
  const early = first.play(4);
  expect(first.records()).toEqual(new Set(early.slice(-2).flat()));
  const second = open(dir, limits);
  const late = second.play(1);
  expect(second.records()).toEqual(new Set([...early.slice(-1), ...late].flat()));
  expect(second.player.scores()).toHaveLength(5);
});

test("0 keeps everything, a later limit leaves all that alone, and the newest run stays whatever its size", () => {
  const dir = tempDir();
  const old = open(dir, { maxRecordBytes: 0 }).play(3);
  const { play, records } = open(dir, { maxRecordBytes: 1 });
  const newest = play(3).slice(-1);
  expect(records()).toEqual(new Set([...old, ...newest].flat()));
});

test("a damaged list removes nothing outside the folder, and an unreadable one costs no score", () => {
  const { store, play, player, log } = open(tempDir(), { maxRecordBytes: 1 });
  store.replace("runs.list", "9 account.json\n9 runs/../account.json\n\0nonsense");
  play(1);
  expect(store.has("account.json")).toBe(true);
  store.remove("runs.list");
  mkdirSync(store.pathOf("runs.list")!);
  play(1);
  expect(log).toHaveBeenCalledWith("cannot-write", expect.objectContaining({ file: store.pathOf("runs.list") }));
  expect(store.read("scores.json")).toContain(player.scores()[1]!.id);
});

test("a list from a newer version is left as it is, and so are its files", () => {
  const { store, play, records, log } = open(tempDir(), { maxRecordBytes: 1 });
  const old = play(1);
  const newer = store.read("runs.list")!.replace("version 1", "version 2");
  store.replace("runs.list", newer);
  const fresh = play(1);
  expect([store.read("runs.list"), records()]).toEqual([newer, new Set([...old, ...fresh].flat())]);
  expect(log).toHaveBeenCalledWith("cannot-write", expect.objectContaining({ error: "it is from a newer version" }));
});

test("only the latest crash reports are kept", () => {
  const dir = tempDir();
  const { player } = open(dir, { maxCrashBytes: 2 * BLOCK });
  const reports = Array.from({ length: 5 }, () => player.reportCrash("a bug"));
  const left = readdirSync(join(dir, "crashes")).map((name) => join(dir, "crashes", name));
  expect(new Set(left)).toEqual(new Set(reports.slice(-2)));
});
