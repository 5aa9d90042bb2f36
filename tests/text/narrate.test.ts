import { describe, expect, test } from "vitest";
import { createBot } from "../../src/bots/index.js";
import {
  apply,
  type GameEvent,
  newRun,
  type RunSetup,
  type Scenario,
  type View,
  viewOf,
} from "../../src/core/index.js";
import { loadContent } from "../../src/node/data/index.js";
import {
  createTranslator,
  type Language,
  LANGUAGES,
  narrate,
  narrateHistory,
  unitNames,
} from "../../src/text/index.js";
import { widthOf } from "../../src/ui/canvas/index.js";

const content = loadContent();
const voice = (lang: Language = "en") => ({ t: createTranslator(lang), content });
const start = (scenario: Scenario) => newRun(content, { seed: "1", scenario }).state;

const SLIMES = viewOf(
  content,
  start({
    party: [{ hero: "guan-yu", spd: 99 }],
    foes: [{ monster: "slime" }, { monster: "slime" }, { monster: "stump" }],
  }),
);
/** On turn 2, when cavalry no longer charges. */
const LATER = { ...SLIMES, battle: { ...SLIMES.battle!, turn: 2 } };
const tell = (events: GameEvent[], lang?: Language, view = LATER as View) =>
  narrate(voice(lang), events, view, view).map(({ text }) => text);
const act = (skill: string | null): GameEvent => ({
  type: "act",
  source: "h0",
  action: skill ? "skill" : "attack",
  skill,
  risk: "normal",
  targets: [],
});
const hit = (target: string, damage: number, more = {}): GameEvent => ({
  ...{ type: "hit", source: "h0", target, damage, crit: false, risk: "normal" },
  ...{ blocked: 0, vulnerable: false, hpAfter: 1, blockAfter: 0, ...more },
});

test("alike units get letters, and a foe is never named as a hero is", () => {
  expect(["h0", "f0", "f1", "f2"].map(unitNames(voice(), SLIMES))).toEqual(["Guan Yu", "Slime A", "Slime B", "Stump"]);
  const mirror = viewOf(content, start({ party: [{ troop: "archer" }], foes: [{ troop: "archer" }] }));
  expect(["h0", "f0"].map(unitNames(voice(), mirror))).toEqual(["Archer", "Enemy Archer"]);
});

test("a relic is named with what it did, and not at all if that was nothing", () => {
  const moth: GameEvent = { type: "relic", id: "dead-moth", quiet: false };
  const status = (id: string, target: string, dose = 0): GameEvent => ({
    type: "status",
    target,
    status: id,
    turns: 2,
    dose,
  });
  expect(tell([act(null), hit("f2", 3), moth, status("burn", "f2", 26)])).toEqual([
    "Guan Yu hits Stump for 3. Dead Moth: Stump suffers Burn, 26 a turn.",
  ]);
  const killing = [
    act(null),
    hit("f2", 3),
    { type: "death", target: "f2" } as const,
    moth,
    status("high-morale", "h0"),
  ];
  expect(tell(killing).join()).not.toContain("Moth");
});

test("a blow and what comes of it share a line", () => {
  const events: GameEvent[] = [act(null), hit("f1", 27, { crit: true, blocked: 5 }), { type: "death", target: "f1" }];
  expect(tell(events)).toEqual(["Guan Yu hits Slime B for 27. Critical! Block takes 5. Slime B falls."]);
  expect(tell([act(null), hit("f2", 3), { type: "death", target: "f2" }], "ko")).toEqual([
    "관우의 공격. 스텀프에게 피해 3. 스텀프를 쓰러뜨렸다.",
  ]);
});

test("a charge's bonus is named, and only on a blow that has it", () => {
  const blow = [act(null), hit("f2", 24)];
  expect(tell(blow, "en", SLIMES)).toEqual(["Guan Yu hits Stump for 24. Cavalry charge ×1.2."]);
  expect(tell(blow, "ko", SLIMES)).toEqual(["관우의 공격. 스텀프에게 피해 24. 기병 돌격 ×1.2."]);
  const isNamed = (opening: GameEvent) => tell([opening, hit("f2", 24)], "en", SLIMES)[0]!.includes("charge");
  const counter = { ...act(null), action: "counter" } as GameEvent;
  expect([act("green-dragon-slash"), act("way-of-peace"), counter].map(isNamed)).toEqual([true, false, false]);
});

