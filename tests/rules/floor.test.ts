import { describe, expect, test } from "vitest";
import type { Scenario } from "../../src/core/index.js";
import {
  content,
  contentWith,
  distinct,
  expectShare,
  flat,
  foe,
  hero,
  monster,
  overSeeds,
  rules,
  scenario,
  statusesOf,
} from "./support/scenario.js";

const frail = { hp: flat(1), damage: flat(1) };
const data = contentWith({
  monsters: [
    monster("chaser", frail),
    monster("runner", { speed: 1.3 }),
    monster("plodder", { speed: 0.7 }),
    monster("flyer", { flies: true }),
    monster("sentry", { behaviour: "patrol" }),
    monster("sleeper", { behaviour: "wait" }),
    monster("sniper", { behaviour: "ranged", damage: flat(1000) }),
    monster("thief", { behaviour: "flee", damage: flat(1) }),
  ],
});
const hall = (length: number) => ["@".padEnd(length, ".")];
const room = [".........", ".........", "....@....", ".........", "........."];
const walk = (written: Scenario, seed = "1") =>
  scenario({ party: [hero()], map: hall(8), autoEat: false, ...written }, { content: data, seed });
const packAt = (x: number, kind: string, y = 0) => [{ x, y, foes: [kind] }];
const hps = (run) => run.view.party.map(({ hp }) => hp);
const regen = 25 * rules.floor.regen.percent;

describe("moving and seeing", () => {
  test("movement has 8 directions", () => {
    const ends = ["n", "ne", "e", "se", "s", "sw", "w", "nw"].map(
      (way) => walk({ map: room }).do(`move ${way}`).view.position,
    );
    expect(ends.map(({ x, y }) => `${x},${y}`)).toEqual(["4,1", "5,1", "5,2", "5,3", "4,3", "3,3", "3,2", "3,1"]);
  });

  test("sight has its radius, walls stop it, and seen tiles are remembered", () => {
    const { sight } = rules.floor;
    const run = walk({ map: hall(40) });
    const known = () => run.view.terrain[0]!.trimEnd().length;
    expect(known()).toBeGreaterThanOrEqual(sight);
    expect(known()).toBeLessThanOrEqual(sight + 1);
    run.repeat(20, "move e");
    expect([run.view.terrain[0]![0], run.view.lit.includes(0)]).toEqual([".", false]);
    expect(walk({ map: ["@.#.."] }).view.map).toEqual(["@.#  "]);
  });

  test("pits stop walkers, not sight", () => {
    const run = walk({ map: ["@::.>"] });
    expect([run.view.map, run.refusal("move e"), run.refusal("travel 3 0")]).toEqual([["@::.>"], "blocked", "no-path"]);
  });

  test("walking picks things up, and a gate leads to the next stage", () => {
    const run = walk({ map: ["@.>"], items: [{ x: 1, y: 0, id: "apple" }] }).do("gate 1");
    expect(run.view).toMatchObject({ stage: 2, bag: [{ id: "apple" }], belly: 98 });
  });

  test("travel stops for anything new, and says why", () => {
    const far = { x: 20, y: 0 };
    const reason = (written) =>
      walk({ map: hall(30), ...written })
        .do("explore")
        .saw("stop")[0]!.reason;
    expect(reason({})).toBe("explored");
    expect(reason({ items: [{ ...far, id: "apple" }] })).toBe("item");
    expect(reason({ packs: packAt(20, "sleeper") })).toBe("foe");
    expect(reason({ traps: [{ x: 5, y: 0, kind: "spike" }] })).toBe("trap");
    expect(reason({ map: [`${hall(20)}>`] })).toBe("gate");
    expect(reason({ belly: 25 })).toBe("hunger");
  });
});

test("exploring gathers gold without stopping for it", () => {
  const run = walk({ map: hall(30) });
  run.state.floor!.items.push({ x: 20, y: 0, id: "gold", gold: 7, seen: false, left: false });
  expect(run.do("explore").saw("stop")).toMatchObject([{ reason: "explored" }]);
  expect(run.view.gold).toBe(7);
});

test("exploring does not turn back from a patrol in its way", () => {
  const run = walk({ map: [`${".".repeat(12)}@${".".repeat(20)}`], packs: packAt(16, "brawler") });
  // The unknown is as near on both sides, and a tie goes east.
  expect(run.view.packs).toMatchObject([{ mood: "patrolling", inSight: true }]);
  expect(run.do("explore").saw("step")[0]).toMatchObject({ x: 13 });
});

