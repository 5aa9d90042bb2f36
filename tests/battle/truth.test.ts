import { describe, expect, test, vi } from "vitest";
import { describeStatus, optionNotes, unitConditions } from "../../src/text/index.js";
import { marksOf } from "../../src/ui/battle/animation/floats.js";
import { content, LOOKS } from "../support/game.js";
import { DUEL, FIVES, openBattle, seedWhere } from "./support.js";

const WIDE = { columns: 120, rows: 40 };

test("a miss is priced only where it would make things worse", async () => {
  expect((await openBattle(DUEL, WIDE)).text).toMatch(/on a miss \(incoming \d+\)/);
  const party = [{ ...DUEL.party![0], statuses: ["vulnerable"] }];
  expect((await openBattle({ ...DUEL, party }, WIDE)).text).not.toContain("(incoming");
});

test("a row that has no room for infantry's stance counts it among what is left out", async () => {
  const game = (await openBattle(DUEL)).press("d");
  const rows = game.lines.filter((line) => /\d (Safe|Normal|Risky)/.test(line));
  expect(rows.map((row) => /damage taken ×0.5|\d more/.test(row))).toEqual([true, true, true]);
});

test("a plate keeps a loss or a miss apart from what was healed", () => {
  const heal = { unit: "h0", text: "+4", color: "heal", change: 4 } as const;
  const blow = { unit: "h0", text: "-20", color: "damage", change: -20 } as const;
  const miss = { unit: "h0", text: "MISS", color: "miss", lasting: true } as const;
  const marks = [[blow, heal, blow], [miss, heal], [miss, blow], [heal]].map((each) => marksOf(each).get("h0")?.text);
  expect(marks).toEqual(["-40 +4", "MISS +4", "-20", "+4"]);
});

test("a hero who is immune is not warned of being Vulnerable", async () => {
  const party = [{ hero: "warrior", level: 20, equipment: ["showmans-cape"] }];
  const { text } = await openBattle({ party, foes: [{ monster: "brawler", level: 20 }] }, WIDE);
  expect(text).toContain("3 Risky");
  expect(text).not.toContain("Vulnerable on a miss");
});

test("the page on a Risky blow says what Vulnerable does", async () => {
  expect((await openBattle(DUEL)).press("down", "y").text).toContain("Vulnerable: Damage taken +85%");
});

test("Wildfire's forecast has the Burn that follows", async () => {
  const game = await openBattle(
    { party: [{ hero: "ignia", level: 20, spd: 99 }], foes: [{ monster: "brawler", level: 20 }] },
    WIDE,
  );
  const dose = Math.floor(game.run.view.battle!.foes[0]!.maxHp * 0.08);
  expect(game.click("Wildfire").text).toMatch(new RegExp(`2 Normal.*Burn ${dose}\\D+2`));
});

test("a strategist who is swapped to the front keeps the marked action", async () => {
  const party = [
    { hero: "ignia", level: 20, slot: 3, spd: 99 },
    { hero: "warrior", level: 20, spd: 50 },
  ];
  const game = await openBattle({ ...DUEL, party });
  expect(game.text).toContain("[Ember]");
  game.press("w", "enter").press("2");
  expect([game.run.view.party[0]!.slot, game.text.includes("[Ember]")]).toEqual([0, true]);
});

test("Auto says that a hero fell, when one did", async () => {
  vi.useFakeTimers();
  const party = [
    { hero: "amani", hp: 1, spd: 99 },
    { ...DUEL.party![0], slot: 3 },
  ];
  const game = (await openBattle({ party, foes: [{ ...DUEL.foes![0], cmd: 90, luck: 100, weapon: 300 }] })).press("f");
  vi.advanceTimersByTime(5000);
  vi.useRealTimers();
  expect(game.text).toMatch(/Auto stopped: Amani (fell|has fallen|is down)/);
});

test("the opening that a miss leaves is said to last until the hero acts", async () => {
  const { ui } = await openBattle(DUEL);
  const hero = {
    ...ui.player.run!.view.party[0]!,
    statuses: [{ id: "vulnerable", turns: 1, dose: 0, brief: true as const }],
  };
  expect(unitConditions(ui.say, hero)).toEqual(["Vulnerable until it next acts"]);
  expect(describeStatus(ui.say, "vulnerable").facts.join()).toContain("until that hero next acts");
});

test("a status on a unit is explained with its own dose, and in general with the usual one", async () => {
  const { say } = (await openBattle(DUEL)).ui;
  for (const id of ["poison", "burn", "bleed"]) {
    expect(describeStatus(say, id, { dose: 31, turns: 5 }).facts[0]).toBe("Loses 31 HP a turn, past Block");
    expect(describeStatus(say, id).facts[0]).toMatch(/^Usually loses .* may set another amount$/);
  }
});

test("a foe's page gives its row", async () => {
  expect((await openBattle(DUEL, WIDE)).press("x").text).toContain("infantry, front row");
});

