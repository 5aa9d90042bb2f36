import { describe, expect, test, vi } from "vitest";
import type { Consequence, OfferView, StoryEvent } from "../../src/core/index.js";
import { describeOption, LANGUAGES } from "../../src/text/index.js";
import { type GameOptions, LOOKS } from "../support/game.js";
import { atChoice, content, holdTheClock, play, TITAN } from "./support.js";

holdTheClock();

const nameOf = (id: string) => content.items.get(id)!.name.en;

describe("cards", () => {
  test("no single key, however often it is pressed, makes a choice", async () => {
    for (const key of ["enter", "2"]) {
      const game = await atChoice("reward");
      game.type(key, key, key, key);
      expect(game.view().choice).toBe("reward");
    }
  });

  test("the reminder to select a card goes once one is selected", async () => {
    const game = await atChoice("reward");
    expect(game.type("enter").text).toContain("Select one first");
    expect(game.type("1").text).not.toContain("Select one first");
  });

  test("a card tells its rarity, and who would gain what from it", async () => {
    const game = await atChoice("reward");
    const offer = { n: 1, kind: "item", id: "sabre" } as const;
    game.ui.update(() => (game.player.run!.view.choices[0] = offer));
    expect(game.text).toContain("Rare Weapon");
    expect(game.resize(120, 40).text).toMatch(/↑ Warrior: Attack \+\d+,\s+Luck \+2/);
  });

  test.each([
    [["loaded-die", "starting-flag"], "honest-coin", "No Risky for Loaded Die and Starting Flag"],
    [["honest-coin"], "tortoise-shell", "No Safe for Tortoise Shell"],
    [["starting-flag"], "burnt-bridge", null],
  ])("beside %j, the card of %s warns: %s", async (relics, id, warning) => {
    const game = await atChoice("reward", { relics });
    game.ui.update(() => game.view().choices.splice(0, Infinity, { n: 1, kind: "relic", id }));
    const text = game.resize(120, 40).text.replace(/[\s│]+/g, " ");
    if (warning) expect(text).toContain(warning);
    else expect(text).not.toMatch(/No (Safe|Normal|Risky) for/);
  });

  test.each([
    ["bellows", /Normal +80% ×1 +→ +80% ×0\.8 +at best +80% ×2\.4/],
    ["empty-niche", /Risky +40% ×2 +→ +40% ×3\.5(?! +at best)/],
    ["abacus", /Safe +100% ×0\.5 +at best 100% ×2\.9/],
    ["pity-dice", /Risky +40% ×2 +at best +70% ×2/],
  ])("%s shows what it does to every attack, and at its best", async (id, row) => {
    const game = await atChoice("reward");
    game.ui.update(() => game.view().choices.splice(0, Infinity, { n: 1, kind: "relic", id }));
    await game.press("right");
    expect(game.text).toMatch(row);
  });

  test.each([
    [500, /Risky +52% ×2 +at best +67% ×2/],
    [0, /Risky +40% ×2 +at best +55% ×2/],
  ])("with %i gold, a relic's preview counts those held as things stand", async (gold, row) => {
    const game = await atChoice("reward", { relics: ["greased-palm"] });
    const choices = [{ n: 1, kind: "relic", id: "underdogs-collar" }];
    game.ui.update(() => Object.assign(game.view(), { gold, choices }));
    expect(game.press("right").text).toMatch(row);
    expect(game.press("/").click("at best").text).toContain("That assumes");
  });

  test("a relic's preview counts the gold that is left once it is paid for", async () => {
    const game = await atChoice("reward", { relics: [] });
    const choices = [{ n: 1, kind: "relic", id: "misers-sock", price: 150 }];
    game.ui.update(() => Object.assign(game.view(), { gold: 200, choices, relics: [] }));
    const [, now, then] = /Safe +100% ×([\d.]+) +→ 100% ×([\d.]+)/.exec(game.press("right").text)!;
    expect(Number(then) - Number(now)).toBeCloseTo(0.2);
  });

  test("a wager's details and its bout's gate tell the foes' traits", async () => {
    const game = await atChoice("reward");
    const foes = ["glass-jaw"];
    const wager = { n: 1, kind: "wager", id: "cold-blood", stake: 5, payout: 8, foes };
    for (const offer of [wager, { n: 1, kind: "gate", id: "elite", foes }]) {
      game.ui.update(() => Object.assign(game.view(), { choices: [offer] }));
      expect(game.type("1", "x").text).toContain("Glass Jaw: Takes 60% more");
      game.type("escape");
    }
  });

  test("the row of relics says what it is", async () => {
    const game = await atChoice("shop", { relics: ["loaded-die"] });
    expect(game.text).toMatch(/Relics \d\/5 {2}Loaded Die/);
  });

  test("a reward is compared, then taken and worn in one go", async () => {
    const game = await atChoice("reward");
    const index = game.view().choices.findIndex(({ id }) => content.items.get(id)!.slot);
    const { id } = game.view().choices[index]!;
    expect(game.type(String(index + 1)).text).toContain("Against what each hero wears");
    game.type("enter", "1");
    expect(Object.values(game.view().party[0]!.gear)).toContain(id);
  });

  test("a recruit shows its numbers and skills, and joins at a second click", async () => {
    const game = await atChoice("recruit");
    const hero = game.view().choices[1]!.hero!;
    const name = content.heroes.get(hero.kind!)!.name.en;
    const { text } = game.click(name);
    expect(text).toContain(`HP ${hero.maxHp}`);
    expect(text).toContain(content.skills.get(hero.skills[0]!)!.name.en);
    game.click(name);
    expect(game.view().party[1]!.kind).toBe(hero.kind);
  });

  test("the healing that a rest shows is the healing it gives", async () => {
    const game = await atChoice("rest", { party: [{ ...TITAN, hp: 3000 }] });
    const promised = /\+\d+, to (\d+)/.exec(game.type("1").text)![1];
    game.type("enter");
    expect(game.view().party[0]!.hp).toBe(Number(promised));
  });

  test("the card of a boss's gate warns a hurt party", async () => {
    const game = await play({ stage: 10, scenario: { party: [{ ...TITAN, hp: 1000 }] } });
    const stage = game.until((view) => view.choice === "rest", "gate-rest").view().stage;
    game.type("q", "enter");
    const { n } = game.view().choices.find(({ id }) => id === "boss")!;
    expect(game.type(String(n), "enter").text).toMatch(/only \d+% of its HP/);
    expect(game.type("enter").view().stage).toBe(stage);
    expect(game.type("enter", "2").view().stageKind).toBe("boss");
  });

  test("skipping asks first, and gates cannot be skipped", async () => {
    const game = await atChoice("boon");
    expect(game.type("q").text).toContain("You take none of these");
    game.type("enter", "q");
    expect(game.view().choice).toBe("gates");
    game.type("1", "enter");
    expect(game.view().stage).toBe(13);
  });

  test("the spoils of a bout stay in view until a card is selected", async () => {
    const game = await atChoice("recruit");
    expect(game.text).toMatch(/─ Victory in .* experience/);
    expect(game.type("1").text).toContain("─ Skills");
  });

  test("a round ends with its story", async () => {
    const game = await play({ stage: 12, scenario: { party: [TITAN] } });
    const { text } = game.until((view) => view.choice);
    expect(text).toContain("cleared!");
    expect(text.split("\n").filter((row) => !/^[ ▀▄█]*([╭│╰].*[╮│╯])? *$/.test(row))).toEqual([]);
    expect(text).toContain(
      (content.monsters.get(game.view().boss)!.ending ?? content.dungeons.get("underground")!.ending).en.slice(0, 20),
    );
  });
});

