import { describe, expect, test, vi } from "vitest";
import { createPlayer, memoryStore } from "../../src/session/index.js";
import { RunScreen, startRun } from "../../src/ui/index.js";
import { openGame } from "../support/game.js";
import { content, holdTheClock, onMap, play, TITAN } from "./support.js";

holdTheClock();

const ROOM = ["#######", "#@....#", "#.....#", "#.....#", "#######"];
const DOOMED = { belly: 0, party: [{ hero: "warrior", hp: 3 }] };

describe("tabs and messages", () => {
  test("Tab goes round the tabs, and Esc leads to the settings and back", async () => {
    const game = await onMap(ROOM);
    const tabs = ["tab", "tab", "tab", "escape", "escape"].map((key) => /\[(\w+)]/.exec(game.type(key).lines[23]!)![1]);
    expect(tabs).toEqual(["Bag", "Settings", "Play", "Settings", "Play"]);
  });

  test("the history keeps what the log has dropped", async () => {
    const game = await onMap(ROOM, { items: [{ x: 2, y: 1, id: "sabre" }] });
    expect(game.type("l", "s", "s", "s", "s").text).not.toContain("You take a Sabre");
    expect(game.type("m").text).toMatch(/1 You take a Sabre/);
  });

  test("the log is told again in a new language", async () => {
    const game = await onMap(ROOM);
    game.type("s");
    game.ui.update(() => game.ui.changeSettings({ language: "ko" }));
    expect(game.text).toContain(game.ui.t("log.search"));
  });

  test("the key that was winning a fight does not walk off afterwards", async () => {
    const game = await onMap(ROOM, { packs: [{ x: 2, y: 1, foes: ["slime"] }], party: [{ ...TITAN, luck: 100 }] });
    game.type("l", "2");
    const { mode, turn } = game.view();
    expect(mode).toBe("explore");
    for (let tap = 0; tap < 2; tap++) {
      vi.advanceTimersByTime(200);
      game.press("2");
    }
    expect(game.view().turn).toBe(turn);
    game.type("2");
    expect(game.view().turn).toBe(turn + 1);
  });
});

describe("hints", () => {
  test("each shows when it first matters, until the next command, and in no later run", async () => {
    const game = await onMap(ROOM, { belly: 32 });
    expect(game.type("z").text).toContain("You are the @");
    expect(game.type("l").text).toContain("» Belly is your food");
    expect(game.type("l").text).toContain("Press e to eat");
    game.type("l");
    expect((await onMap(ROOM, { belly: 20 }, { player: game.player })).text).not.toContain("»");
  });

  test("they name the player's own keys, and can be turned off", async () => {
    expect((await onMap(ROOM, {}, { settings: { keys: { explore: ["z"] } } })).text).toContain("Press z to explore");
    expect((await onMap(ROOM, {}, { settings: { hints: false } })).text).not.toContain("»");
  });
});

describe("the end", () => {
  test("a death is explained, with the last turns, the party and a line to share", async () => {
    const { text } = (await onMap(ROOM, DOOMED)).type(".", ".");
    expect(text).toContain("Starved to death: Underground Illegal Arena, stage 1/12.");
    expect(text).toContain("Warrior loses 2 HP to hunger.");
    expect(text).toMatch(/Warrior \(level 1\)/);
    expect(text).toMatch(/^ npx colosseum --seed screens$/m);
  });

  test("it names what might have saved the party", async () => {
    const game = await onMap(
      ROOM,
      { ...DOOMED, bag: ["apple", "salve", "apple"], autoEat: false },
      { settings: { autoEat: false } },
    );
    expect(game.type(".", ".").text).toContain("Still in the bag: Apple ×2.");
  });

  test("keys left over from the fight leave it on screen; its own start the seed again, or leave", async () => {
    const game = await onMap(ROOM, DOOMED);
    expect(game.type(".", ".", "enter", "1", "2", "3", "o").text).toContain("DEFEAT");
    await game.type("r").settle();
    expect(game.view()).toMatchObject({ mode: "explore", seed: "screens", turn: 0 });
    expect((await (await onMap(ROOM, DOOMED)).type(".", ".", "escape").settle()).text).toContain("New run");
  });

  test("a practice run is tried again from its own stage and scenario", async () => {
    const game = await play({}, { host: { practice: true } });
    game.ui.update(() => startRun(game.ui, { seed: "again", stage: 5, scenario: { map: ROOM, bag: [], ...DOOMED } }));
    await game.settle();
    expect(game.type(".", ".").text).toContain("DEFEAT");
    expect((await game.type("r").settle()).view()).toMatchObject({
      mode: "explore",
      seed: "again",
      stage: 5,
      belly: 0,
    });
  });

  test("it tells the run's place among the player's", async () => {
    const game = await openGame();
    await (await game.keys("enter", "enter")).player.abandon();
    const run = await game.player.start({ seed: "7" });
    game.ui.update(() => game.ui.showRun(run));
    game.ui.update(() => {
      while (!run.ending) run.send(run.legal.find(({ type }) => type === "defend" || type === "wait")!);
    });
    expect((await game.settle()).text).toMatch(/among your runs|your best/i);
  });

  test("it tells the unlocks and where the record is", async () => {
    const game = await play({ stage: 36, scenario: { party: [TITAN] } });
    const { text } = game.until((view) => view.outcome === "won");
    expect(text).toContain("VICTORY");
    const [feat] = content.feats.values();
    const unlocked = { heroes: ["guan-yu"], dungeons: ["mt-steel"], feats: [feat!.id], relics: [], rank: 1 };
    game.ui.update(() => Object.assign(game.player.run!.ending!, { unlocked, record: "/saves/runs/7.txt" }));

    expect(game.text).toContain("Now open: Guan Yu and Mt. Steel.");
    expect(game.text).toContain("Rank 1 is open.");
    expect(game.text).toContain(`Feat earned, ${feat!.name.en}`);
    game.type("end");
    expect(game.text).toContain("Record: /saves/runs/7.txt");
  });
});

test("a watcher follows the run, cannot steer it, is taught nothing and leaves with Esc", async () => {
  const run = await createPlayer({ store: memoryStore(), content }).practice({
    scenario: { map: ROOM, bag: ["sabre"] },
  });
  const game = await openGame();
  game.ui.update(() => game.ui.push(new RunScreen(game.ui, run, { caption: () => "Watching Mina" })));
  const { hash } = run;
  game.press("l", "o", "g", "p").click(game.cursor.x + 2, game.cursor.y);
  expect(game.press("i", "enter", "escape", "d").text).toContain("Sabre");
  expect(run.hash).toBe(hash);

  game.press("escape").ui.update(() => run.send({ type: "wait" }));
  expect(game.text).toMatch(/99\/100[^»]*Watching Mina/);
  expect(game.text).not.toContain("Settings");
  expect(game.player.profile.hints).toEqual([]);
  expect(game.press("escape").text).toContain("New run");
});
