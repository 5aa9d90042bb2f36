import { PassThrough } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { apply, hashState, loadContent, newRun, viewOf } from "../../src/index.js";
import { type PracticeRun, VERBS } from "../../src/session/index.js";
import { createTranslator } from "../../src/text/index.js";
import { runScript } from "../../src/tools/script/index.js";
import { jsonLines } from "../support/cli.js";
import { playerOn } from "../support/play.js";

async function script(lines: string, wish: PracticeRun, compact = false) {
  let text = "";
  const output = new PassThrough({ encoding: "utf8" }).on("data", (chunk) => (text += chunk));
  const run = await (await playerOn()).practice(wish);
  await runScript({ run, input: [Buffer.from(lines)], output, json: true, compact, t: createTranslator() });
  return jsonLines(text);
}

/** As docs/scripting.md says. */
function merged(old, changes) {
  if (!old || !changes) return changes;
  const now = { ...old, ...changes };
  for (const part of ["battle", "map"]) if (changes[part]) now[part] = merged(old[part], changes[part]);
  for (const side of ["party", "foes"]) {
    const known = (id: string) => old[side]?.find((unit) => unit.id === id);
    if (changes[side]) now[side] = changes[side].map((unit) => ({ ...known(unit.id), ...unit }));
  }
  return now;
}

test("compact replies add up to the full ones, and their median is under 1.5 KB", async () => {
  const play = (compact: boolean) => script("auto\n".repeat(150), { seed: "compact" }, compact);
  const [full, compact] = [await play(false), await play(true)];
  let [view, legal] = [JSON.parse("{}"), [] as string[]];
  for (const [index, reply] of compact.entries()) {
    view = merged(view, reply.view);
    legal = reply.legal ?? legal;
    const { battle, map, ...rest } = view;
    expect(Object.values(map ?? {})).toEqual(full[index].view.map.map((row) => row.trimEnd()));
    const { options = {}, ...field } = battle ?? {};
    const whole = full[index].view;
    expect({ ...whole, battle: whole.battle ?? whole.pausedBattle }).toMatchObject({
      ...rest,
      battle: battle && field,
    });
    expect(Object.keys(view.party[0])).toEqual(Object.keys(full[index].view.party[0]));
    for (const { command, chance, min, max, block } of full[index].view.battle?.options ?? [])
      expect(options[command]).toEqual(block > 0 ? [chance, block] : [chance, min, max]);
    const wanted = full[index].legal.filter((command) => !/^(swap|place|drop|equip|unequip|autoeat) /.test(command));
    expect([...Object.keys(options), ...legal].sort()).toEqual(wanted.sort());
    expect(reply.hash).toBe(full[index].hash);
  }
  const sizes = compact.filter(({ ok }) => ok).map((reply) => JSON.stringify(reply).length);
  expect(sizes.toSorted((a, b) => a - b)[sizes.length >> 1]).toBeLessThan(1500);
});

test("help and look answer in words, and change nothing", async () => {
  const scenario = { party: [{ hero: "warrior", spd: 50 }], foes: [{ monster: "slime" }] };
  const asked = ["help", "help attack", "HELP Focus # why?", "look", "look f0", "look big-apple", "help stump"];
  const [start, ...replies] = await script([...asked, "help fcous"].join("\n"), { scenario });
  const wanted = [/gate N/, /attack TARGET RISK/, /^Focus/, /f0 Slime/, /^Slime/, /^Big Apple/, /^Stump/];
  expect(replies.slice(0, -1).map(({ text }) => text.join("\n"))).toEqual(
    wanted.map((each) => expect.stringMatching(each)),
  );
  expect(replies.at(-1).error).toMatchObject({ code: "unknown-word", suggestion: "Focus" });
  expect(new Set(replies.map(({ hash }) => hash))).toEqual(new Set([start.hash]));
});

const content = loadContent();

test("the library's apply says what is wrong with an argument", () => {
  const run = newRun(content, { seed: "1" });
  const { state } = run;
  const messageOf = (...args: unknown[]) => Reflect.apply(apply, null, args).message;
  expect(messageOf(state, { type: "wait" })).toMatch(/first argument/);
  expect(messageOf(content, run, { type: "wait" })).toMatch(/second argument/);
  expect(messageOf(content, viewOf(content, state), { type: "wait" })).toMatch(/second argument/);
  expect(messageOf(content, state, "wait")).toMatch(/parseCommand/);
  expect(messageOf(content, state, { type: "atack" })).toMatch(/Did you mean attack/);
  expect(messageOf(content, state, { type: "move" })).toMatch(/direction is missing/);
  expect(messageOf(content, state, { type: "move", direction: "north" })).toMatch(/Did you mean n\?/);
  expect(apply(content, state, { type: "retreat" })).toEqual({
    ok: false,
    code: "wrong-mode",
    message: expect.any(String),
  });
  expect(apply(content, state, { type: "wait" }).ok).toBe(true);
});

test("no command object makes it throw, and a refused one changes nothing", () => {
  const value = fc.oneof(
    fc.constantFrom("f0", "h0", "risky", "apple", "n", "toString", 1, -1, 1.5, 1e9),
    fc.jsonValue(),
  );
  const fields = "direction x y n target risk skill hero item slot on".split(" ").map((field) => [field, value]);
  const command = fc.record(
    { type: fc.constantFrom(...VERBS, "constructor"), ...Object.fromEntries(fields) },
    { requiredKeys: ["type"] },
  );
  const starts = [undefined, { bag: ["apple"], foes: [{ monster: "slime" }] }].map(
    (scenario) => newRun(content, { seed: "1", scenario }).state,
  );
  const holds = fc.property(fc.constantFrom(...starts), command, (start, command) => {
    const state = structuredClone(start);
    return apply(content, state, command as never).ok || hashState(state) === hashState(start);
  });
  fc.assert(holds, { seed: 1, numRuns: 500 });
});