test("a starving walk stops before it kills", () => {
  const run = walk({ map: hall(60), belly: 0, party: [hero({ hp: 40 })] }).do("explore");
  expect(run.saw("stop")).toMatchObject([{ reason: "hunger" }]);
  expect(hps(run)).toEqual([20]);
});

describe("belly", () => {
  test("auto-eat also eats between the turns of a battle", () => {
    const { autoEatAt } = rules.belly;
    const run = scenario({ belly: autoEatAt + 1, bag: ["apple"], foes: [{ troop: "infantry" }] }).do("attack f0 safe");
    expect(run.view).toMatchObject({ mode: "battle", belly: autoEatAt + 50, bag: [] });
  });
  test("starts at 100, is at most 100, and carries over between floors", () => {
    const run = walk({ map: ["@..>"], bag: ["apple"] });
    expect([run.view.belly, run.refusal("use apple")]).toEqual([100, "no-effect"]);
    expect(run.do("wait", "use apple").view.belly).toBe(100);
    expect(run.do("gate 1").view).toMatchObject({ stage: 2, belly: 97 });
  });

  test("-1 for each turn on the map", () => {
    expect(walk({}).do("move e", "wait", "search", "travel 5 0").view).toMatchObject({ belly: 93, turn: 7 });
  });

  test("-1 for each battle turn in which the party attacks, hit or miss", () => {
    const run = scenario({ party: [hero({ luck: 0 }), hero({ luck: 0 })], foes: [foe({ level: 900 })] });
    run.repeat(10, "attack f0 risky");
    expect([run.saw("miss").length > 0, run.view.belly]).toEqual([true, 95]);
    expect(run.repeat(2, "defend safe").view.belly).toBe(95);
  });

  test("menus and refused commands cost nothing", () => {
    const run = walk({ bag: ["gladius", "salve"], party: [hero({ hp: 5 })] });
    run.do("equip gladius h0", "unequip weapon h0", "place h0 2", "use salve", "drop gladius", "autoeat on");
    expect([run.refusal("move w"), run.view.belly, run.view.turn]).toEqual(["blocked", 100, 0]);
  });

  test("at 20 or less: getting hungry, once on the way down", () => {
    const run = walk({ belly: 22, bag: ["apple"] });
    expect([1, 2, 3].map(() => run.do("wait").saw("hungry").length)).toEqual([0, 1, 0]);
    expect(run.do("use apple").repeat(55, "wait").saw("hungry")).toHaveLength(1);
  });

  test("at 0: -2 HP a turn for each hero from the next turn on, and no regeneration", () => {
    const run = walk({ belly: 1, party: [hero({ hp: 100 }), hero({ hp: 200 })] });
    expect(hps(run.do("wait"))).toEqual([100, 200]);
    expect(hps(run.repeat(20, "wait"))).toEqual([60, 160]);
  });

  test("starvation can kill", () => {
    expect(walk({ belly: 0, party: [hero({ hp: 2 })] }).do("wait").view).toMatchObject({
      outcome: "lost",
      cause: { kind: "starvation" },
    });
  });

  test("at 0 battles begin Daunted", () => {
    expect([0, 1].map((belly) => statusesOf(scenario({ belly, foes: [foe()], party: [hero()] }).hero()))).toEqual([
      ["daunted"],
      [],
    ]);
  });

  test("the HUD warns at 30 or less, and shows starving at 0", () => {
    expect([31, 30, 1, 0].map((belly) => walk({ belly }).view.hunger)).toEqual([
      "fed",
      "warning",
      "warning",
      "starving",
    ]);
  });

  test("an Apple is +50, and a Big Apple fills the belly", () => {
    const eat = (food) => walk({ belly: 0, bag: [food] }).do(`use ${food}`).view;
    expect([eat("apple"), eat("big-apple")]).toMatchObject([
      { belly: 50, bag: [] },
      { belly: 100, bag: [] },
    ]);
  });

  test("auto-eat is on by default, eats the smaller meal, and can be turned off", () => {
    const { autoEatAt } = rules.belly;
    const hungry = () => scenario({ map: hall(3), belly: autoEatAt + 2, bag: ["big-apple", "apple"] });
    expect(hungry().do("wait").view.belly).toBe(autoEatAt + 1);
    expect(hungry().repeat(2, "wait").view).toMatchObject({ belly: autoEatAt + 50, bag: [{ id: "big-apple" }] });
    expect(hungry().do("autoeat off").repeat(2, "wait").view.belly).toBe(autoEatAt);
  });
});

