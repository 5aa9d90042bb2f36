import { describe, expect, test } from "vitest";
import {
  battle,
  contentWith,
  distinct,
  expectShare,
  flat,
  floor,
  foe,
  gear,
  hero,
  monster,
  overSeeds,
  passive,
  rules,
  runWhere,
  scenario,
  skill,
  statusesOf,
} from "./support/scenario.js";

const data = contentWith({
  skills: [
    skill("smash", { power: 2, cooldown: 3 }),
    skill("slash", { power: 2 }),
    skill("gore", { power: 2, cooldown: 3, windUp: { breaks: false } }),
    skill("storm", { aim: "foes" }),
    skill("bash", { deeds: [{ type: "afflict", status: "stun" }] }),
    skill("net", { deeds: [{ type: "afflict", status: "defense-forbidden" }] }),
    passive("mock", { type: "on", hook: "hit", deeds: [{ type: "afflict", status: "vulnerable", turns: 1 }] }),
    passive("bite", { type: "on", hook: "hit", deeds: [{ type: "feed", belly: 10 }] }),
    skill("mend", { kind: "support", aim: "self", deeds: [{ type: "cure" }] }),
  ],
  items: [
    gear("club", "weapon", { stats: { weapon: 50 } }),
    gear("plate", "armor", { stats: { armor: 100 }, effects: [{ type: "deal", percent: 10 }] }),
    gear("boots", "accessory", { stats: { spd: 50 } }),
    gear("hook", "weapon", { effects: [{ type: "on", hook: "hit", deeds: [{ type: "disarm" }] }] }),
  ],
  statuses: [{ id: "haste", turns: 1, harmful: false, effects: [{ type: "boost", stat: "spd", flat: 100 }] }],
  monsters: [
    monster("dummy"),
    monster("weakling", { damage: flat(1) }),
    monster("mocker", { stats: { spd: flat(50) }, skills: ["mock"] }),
    monster("hare", { stats: { spd: flat(50) } }),
    monster("gambler", { risks: { risky: 1 } }),
    monster("moody", { risks: { safe: 1, normal: 2, risky: 1 } }),
    monster("tyrant", { rank: "boss", ai: "balanced", hp: flat(90000), skills: ["slash"] }),
  ],
});
const fight = (party, foes, seed = "1") => battle(party, foes, { content: data, seed });
const targetsOf = (run, type = "attack") =>
  distinct(run.battle.options.filter(({ command }) => command.type === type).map(({ command }) => command.target));

