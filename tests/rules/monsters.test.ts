import { describe, expect, test } from "vitest";
import { type ActiveSkill, monsterStats } from "../../src/core/index.js";
import {
  battle,
  content,
  contentWith,
  distinct,
  flat,
  floor,
  hero,
  monster,
  rules,
  runWhere,
  scenario,
  statusesOf,
} from "./support/scenario.js";

const kind = (id: string) => content.monsters.get(id)!;
const active = (id: string) => content.skills.get(id) as ActiveSkill;
const sure = (id: string, more = {}) => ({ monster: id, luck: 100, atk: 0, ...more });
/** Too big to fall and too weak to matter. */
const giant = (more = {}) => hero({ level: 9000, weapon: 1, ...more });

describe("the seven monsters", () => {
  // Name, glyph, first level, speed; HP and damage at the first level and at level 70; experience.
  test.each([
    ["slime", "Slime", "슬라임", "🟢", 1, 1, [40, 10], [730, 148], 25],
    ["mushroom", "Mushroom", "머쉬룸", "🔴", 1, 1, [65, 15], [1100, 222], 40],
    ["stump", "Stump", "스텀프", "🟤", 3, 1, [140, 27], [1480, 295], 60],
    ["burning-bug", "Burning Bug", "불타는 버그", "🔥", 15, 1.3, [495, 95], [1870, 370], 100],
    ["poison-spider", "Poison Spider", "독 거미", "🕷️", 20, 1, [750, 138], [2250, 438], 120],
    ["rock-golem", "Rock Golem", "바위 고래", "🪨", 35, 0.7, [2050, 310], [3800, 590], 200],
    ["ancient-dragon", "Ancient Dragon", "고대 드래곤", "🐉", 60, 1, [6800, 770], [7800, 890], 3 * 500],
  ])("%s has its line of the table", (id, en, ko, emoji, minLevel, speed, first, late, exp) => {
    expect(kind(id)).toMatchObject({ name: { en, ko }, emoji, minLevel, speed });
    for (const [level, [hp, damage]] of [
      [minLevel, first],
      [70, late],
    ] as const) {
      expect(monsterStats(content, id, level)).toEqual({ hp, damage, exp });
      expect(battle(giant(), sure(id, { level })).foe()).toMatchObject({ hp, totals: { attack: damage } });
    }
  });

  test("experience = (base + level x bonus) x rank: 1, 2.5 or 3", () => {
    const ranks = ["normal", "elite", "boss"] as const;
    const monsters = ranks.map((rank) => monster(rank, { rank, hp: flat(1), exp: { base: 20, perLevel: 4 } }));
    const earned = (id) =>
      battle(hero(), { monster: id, level: 10 }, { content: contentWith({ monsters }) })
        .fight("attack f0 safe")
        .hero().exp;
    expect(ranks.map(earned)).toEqual([60, 150, 180]);
  });

  test("slime, mushroom and stump chase", () => {
    expect(["slime", "mushroom", "stump"].map((id) => kind(id).behaviour)).toEqual(["chase", "chase", "chase"]);
  });

  test("the Burning Bug's hit Sears for 3 turns, and its intent says so", () => {
    const run = battle(giant(), sure("burning-bug"));
    expect(run.intent().follows).toMatchObject([{ status: "seared", turns: 3, chance: 100 }]);
    expect(run.do("attack f0 safe").saw("status")).toMatchObject([{ target: "h0", status: "seared", turns: 3 }]);
  });

  test("the Poison Spider's hit poisons: 0.5 x the hit, 6 times, on the map too", () => {
    const written = { party: [giant({ weapon: 9000 })], map: ["@."], packs: [{ x: 1, y: 0, foes: ["poison-spider"] }] };
    const run = runWhere(
      (seed) => scenario(written, { seed, stage: 11 }).do("move e", "defend safe"),
      (each) => each.blowsBy("f0").length,
    );
    // At level 21 it deals 18 + 6 x 21 = 144.
    expect(run.intent()).toMatchObject({ damage: 144, follows: [{ status: "poison", dose: 72, turns: 6 }] });
    run.do("attack f0 normal", "leave").repeat(9, "wait");
    expect(run.ever("damage", { id: "poison" }).map(({ damage }) => damage)).toEqual(Array(6).fill(72));
  });

  test("every 3rd turn the Rock Golem slams the front row and stuns it for 1 turn", () => {
    const run = battle([giant(), giant(), giant({ slot: 3 })], sure("rock-golem"));
    while (run.battle.turn < 8) run.do("defend safe");
    const acts = run.ever("act", { source: "f0" });
    expect(acts.map(({ skill }) => skill !== null)).toEqual([false, false, true, false, false, true, false]);
    expect(acts[2]!.targets).toEqual(["h0", "h1"]);
    expect(
      run
        .ever("stunned")
        .map(({ unit }) => unit)
        .sort(),
    ).toEqual(["h0", "h0", "h1", "h1"]);
  });

  test("every 3rd turn the dragon's fireball bursts on the target and its neighbours", () => {
    const bursts = [0, 1, 2].map((slot) => {
      const run = runWhere(
        (seed) => battle(Array(4).fill(giant()), sure("ancient-dragon"), { seed }).repeat(8, "defend safe"),
        (each) => each.intent().target === `h${slot}`,
      );
      expect(run.ever("act", { source: "f0" }).map(({ action }) => action)).toEqual(["attack", "attack"]);
      return distinct(
        run
          .repeat(4, "defend safe")
          .saw("hit")
          .map(({ target }) => target),
      );
    });
    expect(bursts).toEqual([
      ["h0", "h1"],
      ["h0", "h1", "h2"],
      ["h1", "h2"],
    ]);
  });

  test("the dragon flies, is boss-class, and on the map its fireball homes round corners", () => {
    expect(kind("ancient-dragon")).toMatchObject({ flies: true, rank: "boss" });
    const map = [".@::::::.", ".########", ".########", ".########"];
    const run = scenario({ party: [giant(), giant()], map, packs: [{ x: 8, y: 0, foes: ["ancient-dragon"] }] });
    expect([1, 2, 3].map(() => run.do("wait").saw("shoot").length)).toEqual([0, 0, 1]);
    run.do("move sw", "move s", "move s", "wait");
    expect([run.saw("burst").length, distinct(run.saw("damage", { by: "shot" }).map(({ target }) => target))]).toEqual([
      1,
      ["h0", "h1"],
    ]);
  });
});

