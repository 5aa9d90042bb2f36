import { describe, expect, test } from "vitest";
import { type Content, explain, type Relic, type Scenario } from "../../src/core/index.js";
import { createTranslator, optionNotes } from "../../src/text/index.js";
import { content, expectShare, foe, hero, overSeeds, Run, runWhere, scenario } from "./support/scenario.js";

const DUMMY = foe({ level: 900, weapon: 0 });
const gambler = (more = {}) => hero({ luck: 0, ...more });
const duel = (more: Scenario, seed = "1", data = content) =>
  scenario({ party: [gambler()], foes: [DUMMY], ...more }, { seed, content: data });
const betOn = (run: Run, risk: string) => {
  const { chance, factor } = run.option(`attack f0 ${risk}`);
  return [chance, factor];
};
const withRelic = (relic: Partial<Relic>): Content => ({
  ...content,
  relics: new Map([
    ...content.relics,
    ["new", { id: "new", name: { en: "New" }, rarity: "common", effects: [], ...relic }],
  ]),
});
const missing = (more: Scenario, times = 1, data = content) =>
  runWhere(
    (seed) => {
      const run = duel(more, seed, data);
      for (let n = 0; n < times && run.view.battle; n++) run.do("attack f0 risky");
      return run;
    },
    (run) => run.ever("miss").length === times,
  );

describe("the forecast of a counter", () => {
  const notes = (run: Run, command: string, data = content) =>
    optionNotes({ t: createTranslator("en"), content: data }, run.view, run.option(command));

  test.each([2, 3])("at %i is not reset twice", (beats) => {
    const run = duel({ relics: ["galley-drum", "hobnails"] });
    for (let n = 0; n < beats; n++) run.do("defend normal");
    for (const command of ["attack f0 safe", "attack f0 risky", "defend risky"])
      expect(notes(run, command).filter((note) => note.includes("Drum"))).toEqual(["Galley Drum back to 0"]);
  });

  test.each([
    [[{ add: 2 }, { add: 2 }], ["New +2"]],
    [[{ add: 2 }, { set: 0 }], ["New back to 0"]],
    [[{ set: 0 }, { add: 1 }], []],
  ])("follows %j within its range", (steps, shown) => {
    const deeds = steps.map((step) => ({ type: "count" as const, counter: "n", ...step }));
    const data = withRelic({
      counters: { n: { lasts: "battle", start: 1, max: 3 } },
      effects: [{ type: "on", hook: "roll", deeds }],
    });
    expect(notes(duel({ relics: ["new"] }, "1", data), "attack f0 normal", data)).toEqual(shown);
  });
});

test("what a kill brings is told only for a blow that could kill, and nothing of it for the fallen", () => {
  const notes = (hp: number, foes: number) => {
    const leader = foe({ hp, skills: ["ringleader"] });
    const run = duel({ party: [gambler()], foes: [leader, DUMMY].slice(0, foes) });
    return optionNotes({ t: createTranslator("en"), content }, run.view, run.option("attack f0 normal")).join();
  };
  expect(notes(5, 2)).toContain("on a kill");
  expect(notes(5, 1)).not.toContain("on a kill");
  expect(notes(900, 2)).not.toContain("on a kill");
});

