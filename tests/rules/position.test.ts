import { describe, expect, test } from "vitest";
import type { Scenario } from "../../src/core/index.js";
import { contentWith, flat, hero, monster, rules, scenario } from "./support/scenario.js";

const content = contentWith({
  monsters: [
    monster("chaser", { damage: flat(1) }),
    monster("flyer", { flies: true }),
    monster("sleeper", { behaviour: "wait", stats: { spd: flat(999) } }),
  ],
});
const hall = ["@...................."];
const room = [".........", ".........", "@........", ".........", "........."];
const walk = (written: Scenario) => scenario({ party: [hero()], map: hall, ...written }, { content });
const five = <T>(one: T) => Array<T>(5).fill(one);

describe("position counts", () => {
  test("a corridor narrows both front rows, and the formation comes back afterwards", () => {
    const party = five(hero({ troop: "infantry", weapon: 1e6 }));
    const inFront = (units) => units.filter(({ slot }) => slot < 3).length;
    const narrow = walk({ party, packs: [{ x: 1, y: 0, foes: five("chaser") }] });
    const slots = narrow.view.party.map(({ slot }) => slot);
    expect(narrow.view.corridor).toBe(true);
    narrow.do("move e");
    expect([inFront(narrow.view.party), inFront(narrow.battle.foes)]).toEqual([2, 2]);
    while (narrow.state.battle) narrow.do(narrow.battle.options.find(({ min }) => min > 0)!.command);
    expect(narrow.view.party.map(({ slot }) => slot)).toEqual(slots);

    const wide = walk({ party, map: room, packs: [{ x: 2, y: 2, foes: five("chaser") }] }).do("move e");
    expect([inFront(wide.view.party), inFront(wide.battle.foes)]).toEqual([3, 3]);
  });

  test("reaching a sleeper first gives a free turn, and one that has woken gives none", () => {
    const approach = () => walk({ packs: [{ x: 3, y: 0, foes: ["sleeper"] }] }).do("move e", "move e");
    const ambush = approach().do("move e");
    expect(ambush.saw("battle-start")).toMatchObject([{ ambush: true }]);
    expect(ambush.do("attack f0 safe").ever("act", { source: "f0", action: "attack" })).toHaveLength(1);
    expect(ambush.log.findIndex(({ type }) => type === "hit")).toBe(
      ambush.log.indexOf(ambush.ever("hit", { source: "h0" })[0]!),
    );
    const late = approach();
    while (!late.state.battle) late.do("wait");
    expect(late.ever("battle-start")).toMatchObject([{ ambush: false }]);
    expect(late.ever("act", { source: "f0" })).toHaveLength(1);
  });

  test("a pack that is lured onto a known trap loses a share of its HP; a flyer and a hidden trap do nothing", () => {
    const chased = (kind: string, state: "revealed" | "hidden") => {
      const run = walk({ packs: [{ x: 6, y: 0, foes: [kind, kind] }], traps: [{ x: 4, y: 0, kind: "spike" }] });
      run.state.floor!.traps[0]!.state = state;
      while (!run.state.battle) run.do("wait");
      return run.ever("battle-start")[0]!.foes.map(({ hp }) => hp);
    };
    expect(chased("chaser", "revealed")).toEqual([1000, 1000].map((hp) => hp - 10 * rules.packs.lure.percent));
    expect([chased("flyer", "revealed"), chased("chaser", "hidden")].flat()).toEqual([1000, 1000, 1000, 1000]);
  });

  test("a hunter wakes a sleeper that bars its way, so that exploring never goes back and forth for it", () => {
    const packs = [
      { x: 5, y: 0, foes: ["sleeper"] },
      { x: 6, y: 0, foes: ["chaser"] },
    ];
    expect(
      walk({ packs })
        .do("wait")
        .view.packs.map(({ mood }) => mood),
    ).toEqual(["hunting", "hunting"]);
  });

  test("an escape really escapes", () => {
    const run = walk({ map: ["....................@."], packs: [{ x: 21, y: 0, foes: ["chaser"] }] });
    run.do("move e", "retreat").repeat(20, "move w").repeat(20, "wait");
    expect(run.ever("battle-start")).toHaveLength(1);
  });

  test("the way to a gate is one command, past loot and through hunger that auto-eat will answer", () => {
    const items = [{ x: 14, y: 0, id: "gladius" }];
    const run = walk({ map: ["@...................>"], items, belly: rules.belly.hungryAt + 3, bag: ["apple"] });
    run.state.floor!.gates[0]!.seen = true;
    run.state.floor!.known = run.state.floor!.tiles;
    expect(run.do("gate 1").view.stage).toBe(2);
  });
});
