import { afterAll, onTestFinished, test, vi } from "vitest";
import { newRun } from "../../src/core/index.js";
import { openFolder, openPostgres, type WorldStore } from "../../src/server/store/index.js";
import { memoryStore, type Score } from "../../src/session/index.js";
import { scoreOf } from "../../src/session/score.js";
import { tempDir } from "../support/cli.js";
import { content, visit } from "../support/play.js";
import { findPostgres, HOW_TO_INSTALL, Postgres } from "../support/postgres.js";

/** Call it at the top of a file. The server starts with the first test that asks for it, and stops with the file. */
export function usePostgres() {
  let starting: Promise<Postgres> | undefined;
  const server = async () => {
    const postgres = await (starting ??= Postgres.start(["fsync=off", "shared_buffers=16MB"]));
    await postgres.resume();
    return postgres;
  };
  afterAll(async () => (await starting)?.stop());
  const isSkipped = !findPostgres() && !process.env.COLOSSEUM_NO_SKIP;
  return {
    server,
    newDatabase: async () => (await server()).newDatabase(),
    test(name: string, body: () => Promise<void>) {
      if (isSkipped) process.stderr.write(`Skipped: ${name}\n  ${HOW_TO_INSTALL}\n`);
      test.skipIf(isSkipped)(name, body);
    },
  };
}

export async function opened(opening: Promise<WorldStore>) {
  const store = await opening;
  onTestFinished(() => store.close());
  return store;
}

/** One test for each store. Each `open` is the same world again, and `flags` name it to the program. */
export function forBothStores(postgres: ReturnType<typeof usePostgres>) {
  type Place = { open(): Promise<WorldStore>; flags: string[] };
  return (name: string, body: (place: Place) => Promise<void>) => {
    test(`in a folder, ${name}`, () => {
      const home = tempDir();
      return body({ open: () => opened(openFolder(`${home}/server`, vi.fn())), flags: ["--save-dir", home] });
    });
    postgres.test(`in PostgreSQL, ${name}`, async () => {
      const url = await postgres.newDatabase();
      return body({ open: () => opened(openPostgres(url, vi.fn())), flags: ["--database", url] });
    });
  };
}

export const keyOf = (word: string) => ({ fingerprint: `SHA256:${word}`, type: "ssh-ed25519" });
export const ROOMY = { inAll: 1000, fromOriginInADay: 1000 };

export async function create(store: WorldStore, name: string) {
  const made = await store.create({ name, key: keyOf(name), origin: "here", most: ROOMY });
  if (typeof made === "string") throw new Error(made);
  return made.id;
}

let base: Score | undefined;

export async function scoreWith(points: number, more: Partial<Score> = {}): Promise<Score> {
  base ??= scoreOf((await visit(memoryStore(), 0, "1")).info, newRun(content, { seed: "1" }).state);
  return { ...base, id: String(points).padStart(16, "0"), points, ...more };
}

export const PLAIN = { pack: null, day: null };
export const rowsOf = async (store: WorldStore, board: Parameters<WorldStore["table"]>[0] = PLAIN) =>
  (await store.table(board)).map(({ name, points }) => `${name} ${points}`);
