import { describe, expect, test } from "vitest";
import type { StoryEvent } from "../../src/core/index.js";
import { arriveAt, champions, gateTowards, passStage } from "./support/play.js";
import { contentWith, expectShare, hero, overSeeds } from "./support/scenario.js";

const text = { en: "…" };
const sure = (id: string, gives = [], more = {}) => ({ id, text, win: { text, gives }, ...more });
function withEvents(...events: Partial<StoryEvent>[]) {
  const data = contentWith({});
  data.events = new Map(events.map((event) => [event.id, { name: text, text, ...event }]));
  return data;
}

describe("an event", () => {
  const dice = withEvents({
    id: "dice",
    options: [
      {
        id: "roll",
        text,
        stakes: [{ type: "gold", packs: -2 }],
        chance: 30,
        win: { text, gives: [{ type: "gold", packs: 6 }] },
        lose: { text, gives: [{ type: "hp", percent: -100 }] },
      },
      sure("boast", [], { needs: { hero: "guan-yu" } }),
      sure("eat", [{ type: "item", item: "apple" }]),
    ],
  });
  const visit = (written, seed = "1") => arriveAt("event", written, { content: dice, seed });
  const gambler = { party: [hero({ luck: 10 })], gold: 500, map: ["@>"] };

  test("pays the stakes that it showed, as often as it said, and fells nobody", () => {
    const results = overSeeds(150, (seed) => {
      const run = visit({ ...gambler, map: undefined }, seed);
      const { chance, always, win } = run.view.choices[0]!.odds!;
      const [{ won }] = run.do("choose 1").saw("event");
      expect(chance).toBe(40);
      expect(run.view.gold).toBe(500 + always[0].gold + (won ? win[0].gold : 0));
      expect(run.hero().hp).toBe(won ? 2500 : 1);
      return won;
    });
    expectShare(results, Boolean, 40);
  });

  test("leaves out an option that the party cannot pay for or lacks the hero for, and leaving is free", () => {
    const run = arriveAt("event", {}, { content: dice });
    expect(run.view.choices.map(({ id }) => id)).toEqual(["eat"]);
    expect(run.do("leave").view).toMatchObject({ choice: "gates", bag: [], gold: 0 });
    const party = [{ hero: "guan-yu" }];
    expect(visit({ party, gold: 500 }).view.choices.map(({ id }) => id)).toEqual(["roll", "boast", "eat"]);
  });

  test("comes once, and its sequel comes in a later round only after the right choice", () => {
    const content = withEvents(
      { id: "loan", options: [sure("take"), sure("refuse")] },
      {
        id: "debt",
        zones: ["colosseum"],
        needs: { after: { event: "loan", option: "take" } },
        options: [sure("pay"), sure("run")],
      },
    );
    const story = (answer: string) => {
      const run = arriveAt("event", { party: champions() }, { content }).do(answer);
      while (run.state.stage < 24) passStage(run, () => gateTowards(run, "event"));
      return run.ever("event").map(({ id }) => id);
    };
    expect([story("choose 1"), story("choose 2")]).toEqual([["loan", "debt"], ["loan"]]);
  });
});
