import { describe, expect, test } from "vitest";
import { apply, hashState, type RunSetup, type RunState } from "../../src/core/index.js";
import { Audit } from "./support/audit.js";
import { champions, passStage, playOut } from "./support/play.js";
import { content, overSeeds, rules, Run, scenario } from "./support/scenario.js";

const HEROES = [...content.heroes.keys()];
const reloaded = (state: RunState): RunState => JSON.parse(JSON.stringify(state));

/** What must hold between any two commands. */
function faultsOf({ state, view }: Run) {
  const units = [...view.party, ...(view.battle?.foes ?? [])];
  const isWhole = (value: number, most = Infinity) => Number.isInteger(value) && value >= 0 && value <= most;
  const hasOwnSlots = (side) => new Set(side.map(({ slot }) => slot)).size === side.length;
  const holdsFront = (side) => side.some(({ slot, hp, fled }) => slot < 3 && hp > 0 && !fled);
  const checks = {
    hp: units.every(({ hp, maxHp, block }) => isWhole(hp, maxHp) && isWhole(block)),
    purse: isWhole(state.belly, 100) && isWhole(state.gold) && state.bag.length <= rules.loot.bagSize,
    slots: hasOwnSlots(view.party) && hasOwnSlots(view.battle?.foes ?? []),
    rows: !view.battle || (holdsFront(view.party) && holdsFront(view.battle.foes) && view.battle.turn <= 20),
  };
  return Object.keys(checks).filter((name) => !checks[name]);
}

