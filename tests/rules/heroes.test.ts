import { describe, expect, test } from "vitest";
import {
  type ActiveSkill,
  expToLevel,
  GEAR_SLOTS,
  sellPrice,
  totalsWith,
  TROOPS,
  typicalAt,
  stageAt,
} from "../../src/core/index.js";
import {
  battle,
  content,
  contentWith,
  flat,
  floor,
  foe,
  gear,
  hero,
  monster,
  rules,
  scenario,
  skill,
} from "./support/scenario.js";

const heroes = [...content.heroes.values()];
const skillsOf = (id: string) => content.heroes.get(id)!.skills.map((each) => content.skills.get(each) as ActiveSkill);
const cooldownOf = (run, order: string) => {
  for (run.do(order); run.refusal(order);) run.do("defend safe");
  return run.battle.turn - 1;
};

describe("the generals", () => {
  test.each([
    ["guan-yu", "관우", "green-dragon-slash", "청룡참월"],
    ["zhang-jue", "장각", "way-of-peace", "태평요술"],
    ["zhang-fei", "장비", "match-for-thousands", "만인지적"],
    ["liu-bei", "유비", "benevolence", "인의지심"],
  ])("%s (%s) has %s (%s)", (id, name, own, skillName) => {
    expect(content.heroes.get(id)!.name.ko).toBe(name);
    expect(skillsOf(id).find((each) => each.id === own)!.name.ko).toBe(skillName);
  });

  test("green-dragon-slash: physical x5, one target, cooldown 3", () => {
    const run = battle(hero({ skills: ["green-dragon-slash"] }), [foe({ armor: 300 }), foe()]);
    expect(run.option("skill green-dragon-slash f0 normal").hits).toEqual([{ target: "f0", min: 225, max: 275 }]);
    expect(cooldownOf(run, "skill green-dragon-slash f0")).toBe(3);
  });

  test("way-of-peace: strategy x3, all foes, cooldown 4", () => {
    // Power 300; the second foe has R 250.
    const run = battle(hero({ int: 100, skills: ["way-of-peace"] }), [foe({ armor: 300 }), foe({ slot: 3, cmd: 500 })]);
    expect(run.option("skill way-of-peace normal").hits).toEqual([
      { target: "f0", min: 810, max: 990 },
      { target: "f1", min: 405, max: 495 },
    ]);
    expect(cooldownOf(run, "skill way-of-peace")).toBe(4);
  });

  test("match-for-thousands: attack +20% while 3 or more foes stand", () => {
    const run = battle(hero({ skills: ["match-for-thousands"] }), [foe(), foe({ hp: 1 }), foe({ slot: 3 })]);
    expect(run.range("attack f0 normal")).toEqual([108, 132]);
    expect(run.do("attack f1 safe").range("attack f0 normal")).toEqual([90, 110]);
  });

  test("benevolence: the whole party's defence (D) +10%", () => {
    const party = [hero({ cmd: 50, armor: 100 }), hero({ slot: 3, armor: 10, skills: ["benevolence"] })];
    const run = battle(party, foe({ weapon: 520 }));
    // 520 x (1 - 220/520)
    expect([run.view.party.map(({ totals }) => totals.defence), run.intent().damage]).toEqual([[220, 11], 300]);
  });
});

describe("the roster", () => {
  test("a run starts with one hero, the Warrior, who is infantry", () => {
    expect(scenario({}).view.party).toMatchObject([{ kind: "warrior", troop: "infantry", level: 1 }]);
  });

  test("each troop has at least two heroes", () => {
    for (const troop of TROOPS) expect(heroes.filter((each) => each.troop === troop).length).toBeGreaterThanOrEqual(2);
  });

  test("every strategist has one skill without a cooldown", () => {
    for (const { id, troop, skills = [] } of [...heroes, ...content.monsters.values()]) {
      const known = skills.map((each) => content.skills.get(each) as ActiveSkill);
      const free = known.filter(({ kind, cooldown, lastStand }) => kind === "strategy" && !cooldown && !lastStand);
      if (troop === "strategist") expect(free, id).not.toEqual([]);
    }
  });

  test.each(heroes.map(({ id }) => id))("last stand: %s has one, usable under 30 percent HP, once a battle", (id) => {
    const order = `skill ${skillsOf(id).find(({ lastStand }) => lastStand)!.id}`;
    // Level 25 with no cmd is 1000 HP.
    const at = (hp) =>
      battle({ hero: id, level: 25, cmd: 0, spd: 100, equipment: [], hp }, foe({ level: 900, weapon: 1 }));
    expect(at(300).refusal(order)).toBe("not-desperate");
    expect(at(299).do(order).refusal(order)).toBe("already-used");
  });

  test("a last stand is there again in the next battle", () => {
    const own = contentWith({
      skills: [skill("gasp", { lastStand: true })],
      monsters: [monster("gnat", { hp: flat(1) })],
    });
    const packs = [1, 2].map((x) => ({ x, y: 0, foes: ["gnat"] }));
    const run = scenario({ party: [hero({ hp: 100, skills: ["gasp"] })], map: ["@.."], packs }, { content: own });
    expect(run.do("move e", "skill gasp", "leave", "move e").refusal("skill gasp")).toBeNull();
  });

  test("formation can be changed freely outside battle, and not in it", () => {
    const run = scenario({ party: [hero(), hero()], map: ["@."] }).do("place h0 4", "place h1 4");
    expect([run.view.party.map(({ slot }) => slot), run.view.turn]).toEqual([[1, 4], 0]);
    expect(battle(hero(), foe()).refusal("place h0 1")).toBe("wrong-mode");
  });
});

