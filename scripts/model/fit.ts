import {
  type Features,
  laterFeatures,
  leadOver,
  logistic,
  type Model,
  type Par,
  type Position,
  powerFrom,
  roundFeatures,
  weighed,
} from "../../src/bots/expert/index.js";
import { getOrCreate, must, sum } from "../../src/lib/index.js";
import type { Sample } from "./collect.js";
import { type Prior, regress, type Row } from "./regress.js";

/** What the formulas of battle suggest, where the runs say little. */
const POWER_PRIORS: Features = {
  hp: 0.8,
  defence: 0.8,
  output: 0.8,
  tricks: 0.4,
  bouts: 0.7,
  foeHp: 0.8,
  foeLevel: 0.8,
};
/** Strong parties are also healthy and rich, so the runs alone are slow to tell what these are worth by themselves. */
const CHANCE_PRIORS: Features = {
  "+health": 0.5,
  "+healthNear": 0.5,
  "+healthLast": 1,
  "+healthLow": 1,
  "+healthNoRest": 0.5,
  "+potions": 0.4,
  "+food": 1,
  "+gold": 0.4,
  "+stats": 0.5,
  "+statsSoon": 1,
  "+statsNear": 2,
  "+statsFar": 2,
  level: -0.5,
  heroes: -1,
  relics: -0.15,
};
/** How much of a position's target is the rest of its run, against the model's own view of the next position. */
const TRUST_IN_OUTCOME = 0.8;
const PASSES = 12;

const mean = <T>(list: readonly T[], value: (each: T) => number): number => sum(list, value) / list.length;
const mapValues = (features: Features, change: (value: number) => number): Features =>
  Object.fromEntries(Object.entries(features).map(([name, value]) => [name, change(value)]));

/** Power is whatever makes a battle cheap: the log of its cost is that of the foes less that of the party. */
function fitPower(samples: readonly Sample[]): Pick<Model, "power" | "doubt"> {
  const rowOf = ({ party, setting, lost, done }: Sample["battles"][number]): Row => ({
    features: { ...mapValues({ ...party.stats, ...party.build }, (value) => -value), ...setting },
    target: lost,
    offset: Math.log(done),
  });
  const prior: Prior = (name) => ({
    mean: POWER_PRIORS[name] ?? 0,
    firmness: name === "one" ? 0.01 : /^(relic|talent|gear|modifier|synergy):/.test(name) ? 16 : 2,
  });
  const runs = samples.map(({ battles }) => battles.map(rowOf));
  const weights = regress("log", runs.flat(), prior);

  // In runs that a fit has not seen, what a party's odd battles and its even ones agree on is not the dice.
  const isHeldOut = (_: unknown, run: number): boolean => run % 3 === 0;
  const partial = regress("log", runs.filter((rows, run) => !isHeldOut(rows, run)).flat(), prior, weights);
  const missOf = (rows: Row[]): number =>
    Math.log(
      (0.05 + sum(rows, ({ target }) => target)) /
        (0.05 + sum(rows, ({ features, offset = 0 }) => Math.exp(weighed(partial, features) + offset))),
    );
  const rounds = samples.flatMap(({ battles }, run) =>
    [...new Set(isHeldOut(battles, run) ? battles.map(({ round }) => round) : [])].map((id) =>
      must(runs[run]).filter((_, index) => battles[index]?.round === id),
    ),
  );
  const halves = rounds
    .filter(({ length }) => length >= 10)
    .map((rows) => [0, 1].map((half) => missOf(rows.filter((_, index) => index % 2 === half))));
  const [odd, even] = [mean(halves, ([a = 0]) => a), mean(halves, ([, b = 0]) => b)];
  const shared = mean(halves, ([a = 0, b = 0]) => (a - odd) * (b - even));
  const own = new Set(
    samples.flatMap(({ battles }) => battles.flatMap(({ party }) => Object.keys({ ...party.stats, ...party.build }))),
  );
  const power = Object.fromEntries(Object.entries(weights).filter(([name]) => own.has(name)));
  return { power, doubt: Math.sqrt(Math.max(0, shared)) };
}

