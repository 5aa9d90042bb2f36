import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { colosseum, jsonLines, tempDir } from "../support/cli.js";

/** A folder with a short recording, and the replies that its script was given. */
async function recording(...flags: string[]) {
  const [cwd, env] = [tempDir(), { COLOSSEUM_HOME: tempDir() }];
  const run = (...args: string[]) => colosseum(args, { cwd, env });
  const { stdout } = await run("script", "--json", "--record", "a.replay", "--commands", "auto;".repeat(12), ...flags);
  return { cwd, run, replies: jsonLines(stdout) };
}

test("review --json gives the luck, the chances and the mistakes, and --from starts before a command", async () => {
  const { run, replies } = await recording("--seed", "5");
  const { tally } = replies.at(-1).view;
  expect(JSON.parse((await run("review", "a.replay", "--json")).stdout)).toMatchObject({
    luck: { actual: tally.landed.safe + tally.landed.normal + tally.landed.risky, expected: expect.any(Number) },
    chances: expect.arrayContaining([expect.objectContaining({ stage: 1, win: expect.any(Number) })]),
    mistakes: expect.any(Array),
  });
  const [start] = jsonLines(
    (await run("script", "--json", "--from", "a.replay", "--at", "9", "--commands", "")).stdout,
  );
  expect(start.view).toEqual(replies[8].view);
  expect(start.hash).not.toBe(replies[8].hash);
});

test("bad input is refused with its cause, and so is a ranked run that is still going", async () => {
  const { cwd, run } = await recording("--save");
  writeFileSync(join(cwd, "notes.txt"), "hello");
  for (const [line, code, message] of [
    ["script --from a.replay", 2, /go together/],
    ["script --from a.replay --at 99", 1, /12 commands, so there is no command 99/],
    ["review missing.replay", 1, /missing\.replay cannot be read/],
    ["review notes.txt", 1, /notes\.txt is not a replay/],
    ["review a.replay", 1, /ranked run/],
    ["script --from a.replay --at 1", 1, /ranked run/],
  ] as const)
    expect(await run(...line.split(" "))).toEqual({ code, stdout: "", stderr: expect.stringMatching(message) });
});
