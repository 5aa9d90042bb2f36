import { describe, expect, test } from "vitest";
import { newRun, pointsOf, twistOn } from "../../src/core/index.js";
import { arriveAt, champions, winBattle } from "./support/play.js";
import { content, contentWith, hero, Run, scenario } from "./support/scenario.js";

describe("ranks", () => {
  test("there are fifteen, each with a rule, and a rank has the rules of those below it", () => {
    const ranks = [...content.ranks.values()];
    expect(ranks.map(({ party = [], foes = [] }) => party.length + foes.length > 0)).toEqual(Array(15).fill(true));
    expect(new Run(content, { seed: "1", rank: 7 }).hero().handicaps).toEqual(
      ranks.slice(0, 7).flatMap(({ id, party }) => (party ? id : [])),
    );
  });

  test("at rank 0 a spike is a scratch; higher up, spikes and starving bite as the view says", () => {
    const lost = (rank: number, written) => {
      const run = scenario({ party: [{ hero: "warrior" }], map: ["@.."], autoEat: false, ...written }, { rank });
      return { ...run.do("move e").saw("damage")[0]!, ...run.view.limits, maxHp: run.hero().maxHp };
    };
    const traps = [{ x: 1, y: 0, kind: "spike" }];
    const [plain, barbed] = [lost(0, { traps }), lost(15, { traps })];
    expect(plain.damage).toBe(15);
    expect([barbed.damage, barbed.damage > plain.maxHp * 0.1]).toEqual([plain.damage * barbed.spikes, true]);
    expect([lost(0, { belly: 0 }), lost(15, { belly: 0 })]).toMatchObject([
      { damage: 2, starvation: 2 },
      { damage: 20, starvation: 20 },
    ]);
  });

  test("a rank leaves the seed's world as it is, and adds a tenth to the score", () => {
    const [low, high] = [0, 5].map((rank) => new Run(content, { seed: "9", stage: 11, rank }));
    expect([high!.state.floor!.tiles, high!.view.route]).toEqual([low!.state.floor!.tiles, low!.view.route]);
    expect([low!.view.score, high!.view.score, pointsOf(high!.state)]).toEqual([1000, 1500, 1500]);
  });

  test("at the top, picks are of two and the party holds four relics", () => {
    const run = winBattle(scenario({ party: champions() }, { stage: 12, rank: 15 }));
    expect(run.state.choices.find(({ kind }) => kind === "relic")!.offers).toHaveLength(2);
    expect(run.view.limits.relics).toBe(4);
  });

  test.each([
    [{ rank: 16 }, "no-such-rank"],
    [{ rank: 2, unlocks: { clears: {}, ranks: { underground: 1, "mt-steel": 9 } } }, "locked-rank"],
    [{ relic: "horseshoe", unlocks: { clears: {} } }, "locked-relic"],
    [{ rank: 1, daily: true }, "same-for-all"],
    [{ relic: "horseshoe", daily: true }, "same-for-all"],
  ])("%j is refused", (setup, code) => {
    expect(() => newRun(content, { seed: "1", ...setup })).toThrow(code);
  });
});

describe("what is earned", () => {
  const text = { en: "…" };
  const data = contentWith({
    feats: [{ id: "shopper", text, when: [{ measure: "purchases", atLeast: 1 }], opens: { relic: "horseshoe" } }],
    modifiers: [{ id: "odd-day", from: "twist", effects: [] }],
  });

  test("a feat is earned once, at the end of the stage", () => {
    const run = arriveAt("shop", { party: [hero({ weapon: 1e6 })], gold: 999 }, { content: data }).do("buy 1");
    expect(run.view.feats).not.toContain("shopper");
    expect(run.do("leave", "choose 1").view.feats.filter((id) => id === "shopper")).toHaveLength(1);
  });

  test("a starting relic takes the place of the first pick", () => {
    const unlocks = { clears: {}, feats: { shopper: "" } };
    const { state } = newRun(data, { seed: "1", relic: "horseshoe", unlocks });
    expect(state).toMatchObject({ relics: [{ id: "horseshoe" }], picks: { relics: 1 } });
  });

  test("a seeded or daily run is the same for a newcomer and for one who has earned everything", () => {
    const feats = Object.fromEntries([...data.feats.keys()].map((id) => [id, ""]));
    const everything = { clears: { underground: 99 }, ranks: { underground: 15 }, feats };
    for (const daily of [false, true]) {
      const [fresh, veteran] = [{ clears: {} }, everything].map(
        (unlocks) => new Run(data, { seed: "d", daily, unlocks }),
      );
      expect(veteran!.state).toEqual(fresh!.state);
      expect(fresh!.view.twist).toBe(daily ? twistOn(data, "d") : null);
    }
  });
});