describe("the field", () => {
  const five = Array(5).fill(foe());

  test("up to 5 against 5: slots 0-2 are the front row, and only it can be targeted", () => {
    const run = fight([hero({ spd: 200 }), ...Array(4).fill(hero())], five);
    expect(targetsOf(run)).toEqual(["f0", "f1", "f2"]);
    expect(run.refusal("attack f3 safe")).toBe("out-of-reach");
    const aims = overSeeds(200, (seed) => fight(Array(5).fill(hero()), foe(), seed).intent().target);
    expect(distinct(aims)).toEqual(["h0", "h1", "h2"]);
  });

  test("when the front row is wiped out, the back row moves up at once", () => {
    const run = fight([hero({ spd: 200 }), hero()], [foe({ hp: 1 }), foe({ slot: 3 }), foe({ slot: 4 })]);
    run.do("attack f0 safe");
    expect([run.battle.turn, run.foe(1).slot, run.foe(2).slot]).toEqual([1, 0, 1]);
    expect(targetsOf(run)).toEqual(["f1", "f2"]);
  });

  test("the party's back row moves up too, and has its old places after the battle", () => {
    const run = fight([hero({ hp: 1, spd: 0 }), hero({ slot: 3, spd: 0 })], foe({ spd: 100, hp: 1 }));
    expect(run.hero(1).slot).toBe(0);
    expect(run.do("attack f0 safe").view.party.map(({ slot }) => slot)).toEqual([0, 3]);
  });

  test("a skill on all foes rolls once and hits both rows", () => {
    const counts = overSeeds(500, (seed) =>
      fight(hero({ luck: 0, skills: ["storm"] }), five, seed)
        .do("skill storm risky")
        .blowsBy("h0"),
    ).map((hits) => hits.length);
    expect(distinct(counts)).toEqual([0, 5]);
    expectShare(counts, Boolean, 40);
  });

  test("archers attack from the back row; others there can do anything but attack", () => {
    const behind = (troop) => fight([hero({ troop, slot: 3, spd: 200, skills: ["smash"] }), hero()], foe());
    expect(behind("archer").refusal("attack f0 safe")).toBeNull();
    for (const troop of ["infantry", "cavalry", "strategist"]) {
      const orders = ["attack f0 safe", "skill smash f0 safe", "defend safe", "swap h1"];
      expect(orders.map((order) => behind(troop).refusal(order))).toEqual(["back-row", null, null, null]);
    }
  });

  test("a foe that cannot attack defends or waits", () => {
    const intents = overSeeds(100, (seed) => fight(hero(), [foe(), foe({ slot: 3 })], seed).intent(1).action);
    expect(distinct(intents)).toEqual(["defend", "wait"]);
  });

  test("archers' and strategists' skills reach the back row, but not their attacks", () => {
    const reach = (troop, type) =>
      targetsOf(fight(hero({ troop, skills: ["smash"] }), five).do("defend safe"), type).length;
    expect(["archer", "strategist", "infantry", "cavalry"].map((troop) => reach(troop, "skill"))).toEqual([5, 5, 3, 3]);
    expect(["archer", "strategist"].map((troop) => reach(troop, "attack"))).toEqual([3, 3]);
  });

  test("a charge aimed at the back row gets through half the time, else it hits the front", () => {
    const charge = (seed) => fight(hero({ troop: "cavalry" }), [foe({ armor: 300 }), foe({ slot: 3 })], seed);
    expect(charge("1").option("attack f1 normal")).toMatchObject({
      min: 108,
      max: 132,
      charge: { through: 50, target: "f0", min: 54, max: 66 },
    });
    const hit = overSeeds(600, (seed) => charge(seed).do("attack f1 normal").saw("hit", { source: "h0" })[0]!.target);
    expect(distinct(hit)).toEqual(["f0", "f1"]);
    expectShare(hit, (target) => target === "f1", 50);
    expect(charge("1").do("defend safe").refusal("attack f1 normal")).toBe("out-of-reach");
  });

  test("swapping takes the hero's action, and the blow falls on whoever steps in", () => {
    const run = fight([hero({ spd: 200 }), hero({ slot: 3 })], foe()).do("swap h1");
    expect(run.view.party.map(({ slot }) => slot)).toEqual([3, 0]);
    expect([run.battle.actor, run.intent().target]).toEqual(["h1", "h1"]);
  });
});

describe("turns", () => {
  test("every living unit acts once, in descending order of spd + equipment + statuses", () => {
    const party = [hero({ spd: 20 }), hero({ spd: 0, equipment: ["boots"] }), hero({ spd: 0, statuses: ["haste"] })];
    const run = fight(party, [foe({ spd: 35 }), foe({ hp: 0 })]).repeat(3, "attack f0 safe");
    expect(run.ever("turn")[0]!.order).toEqual(["h2", "h1", "f0", "h0"]);
    expect(run.ever("act").map(({ source }) => source)).toEqual(["h2", "h1", "f0", "h0"]);
  });

  // Of the 121 pairs of rolls, the slower unit's is higher by more than the gap in 55, 15, 1 and 0.
  test.each([
    [0, 55],
    [5, 15],
    [9, 1],
    [10, 0],
  ])("a whole number from -5 to 5 is added: a foe slower by %i goes first %i times in 121", (gap, times) => {
    const firsts = overSeeds(800, (seed) => fight(hero({ spd: gap }), foe(), seed).ever("turn")[0]!.order[0]);
    expectShare(firsts, (id) => id === "f0", (times * 100) / 121);
    expect(firsts.includes("f0")).toBe(times > 0);
  });

  test("cooldown 3 means: used on turn 1, ready on turn 4, hit or miss", () => {
    for (const outcome of ["hit", "miss"] as const) {
      const run = runWhere(
        (seed) => fight(hero({ luck: 0, skills: ["smash"] }), foe(), seed).do("skill smash f0 risky"),
        (each) => each.saw(outcome, { source: "h0" }).length,
      );
      const refusals = [2, 3, 4].map(() => [run.refusal("skill smash f0"), run.do("defend safe")][0]);
      expect(refusals).toEqual(["cooling-down", "cooling-down", null]);
    }
  });

  test("using an item takes the hero's action", () => {
    const run = scenario({ party: [hero()], foes: [foe()], bag: ["apple"], belly: 10 }).do("use apple");
    expect([run.view.belly, run.battle.turn, run.blowsBy("f0")]).toEqual([60, 2, [100]]);
  });
});

