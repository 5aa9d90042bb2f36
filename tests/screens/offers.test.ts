import { expect, test } from "vitest";
import { newRun, type OfferView, type Scenario, type Stake, viewOf } from "../../src/core/index.js";
import { createTranslator, describeItem, describePack, describeRelic } from "../../src/text/index.js";
import { describeChoice, gearTraits } from "../../src/ui/offers.js";
import { stakesColor } from "../../src/ui/run/choice/stake-colors.js";
import { content, FIVE, holdTheClock, onMap } from "./support.js";

holdTheClock();

const en = { t: createTranslator("en"), content };
const ROOM = ["@...."];
const viewWith = (scenario: Scenario) => viewOf(content, newRun(content, { seed: "1", scenario }).state);
const wearing = (...equipment: string[]) => ({ party: [{ hero: "warrior", equipment }] });
const flat = (text: string) => text.replace(/[\s│]+/g, " ");

async function offering(offer: Omit<OfferView, "n">, scenario: Scenario = {}) {
  const game = await onMap(ROOM, { party: [{ hero: "warrior" }], ...scenario });
  const choice = offer.kind === "gate" ? "gates" : "reward";
  game.ui.update(() => {
    Object.assign(game.view(), { mode: "choice", choice, choices: [{ n: 1, ...offer }] });
    game.ui.showRun(game.player.run!);
  });
  return game;
}

test("a hero's sheet, its details and its level tell how far the next level is", async () => {
  const game = (await onMap(ROOM, wearing())).type("i");
  const { expToLevel } = game.view().party[0]!;
  const progress = `Experience 0/${expToLevel}: ${expToLevel} more to level 2`;
  expect(game.text).toMatch(new RegExp(`Lv 1 +Exp 0/${expToLevel} +HP ▇`));
  expect(game.type("x").text).toContain(progress);
  expect(game.type("escape", "/").click("Lv 1").text).toContain(progress);
  expect(game.type("escape").resize(40, 36).text).toMatch(/Exp 0\/\d+ +HP ▇/);
});

test.each([
  [1, "×3 ", "Multiplier ×1.5 while under 50% HP"],
  [2, "×4.8 ", "Multiplier ×1.6 with the number of fallen heroes at 1"],
])("a relic's best is within reach of a party of %i, and says what it assumes", async (size, top, assumes) => {
  const game = await offering({ kind: "relic", id: "mourning-veil" }, { party: FIVE.slice(0, size) });
  expect(flat(game.text)).toContain(`Risky 40% ×2 at best 40% ${top}`);
  expect(flat(game.type("x").text)).toContain(`That assumes: ${assumes}`);
});

test("a talent says that gear gives its skill already, and gear that the hero knows its skill", () => {
  const view = viewWith(wearing("boxing-thongs"));
  const hero = view.party[0]!;
  const { facts } = describeChoice(en, { n: 1, kind: "talent", id: "warrior-pankration", learner: hero.id }, view);
  expect(facts[0]).toContain("Already has it from Boxing Thongs");
  expect(facts.join()).not.toContain("New skill");
  const taught = { ...hero, talents: ["warrior-pankration"] };
  expect(gearTraits(en, hero, "accessory", null)[0]!.text).toBe("loses Pankration");
  expect(gearTraits(en, taught, "accessory", null)).toEqual([]);
  expect(gearTraits(en, { ...taught, gear: {} }, "accessory", "boxing-thongs")[0]!.text).toBe("already has Pankration");
});

test("a narrow comparison names a skill first", async () => {
  const game = await onMap(ROOM, { ...wearing("rope-wraps"), bag: ["boxing-thongs"] });
  expect(game.resize(40, 36).type("i", "enter").text).toMatch(/1 Warrior.*\n.* gains Pankration/);
});

test("a slot's choices are told whole in a narrow window", async () => {
  const game = await onMap(ROOM, { ...wearing("boxing-thongs"), bag: ["rope-wraps", "eel-jar"] });
  const { text } = game.resize(40, 36).type("i", "up", "enter", "down");
  expect(text).not.toContain("…");
  expect(flat(text)).toContain("gains Storm Javelin loses Pankration");
  expect(game.type("enter").view().party[0]!.gear.accessory).toBe("eel-jar");
});

test("a recruit's details begin with its synergy", async () => {
  const hero = viewWith({ party: [{ hero: "brenna" }] }).party[0]!;
  const game = (await offering({ kind: "hero", id: "brenna", hero })).resize(40, 36);
  expect(flat(game.text)).toContain("Makes the synergy Broken Chains");
  expect(flat(game.type("x").text)).toMatch(/cavalry\S* .{0,20}Makes the synergy Broken/);
});

test("one gate is not called a choice", async () => {
  expect((await offering({ kind: "gate", id: "rest" })).text).toContain("One way leads on");
});

test("a stack keeps its place in the bag when one of it is used", async () => {
  const game = await onMap(ROOM, { belly: 1, bag: ["apple", "stick", "apple"] });
  expect(game.type("i", "enter").text).toMatch(/>% Apple +▲ Stick/);
});

test.each<[Stake[], string]>([
  [[{ type: "belly", belly: 15 }], "good"],
  [[{ type: "modifier", modifier: "jinxed" }], "bad"],
  [[{ type: "modifier", modifier: "trade-price" }], "good"],
  [[{ type: "modifier", modifier: "vow-of-daring" }], "warning"],
  [[], "info"],
])("an outcome of %j is coloured %s", (stakes, color) => expect(stakesColor(content, stakes)).toBe(color));

test("a relic says what its number counts", () => {
  expect(describeRelic(en, "third-time", { id: "third-time", counters: { misses: 0 } }).facts.at(-1)).toBe(
    "Its count is 0, and goes up to 2: +1 after a miss. It works at 2.",
  );
});

test("a reviving item says who must use it", () => {
  expect(describeItem(en, "smelling-salts").facts[1]).toContain("a standing hero must use it on a fallen ally");
});

test("a hunting pack is not said to patrol", () => {
  const view = viewWith({ map: ROOM, packs: [{ x: 4, y: 0, foes: ["brawler"] }] });
  expect(describePack(en, view, { ...view.packs[0]!, mood: "hunting" }).facts.at(-1)).toBe("Already after you");
});
