// Measures what each relic and talent does in bouts, beyond what `strengthWith` reads from its effects, for the bots that draft.
// Usage: npm run fit-draft -- BOUTS

import { writeFileSync } from "node:fs";
import { createBot } from "../../src/bots/index.js";
import { relicFactor, talentFactor } from "../../src/bots/strength.js";
import { apply, between, BUILDS, chance, newDice, newRun, pick, type RunState, viewOf } from "../../src/core/index.js";
import { getOrCreate, must, sum } from "../../src/lib/index.js";
import { loadContent } from "../../src/node/data/index.js";

const STAGE = 20;
/** Hard enough that about a third of the bouts are lost. */
const FOE_LEVEL = 24;
const LINE_UPS = 8;
/** The share of a party's relics that are drawn from one emblem, so that combinations are met. */
const KIN = 35;
/** Pulls each worth towards nothing, as this many bouts that showed none would. */
const DOUBT = 25;
/** Added to the HP that a party lost, so that a flawless bout is not worth infinitely much. */
const SCRATCH = 0.1;

const content = loadContent();
const relics = [...content.relics.values()];
const heroes = [...content.heroes.values()].filter(({ creature }) => !creature);
const lineUps = Array.from({ length: LINE_UPS }, (_, seed) => {
  const { route } = viewOf(content, newRun(content, { seed: `${seed}`, stage: STAGE }).state);
  return must(route.findLast(({ kind }) => kind === "elite")?.foes);
});

interface Bout {
  /** The logarithm of the share of HP taken for each share lost, less what has been explained so far. */
  rest: number;
  features: Record<string, number>;
}

function setUp(seed: string, lineUp: string[]): RunState {
  const dice = newDice(seed, "fit");
  const emblem = pick(dice, BUILDS);
  const held = new Set<string>();
  for (const count = between(dice, 2, content.rules.relics.held); held.size < count;)
    held.add(pick(dice, chance(dice, KIN) ? relics.filter(({ build }) => build === emblem) : relics).id);
  const foes = lineUp.map((monster) => ({ monster, level: FOE_LEVEL }));
  const scenario = { relics: [...held], foes, belly: 55, gold: 220 };
  const { state } = newRun(content, { seed, stage: STAGE, hero: pick(dice, heroes).id, scenario });
  // What grows or burns down through a run is met half way.
  for (const { id, counters } of state.relics)
    for (const [name, { lasts, max }] of Object.entries(must(content.relics.get(id)).counters ?? {}))
      if (lasts === "run") counters[name] = Math.floor(max / 2);
  return state;
}

function fight(index: number): Bout {
  const state = setUp(`fit ${index}`, must(lineUps[index % LINE_UPS]));
  const opening = viewOf(content, state, "brief");
  const { party } = opening;
  const held = state.relics.map(({ id }) => id);
  const features: Bout["features"] = { [`foes ${index % LINE_UPS}`]: 1 };
  features["read relics"] = Math.log(relicFactor(content, must(party[0]), party.length, held));
  features["each relic"] = held.length;
  for (const id of held) features[`relics ${id}`] = 1;
  for (const hero of party) {
    features[`hero ${hero.kind}`] = 1;
    for (const id of hero.talents) features[`talents ${id}`] = 1;
  }
  features["read talents"] = sum(party, (hero) => Math.log(talentFactor(content, hero, party.length))) / party.length;

  const foes = state.battle?.foes ?? [];
  const whole = { foes: sum(foes, ({ hp }) => hp), party: sum(party, ({ maxHp }) => maxHp) };
  const hp = new Map(party.map((hero) => [hero.id, hero.hp]));
  const bot = createBot("skilled", content);
  while (!state.ending) {
    const result = apply(content, state, bot.decide(viewOf(content, state, "brief")));
    for (const event of result.ok ? result.events : []) {
      if (event.type === "battle-end") break;
      if ("hpAfter" in event && hp.has(event.target)) hp.set(event.target, event.hpAfter);
    }
  }
  const taken = Math.max(SCRATCH, 1 - sum(foes, (foe) => foe.hp) / whole.foes || 0);
  return { rest: Math.log(taken / (SCRATCH + 1 - sum([...hp.values()], (left) => left) / whole.party)), features };
}

/** Ridge regression, one weight at a time. A relic's own weight is how far it stands from the average one. */
function fit(bouts: Bout[]): Map<string, number> {
  const rows = new Map<string, Bout[]>();
  for (const bout of bouts) for (const name of Object.keys(bout.features)) getOrCreate(rows, name, () => []).push(bout);
  const weights = new Map([...rows.keys()].sort().map((name) => [name, 0]));
  for (let pass = 0; pass < 600; pass++) {
    for (const [name, own] of rows) {
      const [old, doubt] = [must(weights.get(name)), /^(relics|talents)/.test(name) ? DOUBT : 0];
      const value = ({ features }: Bout): number => must(features[name]);
      const step =
        (sum(own, (bout) => value(bout) * bout.rest) - doubt * old) / (sum(own, (bout) => value(bout) ** 2) + doubt);
      weights.set(name, old + step);
      for (const bout of own) bout.rest -= step * value(bout);
    }
  }
  return weights;
}

const weights = fit(Array.from({ length: Number(process.argv[2] ?? 8000) }, (_, index) => fight(index)));
const group = (prefix: string): Record<string, number> =>
  Object.fromEntries(
    [...weights].flatMap(([name, weight]) =>
      name.startsWith(`${prefix} `) ? [[name.slice(prefix.length + 1), Number(weight.toFixed(2))]] : [],
    ),
  );
// These bouts are in an arena, so they say nothing of a relic that is made for another place.
for (const { id, zones } of relics) if (zones) weights.delete(`relics ${id}`);
const worths = {
  each: must(group("each").relic),
  read: group("read"),
  relics: group("relics"),
  talents: group("talents"),
};
writeFileSync("src/bots/draft-worths.json", `${JSON.stringify(worths, null, 2)}\n`);
console.log({ heroes: group("hero"), lineUps: group("foes") });