describe("the end of a battle", () => {
  /** Nobody is hurt: Block swallows every blow. */
  const stall = (party, foes) => fight(party, foes).fight("defend normal");
  const wall = (hp) => hero({ armor: 3000, hp });

  test("it ends when one side is wiped out", () => {
    expect(fight(hero(), foe({ hp: 1 })).do("attack f0 safe").view.outcome).toBe("won");
    const lost = fight(hero({ hp: 1 }), { monster: "dummy", luck: 100 }).do("attack f0 safe");
    expect(lost.view).toMatchObject({ mode: "over", outcome: "lost", cause: { kind: "foe", id: "dummy" } });
    expect(lost.refusal("wait")).toBe("run-over");
  });

  test("after 20 turns the side with the higher share of its total max HP wins; a tie goes to the party", () => {
    const small = (hp) => foe({ level: 25, hp });
    expect(stall(wall(1250), small(499)).ever("battle-end")).toMatchObject([
      { result: "won", onTime: true, turns: 20 },
    ]);
    expect(stall(wall(1250), small(500)).view.outcome).toBe("won");
    expect(stall(wall(1250), small(501)).view).toMatchObject({ outcome: "lost", cause: { kind: "time" } });
  });

  test("the fallen count as 0 on time", () => {
    expect(stall([wall(2500), wall(0)], foe({ hp: 1300 })).view.outcome).toBe("lost");
    expect(stall(wall(1300), [foe(), foe({ hp: 0 })]).view.outcome).toBe("won");
  });

  test("once the crowd jeers, foes hit harder each turn and heroes do not", () => {
    const { from, percentPerTurn } = rules.battle.jeer;
    const run = fight(hero({ level: 900 }), foe()).repeat(from + 1, "attack f0 safe");
    expect(run.blowsBy("f0").slice(-3)).toEqual([100, 100 + percentPerTurn, 100 + 2 * percentPerTurn]);
    expect([run.battle.jeer, run.range("attack f0 normal")]).toEqual([3 * percentPerTurn, [90, 110]]);
  });

  test("both shares are shown", () => {
    expect(fight(hero({ hp: 500 }), [foe(), foe({ hp: 0 })]).battle.shares).toEqual({ party: 20, foes: 50 });
  });

  test("fallen heroes get up after a win", () => {
    const run = fight([hero(), hero({ hp: 0 })], foe({ hp: 1 })).do("attack f0 safe");
    expect(run.hero(1).hp).toBe(25 * rules.battle.getUpHp);
  });
});