test("a foe's charge is named on turn 1 alone, also when the log is read again", () => {
  const scenario: Scenario = {
    party: [{ troop: "infantry", cmd: 500, spd: 99 }],
    foes: [{ troop: "cavalry", cmd: 500, spd: 1 }],
  };
  const blows = new Set<string>();
  for (let seed = 0; seed < 10; seed++) {
    const { state, events } = newRun(content, { seed: String(seed), scenario });
    const turns = [1, 2].map(() => apply(content, state, { type: "attack", risk: "safe", target: "f0" }));
    const moments = [{ events }, ...turns.filter((result) => result.ok)];
    narrateHistory(voice(), moments, viewOf(content, state)).forEach((lines, turn) => {
      for (const { text, harm } of lines) if (harm) blows.add(`${turn} ${text.includes("Cavalry charge")}`);
    });
  }
  expect([...blows].sort()).toEqual(["1 true", "2 false"]);
});

test("a blow on many is one sentence, and no one falls before it", () => {
  const events: GameEvent[] = [
    act("way-of-peace"),
    hit("f0", 30),
    { type: "death", target: "f0" },
    hit("f1", 20),
    hit("f2", 25),
  ];
  expect(tell(events)).toEqual(["Guan Yu's Way of Peace hits 3 foes for 20–30. Slime A falls."]);
});

test("those who step up do not include the fallen whose places they take", () => {
  const units = [
    { id: "f0", slot: 3 },
    { id: "f2", slot: 0 },
  ];
  expect(tell([{ type: "advance", units }])).toEqual(["Stump steps up to the front row."]);
});

test("spikes on five heroes are one line", () => {
  const party = Array.from({ length: 5 }, () => ({ troop: "infantry" as const }));
  const state = start({ party, map: ["#@..#"], traps: [{ x: 2, y: 0, kind: "spike" }] });
  const result = apply(content, state, { type: "move", direction: "e" });
  expect(narrate(voice(), result.ok ? result.events : [], null, viewOf(content, state))).toMatchObject([
    { text: "A Spike trap! All 5 heroes take 15 damage.", tone: "bad" },
  ]);
});

test("a stop and the sighting behind it are one sentence", () => {
  const seen: GameEvent = { type: "spot-pack", pack: 0, foes: ["slime", "slime"], asleep: false, x: 0, y: 0 };
  expect(tell([seen, { type: "stop", reason: "foe" }])).toEqual(["You stop: 2 Slimes come into view."]);
});

test("the crowd has several reactions, and the same one whenever a blow is retold", () => {
  const cheer = (damage: number) =>
    tell([act(null), hit("f0", damage), { type: "cheer", source: "h0", felled: false }])[1];
  expect(new Set(Array.from({ length: 60 }, (_, damage) => cheer(damage))).size).toBeGreaterThanOrEqual(6);
  expect(cheer(7)).toBe(cheer(7));
});

describe.each<RunSetup>([{ seed: "told" }, { seed: "told", dungeon: "mt-steel" }, { seed: "told", stage: 34 }])(
  "a run from %o",
  (setup) => {
    const { state, events } = newRun(content, setup);
    const bot = createBot("skilled", content, "told");
    const moments = [{ events, view: viewOf(content, state) }];
    while (moments.at(-1)!.view.mode !== "over") {
      const result = apply(content, state, bot.decide(moments.at(-1)!.view));
      if (!result.ok) throw new Error(result.code);
      moments.push({ events: result.events, view: viewOf(content, state) });
    }

    test.each(LANGUAGES)("is told in %s with names for all, within 80 columns, and alike from its history", (lang) => {
      const live = moments.map(({ events, view }, n) =>
        narrate(voice(lang), events, moments[n - 1]?.view ?? null, view),
      );
      const lines = live.flat();
      expect(lines.filter(({ text }) => /[{}]|undefined|NaN|Infinity|\b[hf]\d+\b/.test(text))).toEqual([]);
      expect(lines.filter(({ text, tone }) => tone !== "story" && widthOf(text) > 80)).toEqual([]);
      // A hero who joins later can change how the party is counted, so only the last party is compared.
      const last = moments.at(-1)!.view;
      const from = moments.findIndex(({ view }) => view.party.length === last.party.length) + 1;
      expect(narrateHistory(voice(lang), moments, last).slice(from)).toEqual(live.slice(from));
    });
  },
);
