import { describe, expect, test, vi } from "vitest";
import themes from "../../data/ui/themes.json" with { type: "json" };
import { newRun } from "../../src/core/index.js";
import { distance } from "../../src/lib/index.js";
import { describeMonster } from "../../src/text/index.js";
import { contrastOf } from "../../src/ui/canvas/index.js";
import { sightsOf } from "../../src/ui/run/floor/sights.js";
import { MessageLog } from "../../src/ui/scene/log.js";
import { cellOf, content, FIVE, holdTheClock, onMap, play, TITAN } from "./support.js";

holdTheClock();

const corridor = (inside: string) => ["#".repeat(inside.length + 2), `#${inside}#`, "#".repeat(inside.length + 2)];
const LONG = corridor(`@${".".repeat(90)}`);
const QUIET = { settings: { hints: false } };

describe("the map", () => {
  test("keys walk, the cursor rests on the party, and a meaningless key or a wall costs no turn", async () => {
    const game = await onMap(["#####", "#@..#", "#...#", "#####"]);
    game.type("right", "n", "z", "down");
    expect(game.view()).toMatchObject({ position: { x: 3, y: 2 }, turn: 2 });
    expect(game.cell(game.cursor.x, game.cursor.y).char).toBe("@");
    expect(game.text).toContain("The way is blocked");
  });

  test("light falls off from the party, and remembered ground is dimmest", async () => {
    const game = await onMap([":".repeat(30), `#@${".".repeat(27)}#`, "#".repeat(30)]);
    game.type(...Array<string>(content.rules.floor.sight + 3).fill("l"));
    const { x } = game.view().position!;
    const [near, far, remembered] = [1, 6, 10].map((back) => game.cell(...cellOf(game, x - back, 1)));
    // The greys of the palette rise in order.
    expect(near!.bg).toBeGreaterThan(far!.bg);
    expect(contrastOf(far!.fg, far!.bg)).toBeGreaterThan(2 * contrastOf(remembered!.fg, remembered!.bg));
    expect(game.cell(...cellOf(game, x - 10, 2)).bg).not.toBe(remembered!.bg);
  });

  test("a brazier lights the ground before it, and says what it is", async () => {
    const game = await onMap(corridor(".......@......."));
    game.type("escape");
    const { x, y } = game.find("Ψ");
    const lights = Array.from({ length: 15 }, (_, at) => game.cell(...cellOf(game, at + 1, 1)).bg);
    expect(game.cell(x, y + 1).bg).toBe(Math.max(...lights));
    expect(game.type("x").click(...cellOf(game, 8, 0)).text).toMatch(/Wall|Brazier/);
    expect(game.click(game.find("Ψ").x, game.find("Ψ").y).text).toContain("Brazier");
  });

  test("a Burning Bug has an aura and sparks, which move only with the turns", async () => {
    const room = ["#########", "#.......#", "#@......#", "#.......#", "#########"];
    const game = await onMap(room, { packs: [{ x: 6, y: 2, foes: ["burning-bug"] }] });
    game.type("escape");
    expect(game.cell(...cellOf(game, 5, 1)).bg).toBe(themes.dark.colors.glow[0]);
    const sparks = [1, 2, 3].flatMap((y) =>
      [5, 6, 7].map((x) => game.cell(cellOf(game, x, y)[0] + 1, cellOf(game, x, y)[1])),
    );
    expect(sparks.filter(({ char, bold }) => bold && /[·˙]/.test(char)).length).toBeGreaterThan(1);
    game.output = "";
    expect(game.type("z").output).toBe("");
  });

  test("each dungeon has walls of its own, with 256 colours and with 16", async () => {
    for (const env of [{}, { TERM: "xterm-16color" }]) {
      const wall = async (stage: number) => {
        const game = await play({ stage, scenario: { map: corridor("@..") } }, { env });
        const { fg, bg } = game.cell(game.cursor.x, game.cursor.y + 1);
        return `${fg} ${bg}`;
      };
      expect(new Set([await wall(2), await wall(14), await wall(26)]).size).toBe(3);
    }
  });

  test("it scrolls only near the edge", async () => {
    const game = await onMap(LONG);
    const columns = Array.from({ length: 80 }, () => game.type("l").cursor.x);
    const scrolls = columns.filter((x, step) => step > 0 && x !== columns[step - 1]! + 2);
    expect(scrolls.length).toBeGreaterThan(0);
    expect(scrolls.length).toBeLessThanOrEqual(9);
  });

  test("the median step over real floors costs at most 600 bytes", async () => {
    const keys = ["y", "k", "u", "h", ".", "l", "b", "j", "n"];
    const costs: number[] = [];
    for (const stage of [1, 2, 13, 25]) {
      const wish = { seed: `bytes ${stage}`, stage, scenario: { party: FIVE } };
      const [game, scout] = [await play(wish, QUIET), (await play(wish, QUIET)).player.run!];
      // The scout shows the way, for as long as the two stay together.
      for (let walks = 0; walks < 12 && game.view().mode === "explore"; walks++) {
        const result = scout.send({ type: "explore" });
        for (const step of result.ok ? result.events.filter((event) => event.type === "step") : []) {
          const at = game.view().position;
          if (game.view().mode !== "explore" || distance(at!, step) !== 1) break;
          game.output = "";
          game.type(keys[(step.y - at!.y + 1) * 3 + step.x - at!.x + 1]!);
          if (game.view().mode === "explore") costs.push(Buffer.byteLength(game.output));
        }
        if (scout.view.mode === "battle" && game.view().mode === "explore") game.type("o");
        while (scout.view.mode !== "explore") scout.send({ type: "auto" });
        game.until((view) => view.mode === "explore");
      }
    }
    expect(costs.length).toBeGreaterThan(60);
    expect(costs.sort((a, b) => a - b)[costs.length >> 1]).toBeLessThanOrEqual(600);
  });

  test("a revealed trap has its own glyph, is purple on the minimap, and takes two steps to set off", async () => {
    const game = await onMap(corridor("@......."), { traps: [{ x: 3, y: 1, kind: "spike" }] });
    game.type("s");
    expect(game.cell(...cellOf(game, 3, 1)).char).toBe("▲");
    const { x, y } = game.find("•");
    expect(x).toBeGreaterThan(54);
    expect(game.cell(x, y).fg).toBe(game.cell(...cellOf(game, 3, 1)).fg);
    expect(game.type("l").press("l", "l", "l").text).toContain("Step that way again");
    expect(game.view().position!.x).toBe(2);
    game.type("l");
    expect(game.view().spentTraps).toHaveLength(1);
  });
});

