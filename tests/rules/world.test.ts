import { describe, expect, test } from "vitest";
import { buildFloor, type Floor, foodValue, GOLD, newDice, RARITIES, stageAt, TILE } from "../../src/core/index.js";
import { drawGear, drawModifiers, gearPrize, shopStock, Spawner } from "../../src/core/world/index.js";
import { boutFoes } from "./support/play.js";
import { candidates } from "../../src/core/run/recruits.js";
import { content, contentWith, distinct, expectShare, monster, overSeeds, rules } from "./support/scenario.js";

const STAGES = [
  ...Array.from({ length: 36 }, (_, index) => ["underground", index + 1] as const).filter(([, stage]) => stage % 12),
  ...Array.from({ length: 7 }, (_, index) => ["mt-steel", index + 1] as const),
];

/** Two thousand seeds, spread over every floor of the game. */
const samples = overSeeds(2000, (seed) => {
  const [start, number] = STAGES[Number(seed) % STAGES.length]!;
  const floor = buildFloor(content, seed, start, number);
  return { seed, stage: stageAt(content, start, number), floor, ...measure(floor) };
});
type Sample = (typeof samples)[number];

/** Steps from the start and from the first gate, never over a trap or through a gate. */
function measure(floor: Floor) {
  const width = floor.tiles[0]!.length;
  const cell = ({ x, y }) => y * width + x;
  const ground = floor.tiles.join("");
  const [traps, gates] = [floor.traps.map(cell), floor.gates.map(cell)];
  const steps = [-width - 1, -width, 1 - width, -1, 1, width - 1, width, width + 1];
  const walkable: string[] = [TILE.floor, TILE.door, TILE.rubble];
  function stepsFrom(origin: number, shut: number[]) {
    const depth = new Int16Array(ground.length).fill(-1);
    const queue = [origin];
    depth[origin] = 0;
    for (const here of queue) {
      if (here !== origin && gates.includes(here)) continue;
      for (const step of steps) {
        const next = here + step;
        if (depth[next] !== -1 || !walkable.includes(ground[next]!) || shut.includes(next)) continue;
        depth[next] = depth[here]! + 1;
        queue.push(next);
      }
    }
    return (spot) => depth[cell(spot)]!;
  }
  const start = cell(floor.position);
  return { safely: stepsFrom(start, traps), fromStart: stepsFrom(start, []), fromGate: stepsFrom(gates[0]!, []) };
}

const breaking = (holds: (sample: Sample) => boolean) =>
  samples
    .filter((sample) => !holds(sample))
    .map(({ seed, stage }) => `seed ${seed}, ${stage.dungeon.id} ${stage.floor}`);
const near = (a, b, reach: number) => Math.abs(a.x - b.x) <= reach && Math.abs(a.y - b.y) <= reach;
const food = (id: string) => (id === GOLD ? 0 : foodValue(content.items.get(id)!));
const rankOf = (kind: string) => content.monsters.get(kind)!.rank ?? "normal";

