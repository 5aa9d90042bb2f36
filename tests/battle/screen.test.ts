import { describe, expect, test } from "vitest";
import portraits from "../../data/portraits.json" with { type: "json" };
import { type Scenario, SIZES, TROOPS } from "../../src/core/index.js";
import { describeSkill, nameOf, unitNames } from "../../src/text/index.js";
import type { Figure } from "../../src/ui/battle/figures.js";
import { PORTRAIT, portraitOf } from "../../src/ui/battle/index.js";
import { layOut } from "../../src/ui/battle/layout.js";
import { RunScreen } from "../../src/ui/run/index.js";
import { content, LOOKS, openGame } from "../support/game.js";
import { color, DUEL, FIVES, openBattle, seedWhere } from "./support.js";

describe.each(LOOKS)("in %s", (_, settings) => {
  test("five against five shows every unit's HP and every intent's numbers", async () => {
    const game = await openBattle(FIVES, { settings });
    const { view } = game.run;
    const field = game.lines.slice(1, 16).join("\n");
    const name = unitNames(game.ui.say, view);
    for (const unit of [...view.party, ...view.battle!.foes]) {
      expect(field).toContain(name(unit.id));
      expect(field).toContain(` ${unit.hp}`);
    }
    for (const { intent } of view.battle!.foes.filter((foe) => foe.intent!.hits.length > 0)) {
      const most = Math.max(...intent!.hits.map(({ damage }) => damage));
      expect(field).toMatch(new RegExp(`${most} ?[→>] ?[^%]+ ${intent!.chance}%`));
    }
    for (const id of ["bleed", "poison", "vulnerable"])
      expect(field).toContain(nameOf(game.ui.say, "statuses", id).slice(0, 2));
    expect(game.flaws()).toEqual([]);
  });

  test("every panel and page over a battle is sound", async () => {
    const game = await openBattle({ ...FIVES, bag: ["salve", "fire-pot"] }, { settings });
    for (const keys of [["s"], ["d"], ["x"], ["escape", "y"], ["escape", "u"], ["escape", "w"], ["escape", "a", "3"]]) {
      const before = game.text;
      expect(game.press(...keys).text).not.toBe(before);
      expect(game.flaws()).toEqual([]);
    }
    if (settings.ascii) expect(game.output).toMatch(/^\p{ASCII}*$/u);
  });

  test("a duel has the foe's portrait at the top right and the hero's at the bottom left", async () => {
    const game = await openBattle({ ...DUEL, foes: [{ monster: "slime", spd: 1 }] }, { settings });
    const hero = game.find(portraits.units.warrior.art[1]!.trim());
    const foe = game.find(portraits.units.slime.art[1]!.trim());
    expect(hero.x).toBeLessThan(20);
    expect(foe.x).toBeGreaterThan(60);
    expect(foe.y).toBeLessThan(hero.y - 3);
    expect(game.flaws()).toEqual([]);
  });
});

describe("layout", () => {
  test.each([
    [80, 23],
    [97, 29],
    [120, 39],
  ])("no formation overlaps itself or leaves the field at %ix%i", (width, height) => {
    const formations = [[0], [0, 1], [0, 2], [0, 1, 2], [1, 3], [0, 1, 3, 4], [0, 1, 2, 4], [0, 1, 2, 3, 4]];
    const side = (name: string, slots: number[]) => slots.map((slot) => ({ id: name + slot, side: name, slot }));
    for (const [party, foes] of formations.flatMap((one) => formations.map((other) => [one, other] as const))) {
      const { places, panel } = layOut([...side("party", party), ...side("foes", foes)] as Figure[], width, height);
      const rects = [...places.values()].flatMap(({ card, portrait }) => (portrait ? [card, portrait] : [card]));
      const astray = rects.filter((a) => a.x < 0 || a.x + a.width > width || a.y < 1 || a.y + a.height > panel.y);
      const covered = rects.filter((a) =>
        rects.some(
          (b) => a !== b && a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height,
        ),
      );
      expect([...astray, ...covered], `${party} against ${foes}`).toEqual([]);
    }
  });
});

