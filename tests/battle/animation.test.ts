import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { createBot } from "../../src/bots/index.js";
import { apply, type GameEvent, newRun, type Risk, RISKS, type Scenario, viewOf } from "../../src/core/index.js";
import type { Settings } from "../../src/session/index.js";
import { after, type Figure, figuresOf } from "../../src/ui/battle/figures.js";
import { content, openGame } from "../support/game.js";
import { type Battle, color, DUEL, faceOf, film, FIVES, openBattle, seedWhere } from "./support.js";

const [HERO, FOE] = [DUEL.party![0]!, DUEL.foes![0]!];
const FACE = faceOf("warrior");
const KEYS = { safe: "1", normal: "2", risky: "3" };
const heroHits = (events: GameEvent[]) => events.some((event) => event.type === "hit" && event.source === "h0");

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A battle at rest, on a seed where an attack at this risk goes as wanted. */
async function poised(risk: Risk, settings: Partial<Settings> = {}, scenario = DUEL, wanted = heroHits) {
  const seed = seedWhere(scenario, [{ type: "attack", target: "f0", risk }], wanted);
  const game = await openBattle(scenario, { seed, settings: { animation: true, ...settings } });
  vi.runAllTimers();
  return game;
}

function damageDealt(game: Battle) {
  return game.run.history.at(-1)!.events.flatMap((event) => (event.type === "hit" ? event.damage : []))[0]!;
}

function until(game: Battle, text: string) {
  while (!game.text.includes(text) && vi.getTimerCount() > 0) vi.advanceTimersToNextTimer();
  return game;
}