function fitPar(parties: readonly { key: string; party: Par }[]): Model["par"] {
  const groups = new Map<string, Par[]>();
  for (const { key, party } of parties) getOrCreate(groups, key, () => []).push(party);
  const meanOf = (group: Par[]): Par => ({
    stats: mean(group, ({ stats }) => stats),
    build: mean(group, ({ build }) => build),
    level: mean(group, ({ level }) => level),
    heroes: mean(group, ({ heroes }) => heroes),
    relics: mean(group, ({ relics }) => relics),
  });
  return Object.fromEntries([...groups].map(([key, group]) => [key, meanOf(group)]));
}

/** Temporal-difference learning: a run's one outcome is too noisy to price a potion by. */
function fitChances(
  runs: readonly (Pick<Sample, "manner" | "won"> & { positions: (Position & { slips?: boolean })[] })[],
): Pick<Model, "round" | "later"> {
  const described = runs.map(({ manner, won, positions }) => ({
    won,
    steps: positions.map((position) => ({
      rounds: position.place.rounds,
      slips: position.slips,
      // Blind drafting shows what poor relics are worth, but its later picks must not count against `skilled`.
      round: { ...roundFeatures(position), blind: Number(manner === "blind") * position.place.left },
      later: { ...laterFeatures(position), blind: Number(manner === "blind") },
    })),
  }));
  const prior: Prior = (name) => ({
    mean: CHANCE_PRIORS[name] ?? 0,
    firmness: name === "one" ? 0.01 : /^(boss|after):/.test(name) ? 10 : name in CHANCE_PRIORS ? 4 : 1,
  });
  let model: Pick<Model, "round" | "later"> = { round: {}, later: {} };
  for (let pass = 0; pass < PASSES; pass++) {
    const trust = pass === 0 ? 1 : TRUST_IN_OUTCOME;
    const rows: Record<"round" | "later", Row[]> = { round: [], later: [] };
    for (const { won, steps } of described) {
      let [survives, wins] = [Number(won), won ? 1 : undefined];
      for (const [index, { rounds, slips, round, later }] of [...steps.entries()].reverse()) {
        // What follows a slip is not the doing of the position before it.
        if (slips) {
          [survives, wins] = [logistic(weighed(model.round, round)), logistic(weighed(model.later, later))];
          continue;
        }
        const next = steps[index + 1];
        if (next && next.rounds < rounds)
          [survives, wins] = [
            1,
            survives * (wins ?? logistic(weighed(model.later, next.later)) ** Math.min(1, next.rounds)),
          ];
        rows.round.push({ features: round, target: survives });
        survives = trust * survives + (1 - trust) * logistic(weighed(model.round, round));
        if (rounds === 0 || wins === undefined) continue;
        rows.later.push({ features: later, target: wins });
        wins = trust * wins + (1 - trust) * logistic(weighed(model.later, later));
      }
    }
    model = {
      round: regress("logistic", rows.round, prior, model.round),
      later: regress("logistic", rows.later, prior, model.later),
    };
  }
  return model;
}

export function fit(samples: readonly Sample[]): Model {
  const { power, doubt } = fitPower(samples);
  const partyOf = ({ party, growth }: Sample["positions"][number]): Par => ({
    ...powerFrom({ power }, party),
    ...growth,
  });
  const par = fitPar(
    samples.flatMap(({ positions }) => positions.map((each) => ({ key: each.place.key, party: partyOf(each) }))),
  );
  const runs = samples.map((sample) => ({
    ...sample,
    positions: sample.positions.map((each) => ({ ...each, lead: leadOver({ par }, each.place, partyOf(each)) })),
  }));
  return { doubt, ...fitChances(runs), par, power };
}