describe("every skill of a foe", () => {
  const owned = [...content.monsters.values()].flatMap(({ id, skills = [], phase }) =>
    [...skills, ...(phase?.skills ?? [])]
      .filter((skill) => content.skills.get(skill)!.kind !== "passive")
      .map((skill) => [id, skill]),
  );

  test.each(owned)("%s shows %s, then does just that", (id, skill) => {
    const run = battle(giant(), sure(id, { skills: [skill], ai: "balanced" }));
    while (run.intent().action !== "skill") run.do("defend safe");
    const { hits, follows } = run.intent();
    run.do("defend safe");
    expect(run.saw("act", { source: "f0" })[0]).toMatchObject({ action: "skill", skill });
    expect(run.saw("hit", { source: "f0" }).slice(0, 1)).toMatchObject(
      hits.map(({ target, damage }) => ({ target, damage })),
    );
    for (const { status, chance, dose } of follows)
      if (chance === 100) expect(run.saw("status", { status, dose })).not.toEqual([]);
  });
});

describe("bosses", () => {
  const bosses = [...content.dungeons.values()].flatMap(({ boss }) => boss);
  const facing = (id: string, party = [giant()], more = {}) => battle(party, sure(id, more));
  function until(run, shows: (intent) => boolean) {
    while (!shows(run.intent())) run.do("defend safe");
    return run;
  }

  test.each(bosses)("%s is Balanced, and has a signature that shows in its intents", (id) => {
    expect(kind(id)).toMatchObject({ rank: "boss", ai: "balanced" });
    const others = [...content.monsters.values()]
      .filter((other) => other.id !== id)
      .flatMap(({ skills }) => skills ?? []);
    const run = until(facing(id), ({ skill }) => skill !== null && !others.includes(skill));
    expect(run.battle.turn).toBeLessThanOrEqual(5);
  });

  test.each(bosses)("%s changes once, as its HP falls", (id) => {
    const { below, skills = [], deeds = [] } = kind(id).phase!;
    const { maxHp } = facing(id).foe();
    const run = facing(id, [giant()], { hp: Math.ceil((maxHp * below) / 100) + 1 });
    expect(run.do("attack f0 safe").saw("phase")).toEqual([]);
    while (run.saw("phase").length === 0) run.do("attack f0 safe");
    expect(run.foe().skills).toEqual(expect.arrayContaining(skills));
    expect(skills.length + deeds.length).toBeGreaterThan(0);
    for (const deed of deeds) {
      if (deed.type === "summon") expect(run.battle.foes.map((foe) => foe.kind)).toContain(deed.monster);
      if (deed.type === "afflict") expect(run.saw("status", { status: deed.status })).not.toEqual([]);
    }
    expect(run.repeat(5, "attack f0 safe").ever("phase")).toHaveLength(1);
  });

  test.each(bosses)("%s shows what it resists", (id) => {
    const effects = kind(id).skills!.flatMap((skill) => content.skills.get(skill)!.effects ?? []);
    const resists = effects.filter(({ type }) => type === "resist").map(({ status, percent }) => ({ status, percent }));
    expect(resists).not.toEqual([]);
    expect(facing(id).foe().resists).toEqual(expect.arrayContaining(resists));
  });

  test("Gorgo's sweep winds up, takes the front row, and is answered by an Interrupt", () => {
    const wound = () =>
      until(
        facing("gorgo", [giant({ spd: 200 }), giant()]),
        ({ action, skill }) => action === "skill" && skill === "butchers-sweep",
      );
    expect(wound().ever("act", { action: "wind-up" })).toHaveLength(1);
    expect(wound().repeat(2, "attack f0 safe").blowsBy("f0")).toHaveLength(2);
    expect(wound().repeat(2, "attack f0 risky").saw("act", { source: "f0" })).toMatchObject([
      { action: "attack", risk: "safe" },
    ]);
  });

  test("a blow on Valeria's raised shield comes back, and defending avoids it", () => {
    const raised = () =>
      until(facing("valeria", [giant({ weapon: 500 })]), ({ skill }) => skill === "mirror-guard").do("defend safe");
    expect(statusesOf(raised().foe())).toContain("riposte");
    expect(raised().do("attack f0 safe").saw("damage", { target: "h0", by: "effect" })).toHaveLength(1);
    expect(raised().do("defend safe").saw("damage")).toEqual([]);
  });

  test("the King points a turn ahead, and a swap puts another hero under the blow", () => {
    const run = facing("king", [giant({ spd: 200 }), giant({ slot: 3 })]);
    until(run, ({ action, skill }) => action === "skill" && skill === "thumbs-down");
    expect(run.ever("act", { action: "wind-up" })).toMatchObject([{ targets: ["h0"] }]);
    expect(run.do("swap h1", "defend safe").saw("hit")).toMatchObject([{ target: "h1" }]);
  });

  test("the champion's punch dies if its Block is broken, and lands if not", () => {
    const wound = (weapon) =>
      until(
        facing("champion-machop", [giant({ weapon })]),
        ({ action, skill }) => action === "skill" && skill === "summit-punch",
      );
    expect(wound(1).do("attack f0 normal").saw("act", { source: "f0" })).toMatchObject([{ skill: "summit-punch" }]);
    const broken = wound(2 * wound(1).foe().block).do("attack f0 normal");
    expect([broken.saw("broken").length, broken.blowsBy("f0")]).toEqual([1, []]);
  });
});

