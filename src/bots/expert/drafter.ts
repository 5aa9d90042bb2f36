// The choices between battles, made by the model alone: each is tried, and the position that it leaves is priced.

import { type Command, type Content, entry, type OfferView, type View } from "../../core/index.js";
import { best, highestFirst, must } from "../../lib/index.js";
import type { Bot } from "../bot.js";
import { Outfitter } from "../outfitting.js";
import { skilledBot } from "../skilled.js";
import { chanceOf } from "./chances.js";
import { Playouts } from "./playouts.js";
import { TACTICS } from "./tactics.js";

const PICKS: readonly View["choice"][] = ["relic", "replace", "talent", "reward", "recruit", "boon", "rest"];
/** Offers that cost nothing. */
const GIFTS: readonly View["choice"][] = ["talent", "reward", "recruit", "boon", "rest"];
/** A purchase must add this much to the log-odds of a win, beyond the worth of its gold. */
const LEAST_GAIN = 0.002;

export const logOdds = (chance: number): number => Math.log((chance + 1e-9) / (1 - chance + 1e-9));

/** Every way to answer the choice on show, or to leave the floor. */
export function answersTo(view: View): Command[] {
  const { choice, choices, gold } = view;
  if (choice === null) return view.gates.map(({ n }) => ({ type: "gate", n }));
  const offers = choices.filter(({ price = 0, stake = 0 }) => price + stake <= gold);
  const taken = offers.map(({ n }): Command => ({ type: choice === "shop" ? "buy" : "choose", n }));
  return choice === "gates" || choice === "replace" ? taken : [...taken, { type: "leave" }];
}

export function turnsGiftDown({ choice }: View, { type }: Command): boolean {
  return type === "leave" && GIFTS.includes(choice);
}

/** The answers, less turning a gift down: where the model prices that higher, it is the model that errs. */
export function soundAnswersTo(view: View): Command[] {
  return answersTo(view).filter((command) => !turnsGiftDown(view, command));
}

export interface Prospect {
  command: Command;
  /** What it leads to, with room made for a relic and new gear put on. */
  view: View;
  chance: number;
}

/** `skilled`, but for its picks, its purchases and its tactics. It is quick enough to play futures out with. */
export class ModelDrafter implements Bot {
  readonly skilled: Bot;
  private readonly outfitter: Outfitter;
  private readonly playouts: Playouts;

  constructor(private readonly content: Content) {
    this.skilled = skilledBot(content, TACTICS);
    this.outfitter = new Outfitter(content, {});
    this.playouts = new Playouts(content, this.skilled);
  }

  decide(view: View): Command {
    const usual = this.skilled.decide(view);
    if (this.isPick(view, usual)) return this.prospects(view)[0]?.command ?? usual;
    return view.choice === "shop" && (usual.type === "buy" || usual.type === "leave") ? this.shop(view, usual) : usual;
  }

  isPick({ choice }: View, { type }: Command): boolean {
    return PICKS.includes(choice) && (type === "choose" || type === "leave");
  }

  /** Best first. */
  prospects(view: View, commands = soundAnswersTo(view)): Prospect[] {
    return highestFirst(
      commands.flatMap((command) => this.prospect(view, command) ?? []),
      ({ chance }) => chance,
    );
  }

  prospect(before: View, command: Command): Prospect | null {
    let view = this.playouts.after(before, command);
    if (view?.choice === "replace") view = this.prospects(view)[0]?.view ?? null;
    if (!view) return null;
    view = this.dressed(view);
    return { command, view, chance: chanceOf(this.content, view) };
  }

  /** With the best of the bag put on. */
  dressed(view: View): View {
    const chore = view.battle || view.outcome ? undefined : this.outfitter.chore(view);
    const next = chore && this.playouts.after(view, chore);
    return next ? this.dressed(next) : view;
  }

  /** Food is left to `skilled`. */
  private shop(view: View, usual: Command): Command {
    const { content } = this;
    const offerOf = (command: Command): OfferView | undefined =>
      view.choices.find(({ n }) => command.type === "buy" && n === command.n);
    const deedOf = ({ kind, id }: OfferView): string | undefined =>
      kind === "item" ? entry(content.items, id).use?.deeds[0]?.type : kind;
    const wanted = offerOf(usual);
    if (wanted && deedOf(wanted) === "feed") return usual;
    const isWorthTrying = (offer: OfferView | undefined): boolean =>
      offer !== undefined &&
      (offer.kind === "item" && entry(content.items, offer.id).slot
        ? this.outfitter.bestWearer(view.party, offer.id) !== undefined
        : ["relic", "modifier", "heal", "revive"].includes(deedOf(offer) ?? ""));
    const now = logOdds(chanceOf(content, view));
    const gains = this.prospects(
      view,
      answersTo(view).filter((command) => isWorthTrying(offerOf(command))),
    )
      .map(({ command, chance }) => ({ command, gain: logOdds(chance) - now }))
      .filter(({ gain }) => gain > LEAST_GAIN);
    const choice = best(gains, ({ command, gain }) => gain / Math.sqrt(1 + (must(offerOf(command)).price ?? 0)));
    return choice?.command ?? { type: "leave" };
  }
}
