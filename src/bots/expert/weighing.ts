// Which of some moves is best, and by how much, from futures played out side by side.

import { type Command, type Content, entry, MAX_SIDE, type PackView, type View } from "../../core/index.js";
import { best, must, sum } from "../../lib/index.js";
import { chanceGap, chanceOf, positionOf } from "./chances.js";
import { ModelDrafter, type Prospect } from "./drafter.js";
import { Playouts } from "./playouts.js";

/** A difference in the chance to win, and its standard error. */
export interface Gap {
  mean: number;
  error: number;
}

/** `salt` names the dice. Sampling stops at `samples`, or once `work` commands have been played. */
export interface Effort {
  salt: string;
  samples: number;
  work: number;
}

/** The standard errors beyond which a difference is not noise. */
export const SURE = 2;
/** Samples between two looks at who is behind. */
const BATCH = 4;
/** How far the model is commonly out on the power that one pick adds. */
const PICK_DOUBT = 0.08;
/** The same for a plain gain against nothing, as a share of that gain. */
const GIFT_DOUBT = 1 / 3;
/** The most that bouts count for against the model. They say less of a run while most of its heroes and relics are to come. */
const SPARRING_WEIGHT = { least: 0.25, more: 0.45 };
/** The boss is a fair sparring partner from this many stages before it. */
const BOSS_NEAR = 3;

const meanOf = (values: readonly number[]): number => sum(values, (value) => value) / values.length;

function gapOf(differences: readonly number[]): Gap {
  const mean = meanOf(differences);
  const variance = sum(differences, (each) => (each - mean) ** 2) / Math.max(1, differences.length - 1);
  return { mean, error: Math.sqrt(variance / differences.length) };
}

function hasOneMoreRelic({ relics }: View, other: View): boolean {
  return relics.length > other.relics.length && other.relics.every(({ id }) => relics.some((held) => held.id === id));
}

export class Weigher {
  readonly drafter: ModelDrafter;
  private readonly playouts: Playouts;

  constructor(private readonly content: Content) {
    this.drafter = new ModelDrafter(content);
    this.playouts = new Playouts(content, this.drafter);
  }

  /**
   * The best of the commands, and its lead over the first, which it is if none beats that by `margin` standard errors.
   * One that falls clearly behind is sampled no further.
   */
  race(
    view: View,
    commands: readonly Command[],
    { salt, samples, work }: Effort,
    margin = 0,
  ): Gap & { command: Command; runnerUp?: { command: Command; chance: number } } {
    const limit = this.playouts.work + work;
    const all = commands.map((command) => ({ command, chances: [] as number[] }));
    let field = all;
    const first = must(field[0]);
    const gapBetween = (a: typeof first, b: typeof first): Gap =>
      gapOf(b.chances.slice(0, a.chances.length).map((chance, index) => must(a.chances[index]) - chance));
    let leader = first;
    for (let done = 1; done <= samples && field.length > 1 && (done <= BATCH || this.playouts.work < limit); done++) {
      for (const { command, chances } of field) chances.push(this.sample(view, command, `${salt} ${done}`));
      leader = must(best(field, ({ chances }) => meanOf(chances)));
      if (done % BATCH !== 0) continue;
      field = field.filter((each) => {
        const { mean, error } = gapBetween(leader, each);
        return each === leader || mean < 1.5 * error;
      });
    }
    const gap = leader === first ? { mean: 0, error: 0 } : gapBetween(leader, first);
    const winner = gap.mean > margin * gap.error ? leader : first;
    const others = all
      .filter((each) => each !== winner)
      .map(({ command, chances }) => ({ command, chance: meanOf(chances) }));
    const runnerUp = best(others, ({ chance }) => chance);
    return { ...(winner === first ? { mean: 0, error: 0 } : gap), command: winner.command, runnerUp };
  }

  /** The chance to win after a command. */
  average(view: View, command: Command, effort: Effort): number {
    return meanOf(this.repeat(effort, (_, index) => this.sample(view, command, `${effort.salt} ${index + 1}`)));
  }

