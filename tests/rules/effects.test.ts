import { describe, expect, test } from "vitest";
import type { Condition, EffectAction, Effect, Hook } from "../../src/core/index.js";
import {
  battle,
  content,
  contentWith,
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

const status = (id: string) => content.statuses.get(id)!;
const ofAttack = (percent: number) => ({ percent, of: "attack" }) as const;
const on = (hook: Hook, ...deeds: EffectAction[]): Effect => ({ type: "on", hook, deeds });

/** Content in which the passive `gift` has these effects. */
const gifted = (...effects: Effect[]) => ({ content: contentWith({ skills: [passive("gift", ...effects)] }) });
const gift = { skills: ["gift"] };
const inflicting = (id: string, more = {}) => gifted(on("hit", { type: "afflict", status: id, ...more }));
const ticks = (run, id: string) => run.ever("damage", { by: "status", id }).map(({ damage }) => damage);

describe("statuses", () => {
  test("burn: 8% of max HP a turn, for 2 turns, past Block", () => {
    const run = battle(hero({ armor: 9000, statuses: ["burn"] }), foe()).repeat(3, "defend normal");
    expect([ticks(run, "burn"), run.hero().hp]).toEqual([[200, 200], 2100]);
  });

  test("daunted: attack -20%, for 2 turns", () => {
    expect(
      battle(hero(), foe({ statuses: ["daunted"] }))
        .repeat(3, "defend safe")
        .blowsBy("f0"),
    ).toEqual([80, 80, 100]);
  });

  test("high morale: attack +25%, for 2 turns", () => {
    const run = battle(hero(), foe({ statuses: ["high-morale"] })).repeat(3, "defend safe");
    expect(run.blowsBy("f0")).toEqual([125, 125, 100]);
  });

  test("attack factors multiply", () => {
    expect(battle(hero(), foe({ statuses: ["high-morale", "daunted"] })).intent().damage).toBe(100);
  });

  test("stun lasts until it has cost an action, even across the end of a turn", () => {
    const run = battle(hero({ spd: 0, ...gift }), foe({ spd: 100 }), inflicting("stun")).do("attack f0 normal");
    expect([run.saw("stunned"), run.blowsBy("f0")]).toMatchObject([[{ unit: "f0" }], []]);
    expect(run.do("defend safe").blowsBy("f0")).toEqual([100]);
  });

  test("stun cannot be chained: a foe stunned on every hit still acts every other turn", () => {
    const run = battle([hero(gift), hero(gift)], foe(), inflicting("stun")).repeat(12, "attack f0 normal");
    expect([run.saw("stunned").length, run.blowsBy("f0").length]).toEqual([3, 3]);
  });

  test("a foe that has just lost an action is shown, and dealt, the Stun that its next blow earns it", () => {
    const thorns = gifted(on("struck", { type: "afflict", status: "stun" }));
    const run = battle(hero({ spd: 0, ...gift }), foe({ spd: 100, statuses: ["stun"] }), thorns);
    expect(run.intent().effects).toMatchObject([{ type: "afflict", id: "stun", target: "f0" }]);
    expect(run.do("defend safe").saw("status")).toMatchObject([{ target: "f0", status: "stun" }]);
  });

  test("nor can a hero be stunned out of a battle", () => {
    const run = battle(hero({ level: 900 }), [foe(gift), foe(gift)], inflicting("stun")).repeat(3, "attack f0 safe");
    expect([run.battle.turn, run.saw("stunned").length]).toEqual([7, 3]);
  });

  test("bleed: a share of the hit each turn, from the turn it lands", () => {
    const { dose, turns } = status("bleed");
    const run = battle(hero(), foe(gift), inflicting("bleed")).do("attack f0 safe");
    expect(ticks(run, "bleed")).toEqual([dose!.percent]);
    expect(run.hero().statuses).toEqual([{ id: "bleed", turns: turns - 1, dose: dose!.percent }]);
  });

  test("a fully blocked hit causes no bleed; one that gets 1 through does", () => {
    const bleeds = (weapon) =>
      battle(hero({ armor: 300 }), foe({ weapon, ...gift }), inflicting("bleed")).do("defend normal");
    expect([statusesOf(bleeds(600).hero()), statusesOf(bleeds(602).hero())]).toEqual([[], ["bleed"]]);
  });

  test("vulnerable: takes more for its turns", () => {
    const { effects, turns } = status("vulnerable");
    const run = battle(hero({ statuses: ["vulnerable"] }), foe()).repeat(turns + 1, "attack f0 safe");
    expect(run.blowsBy("f0")).toEqual([...Array(turns).fill(100 + effects![0].percent), 100]);
  });

  test("defense-forbidden: cannot defend", () => {
    const run = battle(hero({ statuses: ["defense-forbidden"] }), foe());
    expect([run.refusal("defend safe"), run.option("defend safe")]).toEqual(["cannot-defend", undefined]);
    expect(run.repeat(status("defense-forbidden").turns, "attack f0 safe").refusal("defend safe")).toBeNull();
  });

  test("seared: no healing of any kind, for 3 turns", () => {
    const leech = gifted(on("hit", { type: "heal", to: "self", amount: ofAttack(10) }));
    const run = battle(hero({ hp: 1000, statuses: ["seared"], ...gift }), foe(), leech);
    expect([1, 2, 3, 4].map(() => run.do("attack f0 safe").saw("heal").length)).toEqual([0, 0, 0, 1]);
  });

  test("seared: a salve is refused and kept, and a new level heals nothing", () => {
    const party = [hero({ level: 1, hp: 100, statuses: ["seared"] })];
    const run = scenario({ party, foes: [{ monster: "rock-golem", hp: 1 }], bag: ["salve"] });
    expect(run.refusal("use salve")).toBe("no-effect");
    expect(run.do("attack f0 safe").saw("level")).toHaveLength(1);
    expect(run.hero().hp).toBe(100);
  });

  test("a status deals at least 1", () => {
    const run = battle(hero(), foe({ weapon: 1, ...gift }), inflicting("bleed")).do("attack f0 safe");
    expect(ticks(run, "bleed")).toEqual([1]);
  });

  test("a second application refreshes a status and keeps the stronger dose", () => {
    const venom = inflicting("poison", { dose: ofAttack(10) });
    const run = battle(hero(), [foe({ weapon: 300, spd: 50, hp: 60, ...gift }), foe(gift)], venom);
    run.do("defend safe", "attack f0 normal");
    expect(run.hero().statuses).toEqual([{ id: "poison", turns: 5, dose: 30 }]);
  });

  test("a status can kill in battle", () => {
    const run = battle(hero({ hp: 150, statuses: ["burn"] }), foe()).do("attack f0 safe");
    expect(run.view).toMatchObject({ outcome: "lost", cause: { kind: "status", id: "burn" } });
  });

  test("Poison and Seared go on after battle, and the others end with it", () => {
    const statuses = ["burn", "daunted", "high-morale", "bleed", "vulnerable", "defense-forbidden", "seared", "poison"];
    const run = battle(hero({ statuses }), foe({ hp: 1 })).do("attack f0 safe");
    expect(statusesOf(run.hero())).toEqual(["seared", "poison"]);
  });

  test("on the map a status leaves at least 1 HP", () => {
    const run = scenario({ party: [hero({ hp: 5, statuses: ["poison"] })], map: ["@."] }).repeat(2, "wait");
    expect(run.view).toMatchObject({ mode: "explore", party: [{ hp: 1 }] });
  });
});

describe("standing effects", () => {
  test("boost: (stat + every flat) x (1 + every percent)", () => {
    const setting = gifted(
      { type: "boost", stat: "attack", flat: 20, percent: 10 },
      { type: "boost", stat: "attack", flat: 30, percent: 40 },
      { type: "boost", stat: "cmd", flat: 10 },
      { type: "boost", stat: "block", percent: 50 },
    );
    const { totals } = battle(hero(gift), foe(), setting).hero();
    expect(totals).toMatchObject({ attack: 225, maxHp: 3000, defence: 20, block: 30 });
  });

  test("gear gives a hero only so much Luck", () => {
    const items = [gear("a", "weapon", { stats: { luck: 30 } }), gear("b", "armor", { stats: { luck: 30 } })];
    const run = battle(hero({ luck: 2, equipment: ["a", "b"] }), foe(), { content: contentWith({ items }) });
    expect(run.option("attack f0 risky").chance).toBe(42 + rules.battle.gearLuckCap);
  });

  test("deal and take multiply a blow of their kind", () => {
    const setting = gifted(
      { type: "deal", percent: 50 },
      { type: "deal", percent: 900, damage: "strategy" },
      { type: "take", percent: -20 },
      { type: "take", percent: -90, damage: "strategy" },
    );
    expect(battle(hero(gift), foe(gift), setting).intent().damage).toBe(120);
  });

  test.each<[Condition, object, object, object, object]>([
    [{ hpBelow: 50 }, { hp: 1249 }, {}, { hp: 1250 }, {}],
    [{ targetHpBelow: 50 }, {}, { hp: 1249 }, {}, { hp: 1250 }],
    [{ targetHas: "bleed" }, {}, { statuses: ["bleed"] }, { statuses: ["bleed"] }, {}],
  ])("the condition %j", (when, owner, target, otherOwner, otherTarget) => {
    const setting = gifted({ type: "deal", percent: 100, when });
    const dealt = (own, other) => battle(hero(other), foe({ ...own, ...gift }), setting).intent().damage;
    expect([dealt(owner, target), dealt(otherOwner, otherTarget)]).toEqual([200, 100]);
  });

  test("the conditions risk, damage and hasBlock", () => {
    const risky = battle(hero(gift), foe(), gifted({ type: "deal", percent: 100, when: { risk: "risky" } }));
    expect([risky.range("attack f0 normal"), risky.range("attack f0 risky")]).toEqual([
      [90, 110],
      [360, 440],
    ]);
    const kinds = (damage) => gifted({ type: "take", percent: 100, when: { damage } });
    expect(["physical", "strategy"].map((kind) => battle(hero(gift), foe(), kinds(kind)).intent().damage)).toEqual([
      200, 100,
    ]);
    const braced = gifted(
      { type: "deal", percent: 100, when: { hasBlock: true } },
      on("battle-start", { type: "block", amount: ofAttack(1) }),
    );
    const run = battle(hero(gift), foe(), braced);
    expect([run.range("attack f0 normal"), run.do("attack f0 safe").range("attack f0 normal")]).toEqual([
      [180, 220],
      [90, 110],
    ]);
  });

  test("resist cuts a status's damage, stops it at 100%, and shows on the foe", () => {
    const burnt = (percent) => {
      const skills = [
        passive("gift", on("hit", { type: "afflict", status: "burn" })),
        passive("hide", { type: "resist", status: "burn", percent }),
      ];
      return battle(hero(gift), foe({ skills: ["hide"] }), { content: contentWith({ skills }) }).do("attack f0 normal");
    };
    expect([ticks(burnt(75), "burn"), burnt(75).foe().resists]).toEqual([[50], [{ status: "burn", percent: 75 }]]);
    expect([ticks(burnt(100), "burn"), burnt(100).saw("resist").length]).toEqual([[], 1]);
  });

  test("potency raises the damage of a status that its owner inflicts", () => {
    const setting = gifted(on("hit", { type: "afflict", status: "burn" }), {
      type: "potency",
      status: "burn",
      percent: 50,
    });
    expect(ticks(battle(hero(gift), foe(), setting).do("attack f0 normal"), "burn")).toEqual([300]);
  });

  test("an aura holds for the whole side, counts once, and reaches a hero revived later", () => {
    const aura = { ...passive("gift", { type: "boost", stat: "attack", percent: 50 }), aura: true };
    const party = [hero(gift), hero(gift), hero({ hp: 0 })];
    const run = battle(party, foe(), { content: contentWith({ skills: [aura] }) });
    expect(run.view.party.map(({ totals }) => totals.attack)).toEqual([150, 150, 150]);
  });
});

describe("hooks", () => {
  const mark: EffectAction = { type: "hurt", to: "foes", amount: ofAttack(7) };
  const fired = (run) => run.ever("damage", { by: "effect", damage: 7 }).length;

  // Two turns against one foe that always hits: first an attack, then a defence.
  test.each<[Hook, number]>([
    ["battle-start", 1],
    ["turn-end", 2],
    ["hit", 1],
    ["struck", 2],
    ["blocked", 1],
    ["defend", 1],
    ["miss", 0],
    ["kill", 0],
    ["fall", 0],
  ])("%s fires %i times in an attack and a defence", (hook, times) => {
    const run = battle(hero({ armor: 10, ...gift }), foe(), gifted(on(hook, mark))).do("attack f0 safe", "defend safe");
    expect(fired(run)).toBe(times);
  });

  test("miss fires on a miss", () => {
    const setting = gifted(on("miss", mark));
    const run = battle(hero({ luck: 0, ...gift }), foe(), setting).repeat(8, "attack f0 risky");
    expect(run.saw("miss").length).toBeGreaterThan(0);
    expect(fired(run)).toBe(run.saw("miss").length);
  });

  test("kill fires for the killer, and fall for the fallen", () => {
    const foes = (more) => [foe({ hp: 1, ...more }), foe()];
    expect(fired(battle(hero(gift), foes({}), gifted(on("kill", mark))).do("attack f0 safe"))).toBe(1);
    const run = battle(hero(), foes(gift), gifted(on("fall", mark))).do("attack f0 safe");
    expect(run.saw("damage")).toMatchObject([{ target: "h0", damage: 7 }]);
  });

  test("blocked is paid on the part absorbed", () => {
    const thorns = gifted(on("blocked", { type: "hurt", amount: { percent: 100, of: "hit" } }));
    const run = battle(hero({ armor: 100, ...gift }), foe(), thorns).do("defend safe");
    expect(run.saw("damage")).toMatchObject([{ target: "f0", damage: 50 }]);
  });

  test("thorns do not answer thorns", () => {
    const thorns = gifted(on("struck", { type: "hurt", amount: ofAttack(7) }));
    expect(fired(battle(hero(gift), foe(gift), thorns).do("attack f0 safe"))).toBe(2);
  });

  test("a chain reaction stops at the cap", () => {
    const skills = [
      skill("bomb", { kind: "support", deeds: [{ type: "hurt", amount: ofAttack(7) }] }),
      passive("gift", on("kill", mark)),
    ];
    const foes = [7, 7, 14, 21, 28].map((hp) => foe({ hp }));
    const capped = contentWith({ skills, rules: (own) => (own.battle.chainCap = 1) });
    const run = battle(hero({ skills: ["bomb", "gift"] }), foes, { content: capped }).do("skill bomb f0");
    expect(run.battle.foes.map(({ hp }) => hp)).toEqual([0, 0, 7, 14, 21]);
  });
});

describe("deeds", () => {
  /** The first hero has used a support skill with these deeds, and the second is about to act. */
  function cast(aim, deeds: EffectAction[], party = [hero()], foes = [foe()], seed = "1") {
    const skills = [skill("cast", { kind: "support", aim, deeds }), skill("smash", { power: 2, cooldown: 3 })];
    const caster = hero({ spd: 200, int: 20, armor: 40, skills: ["cast"] });
    return battle([caster, ...party], foes, { content: contentWith({ skills }), seed }).do("skill cast");
  }

  test.each([
    ["maxHp", 1250],
    ["attack", 50],
    ["defence", 20],
    ["strategy", 30],
  ] as const)("heal: half of %s is %i, on the ally who is worst off", (of, amount) => {
    expect(cast("ally", [{ type: "heal", amount: { percent: 50, of } }], [hero({ hp: 100 })]).hero(1).hp).toBe(
      100 + amount,
    );
  });

  test("heal stops at max HP and passes the fallen by", () => {
    const run = cast("allies", [{ type: "heal", amount: ofAttack(900) }], [hero({ hp: 2400 }), hero({ hp: 0 })]);
    expect(run.view.party.map(({ hp }) => hp)).toEqual([2500, 2500, 0]);
  });

  test("revive raises only the fallen", () => {
    const deed: EffectAction = { type: "revive", to: "allies", amount: { percent: 50, of: "maxHp" } };
    expect(cast("self", [deed], [hero({ hp: 9 }), hero({ hp: 0 })]).view.party.map(({ hp }) => hp)).toEqual([
      2500, 9, 1250,
    ]);
  });

  test("hurt ignores defence but not Block", () => {
    const run = cast(
      "foes",
      [{ type: "hurt", amount: ofAttack(150) }],
      [hero()],
      [foe({ armor: 900 }), foe({ ai: "balanced", hp: 700, armor: 100 })],
    );
    expect([run.foe(0).hp, run.foe(1).hp]).toEqual([2350, 650]);
  });

  test("cure removes every harmful status and no other", () => {
    const run = cast("allies", [{ type: "cure" }], [hero({ statuses: ["burn", "high-morale", "stun", "seared"] })]);
    expect(statusesOf(run.hero(1))).toEqual(["high-morale"]);
  });

  test("focus, on allies", () => {
    const run = cast("allies", [{ type: "focus" }], [hero({ luck: 0 })]);
    expect(run.option("attack f0 risky").chance).toBe(40 + rules.battle.focus);
  });

  test("interrupt needs no hit", () => {
    const run = cast("foes", [{ type: "interrupt" }], [hero()], [foe({ ai: "balanced", skills: ["smash"] })]);
    expect(run.intent()).toMatchObject({ action: "attack", risk: "safe", skill: null });
  });

  test("refresh readies a skill that is cooling down", () => {
    const skills = [skill("smash", { cooldown: 3 }), passive("gift", on("kill", { type: "refresh", to: "self" }))];
    const run = battle(hero({ skills: ["smash", "gift"] }), [foe({ hp: 1 }), foe()], {
      content: contentWith({ skills }),
    });
    expect(run.do("skill smash f0").refusal("skill smash f1")).toBeNull();
    expect(run.do("skill smash f1").refusal("skill smash f1")).toBe("cooling-down");
  });

  test("a deed happens as often as its chance", () => {
    const setting = inflicting("burn", { chance: 30 });
    const runs = overSeeds(600, (seed) => battle(hero(gift), foe(), { ...setting, seed }).do("attack f0 normal"));
    expectShare(runs, (run) => run.saw("status").length, 30);
  });

  test("a skill that misses does none of its deeds", () => {
    const own = contentWith({
      skills: [skill("rally", { deeds: [{ type: "afflict", status: "high-morale", to: "self" }] })],
    });
    const run = runWhere(
      (seed) => battle(hero({ luck: 0, skills: ["rally"] }), foe(), { content: own, seed }).do("skill rally f0"),
      (each) => each.saw("miss").length,
    );
    expect(run.saw("status")).toEqual([]);
  });

  describe("summon", () => {
    const own = contentWith({
      skills: [
        skill("call", { kind: "support", aim: "self", deeds: [{ type: "summon", monster: "imp" }] }),
        skill("late", { delay: 3 }),
        passive("shell", on("battle-start", { type: "block", amount: ofAttack(100) })),
      ],
      monsters: [
        monster("caller", { ai: "balanced", hp: flat(5000), damage: flat(1), skills: ["call"] }),
        monster("imp", { hp: flat(1), damage: flat(5), exp: flat(999), skills: ["late", "shell"] }),
      ],
    });
    const start = () => battle(hero({ weapon: 9000 }), { monster: "caller" }, { content: own });

    test("a summoned foe starts as any other does, and acts from the next turn", () => {
      const run = start().do("defend safe");
      expect(run.saw("act", { source: "f1" })).toEqual([]);
      expect(run.foe(1)).toMatchObject({ kind: "imp", block: 5, cooldowns: { late: 2 }, intent: { turn: 2 } });
    });

    test("a side never grows past five", () => {
      expect(start().repeat(8, "defend safe").battle.foes).toHaveLength(5);
    });

    test("summoned foes cannot be farmed: they give no experience", () => {
      const run = start().do("defend safe", "attack f1 safe", "attack f2 safe", "attack f0 normal", "attack f3 safe");
      expect([run.view.outcome, run.saw("death").length, run.hero().exp]).toEqual(["won", 4, 10]);
    });
  });

  describe("of consumables", () => {
    const supply = (id, where, deed) => ({
      id,
      price: 1,
      rarity: "common",
      tier: 1,
      use: { where, on: "party", deeds: [deed] },
    });
    const own = contentWith({
      items: [supply("smoke", "battle", { type: "escape" }), supply("chart", "floor", { type: "reveal" })],
    });

    test("escape leaves a pack's battle at no cost, and no other battle", () => {
      const written = { party: [hero()], bag: ["smoke"], map: ["@."], packs: [{ x: 1, y: 0, foes: ["slime"] }] };
      const run = scenario(written, { content: own });
      expect(run.refusal("use smoke")).toBe("not-now");
      run.do("move e", "use smoke");
      expect(run.view).toMatchObject({ mode: "explore", belly: 99, bag: [], party: [{ hp: 2500 }] });
      expect(scenario({ bag: ["smoke"] }, { content: own, stage: 12 }).refusal("use smoke")).toBe("cannot-retreat");
    });

    test("reveal maps the floor and shows its traps, but not its packs", () => {
      const map = ["@#....>"];
      const written = {
        map,
        bag: ["chart"],
        traps: [{ x: 3, y: 0, kind: "spike" }],
        packs: [{ x: 4, y: 0, foes: ["slime"] }],
      };
      expect(scenario(written, { content: own }).do("use chart").view.map).toEqual(["@#.^..>"]);
    });
  });
});

describe("a skill that winds up", () => {
  const own = contentWith({
    skills: [
      skill("punch", { power: 4, cooldown: 4, windUp: { breaks: true } }),
      skill("gore", { power: 4, cooldown: 4, windUp: { breaks: false } }),
    ],
  });
  const winder = (id) => battle(hero(), foe({ ai: "balanced", skills: [id] }), { content: own });

  test("shows its damage an action ahead, and lands on the next", () => {
    const run = winder("gore");
    expect(run.intent()).toMatchObject({ action: "wind-up", damage: 400 });
    expect(run.do("attack f0 safe").blowsBy("f0")).toEqual([]);
    expect(run.do("attack f0 safe").blowsBy("f0")).toEqual([400]);
  });

  test("breaks if its user is hurt, where the skill says so", () => {
    const run = winder("punch").repeat(2, "attack f0 safe");
    expect([run.saw("broken").length, run.blowsBy("f0")]).toEqual([1, []]);
  });

  test("can be interrupted once wound up", () => {
    expect(winder("gore").do("defend safe", "attack f0 risky").blowsBy("f0")).toEqual([50]);
  });

  test("a hero's finds another target if its own has fallen", () => {
    const party = [hero({ spd: 200, skills: ["gore"] }), hero()];
    const run = battle(party, [foe({ hp: 1 }), foe()], { content: own }).do("skill gore f0", "attack f0 safe");
    const [hit] = run.saw("hit", { source: "h0" });
    expect([hit!.target, floor(hit!.damage / 100 + 0.5)]).toEqual(["f1", 4]);
  });
});

test("an intent shows a status that its first target would resist and another would not", () => {
  const run = scenario({
    party: [hero({ spd: 50, equipment: ["butchers-apron"] }), hero({ spd: 50 })],
    foes: [{ troop: "infantry", atk: 50, skills: ["butchers-sweep"], ai: "balanced" }],
  });
  expect(run.view.battle!.foes[0]!.intent!.follows).toMatchObject([{ status: "bleed" }]);
});

test("what a foe throws back is as forecast, though the same blow weakens it", () => {
  const skills = [
    passive("spikes", on("struck", { type: "hurt", amount: ofAttack(50) })),
    passive("gift", on("hit", { type: "afflict", status: "sapped" })),
  ];
  const sapped = { ...status("daunted"), id: "sapped", effects: [{ type: "boost", stat: "attack", percent: -50 }] };
  const data = contentWith({ skills, statuses: [sapped] });
  const run = runWhere(
    (seed) => battle(hero(gift), foe({ skills: ["spikes"], weapon: 40 }), { content: data, seed }),
    (each) => {
      const { effects } = each.view.battle!.options.find(({ command }) => command.risk === "normal")!;
      const { last } = each.do("attack f0 normal");
      const thrown = last.find((event) => event.type === "damage" && event.by === "effect");
      if (thrown) expect(thrown.damage).toBe(effects.find(({ type }) => type === "hurt")!.min);
      return thrown;
    },
  );
  expect(run.last).toContainEqual(expect.objectContaining({ type: "status", target: "f0", status: "sapped" }));
});

test("two costs are forecast to take no more gold than there is", () => {
  const costs = gifted(on("roll", { type: "gold", gold: -15 }, { type: "gold", gold: -5 }));
  const run = scenario({ party: [hero(gift)], foes: [foe()], gold: 19 }, costs);
  const { effects } = run.view.battle!.options[0]!;
  expect(effects.filter(({ type }) => type === "gold").map(({ min }) => min)).toEqual([-15, -4]);
});
