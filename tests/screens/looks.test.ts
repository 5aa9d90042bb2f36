import { describe, expect, test } from "vitest";
import { createTranslator, type MessageKey } from "../../src/text/index.js";
import { AREAS } from "../../src/text/catalogue/areas.js";
import { widthOf } from "../../src/ui/index.js";
import { LOOKS } from "../support/game.js";
import { atChoice, content, FIVE, type Game, holdTheClock, onMap, play, TITAN } from "./support.js";

holdTheClock();

const CROWDED = {
  party: FIVE.map((hero) => ({ ...hero, statuses: ["poison"], hp: 900 })),
  bag: [...content.items.keys()].slice(0, content.rules.loot.bagSize - 1).concat("sabre"),
  packs: [{ x: 8, y: 1, foes: ["poison-spider", "burning-bug", "rock-golem", "slime", "stump"] }],
  items: [{ x: 3, y: 1, id: "sabre" }],
};

describe.each(LOOKS)("in %s", (_, settings) => {
  /** At both ends of the range of sizes: sound, showing the message, and with every box closed on the right. */
  function check(game: Game, key: MessageKey) {
    for (const [columns, rows] of [
      [120, 40],
      [80, 24],
    ] as const) {
      game.resize(columns, rows);
      expect(game.flaws(), game.text).toEqual([]);
      expect(game.text).toContain(game.ui.t(key));
      if (settings.ascii) expect(game.text).toMatch(/^[ -~\n]*$/);
      for (const line of game.lines.filter((each) => /^[│┌└]/.test(each))) {
        expect(widthOf(line), game.text).toBe(columns);
      }
    }
  }

  test("the floor, looking, places, the inventory, the formation, the history and the settings", async () => {
    const game = await onMap(["##########", "#@.>.>...#", "##########"], CROWDED, { settings });
    game.type("escape");
    check(game, "floor.in-sight");
    const tour: [string[], MessageKey][] = [
      [["x"], "floor.key.next"],
      [["x"], "frame.close"],
      [["escape", "escape", ">"], "floor.where"],
      [["escape", "g"], "bag.keep"],
      [["escape", "i"], "terms.stat.luck"],
      [["p"], "bag.synergies"],
      [["escape", "m"], "run.history"],
      [["escape", "tab"], "settings.restart"],
    ];
    for (const [keys, key] of tour) {
      game.type(...keys);
      check(game, key);
    }
  });

  test("the recruit, the reward, the boon and the gates", async () => {
    const game = await atChoice("recruit", { party: FIVE.slice(0, 2) }, { settings });
    for (const kind of ["recruit", "reward", "boon", "gates"] as const) {
      game.until((view) => view.choice === kind);
      game.type("1");
      check(game, kind === "gates" ? "choice.title.gate" : `choice.title.${kind}`);
    }
  });

  test.each(["shop", "rest"] as const)("the %s", async (kind) => {
    const game = await atChoice(kind, { party: FIVE }, { settings });
    game.type("up", "up");
    check(game, `choice.title.${kind}`);
  });

  test("the end", async () => {
    const game = await play({ stage: 36, scenario: { party: [TITAN, ...FIVE.slice(1)] } }, { settings });
    game.until((view) => view.outcome);
    check(game, "end.won");
  });
});

test.each(["en", "ko"] as const)("every hint in %s fits on one line", (language) => {
  const t = createTranslator(language);
  const hints = (["floor", "bag", "choice"] as const).flatMap((area) =>
    Object.keys(AREAS[area].en)
      .filter((name) => name.startsWith("hint."))
      .map((name) => t(`${area}.${name}` as MessageKey, { key: "o" })),
  );
  expect(hints.length).toBeGreaterThan(10);
  expect(hints.filter((hint) => widthOf(hint) > 75)).toEqual([]);
});