describe("portraits", () => {
  test("all fit their frame, in ASCII and in a colour of the theme", () => {
    for (const portrait of Object.values(portraits).flatMap((group) => Object.values(group))) {
      expect(portrait.art.length).toBeLessThanOrEqual(PORTRAIT.height);
      for (const row of portrait.art) expect(row).toMatch(new RegExp(`^[ -~]{${PORTRAIT.width}}$`));
      expect(color(portrait.color as "red")).toBeTypeOf("number");
    }
  });

  test("every hero and boss has its own", () => {
    const bosses = [...content.monsters.values()].filter(({ rank }) => rank === "boss").map(({ id }) => id);
    expect([...content.heroes.keys(), ...bosses].filter((id) => !(id in portraits.units))).toEqual([]);
  });

  test("a pack's monster is drawn by its size, or by its troop", () => {
    const drawn = SIZES.flatMap((size) =>
      TROOPS.map((troop) => {
        const monsters = new Map([["constructor", { ...content.monsters.get("slime")!, size, troop }]]);
        return portraitOf({ ...content, monsters }, { kind: "constructor", troop, side: "foes" });
      }),
    );
    expect(new Set(drawn)).toEqual(new Set([...Object.values(portraits.sizes), ...Object.values(portraits.troops)]));
  });
});