describe("retreat", () => {
  const meet = (party, foes, seed = "1") =>
    scenario({ party, map: ["@......"], packs: [{ x: 1, y: 0, foes }] }, { content: data, seed }).do("move e");

  test("the foes play their shown intents, it costs belly, and the pack stays on the map with its wounds", () => {
    const run = runWhere(
      (seed) => meet([hero({ spd: 200 }), hero()], ["dummy", "dummy"], seed).do("attack f0 normal", "retreat"),
      (each) => each.saw("miss").length === 0,
    );
    const [wound] = run.blowsBy("h0");
    expect([run.blowsBy("f0"), run.blowsBy("f1")]).toEqual([[100], [100]]);
    expect(run.view).toMatchObject({ mode: "explore", belly: 98 - rules.battle.retreat.belly });
    expect(run.view.packs).toMatchObject([{ hp: 2000 - wound, maxHp: 2000 }]);
    expect(run.do("move e").foe().hp).toBe(1000 - wound);
  });

  test("an intent for the next turn deals what it showed, without statuses that end first", () => {
    const shown = (seed) => meet([hero({ spd: 0 })], ["mocker"], seed);
    const seed = runWhere(
      (each) => shown(each).do("retreat"),
      (run) => run.ever("hit").length === 2,
    ).state.seed;
    const run = shown(seed);
    expect([statusesOf(run.hero()), run.intent().turn, run.intent().damage]).toEqual([["vulnerable"], 2, 100]);
    expect(run.do("retreat").blowsBy("f0")).toEqual([100]);
  });

  test("a defence covers no more of those intents than it would have otherwise", () => {
    const party = [hero({ troop: "infantry", spd: 200 }), hero({ slot: 3, spd: 20 })];
    const run = runWhere(
      (seed) => meet(party, ["hare", "dummy"], seed).do("defend safe").do("retreat"),
      (each) => each.saw("hit").length === 2,
    );
    expect([run.blowsBy("f1"), run.blowsBy("f0")]).toEqual([[50], [100]]);
  });

  test("the party gets a head start", () => {
    const run = meet([hero()], ["weakling"]).do("retreat").repeat(rules.battle.retreat.headStart, "wait");
    expect(run.view.mode).toBe("explore");
    expect(run.do("wait").view.mode).toBe("battle");
  });

  test("is from packs only", () => {
    expect(fight(hero(), foe()).refusal("retreat")).toBe("cannot-retreat");
    expect(scenario({}, { stage: 12 }).refusal("retreat")).toBe("cannot-retreat");
  });
});

