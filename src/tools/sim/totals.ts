import { type Cause, type Risk, RISKS, type Tally } from "../../core/index.js";
import { sum } from "../../lib/index.js";
import type { Outcome } from "./loop.js";

/** The 95% Wilson interval, which stays honest at few runs and at rates near 0 or 1. */
export function winInterval(wins: number, runs: number): [low: number, high: number] {
  const z = 1.959964;
  const centre = (wins + z ** 2 / 2) / (runs + z ** 2);
  const reach = (z * Math.sqrt((wins * (runs - wins)) / runs + z ** 2 / 4)) / (runs + z ** 2);
  return [wins === 0 ? 0 : centre - reach, wins === runs ? 1 : centre + reach];
}

/** `foe:slime`, `trap:spike`, `starvation`. */
export function causeKey({ kind, id }: Cause): string {
  return id === null ? kind : `${kind}:${id}`;
}

/** What runs or battles add up to. It keeps counts only, so its size does not grow with their number. */
export class SeriesTotals {
  count = 0;
  wins = 0;
  stalled = 0;
  actions = 0;
  readonly rolls: Record<Risk, number> = { safe: 0, normal: 0, risky: 0 };
  private readonly causes = new Map<string, { cause: Cause; count: number }>();
  private readonly ends = new Map<number, number>();

  /** `at` is the stage or turn in which it ended. */
  add({ outcome, cause, tally }: { outcome: Outcome; cause: Cause | null; tally: Tally }, at: number): void {
    this.count++;
    this.actions += tally.actions;
    for (const risk of RISKS) this.rolls[risk] += tally.rolls[risk];
    if (outcome === "won") this.wins++;
    else this.ends.set(at, (this.ends.get(at) ?? 0) + 1);
    if (outcome === "stalled") this.stalled++;
    if (cause) this.causes.set(causeKey(cause), { cause, count: (this.causes.get(causeKey(cause))?.count ?? 0) + 1 });
  }

  /** The commonest first. */
  get deaths(): { cause: Cause; count: number }[] {
    return [...this.causes.values()].sort((a, b) => b.count - a.count);
  }

  /** Each risk's share of the heroes' rolls. */
  get riskMix(): Record<Risk, number> {
    const all = sum(RISKS, (risk) => this.rolls[risk]) || 1;
    return { safe: this.rolls.safe / all, normal: this.rolls.normal / all, risky: this.rolls.risky / all };
  }

  /** How many had won or were still going after each stage or turn from 1 to `last`. */
  survivors(last: number): number[] {
    let left = this.count;
    return Array.from({ length: last }, (_, index) => (left -= this.ends.get(index + 1) ?? 0));
  }
}
