// What a newcomer asks, answered where the question arises.

import { describe, expect, test } from "vitest";
import looks from "../../data/ui/terrain.json" with { type: "json" };
import { BUILDS, type Scenario, type View } from "../../src/core/index.js";
import {
  createTranslator,
  describeIntent,
  describeRelic,
  describeSideEffects,
  describeTalent,
  explainWord,
  findTerms,
  LANGUAGES,
  narrate,
  narrateHistory,
  wordsUsedIn,
} from "../../src/text/index.js";
import { placeSigns } from "../../src/ui/run/floor/signs.js";
import { SCENERY } from "../../src/ui/run/floor/terrain.js";
import { Coach, MessageLog } from "../../src/ui/scene/index.js";
import { type Battle, DUEL, openBattle } from "../battle/support.js";
import { atChoice, cellOf, content, type Game, holdTheClock, onMap, play } from "./support.js";

holdTheClock();

const en = { t: createTranslator("en"), content };
const PHONE = { columns: 40, rows: 36 };
const hero = (more: object): Scenario => ({ ...DUEL, party: [{ ...DUEL.party![0], ...more }] });

/** The words in the box that looking up opens on a text. */
function meaningOf(game: Awaited<Battle | Game>, text: string) {
  const { x, y } = game.find(text);
  game.press("/");
  for (let step = 0; step < 99 && (game.cursor.y !== y || game.cursor.x !== x); step++) game.press("right");
  expect(game.cursor).toMatchObject({ x, y });
  const top = game.lines.findIndex((line) => line.includes("╭"));
  const box = game.lines.slice(
    top,
    game.lines.findIndex((line, row) => row > top && line.includes("╰")),
  );
  game.press("escape");
  return box
    .map((line) => /[╭│](.*)[╮│]/.exec(line)?.[1])
    .join(" ")
    .replace(/\s+/g, " ");
}

describe("words", () => {
  test.each(LANGUAGES)("the emblem on a relic's card says what it is about, in %s", (language) => {
    const say = { t: createTranslator(language), content };
    for (const build of BUILDS) {
      const relic = [...content.relics.values()].find((each) => each.build === build)!;
      const { word } = findTerms(say, describeRelic(say, relic.id).kind).at(-1)!;
      expect(explainWord(say, word)[0]!.facts[0]).toMatch(/A set gives no bonus|세트 효과는 없/);
    }
  });

  test("no name is explained by the same fact twice", () => {
    for (const { name } of content.talents.values()) {
      const facts = explainWord(en, name.en).flatMap((meaning) => meaning.facts);
      expect(facts).toEqual([...new Set(facts)]);
    }
  });

  test("a count says which wager it is for, and whether it helps", () => {
    const count = {
      when: "hit",
      type: "count",
      target: null,
      chance: 100,
      id: null,
      turns: 0,
      min: 1,
      max: 1,
    } as const;
    const told = (id: string, sofar: number, broken = false) =>
      describeSideEffects(en, { names: String, wager: { id, count: sofar, stake: 1, payout: 2, broken } }, [count], []);
    expect(told("untouched", 2)).toEqual(["counts 1 against Untouched"]);
    expect(told("untouched", 3)).toEqual(["loses the wager"]);
    expect(told("untouched", 4, true)).toEqual([]);
    expect(told("anvil", 0)).toEqual(["counts 1 towards Anvil"]);
  });
});

