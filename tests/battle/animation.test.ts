import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import portraits from "../../data/portraits.json" with { type: "json" };
import { createBot } from "../../src/bots/index.js";
import { apply, type GameEvent, newRun, type Risk, RISKS, type Scenario, viewOf } from "../../src/core/index.js";
import type { Settings } from "../../src/session/index.js";
import { after, type Figure, figuresOf } from "../../src/ui/battle/figures.js";
import { content } from "../support/game.js";
import { type Battle, color, DUEL, film, FIVES, openBattle, seedWhere } from "./support.js";

const [HERO, FOE] = [DUEL.party![0]!, DUEL.foes![0]!];
const FACE = portraits.units.warrior.art[1]!.trim();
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
    const game = await poised(risk);
    const home = game.find(FACE);
    game.press(KEYS[risk]);
    const spots = film(() => (game.text.includes(FACE) ? game.find(FACE) : null));
    return spots.map((spot) => spot && { x: spot.x - home.x, y: spot.y - home.y });
  };

  test("Safe wobbles where it stands", async () => {
    const spots = (await path("safe")).slice(0, 4);
    expect(spots.map((spot) => Math.sign(spot!.x))).toEqual([-1, 1, -1, 1]);
    expect(spots.map((spot) => spot!.y)).toEqual([0, 0, 0, 0]);
  });

  test("Normal dashes at the foe and comes back", async () => {
    const spots = await path("normal");
    expect(spots[0]!.x).toBeGreaterThan(0);
    expect(spots[1]!.x).toBeGreaterThan(spots[0]!.x);
    expect(spots[1]!.y).toBeLessThan(0);
    expect(spots.at(-1)).toEqual({ x: 0, y: 0 });
  });

  test("Risky swells, then shakes the screen and explodes on the frame of impact", async () => {
    const game = await poised("risky");
    const calm = game.find("@ Warrior").x;
    expect(game.press("3").text).toMatch(/\[o+_o+\]/);
    expect(game.text).not.toContain(FACE);
    expect(game.text).toContain("††† Risky Attack");
    until(game, `-${damageDealt(game)}`);
    expect(game.find("@ Warrior").x).not.toBe(calm);
    expect(game.text).toContain("✦");
  });

  test("a unit's stats are hidden while it travels", async () => {
    const game = await poised("normal");
    const { maxHp } = game.run.view.party[0]!;
    expect(game.press("2").text).not.toContain(`/${maxHp}`);
    vi.runAllTimers();
    expect(game.text).toContain(`/${maxHp}`);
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

  test("five against five plays without a flaw, in tokens where there are no portraits", async () => {
    const game = (await poised("risky", { ascii: true }, FIVES)).press("3");
    expect(game.text).toContain("|  @  |");
    expect(film(() => game.flaws()).flat()).toEqual([]);
    expect(game.output).toMatch(/^\p{ASCII}*$/u);
  });
});

describe("numbers", () => {
  /** The copy that floats over the portrait, not the one on the card. */
  const floating = (game: Battle, text: string) => {
    const y = game.lines.findIndex((line) => line.indexOf(text, 62) >= 0);
    return y < 0 ? null : { y, fg: game.cell(game.lines[y]!.indexOf(text, 62), y).fg };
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
    expect(game.colorOf("FAILED")).toBe(color("damage"));
    expect(game.find("FAILED").x).toBeLessThan(20);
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

  test.each(RISKS)("a %s action takes at most 400 ms, and half that at x2", async (risk) => {
    const usual = lasting(await poised(risk, {}, ONE_ACTION), KEYS[risk]);
    expect(usual).toBeLessThanOrEqual(400);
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
      expect(performance.now() - start).toBeLessThan(400 + ms);
      frames.push(length);
    }
    expect(frames).toEqual([8, 5, 1]);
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
      for (let frame = 0; frame < 4; frame++) {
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
