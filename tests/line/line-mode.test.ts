import { PassThrough, Readable } from "node:stream";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createBot } from "../../src/bots/index.js";
import type { Scenario } from "../../src/core/index.js";
import { createPlayer, encode, formatCommand, memoryStore, PROFILE_FORMAT } from "../../src/session/index.js";
import { emptyProfile } from "../../src/session/profile.js";
import { createTranslator, glossary, LANGUAGES } from "../../src/text/index.js";
import { runLineMode } from "../../src/ui/line/index.js";
import { playerOn } from "../support/play.js";
import { content, listen, newPlayer, practise } from "./support.js";

/** Power 60 against no defence and no troop edge: 60 a blow, 54 to 66 with variance. */
const DUEL: Scenario = {
  party: [{ troop: "infantry", weapon: 60, spd: 50, skills: ["green-dragon-slash"] }],
  foes: [
    { troop: "infantry", weapon: 20 },
    { troop: "infantry", weapon: 20, hp: 400 },
  ],
};

const ROOM: Scenario = {
  map: ["#########", "#@.....>#", "#.#######", "#.#######", "#########"],
  items: [{ x: 1, y: 3, id: "apple" }],
};

const lastCommand = ({ player }: { player: ReturnType<typeof newPlayer> }) =>
  formatCommand(player.run!.history.at(-1)!.command!);

describe("on a floor", () => {
  test("things are given by direction and distance, once", async () => {
    const ear = await practise(ROOM);
    expect(ear.opening).toContain("Apple, 2 steps south.");
    expect(ear.opening).toMatch(/Gate to .*, 6 steps east\./);
    expect(await ear.type("east")).not.toContain("Apple");
    expect(await ear.type("look")).toMatch(/1\. Apple, 2 steps south-west\.\n2\. Gate to .*, 5 steps east\./);
  });

  test("go walks to a thing by its name, and eat eats it", async () => {
    const ear = await practise({ ...ROOM, belly: 40 });
    expect(await ear.type("go app")).toContain("You take an Apple.");
    expect(await ear.type("eat")).toContain("Belly +50, now 88.");
  });

  test("a gate is confirmed before it is taken", async () => {
    const ear = await practise(ROOM);
    expect(await ear.type(">")).toContain("Which gate?");
    await ear.type("0");
    expect(ear.player.run!.view.turn).toBe(0);
    await ear.type("gate");
    await ear.type("1");
    expect(ear.player.run!.view.stage).toBe(2);
  });

  test("a wrong word, a wall and a battle's key each get a reason and cost no turn", async () => {
    const ear = await practise(ROOM);
    expect(await ear.type("serch")).toContain("search");
    expect(await ear.type("go n")).toContain("blocked");
    expect(await ear.type("3")).toContain("Not while exploring");
    expect(await ear.type("constructor")).toContain("means nothing");
    expect(ear.player.run!.view.turn).toBe(0);
  });

  test("items keep the numbers they were read out with", async () => {
    const ear = await practise({ ...ROOM, bag: ["apple", "big-apple", "salve"] });
    for (const line of ["bag", "drop 1", "drop 2"]) await ear.type(line);
    expect(ear.player.run!.view.bag).toEqual([{ id: "salve" }]);
  });

  test("a jamo acts as the key it sits on", async () => {
    const ear = await practise(ROOM);
    await ear.type("ㄴ");
    expect(lastCommand(ear)).toBe("search");
  });

  test("e, s and g eat, search and offer gear, as on screen, and no lone letter takes a step", async () => {
    const ear = await practise({
      ...ROOM,
      belly: 40,
      bag: ["apple", "apple", "gladius"],
      party: [{ hero: "warrior", equipment: [] }],
    });
    expect(await ear.type("n")).toBe("To take one step, type go n.\n");
    await ear.type("e");
    expect(lastCommand(ear)).toMatch(/^use apple/);
    expect(await ear.type("e")).toContain("would be wasted");
    await ear.type("n");
    await ear.type("s");
    expect(lastCommand(ear)).toBe("search");
    expect(await ear.type("g")).toMatch(/Gladius[^]*Warrior: Attack \d+ to \d+[^]*Put it on\?/);
    await ear.type("y");
    expect(lastCommand(ear)).toBe("equip gladius h0");
  });

  test("any word of the rules is explained, however it is asked", async () => {
    const ear = await practise(ROOM);
    for (const line of ["what focus", "What is Focus?", "/focus", "? focus", "l foc", "focus"])
      expect(await ear.type(line), line).toContain("to the chance of that hero's next roll");
    for (const term of glossary({ t: createTranslator("en"), content }).filter(({ sort }) => sort !== "name"))
      expect(await ear.type(`what ${term.spellings[0]}`)).not.toContain("no word of the rules");
    expect(await ear.type("what vulnerble")).toContain("vulnerable");
    expect(ear.player.run!.view.turn).toBe(0);
  });
});

