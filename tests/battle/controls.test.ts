import { afterEach, describe, expect, test, vi } from "vitest";
import type { Scenario } from "../../src/core/index.js";
import { describeItem } from "../../src/text/index.js";
import { DUEL, FIVES, openBattle } from "./support.js";

const [HERO, FOE] = [DUEL.party![0]!, DUEL.foes![0]!];
const TWO: Scenario = { ...DUEL, foes: [FOE, { ...FOE, troop: "strategist", slot: 1, cmd: 9 }] };

afterEach(() => void vi.useRealTimers());

describe("orders", () => {
  test("1, 2 and 3 act at once, and Enter repeats the last", async () => {
    const game = await openBattle(DUEL);
    for (const [key, risk] of Object.entries({ 1: "safe", 2: "normal", 3: "risky" })) {
      expect(game.press(key).last()).toEqual({ type: "attack", target: "f0", risk });
      expect(game.press("enter").last()).toEqual({ type: "attack", target: "f0", risk });
    }
    expect(game.press("d", "1", "enter").last()).toEqual({ type: "defend", risk: "safe" });
    expect(game.run.history).toHaveLength(9);
  });

  test("choosing, looking and keys that mean nothing cost no turn", async () => {
    const game = (await openBattle(TWO)).press(
      "left",
      "up",
      "s",
      "d",
      "a",
      "q",
      "9",
      "x",
      "escape",
      "y",
      "escape",
      "w",
      "r",
      "u",
    );
    expect(game.run.history).toHaveLength(1);
  });

  test("the arrows pick the target and the risk, and the target stays picked", async () => {
    const game = (await openBattle(TWO)).press("right", "up", "enter");
    expect(game.last()).toEqual({ type: "attack", target: "f1", risk: "safe" });
    expect(game.press("2").last()).toMatchObject({ target: "f1" });
    expect(game.press("right", "2").last()).toMatchObject({ target: "f0" });
  });

  test("the mouse picks the target, the action and the risk", async () => {
    const game = (await openBattle(TWO)).click("Strategist  ").click("Shield Bash").click("3 Risky");
    expect(game.last()).toEqual({ type: "skill", skill: "shield-bash", target: "f1", risk: "risky" });
  });

  test("a used skill shows its cooldown, says why it is closed, and gives way to the attack", async () => {
    const game = (await openBattle({ ...DUEL, party: [{ ...HERO, skills: ["green-dragon-slash"] }] })).press("s", "1");
    expect(game.text).toContain("Green Dragon Slash (2 turns)");
    expect(game.press("s").text).toMatch(/Green Dragon Slash .*2 (more )?turns\b[^)]/);
    expect(game.press("enter").last()).toMatchObject({ type: "attack" });
  });

  test("a last stand opens at low HP, once", async () => {
    const hero = { ...HERO, skills: ["second-wind"] };
    expect((await openBattle({ ...DUEL, party: [hero] })).text).toContain("Second Wind (HP<30%)");
    const game = await openBattle({ ...DUEL, party: [{ ...hero, hp: 200 }] });
    expect(game.text).toContain("★Second Wind");
    expect(game.press("s").text).toMatch(/Never fails\s+Heals/);
    expect(game.press("enter").last()).toEqual({ type: "skill", skill: "second-wind" });
    expect(game.text).toContain("Second Wind (used)");
  });

  test("a strategist in the back row starts with a skill that has no cooldown", async () => {
    const party = [
      { ...HERO, spd: 50 },
      { hero: "zhang-jue", slot: 3, spd: 99 },
    ];
    expect((await openBattle({ ...DUEL, party })).press("2").last()).toMatchObject({
      type: "skill",
      skill: "thunderclap",
    });
  });

  test("an item asks for whom when there is a choice", async () => {
    const party = [
      { ...HERO, hp: 100 },
      { hero: "guan-yu", hp: 100, spd: 50 },
    ];
    const game = (await openBattle({ ...DUEL, party, bag: ["salve"] })).press("u", "1", "2");
    expect(game.last()).toEqual({ type: "use", item: "salve", hero: "h1" });
  });

  test("an item tells all that it does before it is used, and one that would be wasted is refused", async () => {
    const game = (await openBattle({ ...DUEL, bag: ["salve", "fire-pot", "fire-pot"] })).press("u", "1", "down");
    expect(game.text).toMatch(/Salve +no use now[^]*Fire Pot ×2/);
    for (const word of describeItem(game.ui.say, "fire-pot").facts.join(" ").split(" "))
      expect(game.text).toContain(word);
    expect(game.press("enter").last()).toEqual({ type: "use", item: "fire-pot" });
    expect(game.run.history).toHaveLength(2);
  });

  test("a swap lists the other heroes", async () => {
    expect((await openBattle(FIVES)).press("w", "4").last()).toEqual({ type: "swap", hero: "h4" });
  });

  test("a retreat asks first, and Enter is the harmless answer", async () => {
    const game = await openBattle({ party: [HERO], map: ["#@..#"], packs: [{ x: 2, y: 0, foes: ["stump"] }] });
    game.ui.update(() => game.run.send({ type: "move", direction: "e" }));
    expect(game.press("r").text).toContain("Retreat?");
    expect(game.press("enter").run.view.mode).toBe("battle");
    expect(game.press("r", "2").last()).toEqual({ type: "retreat" });
  });
});