describe("synergies", () => {
  test("three of one troop make one, which is shown at the start of battle", () => {
    for (const troop of TROOPS) {
      const shown = (size) => battle(Array(size).fill(hero({ troop })), foe()).ever("synergy");
      expect([shown(2), shown(3)]).toMatchObject([[], [{ heroes: ["h0", "h1", "h2"] }]]);
    }
  });

  test("Liu Bei, Guan Yu and Zhang Fei make one", () => {
    const shown = (...ids) =>
      battle(
        ids.map((id) => ({ hero: id, spd: 100 })),
        foe(),
      ).view.synergies;
    expect([shown("liu-bei", "guan-yu", "zhang-fei").length, shown("liu-bei", "guan-yu", "guan-yu")]).toEqual([1, []]);
  });

  test("one holds for those who make it, all battle long and no longer", () => {
    const effects = [{ type: "boost", stat: "attack", percent: 50 }];
    const own = { ...content, synergies: new Map([["pair", { id: "pair", troop: "archer", count: 2, effects }]]) };
    const party = [hero({ troop: "archer", hp: 1 }), hero({ troop: "archer", slot: 3 }), hero({ slot: 4 })];
    const run = battle(party, foe({ spd: 200, hp: 1 }), { content: own });
    expect([run.hero(0).hp, run.hero(1).totals.attack, run.hero(2).totals.attack]).toEqual([0, 150, 100]);
    expect(run.do("attack f0 safe").hero(1).totals.attack).toBe(100);
  });
});

describe("growth", () => {
  test("experience for the next level: 100 at level 1, 300 at 10, 600 at 20", () => {
    // At 5: 100 + 88.88 - 8.18. At 40: 100 + 866.58 + 478.53.
    expect([1, 5, 10, 20, 40].map((level) => expToLevel(content, level))).toEqual([100, 181, 300, 600, 1445]);
  });

  const prize = (exp) => contentWith({ monsters: [monster("prize", { hp: flat(1), exp: flat(exp) })] });

  test("every hero gets all of it, the fallen too, and the surplus carries over", () => {
    // 100 to leave level 1 and 119 to leave level 2.
    const run = battle([hero({ level: 1 }), hero({ level: 1, hp: 0 })], { monster: "prize" }, { content: prize(230) });
    expect(run.do("attack f0 safe").view.party).toMatchObject(Array(2).fill({ level: 3, exp: 11, maxHp: 560 }));
  });

  test("heroes behind the stage's typical level earn more", () => {
    const { level } = typicalAt(stageAt(content, "underground", 20));
    const party = [hero({ level }), hero({ level: level - 1 })];
    const run = battle(party, { monster: "prize" }, { content: prize(100), stage: 20 }).do("attack f0 safe");
    expect(run.view.party.map(({ exp }) => exp)).toEqual([100, 100 + rules.experience.catchUp.percentPerLevel]);
  });

  test("a level brings the hero's growth", () => {
    const run = battle({ hero: "warrior", spd: 100, luck: 100 }, { monster: "prize" }, { content: prize(100) });
    const { base, perLevel } = content.heroes.get("warrior")!.stats.atk;
    expect(run.do("attack f0 safe").hero()).toMatchObject({ level: 2, totals: { atk: floor(base + perLevel) } });
  });

  test("permanent modifiers, flat or percent, count in total attack, defence and max HP", () => {
    const stats = ["attack", "defence", "maxHp"];
    const modifiers = [
      { id: "flat", effects: stats.map((stat) => ({ type: "boost", stat, flat: 100 })) },
      { id: "percent", effects: stats.map((stat) => ({ type: "boost", stat, percent: 50 })) },
    ];
    const trained = (...ids) =>
      battle(hero({ armor: 100, modifiers: ids }), foe(), { content: contentWith({ modifiers }) });
    expect(trained("flat").hero().totals).toMatchObject({ attack: 200, defence: 200, maxHp: 2600 });
    expect(trained("percent").hero().totals).toMatchObject({ attack: 150, defence: 150, maxHp: 3750 });
    const both = trained("flat", "percent");
    expect([both.range("attack f0 normal"), both.intent().damage, both.hero().maxHp]).toEqual([[270, 330], 50, 3900]);
  });
});