describe("in battle", () => {
  test("Attack is the action, and a foe's move is told in full", async () => {
    const game = await openBattle(DUEL);
    expect(meaningOf(game, "[Attack]")).toContain("The plain action");
    expect(meaningOf(game, "†")).toMatch(/will attack Warrior for \d+/);
  });

  test("a hint's marker is no sign", async () => {
    const game = await openBattle(DUEL, { settings: { hints: true } });
    const marker = game.find("»");
    game.press("/");
    for (let step = 0; step < 60; step++) expect(game.press("right").cursor).not.toMatchObject(marker);
  });

  test("a defence says what its failure costs", async () => {
    const game = await openBattle(DUEL);
    expect(game.press("d").text).toContain("If it fails: no Block, no Vulnerable");
    expect(game.press("y").text).toContain("If the roll fails");
  });

  test("Focus from both a skill and its risk is told once", async () => {
    const game = await openBattle(hero({ skills: ["falcon-strike"] }));
    expect(game.press("s").text.match(/gains Focus/g)?.length).toBeGreaterThan(0);
    expect(game.text).not.toMatch(/gains Focus.*gains Focus/);
    expect(game.press("1").text).toContain("Warrior gains Focus.");
  });

  test("a foe's charge and healing are told in sentences", async () => {
    const { run } = await openBattle({ ...DUEL, foes: [{ monster: "cave-bat", level: 5 }] });
    const told = (view: View) => describeIntent(en, view, view.battle!.foes[0]!);
    expect(told(run.view)).toContain("×1.2 for a cavalry charge");
    expect(told(run.view)).toMatch(/On a hit: heals Cave Bat for \d+\./);
    run.send({ type: "defend", risk: "safe" });
    expect(told(run.view)).not.toContain("charge");
  });

  test("the experience that a foe is said to give is what it gives", async () => {
    const party = [{ hero: "warrior", level: 1, atk: 9000, spd: 200 }];
    const game = await play({ stage: 5, scenario: { party, foes: [{ monster: "slime", level: 9 }] } });
    const before = game.view();
    const [, exp, base] = /Gives (\d+) experience: (\d+), and \d+% more/.exec(meaningOf(game, "Slime"))!;
    game.type("1");
    const { history, view } = game.player.run!;
    expect(history.at(-1)!.events).toContainEqual({ type: "exp", amount: Number(exp) });
    const told = `+${exp} experience, ${Number(exp) - Number(base)} of it for being under`;
    for (const lines of [narrate(en, history.at(-1)!.events, before, view), narrateHistory(en, history, view).flat()])
      expect(lines.map(({ text }) => text).join()).toContain(told);
  });

  test("the purse is named, and can be looked up", async () => {
    const game = await openBattle({ ...DUEL, favour: 3 });
    expect(meaningOf(game, "Purse $")).toContain("The gold that the crowd will pay");
  });

  test("on a phone, the price of a miss and the sign beside a foe are explained", async () => {
    const game = await openBattle({ ...DUEL, favour: 1, foes: [{ ...DUEL.foes![0], troop: "archer" }] }, PHONE);
    expect(meaningOf(game, "▲")).toContain("Warrior's chosen blow does more to");
    const { exposed } = game.run.view.battle!;
    expect(meaningOf(game, `incoming ${exposed} on a miss`)).toContain("A Risky miss leaves Warrior Vulnerable");
  });

  test("an advantage is put down to its true cause", async () => {
    const game = await openBattle({ ...hero({ skills: ["pankration"] }), foes: [{ monster: "rock-golem", spd: 1 }] });
    game.press("s");
    const meaning = meaningOf(game, "▲");
    expect(meaning).toContain("the Fighting element does ×1.5 to Rock");
    expect(meaning).not.toContain("beats");
  });

  test.each([{}, PHONE, { columns: 64, rows: 16 }])("the loss of a wager is never dropped, in %o", async (size) => {
    const relics = ["shark-hook", "tinderbox", "echo-shell", "greased-palm"];
    const game = await openBattle({ ...DUEL, favour: 1, relics }, size);
    game.run.state.wager = { id: "cold-blood", stake: 10, payout: 20, count: 0 };
    expect(game.press("1").text).toContain("loses the wager");
    expect(game.text).not.toMatch(/, \+\d/);
  });

  test("looking up passes over a meaning that it has shown", async () => {
    const game = (await openBattle(DUEL)).press("/");
    const first = game.text;
    const titles: string[] = [];
    do titles.push(/╭─ (.*?) ─/.exec(game.text)![1]!);
    while (game.press("right").text !== first);
    expect(titles.filter((title) => title === "Warrior")).toHaveLength(1);
  });

  test("the chosen skill has its whole name and no cut line, however many there are", async () => {
    const skills = [...content.skills.values()]
      .filter((skill) => skill.kind === "physical" && !skill.lastStand && !skill.delay)
      .slice(0, 12);
    for (const some of [skills.slice(0, 5), skills]) {
      const game = await openBattle(hero({ skills: some.map(({ id }) => id) }));
      for (const { name } of some) {
        expect(game.press("s").text).toContain(`[${name.en}]`);
        expect(game.text).not.toContain("…");
      }
    }
  });
});

test("a message that a hint leaves no room for is marked as cut", async () => {
  const game = await play({ scenario: DUEL }, PHONE);
  const run = game.player.run!;
  const log = new MessageLog({ ui: game.ui, say: en, run, coach: new Coach(game.ui, true) } as never);
  game.type("2");
  game.ui.update(() => game.ui.push({ draw: (canvas) => log.draw(canvas.region(0, 0, 12, 1)), onKey() {} }));
  expect(game.lines[0]).toMatch(/…$/);
});