describe("relics", () => {
  test("there are 90, half of which change the bet, and none is a bare percentage", () => {
    const all = [...content.relics.values()];
    const bets = all.filter(({ effects }) => effects.some(({ type }) => type === "chance" || type === "factor"));
    expect([all.length >= 90, bets.length * 2 >= all.length]).toEqual([true, true]);
    expect(
      all.filter(
        ({ effects }) =>
          effects.length === 1 &&
          !("when" in effects[0]!) &&
          !("per" in effects[0]!) &&
          effects[0]!.type !== "on" &&
          effects[0]!.type !== "bend",
      ),
    ).toEqual([]);
  });

  test("each number in a relic's Korean text is in its English text", () => {
    const numbers = (text: string) => text.match(/\d+(\.\d+)?/g) ?? [];
    const spelled = {
      1: /./,
      2: /two|double/i,
      3: /three/,
      4: /four/,
      5: /five/,
      6: /six/,
      8: /eight/,
      10: /ten/,
      25: /quarter/,
      50: /half/,
    };
    const strays = [...content.relics.values()].flatMap(({ id, text }) =>
      numbers(text!.ko!)
        .filter((n) => !numbers(text!.en).includes(n) && !spelled[n]?.test(text!.en))
        .map((n) => `${id} ${n}`),
    );
    expect(strays).toEqual([]);
  });

  test("sets come first, then adds, then times, whatever order they are held in", () => {
    for (const relics of [
      ["blindfold", "horseshoe", "loaded-die"],
      ["loaded-die", "horseshoe", "blindfold"],
    ]) {
      const run = duel({ relics });
      expect(betOn(run, "risky")).toEqual([25 + 8 - 20, 4 * 1.75]);
      expect(run.range("attack f0 risky")).toEqual([630, 770]);
      const { power, factors, parts } = explain(content, run.state, run.option("attack f0 risky").command)!;
      expect(factors.reduce((damage, { value }) => damage * value, power)).toBe(700);
      expect(parts.map(({ how }) => how)).toEqual(["set", "set", "add", "add", "times"]);
    }
  });

  test("a changed chance is the one that is rolled", () => {
    expectShare(
      overSeeds(600, (seed) => duel({ relics: ["loaded-die"] }, seed).do("attack f0 risky")),
      (run) => run.blowsBy("h0").length,
      25,
    );
  });

  test("one entry makes the next Risky attack after two misses get +20", () => {
    const data = withRelic({
      counters: { misses: { lasts: "battle", max: 2 } },
      effects: [
        { type: "chance", add: 20, when: { risk: "risky", roll: "strike", counter: "misses", atLeast: 2 } },
        { type: "on", hook: "miss", deeds: [{ type: "count", counter: "misses", add: 1 }] },
        { type: "on", hook: "success", deeds: [{ type: "count", counter: "misses", set: 0 }] },
      ],
    });
    const quiet = { ...data, rules: { ...data.rules, crowd: { ...data.rules.crowd, meter: 12 } } };
    expect(betOn(missing({ relics: ["new"] }, 1, quiet), "risky")[0]).toBe(40);
    const run = missing({ relics: ["new"] }, 2, quiet);
    expect([betOn(run, "risky")[0], run.view.relics]).toEqual([60, [{ id: "new", counters: { misses: 2 } }]]);
    expect(run.saw("relic", { id: "new" })).toHaveLength(1);
    expect(run.do("attack f0 safe").view.relics[0]!.counters).toEqual({ misses: 0 });
  });

  test("a risk that is gone is neither offered nor taken, and Normal stays if all would go", () => {
    const run = duel({ relics: ["burnt-bridge"] });
    expect([run.option("attack f0 safe"), run.refusal("defend safe"), betOn(run, "risky")[0]]).toEqual([
      undefined,
      "risk-gone",
      55,
    ]);
    const risks = duel({ relics: ["all-in", "honest-coin"] }).battle.options.map(({ command }) => command.risk);
    expect(new Set(risks)).toEqual(new Set(["normal"]));
  });

  test("a cost in HP never fells its hero", () => {
    const run = duel({
      party: [gambler({ hp: 5 })],
      foes: [foe({ level: 900, statuses: ["stun"] })],
      relics: ["blood-oath"],
    }).do("attack f0 risky");
    expect(run.saw("damage", { by: "cost" })).toMatchObject([{ damage: 4, hpAfter: 1 }]);
  });
});

