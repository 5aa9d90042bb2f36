import { expect, test } from "vitest";
import { createTranslator, explainWord, findTerms, glossary, LANGUAGES } from "../../src/text/index.js";
import { openGame } from "../support/game.js";
import { faultsIn } from "./faults.js";
import { content, holdTheClock } from "./support.js";

holdTheClock();

/** Shows one screen that draws whatever a test likes. */
async function showing(draw: Parameters<Awaited<ReturnType<typeof openGame>>["ui"]["push"]>[0]["draw"], options = {}) {
  const game = await openGame(options);
  game.ui.display.marks = [];
  game.ui.update(() => game.ui.push({ draw, onKey() {} }));
  return game;
}

test("a click on a word explains it where it stands, and so does one on a word of the explanation", async () => {
  const game = await showing((canvas) => canvas.text(3, 2, "A miss leaves you Vulnerable; Safe does not."));
  expect(game.click("leaves").lines[3]).toBe("");
  expect(game.click("Safe").lines[4]).toContain("100% chance of ×0.5. A Safe blow gives Focus");
  expect(game.click("Focus").text).toContain("to the chance of that hero's next");
  expect(game.press("escape", "/", "right").text).toContain("Damage taken +");
  expect(game.press("right").lines[3]).toContain("Safe");
});

test("up from the first row goes round to the last", async () => {
  const game = await showing((canvas) =>
    ["Focus", "Belly", "Ambush"].forEach((word, y) => canvas.text(0, y * 8, word)),
  );
  expect(game.press("/", "up").text).toContain("Walk into a sleeping pack");
  expect(game.press("down").text).toContain("to the chance of that hero's next");
});

test("a letter jumps to the next word that starts with it", async () => {
  const game = await showing((canvas) => canvas.text(0, 0, "Belly, Focus, Ambush and Favour"));
  expect(game.press("/", "f").text).toContain("to the chance of that hero's next");
  expect(game.press("f").text).toContain("The crowd's meter");
  const korean = await showing((canvas) => canvas.text(0, 0, "포만도, 집중"), { settings: { language: "ko" } });
  expect(korean.press("/", "w").lines[1]).toContain("집중");
});

test("a Korean word is found before its particle, and a foe by its name", async () => {
  const { name } = content.monsters.get("slime")!;
  const game = await showing((canvas) => canvas.text(0, 0, `집중을 얻은 ${name.ko}`), { settings: { language: "ko" } });
  expect(game.click("집중").lines[1]).toContain("집중");
  expect(game.click(name.ko!).text).toContain("HP 40");
});

test("a scrollbar and the arrow keys are not taken for signs", async () => {
  const game = (await openGame()).press("?", "/");
  for (let word = 0; word < 30; word++) expect(game.press("right").text).not.toMatch(/advantage/);
  expect(findTerms(game.ui.say, "↑↓ move, Sabre ↑").map(({ index }) => index)).toContain(15);
  expect(findTerms(game.ui.say, "↑↓ move")).toEqual([]);
});

test("a line that was cut is read in full at its mark", async () => {
  const game = await showing((canvas) => canvas.region(0, 0, 12).line(0, "Twelve cells cannot hold this"));
  expect(game.click("…").text).toContain("Twelve cells cannot hold this");
});

test.each(LANGUAGES)("every word that the game is played with has a meaning, in %s", (language) => {
  const say = { t: createTranslator(language), content };
  const { t } = say;
  const words = [
    ...(["battle", "elite", "shop", "rest", "event", "boss", "camp"] as const).map((kind) => t(`terms.stage.${kind}`)),
    ...(["terms.focus", "run.belly", "about.favour", "about.wager", "road.feat", "menu.scores.rank"] as const).map(
      (key) => t(key),
    ),
  ];
  expect(words.filter((word) => explainWord(say, word).length === 0)).toEqual([]);
  const meanings = glossary(say)
    .filter(({ sort }) => sort !== "name")
    .map((term) => term.describe());
  expect(meanings.filter(({ facts }) => facts.length === 0 || /[{}]|undefined/.test(facts.join()))).toEqual([]);
});

test("the walk through the screens would notice each kind of fault", async () => {
  const window = { width: 40, height: 30 };
  const game = await showing(
    (canvas) => {
      canvas.text(0, 0, "under");
      canvas.text(3, 0, "over");
      canvas.region(0, 1, 4).text(0, 0, "spills");
      canvas.text(0, 2, "lost…");
      canvas.button(0, 3, "tiny", () => {});
      canvas.region(0, 4, 4).line(0, "cut, but kept");
    },
    { columns: window.width, rows: window.height },
  );
  expect(faultsIn(game.ui.display.marks!, window)).toEqual([
    '"over" is drawn over "under"',
    '"spills" runs out of its region',
    '"lost…" is cut short',
    'the target at 0,3 ("tiny") is too low for a thumb',
  ]);
});