describe("every floor", () => {
  test("every gate, item and pack can be reached without crossing a trap", () => {
    expect(
      breaking(({ floor: { gates, items, packs }, safely }) =>
        [...gates, ...items, ...packs].every((spot) => safely(spot) > 0),
      ),
    ).toEqual([]);
  });

  test("has min(5, 1 + floor(f / 2)) traps, all hidden but a set piece's", () => {
    const due = [1, 2, 2, 3, 3, 4, 4, 5, 5, 5, 5];
    expect(breaking(({ floor, stage }) => floor.traps.length === due[stage.floor - 1])).toEqual([]);
    const isLaid = (trap, { id, x, y }) =>
      content.rooms.get(id)!.rows.join("").includes("^") && near(trap, { x, y }, 4);
    expect(
      breaking(({ floor: { traps, sights } }) =>
        traps.every((trap) => trap.state === "hidden" || sights.some((sight) => isLaid(trap, sight))),
      ),
    ).toEqual([]);
  });

  test("about half of the traps lie around treasure, and all seven kinds come evenly", () => {
    const plainFood = [rules.floor.food.small, rules.floor.food.big];
    const traps = samples.flatMap(({ floor, stage }) =>
      floor.traps.map((trap) => ({
        ...trap,
        inArena: stage.dungeon.layout === "ladder",
        baited: floor.items.some((item) => !plainFood.includes(item.id) && near(item, trap, 2)),
      })),
    );
    const hidden = traps.filter(({ state }) => state === "hidden");
    expectShare(hidden, ({ baited }) => baited, rules.floor.traps.nearTreasure);
    const inArenas = traps.filter(({ inArena }) => inArena);
    for (const { id, zones } of content.traps.values())
      expectShare(inArenas, ({ kind }) => kind === id, zones ? 0 : 100 / 7);
  });

  test("no two things share a tile", () => {
    const crowded = breaking(({ floor: { position, gates, items, packs, traps } }) => {
      const spots = [position, ...gates, ...items, ...packs, ...traps];
      return new Set(spots.map(({ x, y }) => `${x},${y}`)).size === spots.length;
    });
    expect(crowded).toEqual([]);
  });

  test("holds enough food near its main route to pay for the walk", () => {
    const starved = breaking(({ floor, fromStart, fromGate }) => {
      const walk = fromStart(floor.gates[0]);
      const onTheWay = floor.items.filter((item) => fromStart(item) + fromGate(item) - walk <= 6);
      return onTheWay.reduce((total, { id }) => total + food(id), 0) >= walk;
    });
    expect(starved).toEqual([]);
  });

  test("its packs have 1 to 5 foes, none before its level or outside its zones", () => {
    const belongs = (kind: string, wild: boolean, { areaLevel, dungeon }) => {
      const { minLevel, spawn } = content.monsters.get(kind)!;
      return minLevel <= areaLevel && (wild || (spawn!.zones?.includes(dungeon.id) ?? true));
    };
    const wrong = breaking(({ floor, stage }) =>
      floor.packs.every(
        ({ foes, wild }) =>
          foes.length >= 1 && foes.length <= 5 && foes.every(({ kind }) => belongs(kind, wild, stage)),
      ),
    );
    expect(wrong).toEqual([]);
  });

  test("has at most one dragon", () => {
    const dragons = samples.map(
      ({ floor }) => floor.packs.flatMap(({ foes }) => foes).filter(({ kind }) => rankOf(kind) === "boss").length,
    );
    expect(distinct(dragons)).toEqual([0, 1]);
  });

  test("its equipment is of the round's tier", () => {
    const tierOf = { underground: 1, colosseum: 2, "kings-arena": 3 };
    const wrong = breaking(({ floor, stage }) =>
      [...floor.items.map(({ id }) => id), ...floor.packs.map(({ item }) => item)]
        .map((id) => content.items.get(id!))
        .every((item) => !item?.slot || item.tier === (tierOf[stage.dungeon.id] ?? stage.tier)),
    );
    expect(wrong).toEqual([]);
  });

  test("is the same whatever was dug before it", () => {
    for (const { seed, stage, floor } of samples.slice(0, 33))
      expect(buildFloor(content, seed, "underground", stage.number)).toEqual(floor);
  });

  test("pits, set pieces and all five behaviours turn up", () => {
    const floors = samples.map(({ floor }) => floor);
    expect(floors.some(({ tiles }) => tiles.join().includes(TILE.pit))).toBe(true);
    expect(distinct(floors.flatMap(({ sights }) => sights.map(({ id }) => id)))).toEqual(
      distinct(content.rooms.keys()),
    );
    const behaviours = floors.flatMap(({ packs }) => packs.map(({ behaviour }) => behaviour));
    expect(distinct(behaviours)).toEqual(["chase", "flee", "patrol", "ranged", "wait"]);
  });
});

describe("spawns", () => {
  const withWild = (wild: number, more = {}) =>
    contentWith({ dungeons: [...content.dungeons.values()].map((dungeon) => ({ ...dungeon, wild })), ...more });
  function leaders(data, areaLevel: number, start = "underground") {
    const stage = { ...stageAt(data, start, 1), areaLevel };
    return overSeeds(1000, (seed) => new Spawner(data, stage, newDice(seed)).pack(0).foes[0]);
  }
  const basic = (share: number) => ({ slime: share / 3, mushroom: share / 3, stump: share / 3 });

  test.each([
    [[1, 2], { slime: 50, mushroom: 50 }],
    [[3, 14], basic(100)],
    [[15, 34], { "burning-bug": 30, ...basic(70) }],
    [[35, 59], { "rock-golem": 40, "burning-bug": 36, ...basic(24) }],
    [[60, 71], { "ancient-dragon": 30, "rock-golem": 35, "burning-bug": 35 }],
  ])("the wild table, at the levels %j", (levels, shares) => {
    const drawn = levels.flatMap((level) => leaders(withWild(100), level));
    expect(distinct(drawn)).toEqual(distinct(Object.keys(shares)));
    for (const [id, share] of Object.entries(shares)) expectShare(drawn, (kind) => kind === id, share);
  });

  test("a monster added with a spawn chance joins the pool, by that weight, in its zones and from its level", () => {
    const added = [
      monster("common", { spawn: { chance: 3e6 } }),
      monster("rare", { spawn: { chance: 1e6, zones: ["underground"] }, minLevel: 5 }),
    ];
    const data = withWild(0, { monsters: added });
    expectShare(leaders(data, 5), (kind) => kind === "rare", 25);
    expect([...leaders(data, 4), ...leaders(data, 5, "mt-steel")]).not.toContain("rare");
  });

  test("a larger threat budget makes larger packs", () => {
    const size = (budget) =>
      overSeeds(
        100,
        (seed) => new Spawner(content, stageAt(content, "underground", 18), newDice(seed)).pack(budget).foes.length,
      );
    expect([distinct(size(0)), distinct(size(1000))]).toEqual([[1], [5]]);
  });

  test("on Mt. Steel, Aron, then Meditite, then Machop come in as it deepens", () => {
    const firstFloor = (id) =>
      Math.min(
        ...samples
          .filter(({ floor }) => floor.packs.some(({ foes }) => foes.some(({ kind }) => kind === id)))
          .map(({ stage }) => (stage.dungeon.id === "mt-steel" ? stage.floor : NaN)),
      );
    const [aron, meditite, machop] = ["aron", "meditite", "machop"].map(firstFloor);
    expect([aron, meditite! > aron!, machop! > meditite!, machop! <= 7]).toEqual([1, true, true, true]);
  });
});

