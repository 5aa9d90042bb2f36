import { describe, expect, test, vi } from "vitest";
import { folderStore } from "../../src/node/index.js";
import { twistOn } from "../../src/core/index.js";
import { dailySeed, encode, memoryStore, type Player, PROFILE_FORMAT } from "../../src/session/index.js";
import { emptyProfile } from "../../src/session/profile.js";
import { tempDir } from "../support/cli.js";
import { content, type GameOptions, openGame } from "../support/game.js";
import { playerOn } from "../support/play.js";

const STEEL = content.dungeons.get("mt-steel")!;

/** Has a lost run, an abandoned one and a saved one behind them. */
async function veteran(): Promise<Player> {
  const player = await playerOn();
  const run = await player.start({ seed: "lost" });
  while (run.view.mode !== "over") {
    const reckless = run.legal.find(({ type }) => type === "defend" || type === "wait");
    run.send(
      run.view.battle || Object.keys(player.profile.bestiary).length > 0
        ? (reckless ?? { type: "auto" })
        : { type: "auto" },
    );
  }
  await player.start({ seed: "dropped" });
  await player.start({ seed: "saved" });
  await player.leave();
  return player;
}

async function open(entry: string, options: GameOptions = {}) {
  return (await openGame(options)).click(entry).settle();
}

describe("the main menu", () => {
  test("a newcomer is two Enters from a run, with the cursor on the selected line", async () => {
    const game = await openGame();
    expect(game.cursor).toEqual(game.find("> New run"));
    await game.keys("enter", "enter");
    expect(game.player.run?.info).toMatchObject({ hero: content.rules.start.hero, daily: false });
  });

  test("Continue is selected when there is a save, and resumes it", async () => {
    const game = await openGame({ player: await veteran() });
    expect(game.text).toMatch(/> Continue +stage 1/);
    expect((await game.keys("enter")).player.run?.info.seed).toBe("saved");
  });

  test("a saved run is replaced only after a deliberate yes", async () => {
    const game = (await open("New run", { player: await veteran() })).press("enter");
    expect(game.text).toContain("Replace the saved run?");
    expect(game.click(game.ui.t("menu.replace.keep")).player.saved?.seed).toBe("saved");
    await (await game.keys("s", "4", "2", "enter", "enter")).click("Yes, abandon").settle();
    expect(game.player.run?.info.seed).toBe("42");
  });

  test("the daily run has today's seed", async () => {
    expect((await (await open("Daily run")).keys("enter")).player.run?.info).toMatchObject({
      seed: dailySeed(),
      daily: true,
    });
  });

  test("the fourth dungeon shows its progress, and opens with enough clears", async () => {
    const withClears = async (clears: number) => {
      const player = await playerOn();
      vi.spyOn(player, "profile", "get").mockReturnValue({ ...player.profile, clears: { underground: clears } });
      return open(STEEL.name.en, { player });
    };
    expect((await withClears(1)).text).toMatch(/1\/2 clears[^]*Opens after 2 clears/);
    expect((await (await withClears(2)).keys("enter")).player.run?.info.dungeon).toBe(STEEL.id);
  });

  test("a locked hero says what opens it and cannot be chosen, except in practice, which saves nothing", async () => {
    const game = (await open("New run")).press("end", "enter");
    expect(game.text).toContain("Locked until");
    expect(game.player.run).toBeNull();
    const { player } = await (await open("New run", { host: { practice: true } })).keys("end", "enter");
    expect([player.run?.practice, player.saved]).toEqual([true, null]);
  });

  test("a save that another game has open is explained, not taken", async () => {
    const dir = tempDir();
    const owner = await playerOn(folderStore(dir));
    const first = await owner.start({ seed: "mine" });
    await owner.saving;
    const game = await open("Continue", { player: await playerOn(folderStore(dir)) });
    expect(game.text).toContain("That cannot be done");
    expect(first.send({ type: "wait" }).ok).toBe(true);
  });

  test("a host adds its greeting and entries", async () => {
    const choose = vi.fn();
    const game = await open("Watch", {
      host: { greeting: () => "Hail, Spartacus", menuEntries: () => [{ label: "Watch", choose }] },
    });
    expect(game.text).toContain("Hail, Spartacus");
    expect(choose).toHaveBeenCalledOnce();
  });

  test("the bestiary names only foes that were met", async () => {
    const player = await veteran();
    const met = Object.keys(player.profile.bestiary);
    const game = await open("Collection", { player });
    expect(game.text).toContain(`Bestiary ${met.length}/`);
    for (const { id, name } of content.monsters.values())
      expect(game.text.includes(` ${name.en}  `)).toBe(met.includes(id));
  });

  test("the daily run tells its twist before it begins", async () => {
    const twist = content.modifiers.get(twistOn(content, dailySeed())!)!;
    const game = await open("Daily run");
    expect(game.text).toContain(`Today's twist is ${twist.name.en}`);
    expect((await game.keys("enter")).player.run?.view.twist).toBe(twist.id);
  });
});

