import { describe, expect, test } from "vitest";
import { loadContent, plannedMonsters } from "../../src/node/data/index.js";
import { createTranslator } from "../../src/text/index.js";
import { assess, Design, isInBand, LINE_NAMES } from "../../src/tools/workshop/index.js";
import { fitLine, parseLine } from "../../src/tools/workshop/lines.js";
import { spar } from "../../src/tools/workshop/sparring.js";
import { BAT } from "../content/support.js";

const content = loadContent();
const bat = { ...BAT, name: { en: "Test Bat" }, troop: "infantry" } as never as ReturnType<typeof plannedMonsters>[0];
const flat = (base: number) => ({ base, perLevel: 0 });

test.each([
  ["80+12L", { base: 80, perLevel: 12 }],
  [" 80 + 1.5 x Level", { base: 80, perLevel: 1.5 }],
  ["80+12", { base: 80, perLevel: 12 }],
  ["80", { base: 80, perLevel: 0 }],
  ["1,200", null],
  ["80 12", null],
  ["-5+2L", null],
])("the line %j", (text, line) => {
  expect(parseLine(text)).toEqual(line);
});

test("a fitted line passes through samples that lie on one, and never falls or starts below 1", () => {
  const fit = (value: (level: number) => number) =>
    fitLine([10, 20, 40].map((level) => ({ level, value: value(level) })));
  expect(fit((level) => 30 + 10 * level)).toEqual({ base: 30, perLevel: 10 });
  expect(fit((level) => 100 - level).perLevel).toBe(0);
  expect(fit((level) => 10 * level - 50).base).toBe(1);
});

test("measures are those of the formulas", () => {
  // Weapon 100 with full Luck deals 90 to 110 a blow, so 250 HP takes three. The hero has 520 HP and no defence.
  const bout = { level: 1, dungeon: content.rules.start.dungeon, party: [{ weapon: 100, luck: 100 }], expToLevel: 100 };
  const monster = { ...bat, hp: flat(250), damage: flat(52), exp: flat(40) };
  expect(spar(content, monster, bout, 20)).toMatchObject({ actionsToKill: 3, hitPercent: 10, killsPerLevel: 2.5 });
});

describe.each([
  ["a pushover", 1, "low"],
  ["a terror", 1_000_000, "high"],
])("%s", (_, size, verdict) => {
  test("is told so, and the lines suggested do bring it into band", () => {
    const monster = { ...bat, hp: flat(size), damage: flat(size), exp: flat(size), stats: { spd: flat(99) } };
    const { levels, suggestion } = assess(content, monster, { levels: [21], trials: 40 });
    expect(levels[0].verdicts.hitPercent).toBe(verdict);
    expect(Object.keys(suggestion!.lines)).toEqual(LINE_NAMES);
    const again = assess(content, { ...monster, ...suggestion!.lines }, { levels: [21], trials: 40 });
    expect(isInBand(again.levels)).toBe(true);
    expect(again.suggestion).toBeNull();
  });
});

test("three designs are planned, in both languages, and none is in the game", () => {
  const planned = plannedMonsters(content);
  expect(planned.filter(({ id, name }) => name.ko && !content.monsters.has(id))).toHaveLength(3);
});

test.each([
  ["King's  Guard!", "kings-guard"],
  ["무덤 나방", "mudeom-nabang"],
  ["Café 9", "cafe-9"],
  ["火", "monster"],
])("the name %s suggests the id %s", (name, id) => {
  const design = Design.blank({ t: createTranslator(), content });
  expect(design.answer("name", name)).toBeNull();
  expect(design.suggest("id")).toBe(id);
});