test.each([80, 120])("an area skill says whom it hits, in %i columns", async (columns) => {
  const foes = [0, 1, 3].map((slot) => ({ monster: "brawler", level: 20, slot }));
  const game = await openBattle({ party: [{ hero: "warrior", level: 20, spd: 99 }], foes }, { columns, rows: 30 });
  expect(game.click("Cleave").text).toMatch(/→ (2 foes|Brawler \w, Brawler \w) {2}/);
});

describe("relics and the crowd on screen", () => {
  const relics = ["loaded-die", "grudge-stone", "blood-oath", "galley-drum", "underdogs-collar"];

  test.each(LOOKS)("five against five has room for the bar and every skill's row (%s)", async (_, settings) => {
    const talents = [...content.talents.values()].flatMap(({ id, hero }) => (hero === "warrior" ? id : []));
    const party = FIVES.party!.with(0, { ...FIVES.party![0], talents, equipment: ["eel-jar", "forge-blade"] });
    const game = await openBattle({ ...FIVES, party, relics, favour: 3 }, { settings });
    expect(game.text).toContain(game.ui.t("about.favour"));
    expect(game.text).toContain(game.ui.t("battle.move.defend"));
    expect([...game.flaws(), ...game.press("y").flaws(), ...game.press("escape", "v").flaws()]).toEqual([]);
  });

  test("the options and the reasons show what the relics made of the bet", async () => {
    const game = await openBattle({ ...DUEL, relics }, WIDE);
    expect(game.text).toMatch(/3 Risky [ ▇░]+42% ×4 /);
    expect(game.press("down", "y").text).toMatch(/Loaded Die, on the chance[^]*Blood Oath, on the chance ·+ \(\+14\)/);
  });

  test("a risk that is gone says why", async () => {
    const game = (await openBattle({ ...DUEL, relics: ["burnt-bridge"] })).press("1");
    expect([game.text.includes("A relic has taken that risk away"), game.run.history.length]).toEqual([true, 1]);
  });

  test("a reroll is asked for on the field, and the keys that fight do not answer it", async () => {
    const scenario = { ...DUEL, favour: 6 };
    const seed = seedWhere(scenario, [{ type: "attack", target: "f0", risk: "risky" }], (events) =>
      events.some(({ type }) => type === "choice"),
    );
    const game = (await openBattle(scenario, { seed })).press("3", "1", "enter");
    expect(game.text).toMatch(/Infantry[^]*r Roll again +Risky, 40%[^]*n Let it stand/);
    expect(game.press("r").last()).toEqual({ type: "choose", n: 1 });
  });
});

test("a foe in the back row says so, and trying to aim at it tells why not", async () => {
  const [foe] = DUEL.foes!;
  const game = await openBattle({ ...DUEL, foes: [foe!, { ...foe!, troop: "archer", slot: 3 }] });
  expect(game.text).toContain("archer, back row");
  expect(game.press("right").text).toContain("The back row is out of reach");
});

test("what comes only after the hero's next action says so", async () => {
  expect((await openBattle(DUEL)).text).not.toContain(" later");
  const game = await openBattle({ ...DUEL, foes: [{ ...DUEL.foes![0]!, spd: 200 }] });
  game.run.state.battle!.upcoming[0]!.reverse();
  game.run.state.battle!.upcoming[1] = game.run.state.battle!.upcoming[0]!.toReversed();
  game.run.state.battle!.upcoming[2] = game.run.state.battle!.upcoming[0]!;
  expect(game.press("1").text).not.toContain(" later");
  expect(game.press("2").text).toMatch(/incoming \d+ later/);
});

test("a short log keeps the blow that hurt, and not the status that ended after it", async () => {
  const seed = seedWhere(DUEL, [{ type: "attack", target: "f0", risk: "risky" }], (events) =>
    events.some((event) => event.type === "hit" && event.vulnerable),
  );
  const game = await openBattle(DUEL, { seed, columns: 40, rows: 30 });
  expect(game.press("3").text).toMatch(/hits Warrior for \d+/);
});

test("a counter that a roll would empty is said to go back to 0", async () => {
  const seed = seedWhere(
    { ...DUEL, relics: ["third-time"] },
    [{ type: "attack", target: "f0", risk: "risky" }],
    (events) => events.some((event) => event.type === "miss" && event.source === "h0"),
  );
  const game = await openBattle({ ...DUEL, relics: ["third-time"] }, { seed, ...WIDE });
  expect(game.press("3").text).toContain("Third Time back to 0");
});

test("a Stun that would be spent on a wait says so", async () => {
  const game = await openBattle(DUEL, WIDE);
  expect(game.press("s", "s").text).not.toContain("only stop a wait");
  const { view } = game.run;
  const foes = view.battle!.foes.map((foe) => ({ ...foe, intent: { ...foe.intent!, action: "wait" as const } }));
  const bash = view.battle!.options.find(({ effects }) => effects.some(({ id }) => id === "stun"))!;
  expect(optionNotes(game.ui.say, { ...view, battle: { ...view.battle!, foes } }, bash)[0]).toContain(
    "only stop a wait",
  );
});
