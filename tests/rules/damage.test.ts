import { describe, expect, test } from "vitest";
import { explain, explainIntent, TROOPS } from "../../src/core/index.js";
import {
  battle,
  content,
  contentWith,
  distinct,
  expectShare,
  floor,
  foe,
  hero,
  overSeeds,
  rules,
  runWhere,
  skill,
  statusesOf,
} from "./support/scenario.js";

const data = contentWith({
  skills: [
    skill("smash", { power: 2, cooldown: 3 }),
    skill("spell", { kind: "strategy", power: 2 }),
    ...[...content.elements.keys()].map((element) => skill(`${element}-blow`, { element })),
  ],
});

/** A foe has no variance, so its intent shows the formula to the point. */
const exact = (attacker: object, defender: object = {}) =>
  runWhere(
    (seed) => battle(hero(defender), foe({ ai: "balanced", ...attacker }), { content: data, seed }),
    (run) => !run.intent().crit,
  ).intent().damage;

describe("the formulas", () => {
  test("max HP = cmd*50 + level*20 + 500", () => {
    expect(battle({ cmd: 70, level: 10 }, foe()).hero().maxHp).toBe(4200);
    expect(battle({}, foe()).hero().maxHp).toBe(520);
  });

  test("power = atk*3 + weapon, and D = cmd*2 + armor", () => {
    // 260 x (1 - 150/450) = 173.3
    expect(exact({ atk: 80, weapon: 20 }, { cmd: 70, armor: 10 })).toBe(173);
  });

  test("power 37 against D 70 is 30, not 29", () => {
    expect(exact({ weapon: 37 }, { armor: 70 })).toBe(30);
  });

  test("damage is truncated once, at the end", () => {
    // 7 x 2 x 0.75 x 1.3 x 1.25 = 17.06; truncating at each step would give 16.
    const attacker = { weapon: 7, troop: "infantry", skills: ["smash"], statuses: ["high-morale"] };
    expect(exact(attacker, { armor: 100, troop: "archer" })).toBe(17);
  });

  test("a blow deals at least 1", () => {
    const run = battle(hero({ weapon: 0, armor: 9000 }), foe({ weapon: 1 })).do("attack f0 safe");
    expect([run.blowsBy("h0"), run.blowsBy("f0")]).toEqual([[1], [1]]);
  });

  test("strategy = (int*3 + bonus) x skill x (1 - R/(R+250)), with R = int*1.5 + cmd*0.5", () => {
    // 200 x 2 x (1 - 70/320) = 312.5
    expect(exact({ int: 60, strategy: 20, skills: ["spell"] }, { int: 40, cmd: 20, armor: 500 })).toBe(312);
  });

  test("attack factors and troops leave strategy alone, but damage-taken factors count", () => {
    const caster = { int: 50, skills: ["spell"], troop: "infantry", statuses: ["high-morale"] };
    expect(exact(caster, { troop: "archer" })).toBe(300);
    const { percent } = content.statuses.get("vulnerable")!.effects![0];
    expect(exact(caster, { statuses: ["vulnerable"] })).toBe(300 + 3 * percent);
  });

  test("a hero's variance is uniform from 0.9 to 1.1", () => {
    const hits = overSeeds(1500, (seed) =>
      battle(hero({ weapon: 1000 }), foe(), { seed })
        .do("attack f0 normal")
        .blowsBy("h0"),
    ).flat();
    expect([Math.min(...hits), Math.max(...hits)]).toEqual([900, 1100]);
    for (const from of [900, 950, 1000, 1050]) expectShare(hits, (hit) => hit >= from && hit < from + 50, 25);
  });

  test("foes have no variance", () => {
    const run = battle(hero(), foe()).repeat(10, "attack f0 safe");
    expect(run.blowsBy("f0")).toEqual(Array(10).fill(100));
  });

  test("a crit is x1.5 with chance atk/500", () => {
    const striker = hero({ atk: 100, weapon: 700 });
    expect(battle(striker, foe()).option("attack f0 normal").crit).toBe(20);
    const hits = overSeeds(1500, (seed) => battle(striker, foe(), { seed }).do("attack f0 normal").saw("hit")[0]!);
    expectShare(hits, ({ crit }) => crit, 20);
    const crits = hits.filter(({ crit }) => crit).map(({ damage }) => damage);
    expect(Math.min(...crits)).toBeGreaterThanOrEqual(1350);
    expect(Math.max(...crits)).toBeLessThanOrEqual(1650);
  });

  test("strategy never crits", () => {
    const run = battle(hero({ atk: 500, int: 10, skills: ["spell"] }), foe(), { content: data });
    expect(run.do("skill spell f0 normal").saw("hit", { source: "h0" })).toMatchObject([{ crit: false }]);
  });

  test("a foe's crit is rolled when it declares, so its intent is exact", () => {
    const runs = overSeeds(600, (seed) => {
      const run = battle(hero(), foe({ atk: 200, weapon: 0 }), { seed });
      return { shown: run.intent(), dealt: run.do("attack f0 safe").blowsBy("f0") };
    });
    expectShare(runs, ({ shown }) => shown.crit, 40);
    for (const { shown, dealt } of runs) expect([shown.damage, ...dealt]).toEqual(shown.crit ? [900, 900] : [600, 600]);
  });

  test("an explanation multiplies out to its forecast", () => {
    const striker = { troop: "cavalry", skills: ["smash"], statuses: ["high-morale"], ai: "balanced" } as const;
    const run = battle(hero({ ...striker, armor: 100 }), foe({ ...striker, troop: "infantry", armor: 100 }), {
      content: data,
    });
    const product = ({ power, factors }) => factors.reduce((total, { value }) => total * value, power);
    const own = explain(data, run.state, { type: "skill", skill: "smash", target: "f0", risk: "risky" })!;
    // 100 x 2 x 2 x 0.75 x 1.3 x 1.2 x 1.25, and theirs 100 x 2 x 0.75 x 0.8 x 1.25
    expect(product(own)).toBeCloseTo(585);
    expect([own.min, own.max]).toEqual([526, 643]);
    expect(product(explainIntent(data, run.state, "f0")!)).toBeCloseTo(150);
  });
});

