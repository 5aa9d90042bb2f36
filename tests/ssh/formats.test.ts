import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { ACCOUNT_FORMAT } from "../../src/server/store/folder/accounts.js";
import { SHARED_SCORES_FORMAT } from "../../src/server/store/folder/scoreboard.js";
import { type Format, versionOf } from "../../src/session/index.js";
import { ROOT, tempDir } from "../support/cli.js";
import { openWorld, sessionOf, sit } from "./support.js";

const FIXTURES = join(ROOT, "tests", "ssh", "fixtures");
const read = (...path: string[]) => JSON.parse(readFileSync(join(FIXTURES, ...path), "utf8"));

test.each(readdirSync(FIXTURES))("the server's folder that %s wrote still opens", async (name) => {
  const [dir, log, expected] = [tempDir(), vi.fn(), read(name, "expected.json")];
  cpSync(join(FIXTURES, name), dir, { recursive: true });
  const world = await openWorld(dir, {}, log);
  expect(await world.scores("all")).toMatchObject(expected.scores);

  const seat = await sit(world, Object.assign(sessionOf(null), { key: expected.account.keys[1] }));
  expect(seat.account).toMatchObject(expected.account);
  expect(seat.hasTried(expected.scores[0].seed)).toBe(true);
  expect((await seat.player.resume()).view).toMatchObject(expected.run);
  await seat.player.abandon();
  const files = readdirSync(join(dir, "accounts", expected.account.id), { recursive: true }).join();
  expect([files.includes(expected.scores[0].id), files.includes("runs.list"), log.mock.calls]).toEqual([
    true,
    false,
    [],
  ]);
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