describe("the road", () => {
  const start = (wish = {}) => listen({ start: { mode: "practice", wish: { seed: "road", ...wish } } });

  test("route reads out every stage ahead, each Elite, the boss and the rules of the rank", async () => {
    const ear = await start({ rank: 2 });
    const { route, boss } = ear.player.run!.view;
    const heard = await ear.type("route");
    for (const { floor, foes } of route.filter(({ status }) => status === "open"))
      expect(heard).toMatch(new RegExp(`Stage ${floor}: .*${foes ? content.monsters.get(foes[0]!)!.name.en : ""}`));
    expect(heard).toContain(`${content.monsters.get(boss)!.name.en} (Boss).`);
    expect(heard).toContain([...content.ranks.values()][1]!.text.en);
  });

  test("an event is told with each option's odds, and a number decides it", async () => {
    const ear = await start({ scenario: { party: [{ hero: "warrior", level: 40 }] } });
    const run = ear.player.run!;
    const bot = createBot("gate-event", content);
    while (!run.view.event) run.send(bot.decide(run.view));
    const { text, options } = content.events.get(run.view.event)!;
    const option = options.find(({ id }) => id === run.view.choices[0]!.id)!;
    const heard = await ear.type("l");
    expect(heard).toContain(text.en);
    expect(heard).toMatch(new RegExp(`1\\. ${option.text.en.slice(0, 10)}.*(Sure|%): `));
    const outcome = await ear.type("1");
    expect([option.win, option.lose].some((result) => result && outcome.includes(result.text.en))).toBe(true);
  });

  test("a rank and a starting relic are asked for once they are open, and feats are listed", async () => {
    const feat = [...content.feats.values()].find(({ opens }) => opens?.relic)!;
    const store = memoryStore();
    const profile = { ...emptyProfile(), ranks: { underground: 2 }, feats: { [feat.id]: "a run" } };
    await store.write([{ type: "replace", name: "profile.json", data: encode(PROFILE_FORMAT, profile) }]);
    const ear = await listen({ player: await playerOn(store) });
    await ear.type("feats");
    expect(await ear.type("1")).toContain(feat.text.en);
    expect(await ear.type("new")).toContain("Which rank?");
    expect(await ear.type("2")).toContain("Start with a relic?");
    await ear.type("2");
    expect(ear.player.run!.view).toMatchObject({ rank: 2, relics: [{ id: feat.opens!.relic }] });
  });
});

describe("in battle", () => {
  test("intents and odds come as sentences, aimed at the weakest foe", async () => {
    const { opening } = await practise(DUEL);
    expect(opening).toContain("Enemy Infantry A will attack Infantry for 20 (Normal, 80%).");
    expect(opening).toContain("Attack Enemy Infantry B:\n1. Safe, 100%: 27 to 33 damage, gains Focus.");
    expect(opening).toContain("2. Normal, 80%: 54 to 66 damage.\n3. Risky, 40%: 108 to 132 damage");
  });

  test("what has not changed is not said again, until look asks", async () => {
    const ear = await practise(DUEL);
    const answer = await ear.type("2");
    expect(answer).toContain("same odds");
    expect(answer).not.toMatch(/will attack|Infantry A has/);
    expect(await ear.type("l")).toMatch(/will attack[^]*54 to 66/);
  });

  test.each([
    [["3"], "attack f1 risky"],
    [["t", "1"], "attack f0 safe"],
    [["t 1", "2", ""], "attack f0 normal"],
    [["s 1", "3"], "skill green-dragon-slash f1 risky"],
    [["s green safe"], "skill green-dragon-slash f1 safe"],
    [["d 1"], "defend safe"],
    [["d", "2", "2"], "attack f1 normal"],
    [["ATTACK f0 Risky"], "attack f0 risky"],
    [["skill green-dragon-slash f0 normal"], "skill green-dragon-slash f0 normal"],
  ])("typing %j gives %s", async (lines, command) => {
    const ear = await practise(DUEL);
    for (const line of lines) await ear.type(line);
    expect(lastCommand(ear)).toBe(command);
  });

  test("a skill's id acts at once, as in a script, while s only readies it", async () => {
    const ear = await practise({ ...DUEL, party: [{ troop: "infantry", spd: 50, skills: ["meditate"] }] });
    expect(await ear.type("s meditate")).toContain("for self");
    expect(ear.player.run!.history).toHaveLength(1);
    await ear.type("skill meditate");
    expect(lastCommand(ear)).toBe("skill meditate");
  });

  test("Enter strikes no blow before a risk has been chosen", async () => {
    const ear = await practise(DUEL);
    await ear.type("");
    expect(ear.player.run!.history).toHaveLength(1);
  });

  test("why gives the factors of a blow", async () => {
    const ear = await practise(DUEL);
    expect(await ear.type("why 3")).toMatch(/Attack: 60\.\nRisky roll: ×2\.[^]*: 108 to 132\.\nChance .*: 40%\./);
  });

  test("fight plays on, and hands back when a hero is in danger", async () => {
    const ear = await practise({
      party: [{ troop: "infantry", weapon: 5, spd: 50, hp: 200 }],
      foes: [{ troop: "infantry", weapon: 60 }],
    });
    expect(await ear.type("f")).toContain("Over to you");
    expect(ear.player.run!.view.mode).toBe("battle");
  });
});