describe("the panels", () => {
  test.each([
    [31, /Belly[ ▇░]+31\/100/],
    [30, /Belly[ ▇░]+⚠ 30\/100/],
    [0, /Belly[ ▇░]+☠ 0\/100/],
  ])("belly %i has its mark", async (belly, shown) => {
    expect((await onMap(corridor("@."), { belly })).lines[0]).toMatch(shown);
  });

  test("a pack in sight is listed with its bar and danger, and a gate with what lies behind it", async () => {
    const game = await onMap(corridor(">@....."), {
      packs: [{ x: 7, y: 1, foes: ["slime", "slime"] }],
      party: [TITAN],
    });
    expect(game.type("escape").lines[game.find("s 2 Slimes").y + 1]).toMatch(/[█▇]+ trivial/);
    expect(game.text).toContain("> Gate: Floor");
  });

  test("a mixed pack is counted in words", async () => {
    const game = await onMap(corridor("@....."), { packs: [{ x: 6, y: 1, foes: ["slime", "stump"] }], party: [TITAN] });
    expect(game.type("escape").lines[game.find("Slime & 1 more").y + 1]).toMatch(/trivial, \w+/);
  });

  test("the spoils of a battle are shown over the map until the next key", async () => {
    const game = await onMap(corridor("@...."), {
      packs: [{ x: 2, y: 1, foes: Array<string>(5).fill("stump") }],
      party: [{ ...TITAN, level: 1 }],
    });
    game.type("l");
    game.until((view) => view.mode === "explore");
    expect(game.text).toMatch(/╭─ Victory in/);
    expect(game.text).toMatch(/│ +Warrior reaches level/);
    expect(game.type(".").text).not.toContain("╭");
  });

  test("a click on a banner puts it away, and does not walk to the tile under it", async () => {
    const game = await play({});
    expect(game.click("Round 1").text).not.toContain("Round 1");
    expect(game.view().turn).toBe(0);
  });

  test("a round opens with its name, its route and its boss", async () => {
    const { name } = content.dungeons.get("colosseum")!;
    const { text, view } = await play({ stage: 13 });
    expect(text.match(/Elite/g)).toHaveLength(view().route.filter(({ kind }) => kind === "elite").length);
    expect(text).toContain(`Round 2 of 3: ${name.en}`);
    expect(text).toContain(content.monsters.get(view().boss)!.name.en.split(" ")[0]);
  });
});