describe("the shop", () => {
  test("gear is bought and worn with two keys, and nothing is paid if the player thinks again", async () => {
    const game = await atChoice("shop", { gold: 9000 });
    const { gold } = game.view();
    const choices = game.view().choices.toSorted((a, b) => Number(b.kind === "relic") - Number(a.kind === "relic"));
    const index = choices.findIndex(({ id }) => content.items.get(id)?.slot);
    const { id, price } = choices[index]!;
    game.type(...Array<string>(index).fill("down"), "enter", "escape");
    expect(game.view().gold).toBe(gold);
    game.type("enter", "1");
    expect(game.view().gold).toBe(gold - price!);
    expect(Object.values(game.view().party[0]!.gear)).toContain(id);
  });

  test("selling pays what was shown, and a held key sells one thing", async () => {
    const game = await atChoice("shop", { bag: ["apple", "apple", "apple", "big-apple", "big-apple", "big-apple"] });
    const { gold, bag } = game.view();
    const row = game.type("right").lines[game.cursor.y]!;
    expect(row).toContain(nameOf(bag[0]!.id));
    game.press("enter", "enter", "enter");
    expect(game.view().bag).toHaveLength(bag.length - 1);
    expect(game.view().gold).toBe(gold + Number(/\+(\d+)/.exec(row)![1]));
  });

  test("what is bought or sold leaves its row, so a second Enter takes nothing else", async () => {
    const game = await atChoice("shop", { gold: 9000, bag: ["stick", "sabre", "stick", "sabre"] });
    const index = game.view().choices.findIndex(({ id }) => !content.items.get(id)!.slot);
    const { gold } = game.type(...Array<string>(index).fill("down"), "enter").view();
    expect(game.type("enter").lines[game.cursor.y]).toContain("sold out");
    expect(game.view().gold).toBe(gold);
    const [first, ...others] = game.view().bag;
    game.type("right", "enter", "enter", "enter", "enter");
    expect(game.lines[game.cursor.y]).toContain("none left");
    expect(game.view().bag).toEqual(others.filter(({ id }) => id !== first!.id));
  });

  test("Epic gear is not sold at one key", async () => {
    const { id } = [...content.items.values()].find(({ rarity, slot }) => slot && rarity === "epic")!;
    const game = await atChoice("shop", { bag: Array<string>(6).fill(id) });
    const { bag } = game.view();
    const row = [...new Set(bag.map((item) => item.id))].indexOf(id);
    expect(game.type("right", ...Array<string>(row).fill("down"), "enter").text).toContain("Sell it for");
    expect(game.type("enter").view().bag).toEqual(bag);
    expect(game.type("enter", "2").view().bag).toHaveLength(bag.length - 1);
  });

  test("on a phone, clicks alone buy, sell and leave", async () => {
    const game = await atChoice(
      "shop",
      { gold: 9000, bag: ["sabre", "sabre", "sabre"] },
      { columns: 40, rows: 36, settings: { hints: false } },
    );
    const { gold, bag } = game.view();
    const { price } = game.view().choices.find(({ id }) => id === "apple")!;
    game.click("% Apple").click("buy ");
    expect(game.view()).toMatchObject({ gold: gold - price!, bag: { length: bag.length + 1 } });
    game.click("Sell");
    vi.advanceTimersByTime(1000);
    expect(game.click("sell ").view().bag).toHaveLength(bag.length);
    expect(game.click("leave").view().choice).not.toBe("shop");
  });

  test("Esc asks before leaving, and the leave key does not", async () => {
    const game = await atChoice("shop");
    expect(game.type("escape").text).toContain("Move on?");
    game.type("escape", ">");
    expect(game.view().choice).toBe("gates");
  });
});