describe("intents", () => {
  test("a foe shows action, risk, target, chance and exact damage before Block", () => {
    const run = fight([hero({ armor: 100, spd: 200 }), hero({ slot: 3 })], foe({ luck: 0 })).do("defend normal");
    expect(run.intent()).toMatchObject({ action: "attack", risk: "normal", target: "h0", chance: 80, damage: 75 });
  });

  test("it hits as often as it shows", () => {
    const runs = overSeeds(600, (seed) => fight(hero(), foe({ luck: 0 }), seed).do("attack f0 safe"));
    expectShare(runs, (run) => run.blowsBy("f0").length, 80);
  });

  test("it declares at the start of battle and again right after it acts", () => {
    const run = fight(hero({ spd: 50 }), [foe({ spd: 100 }), foe()]);
    expect([run.battle.turn, run.intent(0).turn, run.intent(1).turn]).toEqual([1, 2, 1]);
  });

  test("a party that may fall is shown no move that would come after its next decision", () => {
    const lone = fight(hero({ spd: 200, hp: 150 }), foe());
    expect([lone.hero().hp, lone.intent().damage, lone.foe().later]).toEqual([150, 100, []]);
    const pair = fight([hero({ spd: 300, hp: 50 }), hero({ spd: 200, hp: 50 })], foe({ skills: ["storm"] }));
    expect(pair.do("attack f0 safe").foe().later).toEqual([]);
  });

  test("a forecast of belly stops at a full one", () => {
    const fed = (belly) => {
      const run = fight(hero({ spd: 200, skills: ["bite"] }), foe());
      run.state.belly = belly;
      const forecast = run
        .do("defend safe")
        .option("attack f0 safe")
        .effects.find(({ type }) => type === "feed");
      return [forecast?.min, run.do("attack f0 safe").saw("belly")[0]?.change];
    };
    const { max } = rules.belly;
    expect([fed(max), fed(max - 4), fed(max - 50)]).toEqual([
      [1, 1],
      [5, 5],
      [10, 10],
    ]);
  });

  test("the damage shown is kept up to date", () => {
    const run = fight([hero({ troop: "infantry", spd: 200 }), hero({ slot: 3 })], foe());
    expect([run.intent().damage, run.do("defend safe").intent().damage]).toEqual([100, 50]);
  });

  test("a defence that will have ended by then does not lower the damage shown", () => {
    const party = [hero({ troop: "infantry", spd: 200 }), hero({ slot: 3, spd: 50 })];
    const run = fight(party, [foe({ spd: 100 }), foe()]).do("defend safe");
    expect([run.blowsBy("f0"), run.intent(0).damage, run.intent(1).damage]).toEqual([[50], 100, 50]);
    const winding = fight(party, foe({ ai: "balanced", skills: ["gore"] })).do("defend safe");
    expect(winding.intent()).toMatchObject({ action: "wind-up", damage: 200 });
  });

  test("one that is sure to last does, even for a foe's second blow", () => {
    const party = [hero({ troop: "infantry", spd: 50 }), hero({ slot: 3, spd: 300 })];
    const run = fight(party, [foe(), foe({ spd: 100 })]).do("defend safe", "defend safe");
    // Now f1 is still awaited, and the slow f0 is not. Reversing the order puts f0's blow inside the defence.
    expect([run.intent(0).damage, run.intent(1).damage]).toEqual([100, 50]);
    run.state.battle!.order = ["h1", "f0", "f1", "h0"];
    expect([run.intent(0).damage, run.do("defend safe").blowsBy("f0")]).toEqual([50, [50]]);
  });

  test("a hero's wind-up lands as forecast, though a status and the target's defence end first", () => {
    const target = foe({ troop: "infantry", ai: "balanced", hp: 750 });
    const run = fight(hero({ skills: ["gore"], statuses: ["high-morale"] }), target);
    run.state.party[0]!.statuses[0]!.turns = 1;
    expect(run.range("skill gore f0 normal")).toEqual([112, 137]);
    const [damage] = run.do("skill gore f0 normal").blowsBy("h0");
    expect(damage >= 112 && damage <= 137).toBe(true);
  });

  test("a fallen target is replaced, visibly", () => {
    const run = runWhere(
      (seed) => fight([hero({ hp: 1, spd: 200 }), hero({ spd: 50 })], [foe({ spd: 100 }), foe()], seed),
      (each) => each.intent(0).target === "h0" && each.intent(1).target === "h0",
    ).do("attack f0 safe");
    expect(run.saw("retarget", { unit: "f1" })).toMatchObject([{ target: "h1" }]);
    expect(run.intent(1).target).toBe("h1");
  });

  test("how often a foe takes each risk is data, Normal unless stated", () => {
    const intents = overSeeds(
      1000,
      (seed) => fight(hero(), [{ monster: "moody" }, { monster: "dummy" }], seed).battle.foes,
    );
    for (const [risk, share, chance, damage] of [
      ["safe", 25, 100, 50],
      ["normal", 50, 80, 100],
      ["risky", 25, 40, 200],
    ] as const)
      expectShare(
        intents,
        ([{ intent }]) => intent.risk === risk && intent.chance === chance && intent.damage === damage,
        share,
      );
    expectShare(intents, ([, { intent }]) => intent.risk === "normal", 100);
  });

  test("Focus, Vulnerable and the strike back are for heroes only", () => {
    const run = fight(hero({ level: 900 }), { monster: "moody" }).repeat(15, "defend safe");
    expect(run.saw("miss", { risk: "risky" }).length * run.saw("hit", { risk: "safe" }).length).toBeGreaterThan(0);
    expect([run.saw("status"), run.saw("focus")]).toEqual([[], []]);
  });
});