describe("what is shown", () => {
  test("each risk has its chance and damage, and the cursor rests on the marked one", async () => {
    const game = await openBattle(DUEL);
    for (const { command, chance, min, max } of game.run.view.battle!.options.slice(0, 3))
      expect(game.text).toMatch(new RegExp(`${command.risk} +${chance}% +${min}–${max} damage`, "i"));
    expect(game.text).toContain("gains Focus");
    expect(game.cursor).toEqual(game.find("> 2 Normal"));
  });

  test("only a blow that is sure to be enough says that it kills", async () => {
    const normal = (await openBattle(DUEL)).run.view.battle!.options[1]!;
    const { lines } = await openBattle({ ...DUEL, foes: [{ ...DUEL.foes![0], hp: normal.max }] });
    expect(lines.find((line) => line.includes("1 Safe"))).not.toContain("kill");
    expect(lines.find((line) => line.includes("2 Normal"))).toContain("may kill");
    expect(lines.find((line) => line.includes("3 Risky"))).toContain("kills");
  });

  test("advantage is green and disadvantage red, and both are words", async () => {
    const foes = (["archer", "cavalry"] as const).map((troop, slot) => ({ ...DUEL.foes![0], troop, slot }));
    const game = await openBattle({ ...DUEL, foes });
    expect(game.colorOf("▲ advantage")).toBe(color("advantage"));
    expect(game.press("right").colorOf("▼ disadvantage")).toBe(color("disadvantage"));
  });

  test("a hero's card adds up what is coming, and warns if it would be the end", async () => {
    const game = await openBattle({ party: [{ ...DUEL.party![0], hp: 5 }], foes: [DUEL.foes![0]!, DUEL.foes![0]!] });
    const [first, second] = game.run.view.battle!.foes.map(({ intent, later }) =>
      [intent!, ...(later ?? [])].reduce((sum, { damage }) => sum + damage!, 0),
    );
    expect(game.text).toContain(`${first! + second!} incoming ☠ lethal`);
  });

  test("an intent names its skill and what follows, and Risky says that it interrupts", async () => {
    const scenario: Scenario = { ...DUEL, foes: [{ ...DUEL.foes![0], skills: ["barbed-arrow"], ai: "balanced" }] };
    const game = await openBattle(scenario, { columns: 120, rows: 40 });
    expect(game.text).toMatch(/Barbed Arrow \+Bleed.* !/);
    expect(game.text).toMatch(/3 Risky.*interrupts Barbed Arrow/);
  });

  test.each(LOOKS)("the price of a miss is never cut, however much else there is to say (%s)", async (_, settings) => {
    const archer = {
      ...DUEL.foes![0],
      troop: "archer" as const,
      skills: ["green-dragon-slash"],
      ai: "balanced" as const,
      slot: 3,
    };
    const party = [{ ...DUEL.party![0], troop: "cavalry" as const, weapon: 400 }];
    const game = (await openBattle({ party, foes: [DUEL.foes![0]!, { ...archer, cmd: 40 }] }, { settings })).press(
      "right",
    );
    expect(game.run.view.battle!.options.some(({ charge, interrupts }) => charge && interrupts.length > 0)).toBe(true);
    const price = game.ui.t("odds.side.if.miss", { text: nameOf(game.ui.say, "statuses", "vulnerable") });
    expect(game.lines.find((line) => line.includes(price))).toContain(game.ui.t("battle.interrupts"));
  });

  test("a blow that kills does not also speak of interrupting", async () => {
    const { text } = await openBattle({
      ...DUEL,
      foes: [{ ...DUEL.foes![0], skills: ["barbed-arrow"], ai: "balanced", hp: 1 }],
    });
    expect(text).toMatch(/3 Risky.*kills, Vulnerable on a miss/);
  });

  test("a crowded field keeps to whole words", async () => {
    const party = FIVES.party!.map((hero, slot) =>
      slot === 1 ? { ...hero, statuses: ["bleed", "defense-forbidden", "stun"] } : hero,
    );
    const game = await openBattle({ ...FIVES, party });
    const name = unitNames(game.ui.say, game.run.view);
    const order = game.run.view.battle!.order.map(name);
    const [, row, more] = /Turn \S+ +(.*)›\+(\d+)/.exec(game.lines[0]!)!;
    const shown = row!.split("›");
    shown.forEach((word, index) => expect(` ${order[index]} `).toContain(` ${word} `));
    expect(shown.length + Number(more)).toBe(order.length);
    expect(game.text).toContain("Bleed No Defence Stun");
    expect(game.lines.slice(1, 16).join("\n")).not.toMatch(/[a-z]\d/);
  });

  test.each(LOOKS)("a skill's line always begins with its blow (%s)", async (_, settings) => {
    for (const skill of ["shield-bash", "scythed-wheels", "barbed-arrow"]) {
      const game = (await openBattle({ ...DUEL, party: [{ ...DUEL.party![0], skills: [skill] }] }, { settings })).press(
        "s",
      );
      expect(game.text).toContain(describeSkill(game.ui.say, skill).facts[0]);
    }
  });

  test("a boss shows what it resists, and its second phase", async () => {
    const scenario: Scenario = { ...DUEL, foes: [{ monster: "gorgo", level: 1, spd: 1 }] };
    const { maxHp, resists } = (await openBattle(scenario)).run.view.battle!.foes[0]!;
    const hp = Math.ceil((maxHp * content.monsters.get("gorgo")!.phase!.below) / 100);
    const game = await openBattle({ ...scenario, foes: [{ ...scenario.foes![0], hp }] }, { columns: 120, rows: 40 });
    expect(game.text).toContain(`resists ${nameOf(game.ui.say, "statuses", resists[0]!.status)}`);
    expect(game.press("1").text).toMatch(/phase 2(?! at)/);
    expect(game.lines[game.find("1 Safe").y - 1]).toContain(content.monsters.get("gorgo")!.phase!.line.en);
  });

  test("once the crowd jeers, both shares of HP are shown", async () => {
    const game = (await openBattle(DUEL)).press("d");
    while (game.run.view.battle!.jeer === 0) game.press("1");
    const { jeer, shares } = game.run.view.battle!;
    expect(game.lines[0]).toContain(`+${jeer}%`);
    expect(game.lines[0]).toContain(`${shares.party}% v ${shares.foes}%`);
  });

  test("without animation, what a command did stays on the cards", async () => {
    const seed = seedWhere(DUEL, [{ type: "attack", target: "f0", risk: "safe" }], (events) =>
      events.some(({ type }) => type === "miss"),
    );
    const game = (await openBattle(DUEL, { seed })).press("1");
    const { hp, maxHp } = game.run.view.battle!.foes[0]!;
    expect(game.colorOf(`-${maxHp - hp}`)).toBe(color("damage"));
    expect(game.find("MISS").y).toBe(game.find("@ Warrior").y + 1);
  });

  test("emoji appear only when asked for", async () => {
    const scenario = { ...DUEL, foes: [{ monster: "slime", spd: 1 }] };
    expect((await openBattle(scenario)).text).not.toMatch(/\p{Emoji_Presentation}/u);
    expect((await openBattle(scenario, { settings: { emoji: true } })).text).toMatch(/🟢 *Slime/);
  });

  test("a first fight teaches the keys, then the intents", async () => {
    const game = await openBattle(DUEL, { settings: { hints: true } });
    expect(game.text).toContain("Press 1, 2 or 3");
    expect(game.press("2").text).toContain("shows its next move");
  });

  test("a spectator sees the battle move, and cannot play it", async () => {
    const { run } = await openBattle(DUEL);
    const viewer = await openGame();
    viewer.ui.update(() => viewer.ui.push(new RunScreen(viewer.ui, run, { caption: () => "Watching" })));
    viewer.press("2", "f").click("1 Safe").click("Defend");
    expect(run.history).toHaveLength(1);
    expect(viewer.text).not.toContain("[Defend]");
    viewer.ui.update(() => run.send({ type: "attack", target: "f0", risk: "safe" }));
    expect(viewer.text).toContain("Turn 2/");
  });
});