describe("risk", () => {
  test.each([
    ["safe", 100, [45, 55]],
    ["normal", 80, [90, 110]],
    ["risky", 40, [180, 220]],
  ])("a %s attack lands %i times in 100, for %j of power 100", (risk, chance, range) => {
    const order = `attack f0 ${risk}`;
    const shown = battle(hero({ luck: 0 }), foe());
    expect([shown.option(order).chance, shown.range(order)]).toEqual([chance, range]);
    const blows = overSeeds(800, (seed) =>
      battle(hero({ luck: 0 }), foe(), { seed })
        .do(order)
        .blowsBy("h0"),
    );
    expectShare(blows, (hits) => hits.length, chance);
    expect(blows.flat().filter((damage) => damage < range[0] || damage > range[1])).toEqual([]);
  });

  test("a damaging skill takes the same three risks", () => {
    const run = battle(hero({ luck: 0, skills: ["smash"] }), foe(), { content: data });
    expect(["safe", "normal", "risky"].map((risk) => run.option(`skill smash f0 ${risk}`))).toMatchObject([
      { chance: 100, min: 90, max: 110 },
      { chance: 80, min: 180, max: 220 },
      { chance: 40, min: 360, max: 440 },
    ]);
  });

  test("each point of Luck adds 1 point of chance, up to 100%", () => {
    const run = battle(hero({ luck: 25 }), foe());
    const chances = ["safe", "normal", "risky"].map((risk) => run.option(`attack f0 ${risk}`).chance);
    expect(chances).toEqual([100, 100, 65]);
    const runs = overSeeds(800, (seed) => battle(hero({ luck: 25 }), foe(), { seed }).do("attack f0 risky"));
    expectShare(runs, (each) => each.blowsBy("h0").length, 65);
  });

  test("Focus: a Safe attack adds to the next roll only, and does not stack", () => {
    const run = battle(hero({ luck: 0 }), foe()).repeat(2, "attack f0 safe");
    expect(run.option("attack f0 risky").chance).toBe(40 + rules.battle.focus);
    expect(run.option("defend risky").chance).toBe(40 + rules.battle.focus);
    expect(run.do("attack f0 normal").option("attack f0 risky").chance).toBe(40);
  });

  test("Focus is as good as it is shown", () => {
    const runs = overSeeds(600, (seed) =>
      battle(hero({ luck: 0 }), foe(), { seed })
        .do("attack f0 safe")
        .do("attack f0 risky"),
    );
    expectShare(runs, (run) => run.blowsBy("h0").length, 40 + rules.battle.focus);
  });

  test("Focus comes from no defence, and ends with the battle", () => {
    expect(battle(hero(), foe()).do("defend safe").hero().focus).toBe(false);
    expect(
      battle(hero(), foe({ hp: 1 }))
        .do("attack f0 safe")
        .hero().focus,
    ).toBe(false);
  });

  test("a Risky miss leaves the hero Vulnerable until it next acts, even into the next turn", () => {
    const { percent } = content.statuses.get("vulnerable")!.effects![0];
    const run = runWhere(
      (seed) => battle(hero({ luck: 0, spd: 50 }), [foe({ spd: 100 }), foe()], { seed }).do("attack f0 risky"),
      (each) => each.saw("miss").length,
    );
    expect([run.blowsBy("f1"), run.blowsBy("f0")]).toEqual([[100 + percent], [100 + percent]]);
    expect(statusesOf(run.hero())).toEqual([]);
  });

  test("a Normal miss costs nothing more", () => {
    const run = runWhere(
      (seed) => battle(hero({ luck: 0 }), foe(), { seed }).do("attack f0 normal"),
      (each) => each.saw("miss").length,
    );
    expect(run.blowsBy("f0")).toEqual([100]);
  });
});