describe("a foe's defence", () => {
  const hurt = (more = {}) => foe({ ai: "balanced", hp: 750, armor: 100, ...more });

  test("takes effect before the turn starts, is its action, and lasts that turn", () => {
    const run = fight(hero(), hurt());
    expect(run.foe().block).toBe(100);
    run.do("attack f0 safe");
    expect([run.foe().hp, run.foe().block, run.blowsBy("f0")]).toEqual([750, 0, []]);
  });

  test("lasts the turn even when the foe's place in it has passed, and halves damage to infantry", () => {
    const run = fight(hero({ spd: 0 }), hurt({ spd: 100, troop: "infantry" }));
    expect([run.foe().block, run.range("attack f0 normal")]).toEqual([100, [33, 41]]);
  });

  test.each([true, false])("held (%s) or not, it was the foe's action: a Stun after it costs the next", (success) => {
    const run = runWhere(
      (seed) => fight(hero({ skills: ["bash"] }), hurt({ luck: 0 }), seed),
      (each) => each.saw("defend", { success }).length,
    );
    expect(run.do("skill bash f0 normal").saw("stunned")).toEqual([]);
    expect(run.do("defend safe").saw("stunned")).toHaveLength(1);
  });

  test("a defence already made is not shown as lost to Stun", () => {
    const run = fight([hero({ spd: 200, skills: ["bash"] }), hero()], hurt()).do("skill bash f0 normal");
    expect(run.intent()).toMatchObject({ action: "defend", stunned: false });
  });

  test("a stunned foe loses its defence, and can be stunned again once it has made one", () => {
    const run = fight(hero({ skills: ["bash"] }), hurt({ statuses: ["stun"] }));
    expect(run.foe().block).toBe(0);
    expect(run.do("defend safe").saw("stunned")).toHaveLength(1);
    expect(run.foe().block).toBe(100);
    expect(statusesOf(run.do("skill bash f0 normal").foe())).toEqual(["stun"]);
  });

  test("one that is forbidden after it was shown is not made", () => {
    const run = fight(hero({ spd: 0, skills: ["net"] }), hurt({ spd: 100 })).do("defend safe");
    expect(run.intent().action).toBe("defend");
    expect(run.do("skill net f0 normal").saw("defend")).toEqual([]);
  });
});

describe("Interrupt", () => {
  const caster = foe({ ai: "balanced", skills: ["smash"] });

  test("a Risky hit turns a pending skill into a Safe attack, and the skill cools down", () => {
    const run = fight(hero(), caster);
    expect([run.intent().skill, run.option("attack f0 risky").interrupts]).toEqual(["smash", ["f0"]]);
    expect(run.do("attack f0 risky").saw("act", { source: "f0" })).toMatchObject([{ action: "attack", risk: "safe" }]);
    expect(run.blowsBy("f0")).toEqual([50]);
    expect(run.repeat(3, "defend safe").blowsBy("f0")).toEqual([100, 100, 200]);
  });

  test("a skill meant for the next turn cools down from that turn", () => {
    const run = fight(hero({ spd: 0 }), { ...caster, spd: 100 });
    expect(run.intent()).toMatchObject({ skill: "smash", turn: 2 });
    expect(run.do("attack f0 risky", ...Array(3).fill("defend safe")).blowsBy("f0")).toEqual([50, 100, 100, 200]);
  });

  test("it turns a Risky intent too, and leaves a Normal attack alone", () => {
    expect(fight(hero(), { monster: "gambler" }).do("attack f0 risky").blowsBy("f0")).toEqual([50]);
    expect(fight(hero(), foe()).do("attack f0 risky").blowsBy("f0")).toEqual([100]);
  });

  test("neither a Normal hit nor a Risky miss interrupts", () => {
    expect(fight(hero(), caster).do("attack f0 normal").blowsBy("f0")).toEqual([200]);
    const missed = runWhere(
      (seed) => fight(hero({ luck: 0 }), caster, seed).do("attack f0 risky"),
      (run) => run.saw("miss").length,
    );
    expect(missed.saw("act", { source: "f0" })).toMatchObject([{ skill: "smash" }]);
  });

  test("never twice running on a boss, and the intent says so", () => {
    const run = fight(hero(), { monster: "tyrant", luck: 100 });
    const turns = [1, 2, 3, 4].map(() => [run.intent().interruptible, ...run.do("attack f0 risky").blowsBy("f0")]);
    expect(turns).toEqual([
      [true, 50],
      [false, 200],
      [true, 50],
      [false, 200],
    ]);
  });

  test("the crowd cheers a landed Risky blow", () => {
    expect(fight(hero(), foe()).do("attack f0 risky", "attack f0 normal").saw("cheer")).toHaveLength(1);
  });
});