describe("looking", () => {
  test("inspecting starts at the target, turns to the heroes and explains their statuses", async () => {
    const game = (await openBattle({ ...DUEL, party: [{ ...HERO, statuses: ["vulnerable"] }] })).press("x");
    expect(game.text).toContain("will attack Warrior");
    expect(game.press("right").text).toMatch(/Vulnerable: .*\d+%/);
  });

  test("why this number covers each risk and each intent", async () => {
    const game = (await openBattle(DUEL)).press("y");
    const { options, foes } = game.run.view.battle!;
    expect(game.text).toMatch(new RegExp(`before Block ·+ ${options[1]!.min}–${options[1]!.max}`));
    expect(game.press("right").text).toMatch(/Risky roll ·+ ×2/);
    expect(game.press("right").text).toMatch(new RegExp(`Warrior, before Block ·+ ${foes[0]!.intent!.damage}`));
  });
});

describe("Auto", () => {
  test("a trivial fight takes one key", async () => {
    const game = await openBattle(
      { ...DUEL, foes: [{ monster: "slime", level: 5, spd: 1 }], party: [{ ...HERO, cmd: 200 }] },
      { settings: { animation: true } },
    );
    expect(game.text).toContain("[Finish]");
    expect(game.press("f").run.view.outcome).toBe("won");
    expect(game.text).not.toContain("Turn ");
  });

  const HARD: Scenario = { party: [{ ...HERO, skills: [] }], foes: [{ ...FOE, cmd: 90, weapon: 250 }] };

  test.each([true, false])("it plays until a key, which does nothing else (animation %s)", async (animation) => {
    vi.useFakeTimers();
    const game = (await openBattle(HARD, { settings: { animation } })).press("f");
    vi.advanceTimersByTime(1000);
    const played = game.run.history.length;
    expect(played).toBeGreaterThan(2);
    game.press("2");
    vi.runAllTimers();
    expect(game.run.history).toHaveLength(played);
  });

  test("it hands back when a hero falls under the set HP, and says so", async () => {
    vi.useFakeTimers();
    const game = (await openBattle(HARD, { settings: { autoStopHp: 60 } })).click("[Auto]");
    vi.runAllTimers();
    const { hp, maxHp } = game.run.view.party[0]!;
    expect(hp / maxHp).toBeLessThan(0.6);
    expect(hp / maxHp).toBeGreaterThan(0.3);
    expect(game.text).toContain("Auto stopped: Warrior is under 60% HP.");
  });

  test("it asks once before it gives up a wager", async () => {
    vi.useFakeTimers();
    const game = await openBattle({
      ...HARD,
      relics: ["tortoise-shell", "hourglass", "hemlock-cup", "surgeons-knife"],
    });
    game.run.state.wager = { id: "no-half-measures", stake: 10, payout: 20, count: 0 };
    game.press("2", "f");
    vi.runAllTimers();
    expect(game.text).toContain("Auto could lose the wager");
    expect(game.run.view.wager).toMatchObject({ broken: false });
    game.press("f");
    vi.runAllTimers();
    expect(game.run.view.wager?.broken).not.toBe(false);
  });

  test("it asks before a roll that would lose a wager on a miss", async () => {
    vi.useFakeTimers();
    const game = await openBattle({ ...DUEL, relics: ["burnt-bridge"] });
    game.run.state.wager = { id: "clean-sheet", stake: 10, payout: 30, count: 0 };
    game.press("d", "2", "f");
    vi.runAllTimers();
    expect(game.text).toContain("Auto could lose the wager");
    expect(game.run.view.wager).toMatchObject({ broken: false });
  });

  test("it does not defend twice running against blows that cannot fell", async () => {
    vi.useFakeTimers();
    const foes = ["mushroom", "slime", "mushroom", "slime", "mushroom"].map((monster) => ({ monster, level: 3 }));
    const party = [{ hero: "warrior", level: 3, equipment: ["nailed-board"] }];
    const game = (await openBattle({ party, foes }, { settings: { autoStopHp: 10 } })).press("f");
    vi.runAllTimers();
    const moves = game.run.history.map(({ command }) => command?.type).join(" ");
    expect(moves).toContain("defend");
    expect(moves).not.toContain("defend defend");
  });

  test("a key that the list of further keys shows works there", async () => {
    expect((await openBattle(DUEL, { columns: 64, rows: 16 })).press("+", "y").text).toContain("Why this number");
  });

  test("x2 does not stop it, and a click elsewhere does", async () => {
    vi.useFakeTimers();
    const game = (await openBattle(HARD)).press("f").click("[x2 off]");
    expect(game.ui.settings.speed).toBe(2);
    expect(game.text).toContain("Auto is playing");
    expect(game.click("Infantry  ").text).toContain("3 Risky");
    vi.runAllTimers();
    expect(game.run.history).toHaveLength(2);
  });
});