describe("regeneration and rest", () => {
  const { every } = rules.floor.regen;

  test("heroes regain a share of max HP every few turns; the fallen do not", () => {
    const run = walk({ party: [hero({ hp: 100 }), hero({ hp: 0 })] }).repeat(3 * every, "wait");
    expect(hps(run)).toEqual([100 + 3 * regen, 0]);
  });

  test("not while Seared", () => {
    const quick = contentWith({ rules: (own) => (own.floor.regen.every = 1) });
    const run = scenario({ party: [hero({ hp: 100, statuses: ["seared"] })], map: hall(3) }, { content: quick });
    expect(hps(run.repeat(2, "wait"))).toEqual([100]);
    expect(hps(run.repeat(2, "wait"))[0]).toBeGreaterThan(100);
  });

  test("rest waits until full HP", () => {
    const run = walk({ party: [hero({ hp: 2500 - 2 * regen })] }).do("rest");
    expect([hps(run), run.view.turn, run.refusal("rest")]).toEqual([[2500], 2 * every, "already-rested"]);
  });

  test("or until belly 20", () => {
    const run = walk({ belly: 30, party: [hero({ hp: 1 })] }).do("rest");
    expect([run.view.belly, run.refusal("rest")]).toEqual([20, "too-hungry"]);
  });

  test("or until a foe is in sight", () => {
    const run = walk({ map: hall(30), party: [hero({ hp: 1 })], packs: packAt(25, "sentry") }).do("rest");
    expect([run.saw("stop")[0]!.reason, run.view.mode, run.refusal("rest")]).toEqual([
      "foe",
      "explore",
      "foe-in-sight",
    ]);
  });
});

