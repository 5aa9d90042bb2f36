import { describe, expect, test } from "vitest";
import { bossesOf, newRun, type RouteStop, roundsOf, viewOf } from "../../src/core/index.js";
import { routeOf } from "../../src/core/world/index.js";
import { arriveAt, champions, passStage, winBattle } from "./support/play.js";
import { content, distinct, overSeeds, Run, scenario } from "./support/scenario.js";

const rounds = roundsOf(content, "underground");
const here = (run: Run) => run.view.route.find(({ status }) => status === "here")!;
const ahead = (run: Run) => here(run).next.map((place) => run.view.route[place]!);

describe("a round's route", () => {
  test("names no Elite twice", () => {
    for (let seed = 0; seed < 30; seed++) {
      const { route } = viewOf(content, newRun(content, { seed: `${seed}`, stage: seed % 2 ? 13 : 25 }).state);
      const leaders = route.filter(({ kind }) => kind === "elite").map(({ foes }) => foes![0]);
      expect(distinct(leaders.slice(0, 4))).toHaveLength(4);
    }
  });

  test("keeps its promises on a thousand seeds", () => {
    const broken = new Set<string>();
    for (let seed = 0; seed < 1000; seed++) {
      const steps = routeOf(content, String(seed), rounds[seed % 3]!);
      const count = (kind: string) => steps.flat().filter((stop) => stop.kind === kind).length;
      const stops = steps.flatMap((lanes, step) =>
        lanes.map((stop) => ({ ...stop, ways: stop.next.map((lane) => steps[step + 1]![lane]!.kind) })),
      );
      const promises = {
        "it opens on a floor and ends in the boss": steps[0]![0]!.kind === "battle" && steps[11]![0]!.kind === "boss",
        "each stage between has 2 or 3 kinds": steps
          .slice(1, -1)
          .every(
            (lanes) =>
              lanes.length > 1 && lanes.length < 4 && distinct(lanes.map(({ kind }) => kind)).length === lanes.length,
          ),
        "every stop has a way in": steps
          .slice(1)
          .every((lanes, step) => lanes.every((_, lane) => steps[step]!.some(({ next }) => next.includes(lane)))),
        "no way forces an Elite": stops.every(({ ways }) => ways.join() !== "elite"),
        "no Shop, Rest or Event follows itself": stops.every(
          ({ kind, ways }) => kind === "battle" || kind === "elite" || !ways.includes(kind),
        ),
        "every way can rest before the boss": stops.every(({ floor, ways }) => floor !== 10 || ways.includes("rest")),
        "two or three events": [2, 3].includes(count("event")),
        "two shops": count("shop") === 2,
      };
      for (const [promise, kept] of Object.entries(promises)) if (!kept) broken.add(`${promise}: seed ${seed}`);
    }
    expect([...broken]).toEqual([]);
  });

  test("is shown whole from the start, and gates, Elites, prizes and the boss are as it says", () => {
    const plan = (route: readonly RouteStop[]) => route.map((stop) => ({ ...stop, status: null }));
    for (const seed of ["1", "2", "3"]) {
      const run = scenario({ party: [...champions(), { hero: "warrior", level: 99, slot: 4 }] }, { seed });
      let shown = run.view;
      while (!run.state.ending) {
        if (run.view.floor === 1) shown = run.view;
        expect(plan(run.view.route)).toEqual(plan(shown.route));
        const { kind, foes, prize } = here(run);
        if (foes) {
          winBattle(run);
          expect(
            run
              .ever("battle-start")
              .at(-1)!
              .foes.map((foe) => foe.kind),
          ).toEqual(foes);
          if (kind === "boss") expect(foes[0]).toBe(shown.boss);
          else if (prize !== "gold") expect(run.state.choices.map((choice) => choice.kind)).toContain(prize);
          if (run.state.ending) break;
        }
        const gates =
          run.state.floor?.gates.map(({ to }) => to) ?? run.state.choices.at(-1)!.offers.map(({ id }) => id);
        if (kind !== "boss") expect(gates).toEqual(ahead(run).map((stop) => stop.kind));
        passStage(run, () => "elite");
      }
    }
  });

  test("marks the way that was taken, and what can no longer be reached", () => {
    const run = arriveAt("shop");
    const { route, floor } = run.view;
    expect(route.filter(({ status }) => status === "past").map((stop) => stop.kind)).toEqual(
      run
        .ever("stage")
        .map(({ kind }) => kind)
        .slice(0, -1),
    );
    expect(route.filter((stop) => stop.floor === floor + 1 && stop.status === "open")).toEqual(ahead(run));
  });

  test("the seed draws each of a round's bosses", () => {
    for (const [index, round] of rounds.entries()) {
      const drawn = overSeeds(25, (seed) => scenario({ map: ["@."] }, { seed, stage: index * 12 + 1 }).view.boss);
      expect(distinct(drawn).toSorted()).toEqual(bossesOf(round).toSorted());
    }
  });
});
