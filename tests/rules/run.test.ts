import { describe, expect, test } from "vitest";
import { isDungeonOpen, isHeroOpen, newRun, stageAt, typicalAt } from "../../src/core/index.js";
import { arriveAt, champions, gateTowards, passStage, winBattle } from "./support/play.js";
import {
  content,
  contentWith,
  distinct,
  flat,
  hero,
  monster,
  overSeeds,
  rules,
  Run,
  scenario,
} from "./support/scenario.js";

function wholeRun(setup = {}) {
  const run = scenario({ party: champions() }, setup);
  const stages = [run.view];
  while (!passStage(run).state.ending) stages.push(run.view);
  return { run, stages };
}

describe("the ladder", () => {
  const { run, stages } = wholeRun();

  test("3 rounds of 12 stages, each ending in a boss; the third is the final boss", () => {
    const rounds = ["underground", "colosseum", "kings-arena"];
    expect(stages.map(({ dungeon }) => dungeon)).toEqual(rounds.flatMap((id) => Array(12).fill(id)));
    expect(stages.filter(({ stageKind }) => stageKind === "boss").map(({ stage }) => stage)).toEqual([12, 24, 36]);
    expect(run.view).toMatchObject({ outcome: "won", stage: 36, clears: rounds });
    expect(rounds.map((id) => content.dungeons.get(id)!.name)).toEqual([
      { en: "Underground Illegal Arena", ko: "지하 불법 투기장" },
      { en: "Colosseum", ko: "콜로세움" },
      { en: "King's Arena", ko: "왕의 투기장" },
    ]);
  });

  test("stage 1 is a Battle", () => {
    expect(distinct(overSeeds(20, (seed) => new Run(content, { seed }).view.stageKind))).toEqual(["battle"]);
  });

  test("the area level is 2 x stage - 1, and foes have it", () => {
    expect([1, 2, 13, 36].map((stage) => stages[stage - 1]!.areaLevel)).toEqual([1, 3, 25, 71]);
    const levels = run
      .ever("battle-start", { kind: "boss" })
      .map(({ foes }) => distinct(foes.map(({ level }) => level)));
    expect(levels).toEqual([[23], [47], [71]]);
    expect(
      scenario({ map: ["@."], packs: [{ x: 1, y: 0, foes: ["slime"] }] }, { stage: 9 })
        .do("move e")
        .foe().level,
    ).toBe(17);
  });

  test("a gate leads to the kind of stage on its label", () => {
    for (const kind of ["elite", "shop", "rest"] as const) {
      const { mode, choice } = arriveAt(kind).view;
      expect(choice ?? mode).toBe(kind === "elite" ? "battle" : kind);
    }
  });
});

describe("shops and rests", () => {
  test("a shop sells at the fixed price, once, and costs no belly", () => {
    const run = arriveAt("shop", { gold: 9000 });
    const { belly } = run.view;
    const choices = run.view.choices.filter(({ kind }) => kind === "item");
    expect(choices.map(({ price }) => price)).toEqual(choices.map(({ id }) => content.items.get(id)!.price));
    run.do("buy 2");
    expect(run.view).toMatchObject({ belly, gold: 9000 - choices[1]!.price!, bag: [{ id: choices[1]!.id }] });
    expect(run.refusal("buy 2")).toBe("no-such-choice");
  });

  test("it refuses an empty purse and a full bag", () => {
    expect(arriveAt("shop").refusal("buy 1")).toBe("not-enough-gold");
    expect(arriveAt("shop", { gold: 9000, bag: Array(rules.loot.bagSize).fill("salve") }).refusal("buy 1")).toBe(
      "bag-full",
    );
  });

  test("buying and selling in a loop only loses gold", () => {
    const run = arriveAt("shop", { gold: 9000 });
    const items = () => run.view.choices.filter(({ kind }) => kind === "item");
    for (const { n, id, price } of items()) {
      const before = run.view.gold;
      expect(run.do(`buy ${n}`, `sell ${id}`).view.gold).toBe(before - price! + Math.floor((price! * 3) / 5));
    }
    expect(items()).toEqual([]);
  });

  test("only a shop buys", () => {
    expect(arriveAt("rest", { bag: ["salve"] }).refusal("sell salve")).toBe("wrong-mode");
  });

  test("a Rest heals, or trains for a permanent modifier, not both", () => {
    const tired = () => {
      const run = arriveAt("rest", { party: [hero()] });
      run.state.party[0]!.hp = 1;
      return run;
    };
    expect(tired().do("choose 1").view).toMatchObject({
      choice: "gates",
      party: [{ hp: Math.min(2500, 1 + 25 * rules.rest.heal), modifiers: [] }],
    });
    const drill = tired().view.choices[1]!.id;
    expect(passStage(tired().do("choose 2")).hero().modifiers).toEqual([drill]);
  });
});

