import { execFileSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { type Effect, explain, newRun, REFUSALS, type Scenario, viewOf } from "../../src/core/index.js";
import { loadContent } from "../../src/node/data/index.js";
import * as text from "../../src/text/index.js";
import { widthOf } from "../../src/ui/canvas/index.js";

const content = loadContent();
const en = { t: text.createTranslator("en"), content };
const ko = { t: text.createTranslator("ko"), content };
const start = (scenario: Scenario, seed = "1") => newRun(content, { seed, scenario }).state;

const DESCRIBERS = {
  items: text.describeItem,
  skills: text.describeSkill,
  statuses: text.describeStatus,
  synergies: text.describeSynergy,
  modifiers: text.describeModifier,
  traps: text.describeTrap,
  monsters: text.describeMonster,
};

describe.each([en, ko])("in $t.lang", (say) => {
  test.each(Object.entries(DESCRIBERS))("all %s have facts, fully worded", (table, describer) => {
    for (const id of content[table as keyof typeof DESCRIBERS].keys()) {
      const description = describer(say, id);
      const words = text.descriptionLines(description).join("\n");
      expect(description.facts, id).not.toEqual([]);
      expect(words, id).not.toMatch(/[{}]|undefined|NaN|\b[a-z]+\.[a-z]+\b/);
      if (say === ko) expect(words, id).not.toMatch(/[a-z]{3}/);
    }
  });

  test("every refusal gives a cause and a way out on one line", () => {
    for (const code of REFUSALS) {
      const refusal = text.describeRefusal(say, code);
      expect(refusal, code).toMatch(/^[^.]+\. .+\.$/);
      expect(widthOf(refusal), code).toBeLessThanOrEqual(78);
    }
  });
});

test("all content has Korean words", () => {
  const missing: string[] = [];
  const visit = (value: unknown): void => {
    if (typeof value !== "object" || value === null) return;
    if ("en" in value && !/[가-힣]/.test((value as { ko?: string }).ko ?? "")) missing.push(String(value.en));
    for (const part of value instanceof Map ? value.values() : Object.values(value)) visit(part);
  };
  visit(content);
  expect(missing).toEqual([]);
});

test.each<[Effect, string, string]>([
  [{ type: "boost", stat: "maxHp", flat: 30, percent: 4 }, "Max HP +30 and +4%", "최대 HP +30과 +4%"],
  [
    { type: "deal", percent: 20, when: { foesAtLeast: 3 } },
    "Physical damage +20% while 3 or more foes stand",
    "적이 3명 이상일 때 물리 피해 +20%",
  ],
  [{ type: "take", percent: -15 }, "Damage taken -15%", "받는 피해 -15%"],
  [{ type: "resist", status: "burn", percent: 100 }, "Immune to Burn", "화상 면역"],
  [
    { type: "on", hook: "hit", when: { risk: "risky" }, deeds: [{ type: "afflict", status: "burn", chance: 30 }] },
    "After a Risky hit: Burn on the target (30% chance, 8% of max HP a turn, 2 turns)",
    "모험 공격 명중 시: 대상에게 화상(확률 30%, 턴마다 최대 HP의 8%, 2턴)",
  ],
  [
    { type: "on", hook: "struck", deeds: [{ type: "hurt", amount: { percent: 60, of: "hit" } }] },
    "When struck: hurts the attacker for 60% of the hit",
    "피격 시: 공격자에게 그 피해의 60%만큼 피해",
  ],
])("the effect %j in words", (effect, english, korean) => {
  expect([text.describeEffect(en, effect), text.describeEffect(ko, effect)]).toEqual([english, korean]);
});

test("a description follows the data", () => {
  const slash = { ...content.skills.get("green-dragon-slash")!, power: 7, cooldown: 1 };
  const tuned = { ...en, content: { ...content, skills: new Map([[slash.id, slash]]) } };
  expect(text.describeSkill(tuned, slash.id).facts).toEqual(["Physical ×7 on one foe", "Cooldown 1 turn"]);
  expect(text.describeMonster(en, "slime", 10).facts[0]).toBe("HP 130, damage 28, gives 25 experience or more");
});

test("an id that the content has lost is shown as text", () => {
  expect(text.describeItem(en, "gone\x1b[2J")).toEqual({ title: "gone[2J", kind: "", facts: [], flavour: null });
});

test("a pack's name stays short", () => {
  expect(text.packName(en, ["slime", "stump", "slime"])).toBe("2 Slimes and a Stump");
  expect(text.packName(ko, ["slime", "stump", "slime"])).toBe("슬라임 둘과 스텀프");
  expect(text.packName(en, ["slime", "stump", "mushroom", "stump"])).toBe("a Slime and 3 more");
});

test("a breakdown's rows multiply out to the forecast", () => {
  // 100 x 2 for Risky x 300/400 for D 100 x 1.3 against an archer = 195.
  const state = start({
    party: [{ troop: "infantry", weapon: 100, luck: 5, spd: 99 }],
    foes: [{ troop: "archer", armor: 100 }],
  });
  const breakdown = explain(content, state, { type: "attack", target: "f0", risk: "risky" })!;
  expect(
    text.describeBreakdown(en, viewOf(content, state), breakdown).map(({ label, value }) => `${label}: ${value}`),
  ).toEqual([
    "Infantry's Attack: 100",
    "Risky roll: ×2",
    "Archer's Defence of 100: ×0.75",
    "Troop match-up: ×1.3",
    "Variance: ×0.9–1.1",
    "Damage to Archer, before Block: 175–214",
    "Chance (Risky 40, Luck +5): 45%",
  ]);
});

test("a comparison lists only what changes", () => {
  const { totals } = viewOf(content, start({ party: [{ troop: "infantry", weapon: 30, luck: 5 }] })).party[0]!;
  const changes = text.compareTotals(en, totals, { ...totals, attack: 42, luck: 0 });
  expect(changes.map((change) => change.text)).toEqual(["Attack 30 → 42 (+12)", "Luck 5 → 0 (-5)"]);
});

test.each([
  [{ x: 0, y: -1 }, "1 step north"],
  [{ x: 5, y: 1 }, "5 steps east"],
  [{ x: -3, y: 4 }, "4 steps south-west"],
  [{ x: 0, y: 2 }, "2 steps south"],
  [{ x: -2, y: -2 }, "2 steps north-west"],
])("the bearing of %o", (to, words) => expect(text.describeBearing(en, { x: 0, y: 0 }, to)).toBe(words));

test("a death names its cause", () => {
  expect(text.describeCause(en, { kind: "foe", id: "slime" })).toBe("Slain by a Slime");
  expect(text.describeCause(en, { kind: "foe", id: "archer" })).toBe("Slain by the enemy archer");
  expect(text.describeCause(ko, { kind: "trap", id: "hunger" })).toContain("함정에");
});

test.each(["42", 'it\'s $(a) "seed"', "시드 하나"])("the shared command gives a shell the seed %s", (seed) => {
  const command = text.shareLines(en, viewOf(content, start({}, seed))).at(-1)!;
  const words = execFileSync("sh", ["-c", command.replace("npx colosseum", "printf '%s\\n'")], { encoding: "utf8" });
  expect(words).toBe(`--seed\n${seed}\n`);
});

test("the shared command names the hero and the dungeon that the run began with", () => {
  const shared = (setup: object) =>
    text.shareLines(en, viewOf(content, newRun(content, { seed: "7", ...setup }).state)).at(-1);
  expect(shared({ hero: "guan-yu", dungeon: "mt-steel" })).toBe(
    "npx colosseum --seed 7 --hero guan-yu --dungeon mt-steel",
  );
  expect(shared({ stage: 30 })).toBe("npx colosseum --seed 7");
});

test("a view as text gives the words that commands take", () => {
  const state = start({ party: [{ troop: "infantry", weapon: 60, spd: 99 }], foes: [{ troop: "infantry" }] });
  expect(text.describeView(en, viewOf(content, state)).join("\n")).toContain(
    "  attack f0: safe 100% 27–33, gains Focus | normal 80% 54–66 | risky 40% 108–132, Vulnerable on a miss",
  );
});

test("a sleeping guard is described as asleep, whatever its kind does when awake", () => {
  const state = start({ map: ["@....."], packs: [{ x: 5, y: 0, foes: ["brawler"] }] });
  state.floor!.packs[0]!.mood = "asleep";
  const view = viewOf(content, state);
  expect(text.describePack(en, view, view.packs[0]!).facts.at(-1)).toBe("Sleeps until you come close or make a noise");
});

test("a pack's cost is a figure only where the estimate holds", () => {
  const view = viewOf(content, start({ map: ["@....."], packs: [{ x: 5, y: 0, foes: ["brawler"] }] }));
  const cost = (dungeon: string, stage: number) =>
    text.describePack(en, { ...view, dungeon, stage }, view.packs[0]!).facts[1];
  expect(cost("underground", 12)).toMatch(/would cost about \d+%/);
  expect(cost("colosseum", 13)).toMatch(/^Looks \w+ for this party$/);
});
