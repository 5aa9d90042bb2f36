import {
  type Build,
  type Command,
  type Content,
  entry,
  type HeldRelic,
  makeupOf,
  newDice,
  type OfferView,
  openRisks,
  pick,
  type Risk,
  type View,
} from "../core/index.js";
import { best, must, sum } from "../lib/index.js";
import type { BotStyle } from "./bot.js";
import WORTHS from "./draft-worths.json" with { type: "json" };
import { strengthWith } from "./strength.js";

/** What each relic of its own build is worth to a bot that has one, as a share of the party's strength. */
const LOYALTY = 0.16;
/** A trade of relics must gain this much. */
const WORTH_TRADING = 0.02;
/** The risk that a build lives by. */
export const LEANINGS: Partial<Record<Build, Risk>> = { steady: "safe", rhythm: "normal", luck: "risky" };

/** What bouts have shown of it beyond what its effects say, as a logarithm: see bench/balance/fit-draft.ts. A pack's own has 0. */
function measured(table: Record<string, number>, id: string): number {
  return Object.hasOwn(table, id) ? must(table[id]) : 0;
}

export interface Trade {
  /** As a share of the party's strength. */
  gain: number;
  /** The relic that makes room. */
  gives?: string;
}

/** Judges relics and talents by what they would make of the party as it is. */
export class Drafter {
  constructor(
    private readonly content: Content,
    private readonly style: BotStyle,
  ) {}

  /** The best way to take a relic in. */
  tradeFor(view: View, id: string): Trade {
    const held = view.relics.map((relic) => relic.id);
    const now = this.worthOf(view, held);
    const options = held.length < view.limits.relics ? [undefined] : held;
    const trades = options.map((gives) => ({
      gives,
      gain: this.worthOf(view, [...held.filter((each) => each !== gives), id]) / now - 1,
    }));
    return must(best(trades, ({ gain }) => gain));
  }

  /** As a share of the party's strength. */
  gainFromModifier(view: View, id: string): number {
    const gains = view.party.map((hero) => {
      const before = makeupOf(hero);
      const after = { ...before, modifiers: [...before.modifiers, id] };
      return (
        strengthWith(this.content, after, view.party.length) / strengthWith(this.content, before, view.party.length)
      );
    });
    return sum(gains, (gain) => gain - 1) / gains.length;
  }

  /** What giving a relic up would cost, as a share of the party's strength. */
  lossOf(view: View, id: string): number {
    const held = view.relics.map((relic) => relic.id);
    return (
      1 -
      this.worthOf(
        view,
        held.filter((each) => each !== id),
      ) /
        this.worthOf(view, held)
    );
  }

  pickRelic(view: View): Command {
    if (this.style.draftsBlindly) return this.pickBlindly(view);
    const trades = view.choices.map(({ n, id }) => ({ n, ...this.tradeFor(view, id) }));
    const { n, gain, gives } = must(best(trades, (trade) => trade.gain));
    return gain > (gives === undefined ? 0 : WORTH_TRADING) ? { type: "choose", n } : { type: "leave" };
  }

  makeRoom(view: View): Command {
    if (this.style.draftsBlindly) return this.pickBlindly(view);
    const { gives } = this.tradeFor(view, must(view.incoming));
    return { type: "choose", n: must(view.choices.find(({ id }) => id === gives) ?? view.choices[0]).n };
  }

  pickTalent(view: View): Command {
    if (this.style.draftsBlindly) return this.pickBlindly(view);
    const gainOf = ({ id, learner }: OfferView): number => {
      const hero = view.party.find((each) => each.id === learner);
      if (!hero) return 0;
      const { learns, replaces } = entry(this.content.talents, id);
      const before = makeupOf(hero);
      const skills = [
        ...before.skills.filter((skill) => skill !== replaces),
        ...(learns === undefined ? [] : [learns]),
      ];
      const after = { ...before, skills, talents: [...before.talents, id], statuses: [] };
      const { length } = view.party;
      const read = strengthWith(this.content, after, length) / strengthWith(this.content, before, length);
      return (WORTHS.read.talents * Math.log(read)) / length + measured(WORTHS.talents, id);
    };
    return { type: "choose", n: must(best(view.choices, gainOf)).n };
  }

  /** Its dice come from the view, so that the same choice gets the same answer. */
  private pickBlindly({ seed, stage, turn, choice, choices }: View): Command {
    return { type: "choose", n: pick(newDice(seed, "blind draft", stage, turn, choice ?? ""), choices).n };
  }

  private worthOf(view: View, relics: string[]): number {
    const { content, style } = this;
    const makeup = { ...makeupOf(must(view.party[0])), relics };
    // A bot of one risk keeps that risk.
    if (style.risk && !openRisks(content, makeup).includes(style.risk)) return 0;
    const own = relics.filter((id) => style.build !== undefined && entry(content.relics, id).build === style.build);
    const leaning = style.build && LEANINGS[style.build];
    const strays =
      relics.filter((id) => leaning && LEANINGS[entry(content.relics, id).build ?? "block"] !== undefined).length -
      own.length;
    const spent = sum(view.relics, (held) => (relics.includes(held.id) ? this.growthOf(held) : 0));
    return (
      strengthWith(content, makeup, view.party.length) ** WORTHS.read.relics *
      Math.exp(sum(relics, (id) => WORTHS.each + measured(WORTHS.relics, id))) *
      (1 + LOYALTY) ** (own.length - (leaning ? strays : 0)) *
      (1 + spent)
    );
  }

  /** A relic that grows through the run is worth more once it has, and one that burns down less. */
  private growthOf({ id, counters }: HeldRelic): number {
    return sum(Object.entries(entry(this.content.relics, id).counters ?? {}), ([name, { lasts, max, start }]) => {
      const share = (counters[name] ?? 0) / max;
      return lasts !== "run" || max < 8 ? 0 : start ? (share - 0.6) * 0.45 : Math.max(0, share - 0.4) * 0.3;
    });
  }
}