test("details with nothing selected tell of every offer", async () => {
  const game = await atChoice("relic");
  const { text } = game.type("x");
  expect(text).toContain("╭");
  expect(text).toContain(
    `${describeRelic(en, game.view().choices[0]!.id).title}  ${describeRelic(en, game.view().choices[0]!.id).kind}`,
  );
});

test("details explain the words and the element that a card uses", () => {
  const talent = [...content.talents.values()].find(({ learns }) => learns === "pankration")!;
  const [element, ...words] = wordsUsedIn(en, describeTalent(en, talent.id).facts);
  expect(element!.facts[0]).toContain("×1.5 damage to Normal, Rock and Steel foes");
  expect(words.map(({ title }) => title)).toContain("Cooldown");
  expect(wordsUsedIn(en, ["Normal rolls fire twice"]).map(({ title }) => title)).toEqual(["Normal", "Risk"]);
});

test("details on a shop's way out tell of every ware", async () => {
  const game = await atChoice("shop");
  expect(game.type("up", "x").text).toMatch(/╭─ Shop [^]*Apple {2}Common supply/);
});

test("details with no relic selected to make room tell of the new one", async () => {
  const relics = [...content.relics.keys()].slice(0, content.rules.relics.held);
  const game = (await atChoice("relic", { relics })).type("1", "enter");
  expect(game.type("x").text).toContain(`╭─ ${describeRelic(en, game.view().incoming!).title}`);
});

describe("without colour", () => {
  test.each([{}, PHONE, { columns: 64, rows: 16 }])("skills that are not ready are counted, in %o", async (size) => {
    const game = await openBattle(hero({ skills: ["cleave", "shield-bash", "second-wind", "pankration"] }), size);
    expect(game.press("s", "s", "s", "1").text).toMatch(/Pankration \(\d turns?\) +\(1 not ready\)|2 not ready|✗2/);
    expect(game.text).not.toContain("…");
  });

  test("a switch says whether it is on", async () => {
    const game = await openBattle(DUEL);
    expect(game.text).toContain("[x2 off]");
    expect(game.press("z").text).toContain("[x2 on]");
  });

  test("the route marks where the party is, and what is out of reach", async () => {
    const game = (await play({ stage: 5 })).type("t");
    expect(game.text).toContain("@ you");
    expect(game.text.match(/✗/g)).toHaveLength(game.view().route.filter(({ status }) => status === "closed").length);
  });
});

describe("on a floor", () => {
  test("the list of places keeps the party in view, and points the way to a far one", async () => {
    const game = await onMap(["@.", ...new Array<string>(6).fill(".."), ".>"], {}, { columns: 64, rows: 16 });
    expect(game.type(">").text).toMatch(/@[^]*↓[^]*Where to/);
  });

  test("every prop and hanging has a name", () => {
    const glyphs = Object.values(looks).flatMap(({ props, hangings }) => [...props, ...hangings]);
    expect(glyphs.filter((each) => !SCENERY.has(each))).toEqual([]);
  });

  test("looking at a prop names it, and says that it does nothing", async () => {
    const game = await onMap([`@${".".repeat(11)}`, ...new Array<string>(7).fill(".".repeat(12))]);
    const tiles = Array.from({ length: 96 }, (_, at) => ({ x: at % 12, y: Math.floor(at / 12) }));
    const prop = tiles.find(({ x, y }) => {
      const [column, row] = cellOf(game, x, y);
      return /[~∙]/.test(game.lines[row]?.[column + 1] ?? "");
    })!;
    game.type("x", ...new Array<string>(prop.x).fill("right"), ...new Array<string>(prop.y).fill("down"));
    expect(game.text).toMatch(/Puddle|Pebble/);
    expect(game.text).toContain("Only scenery: it does nothing");
  });

  test.each([1, 2, 3, 4])("three gates %i apart each get a sign of their own", (gap) => {
    const terrain = [".".repeat(30), ".".repeat(30), "#".repeat(30)];
    const signs = [0, 1, 2].map((n) => ({ x: 10 + n * gap, y: 1, width: 3 }));
    const spots = placeSigns(signs, terrain, { x: 0, y: 0, width: 30, height: 8 });
    const tiles = spots.flatMap((spot) => [0, 1, 2].map((along) => `${spot!.x + along},${spot!.y}`));
    expect(new Set(tiles).size).toBe(9);
    spots.forEach((spot, n) => expect(Math.abs(spot!.x + 1 - signs[n]!.x)).toBeLessThanOrEqual(1));
  });
});