describe("defend", () => {
  const guard = { cmd: 10, armor: 55, luck: 0 };

  test.each([
    ["safe", 100, 37],
    ["normal", 80, 75],
    ["risky", 40, 150],
  ])("a %s defence holds %i times in 100, for Block %i from D 75; a failure gives nothing", (risk, chance, block) => {
    expect(battle(hero(guard), foe()).option(`defend ${risk}`)).toMatchObject({ chance, block });
    const tries = overSeeds(
      1000,
      (seed) => battle(hero(guard), foe(), { seed }).do(`defend ${risk}`).saw("defend")[0]!,
    );
    expectShare(tries, ({ success }) => success, chance);
    expect(tries.filter((each) => each.block !== (each.success ? block : 0))).toEqual([]);
  });

  test("Block absorbs damage before HP", () => {
    const run = battle(hero({ armor: 100 }), [foe({ spd: 50 }), foe()]).do("defend normal");
    expect(run.saw("hit")).toMatchObject([
      { damage: 75, blocked: 75, blockAfter: 25, hpAfter: 2500 },
      { damage: 75, blocked: 25, blockAfter: 0, hpAfter: 2450 },
    ]);
  });

  test("Block does not stack", () => {
    const wards = contentWith({
      skills: [
        skill("ward", {
          kind: "support",
          aim: "allies",
          deeds: [{ type: "block", amount: { percent: 60, of: "attack" } }],
        }),
      ],
    });
    const party = [hero({ armor: 100, spd: 300 }), hero({ skills: ["ward"], spd: 200 }), hero()];
    const run = battle(party, foe(), { content: wards }).do("defend normal", "skill ward");
    expect(run.view.party.map(({ block }) => block)).toEqual([100, 60, 60]);
  });

  test("a hero's defence lasts until every foe has had its next action, and no longer", () => {
    const run = battle(hero({ armor: 300, spd: 50 }), [foe({ spd: 100 }), foe()]).do("defend normal");
    expect(run.saw("hit")).toMatchObject([
      { source: "f1", blocked: 50 },
      { source: "f0", blocked: 50 },
    ]);
    expect(run.hero().block).toBe(0);
  });

  test("infantry takes half damage while a successful defence lasts, and other troops do not", () => {
    const taken = (troop) => battle(hero({ troop }), foe()).do("defend safe").blowsBy("f0")[0];
    expect(TROOPS.map(taken)).toEqual([50, 100, 100, 100]);
    const after = battle(hero({ troop: "infantry" }), foe()).do("defend safe", "attack f0 safe");
    expect(after.blowsBy("f0")).toEqual([50, 100]);
  });

  test("infantry takes full damage after a failed defence", () => {
    const run = runWhere(
      (seed) => battle(hero({ troop: "infantry", luck: 0 }), foe(), { seed }).do("defend risky"),
      (each) => each.saw("defend", { success: false }).length,
    );
    expect([run.blowsBy("f0"), run.blowsBy("h0")]).toEqual([[100], []]);
  });

  test("a Risky defence that holds strikes back; a Normal one does not", () => {
    const [counter] = battle(hero(), foe()).do("defend risky").blowsBy("h0");
    expect(counter).toBeGreaterThanOrEqual(floor(90 * rules.battle.counter));
    expect(counter).toBeLessThanOrEqual(110 * rules.battle.counter);
    expect(battle(hero(), foe()).do("defend normal").blowsBy("h0")).toEqual([]);
  });
});