describe("the crowd", () => {
  test("daring fills the meter and timidity drains it", () => {
    const run = duel({ party: [hero()], favour: 0 });
    expect(["risky", "risky", "normal", "safe"].map((risk) => run.do(`attack f0 ${risk}`).view.favour.value)).toEqual([
      2, 4, 4, 3,
    ]);
  });

  test("a miss is asked about only with the meter full, and nothing else can be done meanwhile", () => {
    expect(missing({ favour: 4 }).view.mode).toBe("battle");
    const run = missing({ favour: 6, bag: ["apple"], belly: 10 });
    expect(run.view).toMatchObject({
      mode: "choice",
      battle: null,
      choices: [{ kind: "reroll", blow: { chance: 40, min: 180 } }],
    });
    expect([run.hero().statuses, run.refusal("use apple"), run.refusal("attack f0 safe")]).toEqual([
      [],
      "wrong-mode",
      "wrong-mode",
    ]);
  });

  test("a reroll has the odds that were shown, and empties the meter", () => {
    const missed = overSeeds(700, (seed) => duel({ favour: 6 }, seed).do("attack f0 risky")).filter(
      ({ view }) => view.choice,
    );
    const again = missed.map((run) => run.do("choose 1"));
    expectShare(again, (run) => run.blowsBy("h0").length, 40);
    expect(Math.max(...again.map(({ view }) => view.favour.value))).toBe(2);
  });

  test("Favour that is kept is paid at the victory, as promised", () => {
    const run = missing({ favour: 6, foes: [foe({ hp: 30, weapon: 0 })] });
    const { worth } = run.view.choices[0]!;
    run.do("leave").do("attack f0 safe");
    expect([worth! > 0, run.saw("purse")[0]!.gold]).toEqual([true, worth]);
  });
});

/** Plays on a drawn floor with one weak pack beside the party and a gate beyond. */
const corridor = (more: Scenario = {}, setup = {}) =>
  scenario(
    { party: [{ hero: "warrior", level: 60 }], map: ["@..>"], packs: [{ x: 1, y: 0, foes: ["slime"] }], ...more },
    setup,
  );
const through = (to: string, more: Scenario, stage = 3) => {
  const run = corridor({ packs: [], map: ["@>"], ...more }, { stage });
  Object.assign(run.state.picks, { talents: 99 });
  run.state.floor!.gates[0]!.to = to;
  return run.do("move e");
};
const FIVE = ["abacus", "hobnails", "horseshoe", "tightrope", "spyglass"];

describe("a run", () => {
  test("its first fight has no crowd, and its first victory brings a pick of three relics", () => {
    const run = corridor().do("move e");
    expect(run.view.favour.purse).toBeNull();
    expect(run.do("attack f0 safe").view.choices.map(({ kind }) => kind)).toEqual(["relic", "relic", "relic"]);
    const { id } = run.view.choices[1]!;
    expect(run.do("choose 2").view).toMatchObject({ mode: "explore", relics: [{ id }] });
  });

  test("a sixth relic takes the place of one, which is sold; leaving keeps all five and the gold", () => {
    const run = through("shop", { relics: FIVE, gold: 1000 });
    const { n, id, price } = run.view.choices.find(({ kind }) => kind === "relic")!;
    expect(run.do(`buy ${n}`).view).toMatchObject({ choice: "replace", incoming: id, gold: 1000 });
    expect(run.do("leave").view).toMatchObject({ choice: "shop", gold: 1000 });
    const { refund } = run.do(`buy ${n}`).view.choices[0]!;
    expect(run.do("choose 1").view).toMatchObject({ choice: "shop", gold: 1000 - price! + refund! });
    expect(run.do("sell hobnails").hero().relics).toEqual([...FIVE.slice(2), id]);
  });

  test("a relic costs what was shown, even if the one that makes room had lowered the price", () => {
    const run = through("shop", { relics: FIVE.with(0, "false-scales"), gold: 500 });
    const { n, price } = run.view.choices.find(({ kind }) => kind === "relic")!;
    const { refund } = run.do(`buy ${n}`).view.choices[0]!;
    expect(run.do("choose 1").view.gold).toBe(500 - price! + refund!);
  });

  test("new stock and the smith's work cost more each time", () => {
    const run = through("shop", { gold: 5000 });
    const find = (id: string) => run.view.choices.find((offer) => offer.id === id)!;
    const [stock, attack] = [run.view.choices.map(({ id }) => id), run.hero().totals.attack];
    for (const id of ["stock", "honed-weapons"]) {
      const { n, price } = find(id);
      run.do(`buy ${n}`);
      expect(find(id).price).toBeGreaterThan(price!);
    }
    expect(run.view.choices.map(({ id }) => id)).not.toEqual(stock);
    expect(run.hero().totals.attack).toBeGreaterThan(attack);
  });

  test.each([
    ["normal", "won"],
    ["safe", "lost"],
  ])("a wager on never going Safe, fought %s, is %s", (risk, state) => {
    const run = through("elite", { gold: 500, party: [hero({ troop: "archer", weapon: 99_999 })] });
    run.state.choices[0]!.offers[0]!.id = "no-half-measures";
    const { stake, payout } = run.view.choices[0]!;
    expect(run.do("choose 1").view).toMatchObject({ mode: "battle", gold: 500 - stake! });
    expect(run.option("defend safe").effects).toMatchObject([{ type: "count", id: null, when: "always" }]);
    while (run.view.battle)
      run.do(run.battle.options.find(({ command }) => command.type === "attack" && command.risk === risk)!.command);
    expect(run.saw("wager")).toMatchObject([{ state, gold: state === "won" ? payout : stake }]);
  });

  test("a boss's prize is of the next tier", () => {
    const run = scenario({ party: [hero({ troop: "archer", weapon: 999_999 })] }, { stage: 12 });
    while (run.view.battle) run.do(run.battle.options[0]!.command);
    while (run.view.choice !== "reward") run.do("leave");
    expect(run.view.choices.map(({ id }) => content.items.get(id)!.tier)).toEqual([2, 2, 2]);
  });
});