test.each(LOOKS)("every relic, talent and wager can be read whole on its card (%s)", async (_, settings) => {
  const game = await atChoice("relic", {}, { settings: { ...settings, hints: false } });
  const offers = (kind, ids) =>
    [...ids].map((id) => ({ n: 1, kind, id, stake: kind === "wager" ? 100 : undefined, payout: 250 }));
  const { view } = game.player.run!;
  game.type("1").ui.display.marks = [];
  for (const offer of [
    ...offers("relic", content.relics.keys()),
    ...offers("talent", content.talents.keys()),
    ...offers("wager", content.wagers.keys()),
  ]) {
    game.ui.update(() => (view.choices[0] = offer));
    const cut = game.ui.display.marks.filter(
      (mark) => mark.kind === "text" && mark.whole && mark.rect.y > 1 && mark.rect.y < 16,
    );
    expect(cut, offer.id).toEqual([]);
  }
});

test.each(LANGUAGES)("in %s, every relic's card tells its rarity, in every window", async (language) => {
  const game = await atChoice("relic", {}, { settings: { language, hints: false } });
  const { choices } = game.player.run!.view;
  for (const [columns, rows] of [
    [40, 30],
    [64, 16],
    [80, 24],
  ] as const) {
    game.resize(columns, rows);
    const untold = [...content.relics.values()].filter(({ id, rarity }) => {
      game.ui.update(() => choices.splice(0, 3, ...[1, 2, 3].map((n) => ({ n, kind: "relic" as const, id }))));
      return game.text.split(game.ui.say.t(`terms.rarity.${rarity}`)).length <= 3;
    });
    expect(
      untold.map(({ id }) => id),
      `${columns}x${rows}`,
    ).toEqual([]);
  }
});