describe("troops", () => {
  test.each([
    ["infantry", [100, 130, 80, 100]],
    ["archer", [80, 100, 130, 100]],
    ["cavalry", [130, 80, 100, 100]],
    ["strategist", [100, 100, 100, 100]],
  ])("infantry beats archer beats cavalry beats infantry, x1.3 and x0.8: %s deals %j", (troop, dealt) => {
    const onTurnTwo = (other) =>
      battle(hero({ troop: other }), foe({ troop }))
        .do("attack f0 safe")
        .intent().damage;
    expect(["infantry", "archer", "cavalry", "strategist"].map(onTurnTwo)).toEqual(dealt);
  });

  test("cavalry charges on turn 1: +20%", () => {
    const run = battle(hero({ troop: "cavalry" }), foe());
    expect(run.range("attack f0 normal")).toEqual([108, 132]);
    expect(run.do("attack f0 normal").range("attack f0 normal")).toEqual([90, 110]);
  });
});

describe("elements", () => {
  const { strong, weak } = rules.elements;
  const dealt = (element: string, ...elements: string[]) =>
    exact({ weapon: 1000, skills: [`${element}-blow`] }, { elements });

  test.each([
    ["fighting", ["normal", "rock", "steel"], ["bug", "flying", "poison"]],
    ["steel", ["bug", "rock"], ["electric", "fire", "water"]],
  ])("%s is strong against %j and weak against %j", (element, prey, banes) => {
    const all = distinct(content.elements.keys());
    expect(all.filter((other) => dealt(element, other) === floor(1000 * strong))).toEqual(prey);
    expect(all.filter((other) => dealt(element, other) === floor(1000 * weak))).toEqual(banes);
  });

  test("the factors of a unit's two elements multiply", () => {
    expect(dealt("fighting", "steel", "rock")).toBe(floor(1000 * strong * strong));
    expect(dealt("steel", "fire", "bug")).toBe(floor(1000 * strong * weak));
  });

  test("a plain attack has no element", () => {
    expect(exact({ elements: ["fighting"] }, { elements: ["rock"] })).toBe(100);
  });

  test("every element in the chart is used by some unit, and a unit has at most two", () => {
    const units = [...content.heroes.values(), ...content.monsters.values()].map(({ elements = [] }) => elements);
    expect(distinct(units.flat())).toEqual(distinct(content.elements.keys()));
    expect(units.filter((elements) => elements.length > 2)).toEqual([]);
  });
});