describe("motions", () => {
  const path = async (risk: Risk) => {
    const game = await poised(
      risk,
      { ascii: true },
      { ...DUEL, foes: [FOE, { ...FOE, troop: "archer", slot: 1, cmd: 40 }] },
    );
    const home = game.find(FACE);
    game.press(KEYS[risk]);
    const spots = film(() => (game.text.includes(FACE) ? game.find(FACE) : null));
    return spots.map((spot) => spot && { x: spot.x - home.x, y: spot.y - home.y });
  };

  test("Safe wobbles where it stands", async () => {
    const spots = (await path("safe")).slice(0, 4);
    expect(spots.map((spot) => Math.sign(spot!.x))).toEqual([-1, -1, 1, 1]);
    expect(spots.map((spot) => spot!.y)).toEqual([0, 0, 0, 0]);
  });

  test("Normal dashes at the foe and comes back", async () => {
    const spots = await path("normal");
    expect(spots[0]!.x).toBeGreaterThan(0);
    expect(spots[2]!.x).toBeGreaterThan(spots[0]!.x);
    expect(spots[2]!.y).toBeLessThan(0);
    expect(spots.at(-1)).toEqual({ x: 0, y: 0 });
  });

  test("Risky keeps its result back while the needle runs, then shakes the field and explodes", async () => {
    const game = await poised("risky", {}, { ...DUEL, favour: 1 });
    const plate = () => game.lines.map((line) => line.search(/Warrior +\d+\//)).find((x) => x >= 0);
    const [calm, favour] = [plate(), /Favour \S+/.exec(game.text)![0]];
    expect(game.press("3").text).toMatch(/††† Risky Attack[^]*Risky 40% ×2/);
    const needles = new Set<number>();
    while (!game.text.includes("HIT!")) {
      needles.add(game.find("▼").x);
      expect(game.text).toContain(favour);
      expect(game.text).not.toContain(String(damageDealt(game)));
      vi.advanceTimersToNextTimer();
    }
    expect(needles.size).toBeGreaterThan(5);
    expect(plate()).not.toBe(calm);
    expect(game.text).toMatch(/✦[^]*The crowd roars/);
    expect(game.text).not.toContain(favour);
  });

  test("a miss looks the same as a hit until it lands", async () => {
    const suspense = async (wanted: typeof heroHits, verdict: string) => {
      const game = (await poised("risky", {}, DUEL, wanted)).press("3");
      const frames = film(() =>
        game.lines
          .slice(
            game.lines.findIndex((line) => line.includes("─ Risky 40%")),
            -3,
          )
          .join("\n"),
      );
      return frames.slice(
        0,
        frames.findIndex((text) => text.includes(verdict)),
      );
    };
    const hit = await suspense(heroHits, "HIT!");
    expect(hit).toHaveLength(7);
    expect(await suspense((events) => !heroHits(events), "MISS")).toEqual(hit);
  });

  test("relics fire one by one, in the order of the rules", async () => {
    const game = (await poised("risky", {}, { ...DUEL, relics: ["blood-oath", "loaded-die"] })).press("3");
    const ids = game.run.history.at(-1)!.events.flatMap((event) => (event.type === "relic" ? event.id : []));
    const [first, second] = [...new Set(ids)].map((id) => `★ ${content.relics.get(id)!.name.en}`);
    expect(until(game, first!).text).not.toContain(second);
    expect(until(game, second!).text).toMatch(new RegExp(`${first} › +${second}`));
  });

  test("a Burning Bug's sparks fly during an action, and nothing is sent while the player thinks", async () => {
    const game = await openBattle(
      { ...DUEL, foes: [{ monster: "burning-bug", level: 30, spd: 1 }] },
      { settings: { animation: true } },
    );
    vi.runAllTimers();
    const sparks = () =>
      game.lines
        .slice(0, 12)
        .map((line) => line.slice(58).replaceAll(/[^✦]/g, " "))
        .join();
    expect(sparks()).toContain("✦");
    game.press("d", "1");
    expect(new Set(film(sparks)).size).toBeGreaterThan(2);
    game.output = "";
    vi.advanceTimersByTime(60_000);
    expect(game.output).toBe("");
  });

  test.each(RISKS)("at %s the number, the bar and the log land on one frame", async (risk) => {
    const game = (await poised(risk, { intensity: 1 }, { ...DUEL, foes: [{ ...FOE, hp: 700 }] })).press(KEYS[risk]);
    const damage = damageDealt(game);
    const frames = film(() => game.text);
    const first = (pattern: RegExp) => frames.findIndex((text) => pattern.test(text));
    const impact = first(new RegExp(`-${damage}\\b`));
    expect(impact).toBeGreaterThan(0);
    expect(first(new RegExp(`${700 - damage}/`))).toBe(impact);
    expect(first(new RegExp(`Warrior .*Infantry for ${damage}\\b`))).toBe(impact);
  });

  test("no more than five particles trail a monster, at any intensity", async () => {
    const most = async (intensity: number) => {
      const game = (await poised("safe", { intensity })).resize(120, 40).press("1");
      return Math.max(...film(() => game.text.split("•").length - 1));
    };
    expect([await most(1), await most(998)]).toEqual([0, 5]);
  });

  test("five against five plays without a flaw on a phone", async () => {
    const game = (await poised("risky", {}, FIVES)).resize(40, 30).press("3");
    expect(film(() => game.flaws()).flat()).toEqual([]);
  });

  test("five against five plays without a flaw, in tokens where there is no room for sprites", async () => {
    const game = (await poised("risky", { ascii: true }, FIVES)).resize(64, 16).press("3");
    expect(game.text).toContain("|  @  |");
    expect(film(() => game.flaws()).flat()).toEqual([]);
    expect(game.output).toMatch(/^\p{ASCII}*$/u);
  });
});

describe("numbers", () => {
  /** The copy that floats over the sprite, not the one on the plate. */
  const floating = (game: Battle, text: string) => {
    const y = game.lines.findIndex((line) => line.indexOf(text, 55) >= 0);
    return y < 0 ? null : { y, fg: game.cell(game.lines[y]!.indexOf(text, 55), y).fg };
  };

  test.each([
    ["damage", []],
    ["vulnerable", ["vulnerable"]],
  ] as const)("a hit rises in the colour of %s", async (name, statuses) => {
    const game = (await poised("safe", {}, { ...DUEL, foes: [{ ...FOE, statuses: [...statuses] }] })).press("1");
    const seen = film(() => floating(game, `-${damageDealt(game)}`)).filter((spot) => spot !== null);
    expect(seen.at(-1)!.y).toBeLessThan(seen[0]!.y);
    expect(new Set(seen.map(({ fg }) => fg))).toEqual(new Set([color(name)]));
  });

  test("bleeding is purple", async () => {
    const game = await poised("safe", {}, { ...DUEL, foes: [{ ...FOE, statuses: ["bleed"] }] });
    const { dose } = game.run.view.battle!.foes[0]!.statuses[0]!;
    game.press("1");
    expect(film(() => floating(game, `-${dose} `)?.fg)).toContain(color("bleed"));
  });

  test("a crit is large and yellow", async () => {
    const game = until(
      (await poised("safe", {}, { party: [{ ...HERO, atk: 500 }], foes: [{ ...FOE, cmd: 99 }] })).press("1"),
      "CRIT",
    );
    expect(game.colorOf("CRIT")).toBe(color("crit"));
    expect(game.lines.filter((line) => /[▀▄]/.test(line)).length).toBeGreaterThan(1);
  });

  test("MISS is grey and on the target", async () => {
    const game = until((await poised("risky", {}, DUEL, (events) => !heroHits(events))).press("3"), "MISS");
    expect(floating(game, "MISS")?.fg).toBe(color("miss"));
  });

  test("FAILED is red and on the defender", async () => {
    const seed = seedWhere(DUEL, [{ type: "defend", risk: "risky" }], (events) =>
      events.some((event) => event.type === "defend" && !event.success),
    );
    const game = until((await openBattle(DUEL, { seed, settings: { animation: true } })).press("d", "3"), "FAILED");
    const y = game.lines.findIndex((line) => line.slice(0, 24).includes("FAILED"));
    expect(game.cell(game.lines[y]!.indexOf("FAILED"), y).fg).toBe(color("damage"));
  });
});

describe("time", () => {
  const lasting = (game: Battle, ...keys: string[]) => {
    const start = performance.now();
    game.press(...keys);
    vi.runAllTimers();
    return performance.now() - start;
  };
  /** A second hero is next, so the command is one action. */
  const ONE_ACTION: Scenario = { ...DUEL, party: [HERO, { hero: "guan-yu", spd: 50 }] };

  test.each([
    ["safe", 400],
    ["normal", 400],
    ["risky", 800],
  ] as const)("a %s action takes at most %i ms, and half that at x2", async (risk, most) => {
    const usual = lasting(await poised(risk, {}, ONE_ACTION), KEYS[risk]);
    expect(usual).toBeLessThanOrEqual(most);
    expect(lasting(await poised(risk, {}, ONE_ACTION), "z", KEYS[risk])).toBeCloseTo(usual / 2, -1);
  });

  test("a key finishes an animation and still counts, and the dice fall as they do without one", async () => {
    const animated = (await poised("risky", { animation: true })).press(..."3213");
    const still = (await poised("risky", { animation: false })).press(..."3213");
    expect(animated!.run.history).toHaveLength(5);
    expect(animated!.run.hash).toBe(still!.run.hash);
    vi.runAllTimers();
    expect(animated!.text).toBe(still!.text);
  });

  test("without animation no timer is ever set", async () => {
    (await poised("risky", { animation: false })).press("3");
    expect(vi.getTimerCount()).toBe(0);
  });

  test("a busy server gets fewer frames in the same time, and a very busy one only the result", async () => {
    const frames: number[] = [];
    for (const ms of [33, 120, 400]) {
      const game = await openBattle(ONE_ACTION, { settings: { animation: true }, host: { frameMs: () => ms } });
      game.press("3");
      const start = performance.now();
      const { length } = film(() => null);
      expect(performance.now() - start).toBeLessThan(800 + ms);
      frames.push(length);
    }
    expect(frames).toEqual([15, 8, 1]);
  });

  test("the last blow is played before the battle gives way", async () => {
    const game = (await poised("safe", {}, { ...DUEL, foes: [{ ...FOE, hp: 1 }] })).press("1");
    expect(game.run.view.battle).toBeNull();
    expect(until(game, "VICTORY").text).toContain("fallen");
    vi.runAllTimers();
    expect(game.text).not.toContain("Turn 1/");
  });

  test("a foe that is quicker is seen to strike, from the HP the hero came with", async () => {
    const scenario = { party: [{ ...HERO, spd: 1, hp: 777 }], foes: [{ ...FOE, spd: 99 }] };
    const seed = seedWhere(scenario, [], () => true);
    const game = await openBattle(scenario, { seed, settings: { animation: true } });
    expect(game.text).toContain("777/");
    expect(until(game, "†† Normal Attack").text).toContain("777/");
    vi.runAllTimers();
    expect(game.text).toContain(`${game.run.view.party[0]!.hp}/`);
  });

  test("however fast the Risky hits come, the screen flashes at most three times a second", async () => {
    const scenario = { party: [{ ...HERO, luck: 60, weapon: 1, cmd: 200 }], foes: [{ ...FOE, cmd: 99 }] };
    const game = await poised("risky", { intensity: 998, speed: 2 }, scenario);
    const flashes: number[] = [];
    for (let blows = 0; blows < 12; blows++) {
      game.press("3");
      for (let frame = 0; frame < 8; frame++) {
        vi.advanceTimersToNextTimer();
        if (game.cell(40, 8).inverse) flashes.push(performance.now());
      }
    }
    expect(flashes.length).toBeGreaterThan(1);
    flashes.slice(1).forEach((at, index) => expect(at - flashes[index]!).toBeGreaterThan(1000 / 3));
  });
});

describe("the mock error", () => {
  test.each([
    ["en", true, "The process was terminated by a fatal error"],
    ["ko", false, "심각한 오류로 프로세스가 종료되었습니다"],
  ] as const)("opens at 999, and any key dismisses it (%s, animation %s)", async (language, animation, text) => {
    const game = (await poised("risky", { intensity: 999, language, animation })).press("3");
    vi.runAllTimers();
    expect(game.text).toContain(text);
    game.press("3");
    vi.runAllTimers();
    expect(game.text).not.toContain(text);
    expect(game.run.history).toHaveLength(2);
  });

  test("does not open at 998, nor for a miss", async () => {
    const games = [
      await poised("risky", { intensity: 998 }),
      await poised("risky", { intensity: 999 }, DUEL, (events) => !heroHits(events)),
    ];
    for (const game of games) game.press("3");
    vi.runAllTimers();
    for (const game of games) expect(game.text).not.toContain("fatal error");
  });
});

test("the events alone bring the field to what the next view shows", () => {
  const seen = (figures: readonly Figure[]) =>
    figures
      .map(({ id, hp, slot, statuses }) => `${id} ${hp} ${slot} ${statuses.map((status) => status.id).sort()}`)
      .sort();
  for (const stage of [12, 24, 36]) {
    const { state } = newRun(content, { seed: "a", stage });
    const bot = createBot("skilled", content, "a");
    for (let view = viewOf(content, state); view.battle;) {
      const result = apply(content, state, bot.decide(view));
      const figures = (result.ok ? result.events : []).reduce(after, figuresOf(view));
      view = viewOf(content, state);
      if (view.battle) expect(seen(figures)).toEqual(seen(figuresOf(view)));
    }
  }
});

test("a median command, with all that is shown of it, sends at most 20 KB at 80x24", async () => {
  const costs: number[] = [];
  for (const stage of [1, 12, 20, 36]) {
    const game = await openGame({ settings: { animation: true, hints: false }, practice: { seed: "bytes", stage } });
    const run = game.player.run!;
    for (let commands = 0; commands < 6 && run.view.mode !== "over";) {
      const isFighting = run.view.mode === "battle";
      game.output = "";
      game.ui.update(() => run.send({ type: "auto" }));
      vi.runAllTimers();
      if (isFighting) commands = costs.push(Buffer.byteLength(game.output)) % 6 || 6;
    }
  }
  expect(costs.sort((a, b) => a - b)[costs.length >> 1]).toBeLessThanOrEqual(20_000);
});