describe("the menu", () => {
  test("a run is continued where it was left, and replaced only after a yes", async () => {
    const first = await listen();
    await first.type("new");
    await first.type("wait");
    const { hash } = first.player.run!;
    await first.type("quit");
    await first.done;

    const second = await listen({ player: first.player, start: { mode: "new", wish: {} } });
    expect(second.opening).toContain("Give up your saved run");
    expect(await second.type("")).toContain("1. Continue");
    await second.type("1");
    expect(second.player.run!.hash).toBe(hash);
  });

  test("the language changes at once, is kept, and leaves another player's alone", async () => {
    const [ear, other] = [await listen(), await listen()];
    await ear.type("settings");
    expect(await ear.type("1")).toContain("언어: 한국어");
    expect(ear.player.settings.language).toBe("ko");
    expect(await other.type("")).toContain("Main menu");
  });

  test("a locked dungeon shows its progress and does not start", async () => {
    const ear = await listen();
    expect(ear.opening).toContain("Mt. Steel: locked, 0 of 2 clears");
    await ear.type("mt.");
    expect(ear.player.run).toBeNull();
  });

  test("a pack's dungeon that was never locked is on the menu", async () => {
    const cave = { ...content.dungeons.get("mt-steel")!, id: "cave", name: { en: "Cave" }, clearsToOpen: undefined };
    const dungeons = new Map(content.dungeons).set(cave.id, cave);
    const ear = await listen({ player: createPlayer({ store: memoryStore(), content: { ...content, dungeons } }) });
    expect(ear.opening).toMatch(/^\d\. Cave\.$/m);
  });

  test("asking for Korean ends plain ASCII, as it does on screen", async () => {
    const player = newPlayer();
    player.changeSettings({ ascii: true });
    const ear = await listen({ player, overrides: { ascii: true } });
    await ear.type("settings");
    expect(await ear.type("1")).toContain("언어: 한국어");
    expect(player.settings).toMatchObject({ language: "ko", ascii: false });
  });

  test("Continue with nothing saved says so and shows the menu", async () => {
    const { opening } = await listen({ start: { mode: "continue" } });
    expect(opening).toMatch(/saved run[^]*Main menu/);
  });
});

test.each(LANGUAGES)("a whole run can be played in %s, from the menu to the scores", async (locale) => {
  const ear = await listen({ locale });
  await ear.type("3");
  let heard = await ear.type("line");
  const run = ear.player.run!;
  const bot = createBot("skilled", content, "line");
  for (let moves = 0; run.view.mode !== "over"; moves++) {
    const before = run.history.at(-1);
    heard += await ear.type(formatCommand(bot.decide(run.view)));
    expect(run.history.at(-1) === before, "the command was taken").toBe(false);
    if (moves % 40 === 0 && !run.ending)
      for (const line of ["l", "l 1", "p 1", "b", "why"]) heard += await ear.type(line);
  }
  expect(heard).toContain("npx colosseum --seed line");
  expect(heard.replaceAll("\n", "")).not.toMatch(/\p{Cc}|[{}]|undefined|NaN|\b[hf]\d\b/u);
  expect(await ear.type("5")).toContain(String(run.ending!.score.points));
  if (locale === "ko")
    expect(heard.split("\n").filter((line) => /[a-z]{3,} [a-z]{3,} [a-z]{3,}/.test(line))).toEqual([]);
});

test("whatever is typed gets an answer, in seven bits under --ascii", async () => {
  const word = fc.constantFrom(
    ..."1 2 3 9 0 o l f g t s d a p b go why use equip unequip weapon place swap sell drop eat leave auto log help f0 h1 검 %s".split(
      " ",
    ),
  );
  const lines = fc.sample(fc.array(word, { maxLength: 3, size: "xsmall" }), { numRuns: 1500, seed: 7 });
  const ear = await listen({
    locale: "ko",
    overrides: { ascii: true },
    start: { mode: "practice", wish: { seed: "monkey", stage: 18 } },
  });
  const run = ear.player.run!;
  for (const words of lines) {
    if (run.ending) break;
    expect(await ear.type(words.join(" ")), words.join(" ")).toMatch(/^[ -~\n]+$/);
  }
  expect(run.view.turn).toBeGreaterThan(20);
});

test("on a raw channel it echoes, ends lines with CRLF, and stops when the input does", async () => {
  const output = new PassThrough();
  await runLineMode({ input: Readable.from(["5\r"]), output, player: newPlayer(), locale: "en", echo: true });
  const text = (await output.end().toArray()).join("");
  expect(text).toContain("> 5\r\nNo run has ended yet.\r\n");
  expect(text).not.toMatch(/[^\r]\n/);
});