describe("talents", () => {
  const all = [...content.talents.values()];

  test("each hero has eight, and every weakness can be used by a hero of the arena", () => {
    for (const { id } of content.heroes.values())
      expect(all.filter((talent) => talent.hero === id).length).toBeGreaterThanOrEqual(8);
    const usable = all
      .filter((talent) => !content.heroes.get(talent.hero)!.creature)
      .map(({ learns }) => content.skills.get(learns!)?.element);
    expect(
      [...content.elements.values()].filter(({ id, strong }) => strong.length > 0 && !usable.includes(id)),
    ).toEqual([]);
  });

  test("one is offered on every other stage, and takes its skill's place", () => {
    const run = corridor({ packs: [], map: ["@>"] }).do("move e");
    expect(run.view).toMatchObject({ stage: 2, choice: "talent" });
    run.state.choices[0]!.offers[0]!.id = "warrior-wild-cleave";
    expect(run.do("choose 1").hero().skills).toEqual(["wild-cleave", "shield-bash", "second-wind"]);
  });

  test("Wild Cleave rolls for each target", () => {
    const runs = overSeeds(400, (seed) =>
      duel({ party: [gambler({ skills: ["wild-cleave"] })], foes: [DUMMY, DUMMY] }, seed).do("skill wild-cleave risky"),
    );
    expectShare(runs, (run) => run.blowsBy("h0").length === 1, 48);
  });
});

describe("no turn is solved or dead", () => {
  test("a Safe blow seldom gives its status, and a Risky one's lasts longer", () => {
    const bash = (seed: string) => duel({ party: [hero({ skills: ["shield-bash", "marking-shot"] })] }, seed);
    expect(bash("1").option("skill shield-bash f0 safe").effects[0]).toMatchObject({ id: "stun", chance: 35 });
    expectShare(
      overSeeds(400, (seed) => bash(seed).do("skill shield-bash f0 safe")),
      (run) => run.saw("status").length,
      35,
    );
    expect(bash("1").do("skill marking-shot f0 risky").saw("status")).toMatchObject([
      { status: "vulnerable", turns: 3 },
    ]);
  });

  test("infantry in the back row hurl, on either side", () => {
    const back = { troop: "infantry", slot: 3 } as const;
    const run = duel({ party: [hero({ ...back, spd: 200 }), hero()], foes: [DUMMY, foe(back)] });
    expect([run.range("skill hurl f0 normal"), run.intent(1).skill]).toEqual([[54, 66], "hurl"]);
  });

  test("a foe's Block is a fifth of its HP at the least", () => {
    const run = duel({ foes: [{ monster: "royal-guard", level: 60, hp: 10, ai: "balanced" }] });
    expect(run.intent().block).toBe(Math.floor(run.foe().maxHp / 5));
  });
});