describe("what earlier runs have opened", () => {
  const feat = [...content.feats.values()].find(({ opens }) => opens?.relic)!;
  const relic = content.relics.get(feat.opens!.relic!)!;

  async function climber() {
    const store = memoryStore();
    const profile = { ...emptyProfile(), ranks: { underground: 3 }, feats: { [feat.id]: "a run" } };
    await store.write([{ type: "replace", name: "profile.json", data: encode(PROFILE_FORMAT, profile) }]);
    return playerOn(store);
  }

  test("a rank and a starting relic are picked by clicks alone, on a phone", async () => {
    const game = await open("New run", { player: await climber(), columns: 40, rows: 36 });
    const [, second, , fourth] = [...content.ranks.values()].map(({ name }) => name.en);
    expect(game.click("Rank 3").click(` 4 ${fourth}`).click(` 4 ${fourth}`).text).toContain(
      "Win at rank 3 to open it.",
    );
    game.click(` 2 ${second}`).click("choose").click("No starting relic").click(relic.name.en).click("choose");
    await game.click("start  ").settle();
    expect(game.player.run?.view).toMatchObject({ rank: 2, relics: [{ id: relic.id }] });
  });

  test("a seed takes the starting relic away, and a daily run the rank too", async () => {
    const game = await open("New run", { player: await climber() });
    await game.keys("t", "down", "enter", "s", "7", "enter", "enter");
    expect(game.player.run?.view).toMatchObject({ seed: "7", rank: 3, relics: [] });
    const daily = await open("Daily run", { player: await climber() });
    expect((await daily.keys("r", "t", "enter")).player.run?.view).toMatchObject({ rank: 0, relics: [] });
  });

  test("every feat is listed with what it opens, and a score with its rank", async () => {
    const player = await climber();
    await player.start({ rank: 2 });
    await player.abandon();
    await player.leave();
    const game = await open("Feats", { player });
    game.press(...Array<string>([...content.feats.keys()].indexOf(feat.id)).fill("down"));
    expect(game.text).toMatch(new RegExp(`Earned[^]*Opens ${relic.name.en}`));
    expect((await game.press("escape").click("Scores").settle()).text).toMatch(
      /Rank +Stage.*\n.*Warrior +2 +1 +Abandoned/,
    );
  });
});

describe("settings", () => {
  test("each change holds at once and is there at the next launch", async () => {
    const store = memoryStore();
    const game = await open("Settings", { player: await playerOn(store) });
    const dark = game.cell(0, 0).bg;
    game
      .click("Theme")
      .click("Battle pace")
      .click("Auto-eat")
      .click("Effect intensity")
      .press("1", "0", "0", "0", "enter");
    expect(game.player.settings.intensity).toBe(100);
    game.press("ctrl-u", "9", "9", "9", "enter").click("Language");
    expect(game.cell(0, 0).bg).not.toBe(dark);
    expect(game.text).toContain("효과 강도");
    await game.player.close();
    expect((await playerOn(store)).settings).toMatchObject({
      language: "ko",
      theme: "light",
      speed: 2,
      autoEat: false,
      intensity: 999,
    });
  });

  test("a rebound key works, shows in the hints and the help, and can be reset", async () => {
    const game = (await open("Settings")).click("Keys");
    for (let row = 0; row < 100 && !game.text.includes("F1"); row++) game.press("down");
    game.click("[?]").press("z", "escape", "escape");
    expect(game.text).toContain("z help");
    expect(game.press("?").text).toContain("New run");
    expect(game.press("z", "end").text).toMatch(/\[Keys\]/);
    game.press("escape").click("Settings").click("Keys").press("end", "enter");
    expect(game.player.settings.keys).toEqual({});
  });
});

test("Auto's stopping HP steps on from a number that lies between the steps", async () => {
  const game = await open("Settings", { settings: { autoStopHp: 15 } });
  game.click(game.ui.t("settings.autoStopHp"));
  expect(game.ui.settings.autoStopHp).toBe(20);
});