describe("items", () => {
  const own = contentWith({
    items: [
      ...GEAR_SLOTS.map((slot) =>
        gear(`my-${slot}`, slot, { stats: slot === "weapon" ? { weapon: 7 } : { armor: 10 } }),
      ),
      gear("girdle", "armor", { price: 99, stats: { cmd: 7 } }),
    ],
  });
  const carrying = (bag, more = {}) => scenario({ party: [hero()], map: ["@.."], bag, ...more }, { content: own });
  const full = Array(rules.loot.bagSize).fill("girdle");

  test("a hero has four slots, and armor is all worn defence", () => {
    expect(GEAR_SLOTS).toEqual(["weapon", "shield", "armor", "accessory"]);
    const bag = GEAR_SLOTS.map((slot) => `my-${slot}`);
    const run = carrying(bag).do(...bag.map((id) => `equip ${id} h0`));
    expect([run.view.bag, run.hero().totals]).toMatchObject([[], { attack: 107, defence: 30 }]);
  });

  test("the totals previewed for a piece are the totals once it is worn", () => {
    for (const { id, slot } of content.items.values()) {
      if (!slot) continue;
      const run = scenario({ map: ["@"], bag: [id] });
      expect(totalsWith(content, run.hero(), slot, id)).toEqual(run.do(`equip ${id} h0`).hero().totals);
    }
  });

  test("selling pays floor(60% of the price)", () => {
    expect(sellPrice(own, "girdle")).toBe(59);
    for (const { id, price } of content.items.values())
      expect(sellPrice(content, id)).toBe(Math.floor((price * 3) / 5));
  });

  test("a full bag never destroys an item: on the floor, from a pack, or when changing gear", () => {
    const run = carrying(full, { items: [{ x: 1, y: 0, id: "apple" }], party: [hero({ equipment: ["my-armor"] })] });
    expect(run.do("move e").view.items).toMatchObject([{ id: "apple" }]);
    expect(run.refusal("unequip armor h0")).toBe("bag-full");
    expect(run.do("equip girdle h0").state.bag).toContain("my-armor");

    const won = carrying(full, { packs: [{ x: 1, y: 0, foes: ["slime"] }] });
    won.state.floor!.packs[0]!.item = "my-weapon";
    expect(won.do("move e").fight("attack f0 normal").view.items).toMatchObject([{ id: "my-weapon" }]);
  });

  test("what is dropped on a floor can be picked up again", () => {
    expect(carrying(["girdle"]).do("drop girdle", "move e", "move w").view.bag).toEqual([{ id: "girdle" }]);
  });

  test("swapping gear back and forth never heals or kills, and rounding costs at most 1 HP a change", () => {
    for (const hp of [1, 2, 999, 2499, 2500]) {
      const run = carrying(["girdle"], { party: [hero({ hp })] }).repeat(20, "equip girdle h0", "unequip armor h0");
      expect(run.hero().hp).toBeLessThanOrEqual(hp);
      expect(run.hero().hp).toBeGreaterThanOrEqual(Math.max(1, hp - 40));
    }
  });

  test("every consumable does something when it is needed, and is used up", () => {
    for (const { id, use } of content.items.values()) {
      if (!use) continue;
      const party = [hero({ hp: 100, statuses: ["poison"] }), hero({ hp: 0 })];
      const run = scenario({ party, belly: 50, bag: [id], map: ["@."], packs: [{ x: 1, y: 0, foes: ["slime"] }] });
      if (use.where === "battle") run.do("move e");
      expect([run.do(`use ${id}`).last.length > 1, run.view.bag], id).toEqual([true, []]);
    }
  });

  test("Rare and better equipment is more than a number", () => {
    const plain = [...content.items.values()].filter(
      ({ slot, rarity, effects, skill, stats }) => slot && rarity !== "common" && !effects && !skill && !stats?.luck,
    );
    expect(plain).toEqual([]);
  });
});
