import { expect, test } from "vitest";
import { apply, type Effect, newRun, type Odds, type OfferView, type View, viewOf } from "../../src/core/index.js";
import { loadContent } from "../../src/node/data/index.js";
import * as text from "../../src/text/index.js";

const content = loadContent();
const voices = text.LANGUAGES.map((lang) => ({ t: text.createTranslator(lang), content }));
const en = { t: text.createTranslator("en"), content };
const start = viewOf(content, newRun(content, { seed: "1" }).state);

const withHp = (...hps: number[]): View => ({
  ...start,
  belly: 90,
  party: hps.map((hp, at) => ({ ...start.party[0]!, hp, maxHp: 200 + 100 * at })),
});
const option = (odds: Partial<Odds>, id = "any"): OfferView => ({
  n: 1,
  kind: "event",
  id,
  odds: { chance: 100, always: [], win: [], lose: [], ...odds },
});
const told = (view: View, odds: Partial<Odds>) => text.describeOption(en, view, option(odds)).facts;
const hp = (percent: number) => [{ type: "hp", percent } as const];

test("an event tells the HP that this party would lose or gain, each stake after the one before", () => {
  expect(told(withHp(200), { always: hp(-15) })).toEqual(["Sure: take 30 damage (never fatal)"]);
  expect(told(withHp(10, 300), { always: hp(-15) })).toEqual(["Sure: 9–45 damage to each hero (never fatal)"]);
  expect(told(withHp(200), { win: hp(35) })).toEqual(["Sure: healing (but nobody is hurt)"]);
  expect(told(withHp(50), { chance: 60, always: hp(-10), win: hp(100), lose: hp(-25) })).toEqual([
    "Either way: take 20 damage (never fatal)",
    "60% chance: heal 170 HP",
    "40% chance: take 29 damage (never fatal)",
  ]);
});

test("an event tells of belly that would be wasted, or made up from the bag", () => {
  expect(told(withHp(1), { win: [{ type: "belly", belly: 60 }] })).toEqual(["Sure: +60 belly (room for 10)"]);
  expect(told(withHp(1), { always: [{ type: "belly", belly: -95 }] })).toEqual(["Sure: -95 belly (eats from the bag)"]);
});

test("an option that unlocks a later event says where, and what must be kept for it", () => {
  const about = (id: string) => text.describeSequel(en, { ...start, event: "egg" }, option({}, id));
  expect(about("keep")[0]!.facts.join(" ")).toMatch(/Colosseum or King's Arena.*Warm Egg.*walk away/);
  expect(about("fry")).toEqual([]);
});

function statusesIn(effect: Effect): string[] {
  const given = effect.type === "on" ? effect.deeds.flatMap((deed) => ("status" in deed ? deed.status : [])) : [];
  const asked = "when" in effect ? (effect.when?.targetHas ?? []) : [];
  return [given, asked, "status" in effect ? effect.status : []].flat();
}

test.each(voices)("in $t.lang, a relic or modifier names each of its statuses so that it can be looked up", (say) => {
  for (const [table, describe] of [
    [content.relics, text.describeRelic],
    [content.modifiers, text.describeModifier],
  ] as const)
    for (const { id, effects } of table.values()) {
      const words = text.findTerms(say, describe(say, id).facts.join(" ")).map(({ word }) => word);
      for (const status of effects.flatMap(statusesIn))
        expect(words, id).toContain(text.nameOf(say, "statuses", status));
    }
});

test("a relic gives the figures of the status that it causes, its own where it has them", () => {
  expect(text.describeRelic(en, "neros-lyre").facts[1]).toBe("Burn: loses 8% of max HP a turn, for 2 turns.");
  expect(text.describeRelic(en, "lions-thorn").facts[1]).toBe("Bleed: loses 40% of Attack a turn, for 3 turns.");
});

test("a status that comes with a hit is told as each risk would give it", () => {
  expect(text.describeRelic(en, "glass-shard").facts[1]).toBe("Bleed: loses 20% of the hit a turn, for 4 turns.");
  expect(text.describeRelic(en, "tinderbox").facts[1]).toMatch(/for 2 turns \(3 if Risky; 35% as likely if Safe\)/);
});

test("an Elite's gate names the party that it is graded for, and what it means for the real one", () => {
  const gate = { to: "elite", danger: "fair", threat: 35 } as const;
  const factsOn = (view: object, threat = 35) =>
    text.describeGate(en, { ...start, ...view }, { ...gate, threat }).facts;
  expect(factsOn({ stage: 3, floor: 3 }).slice(0, 2)).toEqual([
    "Grade 1/3, for 2 heroes at Lv 5",
    "Would cost you about 35% of your HP",
  ]);
  expect(factsOn({}, 146)).toContain("Would likely cost you all of your HP");
  expect(factsOn({ dungeon: "colosseum", stage: 15, floor: 3 })).toContain("You have 1 hero at Lv 1");
});

test("a relic that counts says what its count is worth now", () => {
  const { facts } = text.describeRelic(en, "short-candle", { id: "short-candle", counters: { wax: 10 } });
  expect(facts.at(-1)).toContain("Now: Multiplier ×1.4");
});

test("what Block sends back is a share of what it stopped", () => {
  expect(text.describeItem(en, "nailed-board").facts.join()).toContain("100% of what was blocked");
});

test("a wager tells how much HP it is laid against", () => {
  const { state } = newRun(content, { seed: "1", stage: 12 });
  const view = viewOf(content, state);
  const here = view.route.find(({ status }) => status === "here")!;
  for (let n = 0; n < 9 && !state.battle; n++)
    apply(content, state, state.choices[0]!.kind === "talent" ? { type: "choose", n: 1 } : { type: "leave" });
  const hp = viewOf(content, state).battle!.foes.reduce((total, foe) => total + foe.maxHp, 0);
  expect(text.describeBout(en, view, here.foes!).title).toContain(`with ${hp} HP in all`);
});

test("a percentage of gear's Attack is not passed off as one of all Attack", () => {
  expect(text.describeEffect(en, { type: "boost", stat: "weapon", percent: 15 })).toBe("Gear Attack +15%");
  expect(text.describeEffect(en, { type: "boost", stat: "attack", percent: 15 })).toBe("Attack +15%");
});

test("a gate is announced with its direction", () => {
  const gate = (to: "shop" | "rest", x: number, y: number) => ({ type: "spot-gate", n: 1, to, x, y }) as const;
  const [line] = text.narrate(en, [gate("shop", 9, 1), gate("rest", 1, 5)], null, {
    ...start,
    position: { x: 5, y: 5 },
  });
  expect(line!.text).toBe("You see gates to a Shop (north-east) and a Rest (west).");
});