describe("bouts and recruits", () => {
  const afterBout = (size: number, stage: number, seed = "1") =>
    winBattle(arriveAt("elite", { party: champions(size) }, { stage, seed }));
  const choicesOf = (run: Run) => run.state.choices.map(({ kind }) => kind);

  test("an Elite bout pays gold, a recruit, its prize and an item; a boss a permanent modifier too", () => {
    const run = afterBout(1, 4);
    const { prize } = run.view.route.find(({ status }) => status === "here")!;
    expect([run.view.gold > 0, choicesOf(run)]).toEqual([
      true,
      ["recruit", ...(prize === "gold" ? [] : ["relic"]), "reward", "gates"],
    ]);
    expect(choicesOf(winBattle(scenario({ party: champions() }, { stage: 12 })))).toEqual([
      "recruit",
      "relic",
      "reward",
      "boon",
      "gates",
    ]);
  });

  test("a recruit comes at the party's level, with its training", () => {
    const [drill] = content.modifiers.keys();
    const party = [hero({ troop: "infantry", level: 60, weapon: 1e6, modifiers: [drill!] })];
    const run = winBattle(arriveAt("elite", { party }, { stage: 4 }));
    const shown = run.view.choices[0]!.hero;
    expect(run.do("choose 1").hero(1)).toEqual(shown);
    expect(shown).toMatchObject({ level: run.hero().level, modifiers: [drill], hp: shown!.maxHp });
  });

  test("the offers for the last two places include an archer or a strategist, and a party of five gets none", () => {
    for (const size of [3, 4])
      for (const run of overSeeds(15, (seed) => afterBout(size, 26, seed)))
        expect(run.view.choices.map(({ hero }) => hero!.troop).join()).toMatch(/archer|strategist/);
    expect(choicesOf(afterBout(5, 26))).not.toContain("recruit");
  });

  test("a party that takes its recruits enters no floor short-handed, and has five heroes by the last boss", () => {
    for (const seed of ["1", "2", "3", "4", "5"]) {
      const run = scenario({ party: champions() }, { seed });
      while (run.state.stage < 36) {
        if (winBattle(run).view.choice === "recruit") run.do("choose 1");
        const { heroes } = typicalAt(stageAt(content, "underground", run.state.stage));
        if (run.state.floor) expect(run.state.party.length).toBeGreaterThanOrEqual(heroes);
        passStage(run, () => gateTowards(run, "elite"));
      }
      expect(run.state.party).toHaveLength(5);
    }
  });

  test("a party smaller than the stage's typical one is offered one captive on entering an arena's floor", () => {
    const { heroes } = typicalAt(stageAt(content, "underground", 21));
    const entering = (size, setup = { stage: 20 }) =>
      scenario({ party: champions(size), map: ["@>"] }, setup).do("move e");
    const run = entering(heroes - 1);
    expect(run.view).toMatchObject({ choice: "recruit", choices: [{ kind: "hero" }] });
    expect(run.do("choose 1").view).toMatchObject({ party: { length: heroes } });
    expect(entering(1).do("leave").view).toMatchObject({ mode: "explore", party: { length: 1 } });
    expect([entering(heroes).view.mode, entering(1, { dungeon: "mt-steel", stage: 4 }).view.mode]).toEqual([
      "explore",
      "explore",
    ]);
  });

  test("a reward waits while the bag is full", () => {
    const run = afterBout(5, 4);
    while (run.view.choice !== "reward") run.do("leave");
    run.state.bag = Array(rules.loot.bagSize).fill("salve");
    expect(run.refusal("choose 1")).toBe("bag-full");
    expect(run.do("drop salve", "choose 1").saw("pickup")).toHaveLength(1);
  });
});