describe("the two AIs", () => {
  const intents = (party, unit) => overSeeds(800, (seed) => fight(party, unit, seed).intent());

  test("Reckless is the default: a random target; a ready skill half the time; else attack", () => {
    const shown = intents([hero({ hp: 10 }), hero(), hero()], foe({ skills: ["smash"], hp: 100 }));
    for (const id of ["h0", "h1", "h2"]) expectShare(shown, ({ target }) => target === id, 100 / 3);
    expectShare(shown, ({ skill }) => skill === "smash", 50);
    expect(distinct(shown.map(({ action }) => action))).toEqual(["attack", "skill"]);
  });

  test("Balanced prefers the lowest HP (weight 2) and troop advantage (weight 1.5)", () => {
    const shown = intents(
      [hero({ hp: 10 }), hero({ troop: "archer" }), hero()],
      foe({ ai: "balanced", troop: "infantry" }),
    );
    [2, 1.5, 1].forEach((weight, index) =>
      expectShare(shown, ({ target }) => target === `h${index}`, (weight * 100) / 4.5),
    );
  });

  test("Balanced uses a skill whenever it is ready", () => {
    const run = fight(hero(), foe({ ai: "balanced", skills: ["smash"] })).repeat(7, "defend safe");
    expect(run.blowsBy("f0")).toEqual([200, 100, 100, 200, 100, 100, 200]);
  });

  test("Balanced defends at 30% HP or less, but not twice in a row", () => {
    const actions = (hp) =>
      fight(hero(), foe({ ai: "balanced", hp }))
        .repeat(3, "defend safe")
        .ever("act", { source: "f0" })
        .map(({ action }) => action);
    expect(actions(751)).toEqual(["attack", "attack", "attack"]);
    expect(actions(750)).toEqual(["defend", "attack", "defend"]);
  });
});

describe("a foe's equipment", () => {
  const armed = { monster: "dummy", equipment: ["club", "plate"], luck: 100 };
  const { percent } = data.statuses.get("unarmed")!.effects![0];

  test("its stats and effects count", () => {
    const run = fight(hero(), armed);
    expect([run.intent().damage, run.range("attack f0 normal")]).toEqual([165, [67, 82]]);
  });

  test("disarm breaks one piece at a time; with none left the foe is Unarmed", () => {
    const run = fight(hero({ equipment: ["hook"] }), armed).do("attack f0 safe");
    expect([Object.keys(run.foe().gear).length, statusesOf(run.foe())]).toEqual([1, []]);
    run.do("attack f0 safe");
    expect([run.foe().gear, statusesOf(run.foe())]).toEqual([{}, ["unarmed"]]);
    expect(run.blowsBy("f0")).toEqual([floor(100 + percent)]);
  });

  test("a foe that never had any is not Unarmed", () => {
    expect(
      fight(hero({ equipment: ["hook"] }), foe())
        .do("attack f0 safe")
        .saw("status"),
    ).toEqual([]);
  });

  test("no cure ends Unarmed", () => {
    const healer = foe({ ai: "balanced", skills: ["mend"], equipment: ["club"], statuses: ["daunted"] });
    expect(
      statusesOf(
        fight(hero({ equipment: ["hook"] }), healer)
          .do("attack f0 safe")
          .foe(),
      ),
    ).toEqual(["unarmed"]);
  });
});
