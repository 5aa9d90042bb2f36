import { PassThrough, Writable } from "node:stream";
import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import type { Scenario } from "../../src/core/index.js";
import { VERBS } from "../../src/session/index.js";
import { createTranslator } from "../../src/text/index.js";
import { runScript, SCRIPT_LIMITS, type ScriptOptions } from "../../src/tools/script/index.js";
import { jsonLines } from "../support/cli.js";
import { playerOn } from "../support/play.js";

const CORRIDOR: Scenario = { map: ["#@....#"], bag: ["apple"] };
const DUEL: Scenario = {
  party: [{ troop: "infantry", atk: 10, spd: 50, skills: ["green-dragon-slash"] }],
  foes: [{ troop: "infantry", atk: 1 }],
};

async function optionsFor(scenario: Scenario, input: ScriptOptions["input"], output: Writable): Promise<ScriptOptions> {
  return { run: await (await playerOn()).practice({ scenario }), input, output, json: true, t: createTranslator() };
}

async function play(input: string | Uint8Array[], scenario = CORRIDOR, options: Partial<ScriptOptions> = {}) {
  let text = "";
  const output = new PassThrough({ encoding: "utf8" }).on("data", (chunk) => (text += chunk));
  await runScript({
    ...(await optionsFor(scenario, typeof input === "string" ? [Buffer.from(input)] : input, output)),
    ...options,
  });
  return text;
}

const replies = async (...args: Parameters<typeof play>) => jsonLines(await play(...args));

const TYPED = "# 복도\r\n  MOVE   E  # east\r\n\r\n\tWait\r\nmove w";

test.each([
  ["UTF-8 with a BOM", Buffer.from(`\uFEFF${TYPED}`)],
  ["UTF-16 from PowerShell", Buffer.from(`\uFEFF${TYPED}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${TYPED}`, "utf16le").swap16()],
  ["bare CR", Buffer.from(TYPED.replaceAll("\n", ""))],
])("a script in %s reads like a clean one, even a byte at a time", async (_, bytes) => {
  const clean = await play("move e\nwait\nmove w\n");
  expect(jsonLines(clean).map(({ view }) => view.position.x)).toEqual([1, 2, 2, 1]);
  expect(await play([bytes])).toBe(clean);
  expect(await play(Array.from(bytes, (byte) => Uint8Array.of(byte)))).toBe(clean);
});

test("UTF-16 without its mark is refused, with how to save it", async () => {
  await expect(play([Buffer.from(TYPED, "utf16le")])).rejects.toThrow("bad-encoding");
});

test("a battle's options are commands that can be sent back, with their odds", async () => {
  const [start] = await replies("", DUEL);
  // Power 30, no defence, variance 0.9 to 1.1.
  expect(start.view.battle.options).toContainEqual(
    expect.objectContaining({ command: "attack f0 normal", chance: 80, min: 27, max: 33 }),
  );
  for (const command of start.legal) expect((await replies(command, DUEL))[1]).toMatchObject({ ok: true });
  expect(start.legal).toEqual(expect.arrayContaining(["attack f0 risky", "defend safe", "auto"]));
});

test.each([
  ["mvoe e", CORRIDOR, "unknown-command", "move"],
  ["move w", CORRIDOR, "blocked", undefined],
  ["use aple", CORRIDOR, "not-in-bag", "apple"],
  ["skill green-dragon f0", DUEL, "no-such-skill", "green-dragon-slash"],
  ["attack f7 safe", DUEL, "no-such-target", undefined],
  ["wait", DUEL, "wrong-mode", undefined],
])(
  "the refusal of %s names its cause, changes nothing, and the script goes on",
  async (line, scenario, code, suggestion) => {
    const [start, refused, next] = await replies(`${line}\nauto`, scenario);
    expect(refused).toEqual({
      ...start,
      ok: false,
      events: [],
      error: { code, suggestion, message: expect.any(String) },
    });
    expect(refused.error.message).toContain(suggestion ?? ".");
    expect(next.ok).toBe(true);
  },
);

test("a line past the limit is refused once, while a long comment is only a comment", async () => {
  const long = "x".repeat(SCRIPT_LIMITS.lineLength + 1);
  const chunks = [long, long, `\nwait #${long}`, `${long}\n#${long}\n`].map((text) => Buffer.from(text));
  expect((await replies(chunks)).map(({ error }) => error?.code)).toEqual([undefined, "line-too-long", undefined]);
});

test("a script ends at its limits on commands and on size", async () => {
  await expect(play("wait\n".repeat(4), CORRIDOR, { maxCommands: 3 })).rejects.toMatchObject({
    code: "too-many-commands",
  });
  const endless = function* () {
    for (const chunk = Buffer.alloc(1 << 20, "x"); ;) yield chunk;
  };
  await expect(play("", CORRIDOR, { input: endless() })).rejects.toMatchObject({ code: "too-large" });
});

test("endless blank lines are refused", async () => {
  await expect(play("\n".repeat(SCRIPT_LIMITS.lines + 1))).rejects.toMatchObject({ code: "too-many-lines" });
});

test("it waits for a reader that has stopped, and ends when the reader leaves", async () => {
  const stalled = new Writable({ highWaterMark: 1, write() {} });
  const options = await optionsFor(CORRIDOR, [Buffer.from("wait\n".repeat(100))], stalled);
  const playing = runScript(options);
  await setTimeout(20);
  stalled.destroy();
  await playing;
  expect(options.run.view.turn).toBe(0);
});

test("without JSON it tells what happened, numbers its refusals by line, and echoes no escape", async () => {
  const text = await play("# first\r\nattack f0 safe\r\n\r\n\x1b[2Jdance\r\nauto", DUEL, { json: false });
  expect(text).toMatch(/attack f0: safe 100% 13.16/);
  expect(text).toMatch(/^> attack f0 safe$/m);
  expect(text).toMatch(/^Refused \(line 4\): There is no command/m);
  expect(text).toMatch(/^> auto: \w+/m);
  expect(text).not.toContain("\x1b");
});

test("whatever is typed, each reply is accepted or clearly refused, and a refusal changes nothing", async () => {
  const known = [
    "f0",
    "f1",
    "h0",
    "h9",
    "safe",
    "e",
    "0",
    "1",
    "999999",
    "apple",
    "weapon",
    "on",
    "__proto__",
    "tostring",
  ];
  const word = fc.oneof(
    { weight: 6, arbitrary: fc.constantFrom(...known) },
    fc.string({ unit: "binary", maxLength: 6 }),
  );
  const line = fc
    .tuple(fc.constantFrom(...VERBS), fc.array(word, { maxLength: 2 }))
    .map((words) => words.flat().join(" "));
  const junk = fc.sample(fc.uint8Array({ maxLength: 60 }), { seed: 2, numRuns: 40 });
  for (const scenario of [CORRIDOR, DUEL]) {
    const all = await replies([Buffer.from(fc.sample(line, { seed: 2, numRuns: 600 }).join("\n")), ...junk], scenario);
    expect(all.length).toBeGreaterThan(600);
    for (const [index, { ok, error, hash }] of all.entries()) {
      if (!ok) expect([hash, error.message]).toEqual([all[index - 1].hash, expect.stringMatching(/^\P{Cc}{10,400}$/u)]);
    }
  }
});