describe("events", () => {
  async function atEvent(options?: GameOptions) {
    const game = await play({ stage: 1, scenario: { party: [TITAN], gold: 500 } }, options);
    game.until((view) => view.choice === "event" && view.choices.some(({ odds }) => odds!.chance < 100), "gate-event");
    game.ui.update(() => game.ui.showRun(game.player.run!));
    return game;
  }

  test("a gamble shows both of its chances, and then how it fell", async () => {
    const game = await atEvent();
    const { event, choices } = game.view();
    const { n, id, odds } = choices.find((offer) => offer.odds!.chance < 100)!;
    expect(game.text).toContain(content.events.get(event!)!.name.en);
    expect(game.text).toMatch(new RegExp(`${odds!.chance}% chance: .*\\n(.*\\n)?.*${100 - odds!.chance}% chance: `));
    expect(game.type("enter").view().event).toBe(event);
    game.type(String(n), "enter");
    const { won } = game.player.run!.history.at(-1)!.events.find((each) => each.type === "event")!;
    const option = content.events.get(event!)!.options.find((each) => each.id === id)!;
    expect(game.text).toContain(option[won ? "win" : "lose"]!.text.en.slice(0, 25));
  });

  test.each(LANGUAGES)(
    "in %s, a selected option's odds and stakes are whole in the smallest windows",
    async (language) => {
      const game = await atEvent({ settings: { language, hints: false } });
      const { view } = game.player.run!;
      // The events with the most to say, with every option open.
      const offersOf = ({ options }: StoryEvent) =>
        options.map(({ id, chance = 100, stakes, win, lose }, at): OfferView => {
          const priced = (list: Consequence[] = []) =>
            list.map((each) => ({ gold: 1000, relic: "tortoise-shell", ...each }));
          return {
            n: at + 1,
            kind: "event",
            id,
            odds: { chance, always: priced(stakes), win: priced(win.gives), lose: priced(lose?.gives) },
          };
        });
      const wordsOf = (event: StoryEvent, offer: OfferView) =>
        describeOption(game.ui.say, { ...view, event: event.id }, offer).facts.join(" ");
      const length = (event: StoryEvent) =>
        Math.max(...offersOf(event).map((offer) => wordsOf(event, offer).length)) * event.options.length;
      for (const event of [...content.events.values()].sort((a, b) => length(b) - length(a)).slice(0, 4)) {
        Object.assign(view, { event: event.id, choices: offersOf(event) });
        game.ui.update(() => game.ui.showRun(game.player.run!));
        game.ui.display.marks = [];
        for (const offer of view.choices)
          for (const [columns, rows] of [
            [40, 30],
            [64, 16],
          ] as const) {
            game.type(String(offer.n)).resize(columns, rows);
            const drawn = game.ui.display.marks.map((mark) => (mark.kind === "text" ? mark.text : "")).join("");
            expect(drawn.replaceAll(" ", ""), game.text).toContain(wordsOf(event, offer).replaceAll(" ", ""));
          }
      }
    },
  );

  test("one can be walked away from by clicks alone, at no cost", async () => {
    const game = await atEvent({ columns: 40, rows: 30 });
    const { gold, party } = game.view();
    game.click("Walk away").click("Walk away");
    expect(game.view()).toMatchObject({ event: null, gold, party });
  });
});