  /** How much better one command is than another. It never stops on what it sees, so it is unbiased. */
  compare(view: View, command: Command, other: Command, effort: Effort): Gap {
    return gapOf(
      this.repeat(effort, (seed) => this.sample(view, command, seed) - this.sample(view, other, seed), 2 * BATCH),
    );
  }

  /**
   * How much better one prospect is than another. The model prices each relic alone; sparring shows how they combine.
   * `isGift` says that the first only adds to the second, so that the size of the gap is in doubt, and not its sign.
   */
  spar(one: Omit<Prospect, "command">, other: Omit<Prospect, "command">, effort: Effort, isGift = false): Gap {
    const { content, playouts } = this;
    const [mine, theirs] = [positionOf(content, one.view), positionOf(content, other.view)];
    const expected = mine.lead.stats + mine.lead.build - theirs.lead.stats - theirs.lead.build;
    if (Math.abs(expected) < 1e-9) return { mean: one.chance - other.chance, error: 0 };

    const isBossNear = entry(content.dungeons, one.view.dungeon).floors - one.view.floor <= BOSS_NEAR;
    const bouts = this.repeat(effort, (seed, index) =>
      [one, other].map(({ view }) => playouts.spar(view, isBossNear && index % 3 === 2 ? "boss" : "elite", seed)),
    );
    const [a, b] = [0, 1].map((side) => {
      const own = bouts.map((pair) => must(pair[side]));
      const [lost, done] = [meanOf(own.map(({ lost }) => lost + 0.01)), meanOf(own.map(({ done }) => done))];
      // Each bout's part in the log of the ratio, to first order.
      return own.map((bout) => Math.log(done / lost) + bout.done / done - (bout.lost + 0.01) / lost);
    });
    const seen = gapOf(must(a).map((power, index) => power - must(b?.[index])));
    const prior = isGift ? Math.min(PICK_DOUBT, Math.abs(expected) * GIFT_DOUBT) : PICK_DOUBT;
    const trust = prior ** 2 / (prior ** 2 + seen.error ** 2);
    const gathered = (one.view.party.length + one.view.relics.length) / (MAX_SIDE + content.rules.relics.held);
    // Bouts that all went alike say that the pick does nothing in a bout, not that it does nothing.
    const weight = Math.min(SPARRING_WEIGHT.least + SPARRING_WEIGHT.more * gathered, trust);
    const shift = weight * (seen.mean - expected);
    // A relic can do harm, so one more is a plain gain only once the bouts have shown it.
    const isGain = isGift || (hasOneMoreRelic(one.view, other.view) && seen.mean > SURE * seen.error);
    const doubt =
      (isGain ? Math.min(PICK_DOUBT, Math.abs(expected + shift) * GIFT_DOUBT) : prior) * Math.sqrt(1 - weight);
    const chance = (by: number): number => chanceGap(mine, theirs, by);
    return { mean: chance(shift), error: (chance(shift + doubt) - chance(shift - doubt)) / 2 };
  }

  /** How much better it is to walk past a pack than to fight it, leaving aside what it guards. */
  avoid(view: View, pack: PackView, effort: Effort): Gap {
    const { content, playouts } = this;
    const chance = chanceOf(content, view);
    return gapOf(this.repeat(effort, (seed) => chance - chanceOf(content, playouts.fight(view, pack, seed))));
  }

  /** Where a command leads once its stage is played out; null if it is refused. */
  outcome(view: View, command: Command, seed = ""): Prospect | null {
    const end = this.playouts.play(view, command, seed);
    return end && { command, view: end, chance: chanceOf(this.content, end) };
  }

  /** Takes samples until the effort is spent, but no fewer than `least`. */
  private repeat<T>({ salt, samples, work }: Effort, take: (seed: string, index: number) => T, least = BATCH): T[] {
    const limit = this.playouts.work + work;
    const taken: T[] = [];
    while (taken.length < samples && (taken.length < least || this.playouts.work < limit))
      taken.push(take(`${salt} ${taken.length}`, taken.length));
    return taken;
  }

  private sample(view: View, command: Command, seed: string): number {
    return this.outcome(view, command, seed)?.chance ?? -1;
  }
}