describe("Mt. Steel", () => {
  const steel = content.dungeons.get("mt-steel")!;
  const onB7F = (id) => battle(giant(), sure(id, { level: 13 }), { dungeon: "mt-steel", stage: 7 }).foe();

  test("difficulty 1.5, on foes' HP and damage", () => {
    // A level-13 slime has 160 HP and 34 damage anywhere else.
    expect(onB7F("slime")).toMatchObject({ maxHp: 240, totals: { attack: 51 } });
    const written = { party: [giant()], map: ["@."], packs: [{ x: 1, y: 0, foes: ["slime"] }] };
    const run = scenario(written, { dungeon: "mt-steel", stage: 7 });
    expect([run.view.packs[0]!.maxHp, run.do("move e").foe().maxHp]).toEqual([240, 240]);
  });

  test("Champion Machop has 3.5 times the HP, damage and stats of that floor's Machop", () => {
    const [pupil, champion] = [onB7F("machop"), onB7F(steel.boss)];
    expect(kind(steel.boss).name.en).toBe("Champion Machop");
    expect([champion.maxHp, champion.totals.attack]).toEqual([
      floor(3.5 * pupil.maxHp),
      floor(3.5 * pupil.totals.attack),
    ]);
    for (const stat of ["atk", "cmd", "int", "spd"] as const)
      expect(champion.totals[stat]).toBe(floor(3.5 * pupil.totals[stat]));
  });

  test.each([
    ["aron", ["steel", "rock"], { "Metal Claw": "steel", Headbutt: "normal", "Iron Defense": "steel" }],
    ["meditite", ["fighting"], { "Karate Chop": "fighting", Meditate: "fighting", Tackle: "normal" }],
    ["machop", ["fighting"], { "Karate Chop": "fighting", "Low Kick": "fighting", "Focus Punch": "fighting" }],
  ])("%s is %j and knows %j, as a foe and as a hero", (id, elements, skills) => {
    for (const unit of [kind(id), content.heroes.get(id)!]) {
      const known = unit.skills!.map(active).filter(({ lastStand }) => !lastStand);
      expect([unit.elements, Object.fromEntries(known.map(({ name, element }) => [name.en, element]))]).toEqual([
        elements,
        skills,
      ]);
    }
  });

  test("Meditate raises attack, and Iron Defense raises defence", () => {
    const run = battle(hero({ skills: ["meditate", "iron-defense"] }), sure("stump"));
    const [[least], taken] = [run.range("attack f0 normal"), run.intent().damage];
    expect(run.do("skill meditate").range("attack f0 normal")[0]).toBeGreaterThan(least);
    expect(run.do("skill iron-defense").intent().damage).toBeLessThan(taken);
  });

  test("Focus Punch winds up for a turn, and breaks if its user is hurt", () => {
    const punch = (statuses) =>
      battle(hero({ skills: ["focus-punch"] }), sure("rock-golem", { statuses })).do("skill focus-punch f0");
    const landed = punch(["stun"]);
    expect(landed.saw("act", { source: "h0" }).map(({ action }) => action)).toEqual(["wind-up", "skill"]);
    expect(landed.blowsBy("h0")).toHaveLength(1);
    expect([punch([]).saw("broken").length, punch([]).blowsBy("h0")]).toEqual([1, []]);
  });

  test("a creature beaten there may join the party, once", () => {
    const eager = contentWith({ rules: (own) => (own.recruits.creatureJoins = 100) });
    const packs = [1, 9].map((x) => ({ x, y: 0, foes: ["aron"] }));
    const run = scenario(
      { party: [giant({ weapon: 9000 })], map: ["@........."], packs },
      { content: eager, dungeon: "mt-steel" },
    );
    expect(run.do("move e").fight("attack f0 safe").view).toMatchObject({
      choice: "recruit",
      choices: [{ id: "aron" }],
    });
    run.do("choose 1");
    while (!run.state.battle) run.do("move e");
    expect(run.fight("attack f0 safe").view).toMatchObject({ mode: "explore", party: [{}, { kind: "aron" }] });
    expect(rules.recruits.creatureJoins).toBeGreaterThan(0);
  });
});

test("every boss has the Balanced AI", () => {
  expect([...content.monsters.values()].filter(({ rank, ai }) => rank === "boss" && ai !== "balanced")).toEqual([]);
});
