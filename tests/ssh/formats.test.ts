import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { ACCOUNT_FORMAT } from "../../src/ssh/arena/accounts.js";
import { Arena } from "../../src/ssh/arena/index.js";
import { SHARED_SCORES_FORMAT } from "../../src/ssh/arena/scoreboard.js";
import type { Limits } from "../../src/ssh/index.js";
import type { Visit } from "../../src/ssh/wire/index.js";
import { type Format, versionOf } from "../../src/storage/index.js";
import { createTranslator } from "../../src/text/index.js";
import { ROOT, tempDir } from "../support/cli.js";
import { content } from "../support/play.js";

const FIXTURES = join(ROOT, "tests", "ssh", "fixtures");
const read = (...path: string[]) => JSON.parse(readFileSync(join(FIXTURES, ...path), "utf8"));

test.each(readdirSync(FIXTURES))("the server's folder that %s wrote still opens", (name) => {
  const [dir, log, expected] = [tempDir(), vi.fn(), read(name, "expected.json")];
  cpSync(join(FIXTURES, name), dir, { recursive: true });
  const arena = new Arena({ dir, content, pack: null, limits: { maxRecordBytes: 1 } as Limits, log });
  expect(arena.scores("all")).toMatchObject(expected.scores);

  const visit = { key: expected.account.keys[1], t: createTranslator(), log() {} } as unknown as Visit;
  const seat = arena.seat(visit);
  expect(seat.account).toMatchObject(expected.account);
  expect(seat.hasTried(expected.scores[0].seed)).toBe(true);
  expect(seat.player.resume().view).toMatchObject(expected.run);

  // The list of records was understood if the limit now removes the old run's.
  const records = () => readdirSync(join(dir, "accounts", expected.account.id, "runs")).join();
  expect(records()).toContain(expected.scores[0].id);
  seat.player.abandon();
  expect(records()).not.toContain(expected.scores[0].id);
  arena.unseat(seat, true);
  expect(log).not.toHaveBeenCalled();
});

test.each([
  ["accounts/ID/account.json", ACCOUNT_FORMAT],
  ["scores.json", SHARED_SCORES_FORMAT],
] as [string, Format<unknown>][])("every version of the server's %s has a fixture", (file, format) => {
  const found = readdirSync(FIXTURES).map(
    (name) => read(name, file.replace("ID", read(name, "expected.json").account.id)).version,
  );
  expect(new Set(found)).toEqual(new Set(Array.from({ length: versionOf(format) }, (_, n) => n + 1)));
});