describe("loot", () => {
  const item = (id: string) => content.items.get(id)!;

  test.each(Object.entries(rules.loot.rarity))("a %s comes by rarity weight", (source, weights) => {
    const stage = stageAt(content, "underground", 15);
    const drawn = overSeeds(2000, (seed) => item(drawGear(content, newDice(seed), stage, source)));
    const total = RARITIES.reduce((sum, rarity) => sum + weights[rarity], 0);
    for (const rarity of RARITIES)
      expectShare(drawn, (each) => each.rarity === rarity, (weights[rarity] * 100) / total);
  });

  test.each([
    [5, 1],
    [17, 2],
    [29, 3],
  ])("on stage %i, stock and prizes are of tier %i", (number, tier) => {
    const stage = stageAt(content, "underground", number);
    const offers = overSeeds(50, (seed) => [
      ...shopStock(content, seed, stage),
      ...gearPrize(content, seed, stage, "elite", 3),
    ]);
    const wares = offers.flat().map(({ id }) => item(id));
    expect(distinct(wares.filter(({ slot }) => slot).map((each) => each.tier))).toEqual([tier]);
    expect(wares.filter((each) => each.tier > tier)).toEqual([]);
  });
});

describe("the content", () => {
  test("every item, foe, hero, skill and modifier can turn up in a run", () => {
    const met = { items: [], monsters: [], heroes: [], skills: [], modifiers: [] } as Record<string, string[]>;
    for (const { seed, stage, floor } of samples) {
      met.items!.push(...floor.items.map(({ id }) => id), ...floor.packs.flatMap(({ item }) => item ?? []));
      met.monsters!.push(...floor.packs.flatMap(({ foes }) => foes.map(({ kind }) => kind)));
      if (Number(seed) >= 400 || stage.floor === 1) continue;
      met.monsters!.push(...boutFoes(content, seed, stage, "boss"));
      met.items!.push(...shopStock(content, seed, stage).map(({ id }) => id));
      met.modifiers!.push(...drawModifiers(content, seed, stage, "training", rules.rest.drills));
      if (stage.dungeon.layout !== "ladder") continue;
      met.monsters!.push(...boutFoes(content, seed, stage, "elite"));
      met.heroes!.push(candidates(content, seed, stage.number, [])[0]!.id);
      met.items!.push(...gearPrize(content, seed, stage, "elite", 3).map(({ id }) => id));
      met.modifiers!.push(...drawModifiers(content, seed, stage, "boss", rules.loot.offers));
    }
    for (const { joins, skills = [], phase } of distinct(met.monsters!).map((id) => content.monsters.get(id)!)) {
      if (joins) met.heroes!.push(joins);
      met.skills!.push(...skills, ...(phase?.skills ?? []));
    }
    for (const { skills, kits } of distinct(met.heroes!).map((id) => content.heroes.get(id)!)) {
      met.skills!.push(...skills);
      met.items!.push(...kits.flat());
    }
    met.skills!.push(rules.battle.backRowSkill, ...[...content.talents.values()].flatMap(({ learns }) => learns ?? []));
    met.modifiers!.push(...drawModifiers(content, "", stageAt(content, "underground", 1), "smith", 9), "veteran");
    // tests/content/road.test.ts finds those of events and twists.
    for (const { id, from } of content.modifiers.values())
      if (from === "event" || from === "twist") met.modifiers!.push(id);
    met.modifiers!.push(...[...content.dungeons.values()].flatMap(({ modifier }) => modifier ?? []));
    for (const [table, ids] of Object.entries(met)) {
      const seen = new Set(ids);
      expect(
        [...content[table].keys()].filter((id) => !seen.has(id)),
        table,
      ).toEqual([]);
    }
  });
});