describe("stalling and retreating do not pay", () => {
  const own = contentWith({
    monsters: [
      monster("gnat", { hp: flat(1), damage: flat(1) }),
      monster("rock", { hp: flat(1e6), damage: flat(1), exp: flat(5000) }),
    ],
  });
  function meeting() {
    const run = scenario(
      { party: [hero({ armor: 100 })], map: ["@."], packs: [{ x: 1, y: 0, foes: ["gnat", "rock"] }] },
      { content: own },
    );
    Object.assign(run.state.floor!.packs[0]!, { gold: 100, item: "gladius" });
    return run.do("move e", "attack f0 safe");
  }

  test("a win on time pays only for fallen foes", () => {
    const run = meeting().do("attack f1 normal").do("attack f1 risky");
    run.state.party[0]!.hp = 2500;
    run.fight("defend normal");
    expect(run.saw("battle-end")).toMatchObject([{ result: "won", onTime: true }]);
    expect(run.view).toMatchObject({ gold: 50, bag: [], packs: [], party: [{ exp: 10 }] });
  });

  test("a bout won on time opens the gates and gives no prize", () => {
    const gorgo = contentWith({ dungeons: [{ ...content.dungeons.get("underground")!, boss: "gorgo" }] });
    const run = scenario({ party: [hero({ armor: 1e6 })] }, { stage: 12, content: gorgo }).fight("defend normal");
    expect(run.view).toMatchObject({ choice: "gates", gold: 0, party: [{ exp: 0 }] });
  });

  test("a retreat loop pays for each foe once, and costs belly every time", () => {
    const run = meeting().do("retreat").repeat(3, "move e", "retreat");
    expect(run.view).toMatchObject({ gold: 50, bag: [], party: [{ exp: 10 }] });
    expect(run.view.belly).toBe(100 - 1 - 4 * (1 + rules.battle.retreat.belly));
  });

  test("a battle that is resumed is the same battle, and a retreat on an empty belly costs HP", () => {
    const party = [{ hero: "liu-bei", level: 20, hp: 200, spd: 99 }];
    const packs = [{ x: 1, y: 0, foes: ["rock"] }];
    const run = scenario({ party, map: ["@."], packs, belly: 0 }, { content: own });
    run.do("move e", "skill twin-swords f0 normal", "skill peach-garden").do("retreat");
    expect(run.saw("damage", { by: "starvation" })).toHaveLength(1);
    run.do("move e");
    expect([run.refusal("skill peach-garden"), run.refusal("skill twin-swords"), run.battle.turn > 1]).toEqual([
      "already-used",
      "cooling-down",
      true,
    ]);
  });

  test("a retreat raises nobody, and cannot be used to dodge a fatal blow", () => {
    const flee = (party) =>
      scenario({ party, map: ["@."], packs: [{ x: 1, y: 0, foes: Array(3).fill("stump") }] }).do("move e", "retreat");
    expect(flee([hero(), hero({ hp: 0 })]).hero(1).hp).toBe(0);
    expect(flee([hero({ hp: 1 })]).view.outcome).toBe("lost");
  });
});

describe("Mt. Steel and unlocks", () => {
  const setup = { seed: "1", dungeon: "mt-steel" };

  test("it opens after 2 clears, of any dungeons", () => {
    const opens = (clears) => isDungeonOpen(content, "mt-steel", { clears });
    expect([{ underground: 1 }, { underground: 2 }, { underground: 1, colosseum: 1 }].map(opens)).toEqual([
      false,
      true,
      true,
    ]);
    expect(() => newRun(content, { ...setup, unlocks: { clears: { underground: 1 } } })).toThrow("locked-dungeon");
  });

  test("floors B1F to B7F, at area level 2 x floor - 1, with a camp after B3F and B6F, then the boss", () => {
    const { run, stages } = wholeRun(setup);
    expect(stages.map(({ stageKind, areaLevel }) => `${stageKind} ${areaLevel}`).join()).toBe(
      "battle 1,battle 3,battle 5,camp 5,battle 7,battle 9,battle 11,camp 11,battle 13,boss 13",
    );
    expect(run.view).toMatchObject({ outcome: "won", clears: ["mt-steel"] });
  });

  test("a camp is an event, a shop and a rest", () => {
    expect(arriveAt("camp", {}, setup).state.choices.map(({ kind }) => kind)).toEqual([
      "event",
      "shop",
      "rest",
      "gates",
    ]);
  });

  test("the party starts with three heroes, and item tiers rise with depth", () => {
    expect(distinct(new Run(content, setup).view.party.map(({ kind }) => kind))).toHaveLength(3);
    const tiers = [1, 2, 3, 4, 5, 6, 7].map((floor) => stageAt(content, "mt-steel", floor).tier);
    expect([tiers, tiers[0]! < tiers[6]!]).toEqual([tiers.toSorted(), true]);
  });

  test("a clear of it unlocks the three as starting heroes", () => {
    for (const id of ["aron", "meditite", "machop"]) {
      expect(isHeroOpen(content, id, { clears: { underground: 99 } })).toBe(false);
      expect(new Run(content, { seed: "1", hero: id, unlocks: { clears: { "mt-steel": 1 } } }).hero().kind).toBe(id);
    }
  });

  test("a first run has only the Warrior", () => {
    expect([...content.heroes.keys()].filter((id) => isHeroOpen(content, id, { clears: {} }))).toEqual(["warrior"]);
    expect(() => newRun(content, { seed: "1", hero: "guan-yu", unlocks: { clears: {} } })).toThrow("locked-hero");
  });
});