describe("looking", () => {
  const scene = async () =>
    onMap(corridor("@.:...."), {
      packs: [{ x: 7, y: 1, foes: ["slime"] }],
      items: [{ x: 2, y: 1, id: "sabre" }],
      party: [{ hero: "warrior", statuses: ["poison"] }],
    });

  test("it gives the numbers of a foe, an item, a status and a tile, for no turn", async () => {
    const game = await scene();
    expect(game.type("x").text).toContain("HP 40, damage 10, gives 25 experience or more");
    expect(game.type("tab").text).toContain("Luck +2, Attack +17");
    expect(game.type("tab").text).toMatch(/Poison \(\d+ a turn/);
    expect(game.type("l", "l").text).toContain("Stops walkers");
    expect(game.view().turn).toBe(0);
  });

  test("Enter goes to what is looked at", async () => {
    const game = await scene();
    game.type("x", "tab", "enter");
    expect(game.view().bag).toEqual([{ id: "sabre" }]);
  });
});

describe("travel", () => {
  test("a click on open ground walks there", async () => {
    const game = await onMap(corridor("@......"));
    game.click(...cellOf(game, 6, 1));
    expect(game.view().position).toEqual({ x: 6, y: 1 });
  });

  test("a click on a gate looks, and a second goes through", async () => {
    const game = await onMap(corridor("@...>"));
    expect(game.click(...cellOf(game, 5, 1)).text).toContain("Gate to a Floor");
    expect(game.view().turn).toBe(0);
    game.click(game.cursor.x, game.cursor.y);
    expect(game.view().stage).toBe(2);
  });

  test("with nothing left to explore, the explore key offers the gates and takes none", async () => {
    const game = await onMap(corridor(">.@..>"));
    expect(game.type("o", "o", "o").text).toContain("Where to?");
    expect(game.view().stage).toBe(1);
    game.type("2");
    expect(game.view()).toMatchObject({ stage: 2, turn: 3 });
  });

  test("a quiet floor is left with one key", async () => {
    const lone = await onMap(corridor("@..>"));
    expect(lone.type("o").text).toContain("Enter leave");
    expect(lone.type("enter").view().stage).toBe(2);

    const forked = await onMap(corridor(`@${".".repeat(12)}>>`));
    while (!forked.view().explored) forked.type("o");
    expect(forked.text).toContain("Where to?");
    expect(forked.type("1").view().stage).toBe(2);
  });

  test("the list of places counts the steps of the way round, not of the straight line", async () => {
    const game = await onMap(["#######", "#@:>..#", "#.:::.#", "#.....#", "#######"]);
    expect(game.type(">").text).toMatch(/Gate: Floor +7 steps/);
    game.type("enter");
    expect(game.view()).toMatchObject({ stage: 2, turn: 7 });
  });

  test("Enter takes up a journey to a gate, even after a fight on the way", async () => {
    const game = await onMap(corridor(">@.......>"), { belly: content.rules.belly.hungryAt + 2 }, QUIET);
    expect(game.type("enter").view().turn).toBe(0);
    expect(game.type(">", "2").text).toContain("Enter on to the Floor");
    expect(game.type("enter").view()).toMatchObject({ stage: 2, turn: 8 });
    expect(game.text).not.toContain("on to the");

    const waylaid = await onMap(
      corridor("@.......>"),
      { party: [{ ...TITAN, level: 1 }], packs: [{ x: 4, y: 1, foes: Array<string>(5).fill("stump") }] },
      QUIET,
    );
    waylaid.type(">", "enter").until((view) => view.mode === "explore" && view.packs.length === 0);
    // The first Enter only puts the spoils away.
    expect(waylaid.text).toMatch(/╭─ Victory in/);
    expect(waylaid.type("enter").view().stage).toBe(1);
    expect(waylaid.type("enter").view().stage).toBe(2);
  });

  test("a party that an Elite would likely beat is warned off its gate", async () => {
    const game = await play({ stage: content.rules.gates.elite[0]![0] - 1, scenario: { party: [TITAN] } });
    game.until((view) => view.mode === "explore" && view.gates.some(({ to }) => to === "elite"));
    const [hero] = game.player.run!.state.party;
    game.player.run!.state.party[0] = { ...newRun(content, { seed: "1" }).state.party[0]!, id: hero!.id, hp: 100 };
    const row =
      game
        .type(".")
        .view()
        .gates.findIndex(({ to }) => to === "elite") + 1;
    expect(game.type(">", String(row)).text).toContain("likely to beat the party");
  });

  test("a hurt party is warned off the gate to an Elite, and a sound one is not", async () => {
    const toElite = async (hp?: number) => {
      const game = await play({ stage: content.rules.gates.elite[0]![0] - 1, scenario: { party: [{ ...TITAN, hp }] } });
      game.until((view) => view.mode === "explore" && view.gates.some(({ to }) => to === "elite"));
      const row = game.view().gates.findIndex(({ to }) => to === "elite") + 1;
      return { turn: game.view().turn, game: game.type(">", String(row)) };
    };
    const { game, turn } = await toElite(100);
    expect(game.text).toMatch(/only \d+% of its HP[^]*no retreat/);
    expect(game.view().turn).toBe(turn);
    expect(game.type("2").view().turn).toBeGreaterThan(turn);
    const sound = await toElite();
    expect(sound.game.view().turn).toBeGreaterThan(sound.turn);
  });

  test("a held explore key stops at a foe, says so, and goes on only when pressed anew", async () => {
    const game = await onMap(LONG, { packs: [{ x: 40, y: 1, foes: ["slime"] }] });
    for (let repeat = 0; repeat < 30; repeat++) {
      game.press("o");
      vi.advanceTimersByTime(30);
    }
    expect(game.view().mode).toBe("explore");
    expect(game.text).toContain("You stop: a Slime comes into view.");
    game.type("o");
    expect(game.view().mode).toBe("battle");
  });

  test("on a phone, a room's description is read whole beside a hint and other sights", async () => {
    const game = await onMap(LONG, {}, { columns: 40, rows: 30 });
    const events = [
      { type: "spot-room", id: "drunk-tank", x: 1, y: 1 },
      { type: "spot-item", id: "apple", x: 1, y: 1 },
    ];
    const run = game.player.run!;
    game.ui.update(() => (Object.assign(run.history.at(-1)!, { events }), game.ui.showRun(run)));
    const text = game.lines.map((line) => line.trim()).join(" ");
    expect(text).toContain(game.ui.say.content.rooms.get("drunk-tank")!.line!.en);
    expect(text).toContain("» You are the @");
  });

  test("in a short log, a trap outlasts what came into view", async () => {
    const game = await onMap(LONG, {}, { ...QUIET, columns: 40, rows: 36 });
    const run = game.player.run!;
    const events = [
      { type: "trap", kind: "warp" },
      { type: "warp" },
      { type: "spot-gate", to: "battle" },
      { type: "spot-gate", to: "elite" },
      { type: "spot-pack", foes: ["slime", "mushroom"], asleep: false },
    ];
    const log = new MessageLog({ ui: game.ui, say: game.ui.say, run, coach: { take: () => null } });
    expect(log.news).toBeDefined();
    log.add({ events }, run.view);
    game.ui.update(() => game.ui.push({ draw: (canvas) => log.draw(canvas.region(0, 0, 40, 2)), onKey() {} }));
    expect(game.text).toContain("A Warp trap!");
  });

  test("the look panel cuts a text between words", async () => {
    const foes = ["slime", "stump", "mushroom", "cave-bat"];
    const game = await onMap(corridor("@......"), { packs: [{ x: 5, y: 1, foes }] }, QUIET);
    const cuts = [...game.type("x").text.matchAll(/(\w+)\W?…/g)].map(([, word]) => word);
    const words = foes.flatMap((id) => describeMonster(game.ui.say, id).facts.join(" ").split(/\W/));
    expect(cuts).not.toEqual([]);
    expect(words).toEqual(expect.arrayContaining(cuts));
  });

  test("steps typed ahead are dropped once a foe appears", async () => {
    const game = await onMap(LONG, { packs: [{ x: 20, y: 1, foes: ["slime"] }] });
    game.send("l".repeat(40));
    expect(game.view().mode).toBe("explore");
    expect(game.view().packs[0]!.x - game.view().position!.x).toBeGreaterThan(4);
  });
});

describe("eating and resting", () => {
  test("food that fits is eaten at once, the smallest first", async () => {
    const game = await onMap(corridor("@."), { belly: 40, bag: ["big-apple", "apple"] });
    game.type("e");
    expect(game.view()).toMatchObject({ belly: 90, bag: [{ id: "big-apple" }] });
  });

  test("food that would be wasted asks first", async () => {
    const game = await onMap(corridor("@."), { belly: 80, bag: ["apple"] });
    expect(game.type("e").text).toContain("+20, 30 wasted");
    expect(game.view().belly).toBe(80);
    game.type("enter");
    expect(game.view().belly).toBe(100);
    expect(game.type("e").text).toContain("no food in the bag");
  });

  test("a dear rest gives its price first, and then costs and heals what it said", async () => {
    const game = await onMap(corridor("@."), { belly: 76, party: [{ cmd: 10, hp: 300 }] });
    const { text } = game.type("r");
    const [, left] = /from 76 down to (\d+)/.exec(text)!;
    const [, gain] = /heals about (\d+) HP/.exec(text)!;
    expect(game.type("escape").view().turn).toBe(0);
    game.type("r", "enter");
    expect(game.view()).toMatchObject({ belly: Number(left), party: [{ hp: 300 + Number(gain) }] });
    expect(game.text).toContain(`of rest healed ${gain} HP`);
  });

  test("resting heals and says when it is done", async () => {
    const game = await onMap(corridor("@."), { party: [{ cmd: 0, hp: 515 }] });
    expect(game.type("r").text).toContain("The party is rested.");
    expect(game.view().party[0]!.hp).toBe(520);
  });
});

test("a room's name says that it is one", async () => {
  const game = await onMap(LONG);
  const sights = [{ x: 2, y: 1, id: "drunk-tank", event: null }];
  const room = sightsOf(game.ui.say, { ...game.view(), sights }).find(({ kind }) => kind === "room")!;
  expect(room.label()).toBe("Room: Drunk Tank");
  expect(room.describe().facts.join()).toContain("not loot");
});

test("a sleeper is not said to patrol", async () => {
  const { say } = (await onMap(LONG)).ui;
  const { id } = [...content.monsters.values()].find(({ behaviour }) => behaviour === "patrol")!;
  const facts = (isAsleep: boolean) => describeMonster(say, id, 1, 1, false, isAsleep).facts.join();
  expect(facts(false)).toContain("Patrols");
  expect(facts(true)).not.toContain("Patrols");
});
