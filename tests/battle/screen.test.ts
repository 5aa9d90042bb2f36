import { describe, expect, test } from "vitest";
import type { Scenario } from "../../src/core/index.js";
import { describeSkill, nameOf, unitNames } from "../../src/text/index.js";
import { formationOf, type Stander } from "../../src/ui/battle/field/formation.js";
import { layOut } from "../../src/ui/battle/layout.js";
import type { Rect } from "../../src/ui/canvas/index.js";
import { RunScreen } from "../../src/ui/run/index.js";
import { content, LOOKS, openGame } from "../support/game.js";
import { color, DUEL, faceOf, FIVES, openBattle, seedWhere } from "./support.js";

const WINDOWS = [
  [40, 30],
  [40, 36],
  [64, 16],
  [79, 29],
  [80, 24],
  [120, 40],
  [200, 60],
] as const;

const overlap = (a: Rect, b: Rect) =>
  a !== b && a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

describe.each(LOOKS)("in %s", (_, settings) => {
  test("five against five shows every name, HP and blow, and each risk's odds, in every window", async () => {
    const game = await openBattle(FIVES, { settings });
    const { view } = game.run;
    const name = unitNames(game.ui.say, view);
    for (const [columns, rows] of WINDOWS) {
      const field = game.resize(columns, rows).lines.slice(1).join("\n");
      for (const unit of [...view.party, ...view.battle!.foes]) {
        const words = name(unit.id).replaceAll(" ", "|");
        expect(field).toMatch(new RegExp(`(${words})[^\\d\\n]* ${unit.hp}`));
      }
      for (const { intent } of view.battle!.foes.filter((foe) => foe.intent!.hits.length > 0)) {
        const most = Math.max(...intent!.hits.map(({ max }) => max));
        expect(field).toMatch(new RegExp(`${most} ?[→>×x] ?[^%]+ ${intent!.chance}%`));
      }
      for (const key of ["1", "2", "3"]) expect(field).toMatch(new RegExp(`${key} \\S+ [^\\d\\n]*\\d+% .*\\d[–~-]\\d`));
      expect(game.flaws()).toEqual([]);
    }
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
});

describe("layout", () => {
  test("a duel has the foe at the top right and the hero at the bottom left", async () => {
    const game = await openBattle({ ...DUEL, foes: [{ monster: "slime", spd: 1 }] }, { env: { NO_COLOR: "1" } });
    const hero = game.find(faceOf("warrior"));
    const foe = game.find("o o");
    expect(hero.x).toBeLessThan(30);
    expect(foe.x).toBeGreaterThan(50);
    expect(foe.y).toBeLessThan(hero.y - 2);
  });

  test.each(WINDOWS)("no plate is covered, too low or off the field at %ix%i", (width, height) => {
    const formations = [[0], [0, 1], [0, 1, 2], [1, 3], [0, 1, 3, 4], [0, 1, 2, 4], [0, 1, 2, 3, 4], [0, 1, 3, 4, 5]];
    const side = (name: Stander["side"], slots: number[]) =>
      slots.map((slot) => ({ id: name + slot, side: name, slot, isBoss: name === "foes" && slot === 1 }));
    for (const [party, foes] of formations.flatMap((one) => formations.map((other) => [one, other] as const))) {
      const units = Math.max(party.length, foes.length);
      const { field } = layOut({ width, height }, { units, hasBar: true, hasRelics: true, logRows: 1 });
      for (const art of ["pixels", "text"] as const) {
        const places = [
          ...formationOf([...side("party", party), ...side("foes", foes)], 3, field, art).places.values(),
        ];
        const rects = places.flatMap(({ plate, sprite }) => (sprite ? [plate, sprite] : [plate]));
        const astray = rects.filter(
          (a) => a.x < 0 || a.x + a.width > field.width || a.y < 0 || a.y + a.height > field.height,
        );
        const covered = places.filter(({ plate }) => plate.height < 2 || rects.some((b) => overlap(plate, b)));
        expect([...astray, ...covered], `${party} against ${foes} in ${art}`).toEqual([]);
      }
    }
  });

  test.each(WINDOWS)("no sprite covers another at %ix%i, and only the lowest window has none", (width, height) => {
    const side = (name: Stander["side"], count: number) =>
      Array.from({ length: count }, (_, slot) => ({ id: name + slot, side: name, slot, isBoss: false }));
    const counts = [1, 2, 3, 4, 5];
    for (const [party, foes] of counts.flatMap((one) => counts.map((other) => [one, other] as const)))
      for (const logRows of [1, 2, 3])
        for (const art of ["pixels", "text"] as const) {
          const needs = { units: Math.max(party, foes), hasBar: true, hasRelics: true, logRows };
          const { field } = layOut({ width, height }, needs);
          const { places } = formationOf([...side("party", party), ...side("foes", foes)], 3, field, art);
          const sprites = [...new Set([...places.values()].flatMap(({ sprite }) => sprite ?? []))];
          const which = `${party} against ${foes} in ${art}, over ${logRows} rows of log`;
          expect(
            sprites.filter((a) => sprites.some((b) => overlap(a, b))),
            which,
          ).toEqual([]);
          if (height > 16 && logRows < 3) expect(sprites.length, which).toBeGreaterThanOrEqual(2);
        }
  });

  test("on a phone, taps alone pick a target, a skill and a risk, and start Auto", async () => {
    const foes = [DUEL.foes![0]!, { ...DUEL.foes![0], troop: "strategist" as const, slot: 1 }];
    const game = await openBattle({ ...DUEL, foes }, { columns: 40, rows: 30 });
    const tapUnder = (text: string) => game.click(game.find(text).x, game.find(text).y + 1);
    game.click(30, game.lines.findLastIndex((line) => /Strategist +\d/.test(line)) + 1);
    tapUnder("Cleave");
    tapUnder("[Cleave]");
    tapUnder("3 Risky");
    expect(game.last()).toEqual({ type: "skill", skill: "shield-bash", target: "f1", risk: "risky" });
    expect(tapUnder("Auto").text).toContain("Auto is playing");
  });
});

describe("what is shown", () => {
  test("each risk has its chance and damage, and the cursor rests on the marked one", async () => {
    const game = await openBattle(DUEL);
    for (const { command, chance, min, max } of game.run.view.battle!.options.slice(0, 3))
      expect(game.text).toMatch(new RegExp(`${command.risk} [ ▇░]+${chance}% +${min}–${max} damage`, "i"));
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

  test("a hero's plate adds up what is coming, and warns if it would be the end", async () => {
    const game = await openBattle({ party: [{ ...DUEL.party![0], hp: 5 }], foes: [DUEL.foes![0]!, DUEL.foes![0]!] });
    const [first, second] = game.run.view.battle!.foes.map(({ intent, later }) =>
      [intent!, ...(later ?? [])].reduce((sum, { damage }) => sum + damage!, 0),
    );
    expect(game.text).toContain(`incoming ${first! + second!} ☠ lethal`);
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
    const price = game.ui.t("odds.side.if.miss", {
      text: game.ui.t("battle.incoming", { damage: game.run.view.battle!.exposed }),
    });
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
    const [, row, more] = /Turn \S+ +(.*) › \+(\d+) move/.exec(game.lines[0]!)!;
    const shown = row!.split(" › ");
    shown.forEach((word, index) => expect(` ${order[index]} `).toContain(` ${word} `));
    expect(shown.length + Number(more)).toBe(order.length);
    expect(game.text).toMatch(/Bleed, No Defence, Stun|Bleed, No Defence, 1 more|Bleed, 2 more/);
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

  test("without animation, what a command did stays on the plates", async () => {
    const seed = seedWhere(DUEL, [{ type: "attack", target: "f0", risk: "safe" }], (events) =>
      events.some(({ type }) => type === "miss"),
    );
    const game = (await openBattle(DUEL, { seed })).press("1");
    const { hp, maxHp } = game.run.view.battle!.foes[0]!;
    expect(game.find(`-${maxHp - hp} ${hp}/`).y).toBe(game.lines.findIndex((line) => /Infantry +-/.test(line)));
    // The foe's miss is in the log. On the hero's plate it would read as the hero's own.
    expect([game.text.includes("Infantry misses Warrior"), game.text.includes("MISS")]).toEqual([true, false]);
  });

  test("emoji appear only when asked for", async () => {
    const scenario = { ...DUEL, foes: [{ monster: "slime", spd: 1 }] };
    expect((await openBattle(scenario)).text).not.toMatch(/\p{Emoji_Presentation}/u);
    expect((await openBattle(scenario, { settings: { emoji: true } })).text).toMatch(/🟢 *Slime/);
  });

  test("a first fight teaches the keys, then the intents", async () => {
    const game = await openBattle(DUEL, { settings: { hints: true } });
    expect(game.text).toContain("Press 1, 2 or 3");
    expect(game.press("2").text).toContain("is its next move");
  });

  test("a Risky miss is explained, though the opening has closed by the next decision", async () => {
    const seed = seedWhere(DUEL, [{ type: "attack", risk: "risky", target: "f0" }], (events) =>
      events.some((event) => event.type === "status" && event.status === "vulnerable"),
    );
    const game = await openBattle(DUEL, { settings: { hints: true }, seed });
    game.press("3");
    expect(game.run.view.party[0]!.statuses).toEqual([]);
    expect(game.text).toContain("A Risky miss makes you Vulnerable");
  });

  test("a foe's passive skill is named on its plate", async () => {
    const { text } = await openBattle({ ...DUEL, foes: [{ monster: "glass-jaw", level: 4 }] });
    expect(text).toContain("infantry, Glass Jaw");
  });

  test("a trait that needs allies is told of only while one stands", async () => {
    const told = async (...foes: string[]) => {
      const game = await openBattle(
        { ...DUEL, foes: foes.map((monster, slot) => ({ monster, slot, spd: 1 })) },
        { settings: { hints: true }, columns: 120, rows: 40 },
      );
      for (const id of ["risks", "intent", "skill", "favour"]) game.player.seeHint(`battle.${id}`);
      return [
        game.resize(121, 40).text,
        game.press("x").text + game.press("right").text + game.press("left", "left").text,
      ];
    };
    expect((await told("chain-boss")).join()).not.toMatch(/Ringleader|his gang/);
    const [field, page] = await told("chain-boss", "slime");
    expect(field).toContain("infantry, Ringleader");
    expect(field).toContain("Chain-Gang Boss has Ringleader");
    expect(page).toContain("his gang");
  });

  test.each([
    ["medusa", true],
    ["champion-machop", false],
    ["gorgo", false],
  ])("the hint that a boss bends the odds is given for %s: %s", async (monster, bends) => {
    const game = await openBattle({ ...DUEL, foes: [{ monster, spd: 1 }] }, { settings: { hints: true } });
    for (const id of ["risks", "favour"]) game.player.seeHint(`battle.${id}`);
    expect(game.resize(120, 40).text.includes("bends your odds")).toBe(bends);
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

describe("what a newcomer asks", () => {
  const BRUTE = { ...DUEL.foes![0]!, cmd: 60 };

  test("+ lists the keys that had no room", async () => {
    const game = (await openBattle(FIVES)).resize(40, 30);
    const before = game.lines.join("\n");
    expect([before.includes("+"), before.includes("close")]).toEqual([true, false]);
    expect(game.press("+").lines.join("\n")).toContain("close");
    expect(game.press("escape").lines.join("\n")).toBe(before);
  });

  test("the order runs into the next turn when a foe moves twice", async () => {
    const scenario = { party: [{ ...DUEL.party![0]!, spd: 10 }], foes: [{ ...BRUTE, spd: 10 }] };
    for (let seed = 0; ; seed++) {
      const game = await openBattle(scenario, { seed: `${seed}` });
      const { order, foes } = game.run.view.battle!;
      if (order.length < 2 || foes[0]!.later[0]?.action !== "attack") continue;
      return expect(game.resize(120, 40).lines[0]).toMatch(/Order: Warrior › (.+) › turn 2: \1 › Warrior/);
    }
  });

  test("a Risky blow says what a miss would let in, and no more comes", async () => {
    const scenario = { ...DUEL, foes: [BRUTE] };
    const isPunished = (events) =>
      events.some(({ type, source }) => type === "miss" && source === "h0") &&
      events.some(({ type, target }) => type === "hit" && target === "h0");
    const seed = seedWhere(scenario, [{ type: "attack", target: "f0", risk: "risky" }], isPunished);
    const game = await openBattle(scenario, { seed });
    const shown = Number(/incoming (\d+)(?:\)| on a miss)/.exec(game.lines.join("\n"))![1]);
    const { events } = game.press("3").run.history.at(-1)!;
    expect(events.find((event) => event.type === "hit")).toMatchObject({ target: "h0", damage: shown });
  });

  test("a short log keeps the worst blow", async () => {
    const foes = [
      { ...BRUTE, weapon: 300, spd: 50 },
      ...[1, 2, 3, 4].map((slot) => ({ ...BRUTE, weapon: 10, slot: slot, troop: "archer" as const })),
    ];
    const scenario = { party: [{ ...DUEL.party![0]!, cmd: 200 }], foes };
    const blowsIn = (events) => events.filter(({ type, target }) => type === "hit" && target === "h0");
    const isFirst = (events) => blowsIn(events).length > 3 && blowsIn(events)[0].source === "f0";
    const seed = seedWhere(scenario, [{ type: "attack", target: "f0", risk: "safe" }], isFirst);
    const game = (await openBattle(scenario, { seed })).resize(64, 16).press("1");
    expect(game.lines.slice(-4).join("\n")).toContain(`for ${blowsIn(game.run.history.at(-1)!.events)[0].damage}`);
  });
});