describe("traps", () => {
  const effectOf = (id: string) => content.traps.get(id)!.effect;
  const spring = (kind: string, written: Scenario = {}, seed = "1") =>
    walk({ traps: [{ x: 1, y: 0, kind }], ...written }, seed).do("move e");

  test("the seven have their glyphs", () => {
    const glyphs = Object.fromEntries(
      [...content.traps.values()].filter(({ zones }) => !zones).map(({ id, glyph }) => [id, glyph]),
    );
    expect(glyphs).toEqual({ spike: "▲", poison: "☠", slow: "◎", warp: "◈", spin: "✧", sticky: "■", hunger: "♨" });
  });

  test("a trap is hidden; stepping on it reveals it, fires it, logs it and removes it", () => {
    const run = walk({ map: hall(3), traps: [{ x: 1, y: 0, kind: "spike" }] });
    expect([run.view.traps, run.view.map]).toEqual([[], ["@.."]]);
    expect(run.do("move e", "move w").saw("trap")).toEqual([{ type: "trap", kind: "spike", x: 1, y: 0 }]);
    expect([run.view.traps, run.view.map]).toEqual([[], ["@_."]]);
    expect(run.do("move e").saw("trap")).toEqual([]);
  });

  test("search takes one turn and reveals every trap within its radius, for certain", () => {
    const reach = rules.floor.searchRadius;
    const traps = [reach, reach + 1].map((x) => ({ x, y: reach, kind: "spike" }));
    const map = [...hall(9), ...Array(reach).fill(".........")];
    for (const run of overSeeds(20, (seed) => walk({ map, traps }, seed).do("search")))
      expect(run.view).toMatchObject({ turn: 1, traps: [traps[0]] });
  });

  test("travel never steps on a known live trap, even when confused", () => {
    const map = [".......", "@......", "......."];
    const traps = [
      { x: 1, y: 1, kind: "spin" },
      { x: 2, y: 1, kind: "spike" },
    ];
    for (const run of overSeeds(100, (seed) => walk({ map, traps }, seed).do("search", "move e"))) {
      while (run.view.position!.x < 6) run.do("travel 6 1");
      expect(run.ever("trap", { kind: "spike" })).toEqual([]);
    }
    expect(
      walk({ traps: [{ x: 1, y: 0, kind: "spike" }] })
        .do("search")
        .refusal("travel 3 0"),
    ).toBe("no-path");
  });

  test("spike: 15 damage to each hero, whatever the armour", () => {
    expect(hps(spring("spike", { party: [hero({ hp: 100 }), hero({ hp: 100, armor: 900 })] }))).toEqual([85, 85]);
  });

  test("spike: the noise wakes packs nearby", () => {
    const { noise } = effectOf("spike");
    const packs = [...packAt(1 + noise, "sleeper"), ...packAt(2 + noise, "sleeper")];
    expect(spring("spike", { map: hall(30), packs }).state.floor!.packs.map(({ mood }) => mood)).toEqual([
      "hunting",
      "asleep",
    ]);
  });

  test("a trap can kill, and a hero felled on the map gets up on the next stage", () => {
    expect(spring("spike", { party: [hero({ hp: 15 })] }).view).toMatchObject({
      outcome: "lost",
      cause: { kind: "trap", id: "spike" },
    });
    const run = spring("spike", { map: ["@.>"], party: [hero(), hero({ hp: 15 })] });
    expect([run.hero(1).hp, run.do("move e").hero(1).hp]).toEqual([0, 25 * rules.battle.getUpHp]);
  });

  test("poison: Poison, for 6 turns", () => {
    const ticks = spring("poison").repeat(9, "wait").ever("damage", { id: "poison" });
    expect(ticks.map(({ damage }) => damage)).toEqual(Array(6).fill(25 * effectOf("poison").dose.percent));
  });

  test("slow: paralysed 3 turns, which pass at once, belly and all", () => {
    const run = spring("slow");
    expect(run.view).toMatchObject({ turn: 4, belly: 96 });
    expect(run.do("move e").view).toMatchObject({ turn: 5, position: { x: 2 } });
  });

  test("slow: a battle that starts meanwhile begins Stunned, and one that starts after does not", () => {
    expect(spring("slow", { packs: packAt(5, "chaser") }).ever("stunned")).toMatchObject([{ unit: "h0" }]);
    const later = spring("slow", { packs: packAt(6, "chaser") }).do("wait");
    expect([later.view.mode, later.ever("stunned")]).toEqual(["battle", []]);
  });

  test("warp: a teleport to a random free tile", () => {
    const written = { map: ["@.....>#.."], packs: packAt(5, "sniper"), items: [{ x: 3, y: 0, id: "apple" }] };
    const ends = overSeeds(300, (seed) => spring("warp", written, seed).view.position!.x);
    expect(distinct(ends)).toEqual([0, 2, 4]);
    expectShare(ends, (x) => x === 0, 100 / 3);
  });

  test("spin: confused for some turns, in which steps go astray", () => {
    const { turns, astray } = effectOf("spin");
    const map = Array.from({ length: 15 }, (_, y) => (y === 7 ? "......@........." : ".".repeat(16)));
    const strays = overSeeds(300, (seed) => {
      const run = walk({ map, traps: [{ x: 7, y: 7, kind: "spin" }] }, seed).do("move e");
      return Array.from({ length: turns + 1 }, () => {
        const { x, y } = run.state.floor!.position;
        const now = run.do("move e").state.floor!.position;
        return now.x !== x + 1 || now.y !== y;
      });
    });
    expectShare(
      strays.flatMap((steps) => steps.slice(0, turns)),
      Boolean,
      astray,
    );
    expectShare(strays, (steps) => steps[turns], 0);
  });

  test("sticky: one random bag item is lost, and named", () => {
    const bag = ["apple", "gladius"];
    const runs = overSeeds(300, (seed) => spring("sticky", { bag }, seed));
    for (const run of runs) expect([run.saw("item-lost")[0]!.item, ...run.state.bag].sort()).toEqual(bag);
    expectShare(runs, (run) => run.state.bag[0] === "apple", 50);
    expect(spring("sticky").saw("item-lost")).toEqual([]);
  });

  test("hunger: belly -20, on top of the step", () => {
    expect(spring("hunger").view.belly).toBe(79);
    expect(spring("hunger", { belly: 5 }).view).toMatchObject({ belly: 0, party: [{ hp: 2500 }] });
  });

  test("a turn's order: belly, trap, packs, statuses, starvation, auto-eat", () => {
    const written = { belly: 0, autoEat: true, bag: ["apple"], packs: packAt(3, "sleeper") };
    const run = walk({ ...written, traps: [{ x: 1, y: 0, kind: "poison" }] });
    run.state.floor!.packs[0]!.patience = rules.packs.wakeTurns - 1;
    const steps = run.do("move e").last.map((event) => ("by" in event ? event.by : event.type));
    expect(steps).toEqual(["step", "trap", "status", "wake", "status", "starvation", "use", "belly"]);
  });
});
