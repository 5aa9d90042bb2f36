import fitted from "./model.json" with { type: "json" };

/** Named numbers. A name that the model has no weight for, such as a pack's relic, counts for nothing. */
export type Features = Record<string, number>;

/** A party's strength, as logs: one that is 0.1 higher loses about a tenth less HP in a battle. */
export interface Power {
  /** From levels and plain gear, which later stages make up for or overtake. */
  stats: number;
  /** From relics, talents, modifiers and who the heroes are. */
  build: number;
}

/** The mean party at one point of a run. */
export interface Par extends Power {
  level: number;
  heroes: number;
  relics: number;
}

/** Written by `npm run fit` from bot runs. */
export interface Model {
  power: Features;
  /** The log-odds of surviving the present round, and of winning the run after that. */
  round: Features;
  later: Features;
  par: Record<string, Par>;
  /** The standard deviation of parties' true power around what `power` makes of them. */
  doubt: number;
}

export const MODEL: Model = fitted;

export function weighed(weights: Features, features: Features): number {
  let total = 0;
  for (const name in features) total += (weights[name] ?? 0) * (features[name] as number);
  return total;
}

export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}