describe("whole runs by the skilled bot", () => {
  const audit = new Audit();
  const faults: string[] = [];
  const setups: RunSetup[] = overSeeds(12, (seed) => ({
    seed,
    hero: HEROES[Number(seed) % HEROES.length],
    dungeon: Number(seed) % 5 === 4 ? "mt-steel" : "underground",
  }));
  const runs = setups.map((setup) =>
    playOut(setup, (run, command, view) => {
      faults.push(
        ...faultsOf({ state: run.state, view }).map((fault) => `${fault}: seed ${setup.seed}, turn ${view.turn}`),
      );
      audit.check(view, command, run.do(command).last);
    }),
  );

  // Other players meet what the skilled bot avoids: falls, wind-ups, retreats.
  for (const [index, name] of ["random", "risky", "normal"].entries())
    for (const setup of setups.slice(index * 4, index * 4 + 4))
      playOut(
        { ...setup, stage: 1 + ((Number(setup.seed) * 5) % 7) },
        (run, command, view) => {
          const given = view.battle?.canRetreat && view.turn % 17 === 0 ? { type: "retreat" } : command;
          audit.check(view, given, run.do(given).last);
        },
        name,
      );

  // Every relic and talent, five relics at a time, in the hands of one who tries everything.
  const [relics, talents] = [[...content.relics.keys()], [...content.talents.values()]];
  for (let first = 0; first < relics.length; first++) {
    const party = [0, 1, 2].map((place) => {
      const hero = HEROES[(first + place * 5) % HEROES.length]!;
      const own = talents.filter((talent) => talent.hero === hero && !talent.replaces).map(({ id }) => id);
      const swap = talents.filter((talent) => talent.hero === hero && talent.replaces).at(first % 2)!;
      return {
        hero,
        level: 16,
        slot: place === 2 ? 3 : place,
        talents: [...own.filter((_, n) => (n + first) % 3 > 0), swap.id],
      };
    });
    const held = [0, 1, 2, 3, 4].map((place) => relics[(first + place * 19) % relics.length]!);
    const foes = ["chain-boss", "bookmaker", "sling-thief", "pit-hound", "brawler"].map((monster) => ({
      monster,
      level: 12,
    }));
    playOut(
      { seed: `relics ${first}`, scenario: { party, foes, relics: held, favour: first % 7, gold: 200, belly: first } },
      (run, command, view) => audit.check(view, command, run.do(command).last),
      "random",
    );
  }

  test("none throws, stalls or breaks the state, and some reach round 3", () => {
    expect(faults).toEqual([]);
    expect(runs.filter(({ state }) => state.stage > 24).length).toBeGreaterThan(0);
  });

  test("no move lands unseen, and every chance, range and side effect comes true", () => {
    expect(audit.lies.slice(0, 5)).toEqual([]);
    const { blows, foeMoves, laterMoves, openings, holds, effects } = audit.counts;
    expect(Math.min(blows, foeMoves, effects)).toBeGreaterThan(3000);
    expect(Math.min(laterMoves, openings, audit.counts.rerolls)).toBeGreaterThan(100);
    expect(audit.counts.exposures).toBeGreaterThan(50);
    // A foe that holds its move is the price of showing every blow. It must stay rare.
    expect(holds / foeMoves).toBeLessThan(0.005);
  });

  test("rolls succeed as often as they were shown to", () => {
    for (const [from, to] of [
      [0, 60],
      [60, 99],
      [99, 100],
    ] as const) {
      const rolls = audit.rolls.filter(({ chance }) => chance > from && chance <= to);
      const due = rolls.reduce((total, { chance }) => total + chance / 100, 0);
      const spread = Math.sqrt(rolls.reduce((total, { chance }) => total + (chance / 100) * (1 - chance / 100), 0));
      expect(rolls.length).toBeGreaterThan(200);
      expect(Math.abs(rolls.filter(({ landed }) => landed).length - due)).toBeLessThanOrEqual(4 * spread);
    }
  });

  test("a twin reloaded from JSON after every command keeps the same hash, so quitting rolls nothing again", () => {
    const longest = runs.toSorted((a, b) => b.state.stage - a.state.stage)[0]!;
    for (const setup of [setups[runs.indexOf(longest)]!, setups[4]!]) {
      let twin = new Run(content, setup).state;
      const played = playOut(setup, (run, command) => {
        twin = reloaded(twin);
        const result = apply(content, twin, command);
        run.do(command);
        if (hashState(twin) !== hashState(run.state)) expect(twin).toStrictEqual(run.state);
        expect(JSON.stringify(result)).toBe(JSON.stringify({ ok: true, events: run.last }));
      });
      expect(hashState(twin)).toBe(hashState(played.state));
      expect(hashState(twin)).toBe(hashState(runs[setups.indexOf(setup)]!.state));
    }
  });
});

test("one seed gives the same floors, loot, stock and gates for every hero and every way of playing", () => {
  const first = new Map<string, string>();
  let compared = 0;
  function note({ state: { seed, stage, stageKind, floor, battle, choices } }: Run) {
    const key = `seed ${seed}, stage ${stage}, ${stageKind}${battle ? " fought" : ""}`;
    const found = JSON.stringify([
      floor,
      battle?.foes.map(({ kind }) => kind),
      // Relics, talents and the smith follow from what the party has already.
      choices.flatMap(({ kind, offers }) =>
        kind === "reward" ? [] : offers.filter((offer) => ["item", "gate"].includes(offer.kind)),
      ),
    ]);
    if (first.has(key)) compared++;
    else first.set(key, found);
    expect(found, key).toBe(first.get(key));
  }
  for (const seed of ["a", "b"]) {
    for (const liking of ["battle", "elite", "shop", "rest"] as const) {
      const run = scenario({ party: champions() }, { seed });
      while (!run.state.ending) passStage((note(run), run), () => liking);
    }
    for (const [hero, bot] of [
      ["warrior", "skilled"],
      ["zhang-jue", "risky"],
      ["guan-yu", "random"],
    ])
      playOut(
        { seed, hero },
        (run, command) => {
          if (run.do(command).saw("stage").length > 0 && !run.state.ending) note(run);
        },
        bot,
      );
  }
  expect(compared).toBeGreaterThan(150);
});
