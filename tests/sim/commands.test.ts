import { once } from "node:events";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { packOf } from "../content/support.js";
import { colosseum, jsonLines, startColosseum } from "../support/cli.js";

const json = async (line: string, ...more: string[]) => {
  const { code, stdout, stderr } = await colosseum([...line.split(" "), ...more, "--json"]);
  expect([code, stderr]).toEqual([0, ""]);
  return jsonLines(stdout);
};

describe("sim", () => {
  test("gives the same results on any number of threads", async () => {
    const [[one], [two]] = await Promise.all(
      [1, 2].map((jobs) => json(`sim --runs 5 --bot safe --stage 36 --seed 41 --jobs ${jobs}`)),
    );
    expect({ ...two, seconds: 0 }).toEqual({ ...one, seconds: 0 });
    expect(one.results.map(({ seed }) => seed)).toEqual(["41", "42", "43", "44", "45"]);
    expect(Object.keys(one.results[0])).toEqual([
      "seed",
      "outcome",
      "stage",
      "turns",
      "hash",
      "relics",
      "bosses",
      "gold",
    ]);
    expect(Object.values<number>(one.deaths).reduce((a, b) => a + b, one.wins)).toBe(5);
    expect(one).toMatchObject({ runs: 5, stalled: 0, riskMix: { safe: 1, normal: 0, risky: 0 } });
    expect(one.actions).toBeGreaterThan(0);
  });

  test("reports in 80 columns of ASCII when asked", async () => {
    const { stdout } = await colosseum("sim --runs 3 --bot random --ascii".split(" "));
    expect(stdout).toMatch(
      /Won 0 of 3: 0\.0% \(95% interval 0\.0% to 56\.1%\)[^]*after each stage[^]*Causes of death[^]*Risks taken/,
    );
    for (const line of stdout.split("\n")) expect(line).toMatch(/^[ -~]{0,80}$/);
  });
});

describe("battle", () => {
  test("a scenario and flags can set up the same fight", async () => {
    const scenario = { party: [{ hero: "warrior", level: 5 }], foes: [{ monster: "stump", level: 5 }] };
    const file = join(packOf({ "fight.json": scenario }), "fight.json");
    const [fromFile] = await json("battle --trials 30 --scenario", file);
    expect(await json("battle --trials 30 --party 전사 --foes Stump --level 5")).toEqual([fromFile]);
    expect(fromFile).toMatchObject({ trials: 30, wins: expect.any(Number), meanHpLost: expect.any(Number) });
    expect(fromFile.meanTurns).toBeGreaterThanOrEqual(1);
  });

  test("names both sides, and tells how it went", async () => {
    const { stdout } = await colosseum("battle --party warrior --foes rock-golem --level 1 --trials 10".split(" "));
    expect(stdout).toMatch(/Party: Warrior L1\nFoes: +Rock Golem L1\n[^]*Won \d+ of 10/);
  });
});

describe("map", () => {
  test("prints a line for each seed, with everything on walkable tiles", async () => {
    const floors = await json("map --seed 9 --stage 4 --count 3");
    expect(floors.map(({ seed, stage }) => `${seed}/${stage}`)).toEqual(["9/4", "10/4", "11/4"]);
    for (const { tiles, start, gates, traps, items, packs } of floors) {
      expect(traps).toHaveLength(3);
      expect(packs[0]).toEqual({ x: packs[0].x, y: packs[0].y, wild: expect.any(Boolean), foes: expect.any(Array) });
      for (const { x, y } of [start, ...gates, ...traps, ...items]) expect(tiles[y][x]).toBe(".");
    }
    expect(await json("map --seed 10 --stage 4 --hero guan-yu")).toEqual([floors[1]]);
  });

  test("draws a floor, and ends quietly when its reader leaves", async () => {
    const child = startColosseum("map --count 1000000".split(" "));
    const [drawn] = await once(child.stdout, "data");
    expect(String(drawn)).toMatch(/^Seed 1, stage 1[^]*@[^]*\^ +\d+,\d+ +\w/);
    child.stdout.destroy();
    expect((await once(child, "exit"))[0]).toBe(0);
  });
});

test.each([
  ["sim --runs 0", /--runs takes a whole number/],
  ["sim --bot skiled", /Did you mean skilled/],
  ["sim --hero warior --jobs 2", /warrior/],
  ["battle", /--foes/],
  ["battle --foes slmie", /Did you mean slime/],
  ["map --stage 37", /37/],
])("%s is bad usage", async (line, message) => {
  expect(await colosseum(line.split(" "))).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
});
