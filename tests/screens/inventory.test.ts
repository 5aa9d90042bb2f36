import { expect, test } from "vitest";
import type { Scenario } from "../../src/core/index.js";
import { content, FIVE, holdTheClock, onMap } from "./support.js";

holdTheClock();

const PAIR = [
  { hero: "warrior", atk: 10, equipment: ["sabre"] },
  { hero: "guan-yu", atk: 10, equipment: ["stick"], hp: 100 },
];
const open = async (scenario: Scenario) => onMap(["#@..#"], { party: PAIR, ...scenario });

test("it shows slots, totals with Luck, and what an item would change for each hero", async () => {
  const { text } = (await open({ bag: ["sabre", "apple", "apple"] })).type("i");
  expect(text).toMatch(/Weapon +▲ Sabre +Attack +47 +Luck +2/);
  expect(text).toMatch(/Sabre ↑ +% Apple ×2/);
  expect(text).toMatch(/Warrior +Sabre +no change/);
  expect(text).toMatch(/Guan Yu +Stick +Attack \+12 {2}Luck \+2/);
});

test("an upgrade is on the right hero in two keys from the floor, after its numbers", async () => {
  const game = await open({ bag: ["apple", "sabre"] });
  expect(game.text).toContain("g wear Sabre");
  expect(game.type("g").text).toContain("Attack 35 → 47 (+12)");
  game.type("enter");
  expect(game.view().party[1]!.gear.weapon).toBe("sabre");
  expect(game.type("g").text).toContain("Nothing in the bag looks better");
});

test("gear comes off and is dropped, by keys", async () => {
  const game = await open({});
  game.type("i", "]", "up", "up", "up", "up", "enter");
  expect(game.view().party[1]!.gear).toEqual({});
  game.type("down", "down", "down", "down", "d");
  expect(game.view()).toMatchObject({ bag: [], items: [{ id: "stick" }] });
});

test("a slot lists what the bag holds for it", async () => {
  const game = await open({ bag: ["apple", "stick"] });
  expect(game.type("i", "up", "up", "up", "up", "enter").text).toMatch(/1 ▲ Stick +Attack -12 {2}Luck -2/);
  game.type("1");
  expect(game.view().party[0]!.gear.weapon).toBe("stick");
});

test("gear goes on by mouse alone", async () => {
  const game = await open({ bag: ["apple", "stick"] });
  game.click("Bag").click("▲ Stick").click("▲ Stick").click("1 Warrior");
  expect(game.view().party[0]!.gear.weapon).toBe("stick");
});

test("a cure is offered first to whoever needs it most", async () => {
  const cure = [...content.items.values()].find(({ use }) => use?.on === "hero" && use.deeds[0]?.type === "heal")!;
  const game = await open({ bag: [cure.id] });
  game.type("i", "enter", "enter");
  expect(game.view().party[1]!.hp).toBeGreaterThan(100);
});

test("a bag of nothing but different things scrolls to its last", async () => {
  const items = [...content.items.values()].slice(0, content.rules.loot.bagSize);
  const game = await open({ bag: items.map(({ id }) => id) });
  game.type("i", ...Array<string>(12).fill("down"));
  expect(game.lines[game.cursor.y]).toContain(items.at(-1)!.name.en);
});

test("gear cannot be changed in battle", async () => {
  const game = await open({ bag: ["sabre"], foes: [{ monster: "slime", level: 20 }] });
  expect(game.type("i", "enter").text).toContain("cannot be changed in battle");
});

test("the formation moves a hero to the back row, and warns of what that costs", async () => {
  const game = await open({});
  expect(game.type("p", "enter", "down", "enter").text).toContain("no attack");
  expect(game.view().party.map(({ slot }) => slot)).toEqual([3, 1]);
  game.click("Guan Yu").click("Warrior");
  expect(game.view().party.map(({ slot }) => slot)).toEqual([1, 3]);
});

test("a shield is suggested for the front row, and never for a hero who is seldom struck", async () => {
  const shields = [...content.items.values()].filter(({ slot }) => slot === "shield");
  const [worst, best] = [shields[0]!.id, shields.at(-1)!.id];
  const party = (equipment: string[]) => [
    { hero: "kallisto", slot: 3 },
    { hero: "warrior", slot: 0, level: 30, equipment },
  ];
  const game = await open({ party: party([]), bag: [worst] });
  expect(game.type("g").text).toMatch(/Kallisto .*back row[^]*> 2 Warrior/);
  expect((await open({ party: party([best]), bag: [worst] })).type("g").text).toContain(
    "Nothing in the bag looks better",
  );
});

test("on a phone, clicks alone reach every hero and the last of a full bag", async () => {
  const bag = [...content.items.keys()].slice(0, content.rules.loot.bagSize - 1).concat("sabre");
  const game = await onMap(["#@..#"], { party: FIVE, bag }, { columns: 40, rows: 30, settings: { hints: false } });
  game.ui.update(() => game.ui.perform("inventory"));
  expect(game.click("◄").text).toContain("Zhang Jue 5/5");
  for (let page = 0; page < 9 && !game.text.includes("Sabre"); page++) game.click("▾");
  game.click("Sabre").click("wear ").click("2 Guan Yu");
  expect(game.view().party[1]!.gear.weapon).toBe("sabre");
});
