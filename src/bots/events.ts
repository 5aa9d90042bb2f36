// What an event's options are worth to this party now, as shares of its strength for the rest of the run.

import {
  type Command,
  type Consequence,
  type Content,
  entry,
  type EventOption,
  FRONT_ROW,
  type Odds,
  packGold,
  prefersBackRow,
  roundsOf,
  sellPrice,
  sequelsOf,
  type Stake,
  type View,
} from "../core/index.js";
import { best, clamp, getOrCreate, must, sum } from "../lib/index.js";
import { larderOf } from "./condition.js";
import type { Drafter } from "./drafting.js";
import type { Outfitter } from "./outfitting.js";

/** Each is worth `worth` times the logarithm of what the party has, plus a `cushion`: the less there is, the dearer. */
const GOLD = { worth: 0.11, cushion: 10 };
const HEALTH = { worth: 0.11, cushion: 0.05 };
const FOOD = { worth: 0.03, cushion: 25 };
/** HP counts for this much of that when a Rest is next; and HP and food for this much more in a descent. */
const [BEFORE_REST, IN_DESCENT] = [0.5, 2];
/** Relics and gear are replaced in time, and an empty place would have been filled, so only part of a change lasts. */
const LASTS = 0.6;
const FLAT = { talent: 0.03, reveal: 0.004 };
/** What a hero would gain from a skill that every foe was weak to. */
const WEAKNESS = 0.6;
/** A new hero's share of the party counts for this much, as one would have joined later; and less with no room in front. */
const JOINER = { early: 0.3, crowded: 0.3 };
/** The chance of living to see a sequel, and the worth of the event whose place it takes. */
const SEQUEL = { chance: 0.7, displaced: 0.025 };
/** These pay a little on every stage that is left. */
const INCOMES = ["gold", "prices", "purse", "payout", "offers"];

/** Takes the option with the best average, unless walking away is better. */
export function decideEvent(content: Content, view: View, outfitter: Outfitter, drafter: Drafter): Command {
  const judge = new EventJudge(content, view, outfitter, drafter);
  const options = view.choices.map(({ n, id, odds }) => ({ n, worth: judge.option(must(view.event), id, must(odds)) }));
  const { n, worth } = must(best(options, (option) => option.worth));
  return worth > 0 ? { type: "choose", n } : { type: "leave" };
}

export class EventJudge {
  private readonly known = new Map<string, number>();
  private readonly isDescent: boolean;

  constructor(
    private readonly content: Content,
    private readonly view: View,
    private readonly outfitter: Outfitter,
    private readonly drafter: Drafter,
  ) {
    this.isDescent = entry(content.dungeons, view.dungeon).layout === "descent";
  }

  option(event: string, id: string, { chance, always, win, lose }: Odds): number {
    const result = (stakes: Stake[], won: boolean): number =>
      this.stakes([...always, ...stakes]) + this.sequels(event, id, won);
    return (chance * result(win, true) + (100 - chance) * result(lose, false)) / 100;
  }

  /** Gold, HP and belly are added up first, since each is worth less the more there is. */
  private stakes(stakes: Stake[]): number {
    let [gold, hp, belly, rest] = [0, 0, 0, 0];
    for (const stake of stakes) {
      if (stake.type === "gold") gold += stake.gold;
      else if (stake.type === "hp") hp += stake.percent;
      else if (stake.type === "belly") belly += stake.belly;
      else rest += getOrCreate(this.known, JSON.stringify(stake), () => this.thing(stake));
    }
    return rest + this.gold(gold) + (this.health(hp) + this.food(belly)) * (this.isDescent ? IN_DESCENT : 1);
  }

  private gold(change: number): number {
    const { gold } = this.view;
    const cushion = GOLD.cushion * packGold(this.content, this.view);
    return GOLD.worth * Math.log((Math.max(0, gold + change) + cushion) / (gold + cushion));
  }

  private health(percent: number): number {
    const { party, route } = this.view;
    const changes = party.map(({ hp, maxHp }) =>
      Math.log((clamp(hp / maxHp + percent / 100, 0, 1) + HEALTH.cushion) / (hp / maxHp + HEALTH.cushion)),
    );
    const restsNext = route.find(({ status }) => status === "here")?.next.some((at) => route[at]?.kind === "rest");
    return (HEALTH.worth * (restsNext ? BEFORE_REST : 1) * sum(changes, (change) => change)) / party.length;
  }

  private food(change: number): number {
    const { content, view } = this;
    const larder = larderOf(content, view);
    const after = Math.max(0, larder + Math.min(change, content.rules.belly.max - view.belly));
    return FOOD.worth * Math.log((after + FOOD.cushion) / (larder + FOOD.cushion));
  }

  private thing(stake: Exclude<Stake, { type: "gold" | "hp" | "belly" }>): number {
    switch (stake.type) {
      case "item":
        return this.item(stake.item);
      case "modifier":
        return this.modifier(stake.modifier);
      case "relic":
        return this.relic(stake.relic);
      case "lose-relic":
        return -LASTS * this.drafter.lossOf(this.view, stake.relic);
      case "hero":
        return this.joiner(!prefersBackRow(entry(this.content.heroes, stake.hero).troop));
      case "pick":
        return this.pick(stake.of);
      case "reveal":
        return FLAT.reveal;
      // `sequels` judges it by what it holds.
      case "sequel":
        return 0;
    }
  }

  private item(id: string): number {
    const { content, view } = this;
    const { slot, price, skill } = entry(content.items, id);
    if (!slot) return this.gold(price);
    const worn = (this.outfitter.bestWearer(view.party, id)?.gain ?? 0) + WEAKNESS * this.shareWeakTo(skill);
    return Math.max((LASTS * worn) / view.party.length, this.gold(sellPrice(content, id)));
  }

  /** The share of this dungeon's own foes that a skill's element is strong against. */
  private shareWeakTo(id: string | undefined): number {
    const { content, view } = this;
    const skill = content.skills.get(id ?? "");
    if (skill?.kind !== "physical" || skill.element === undefined) return 0;
    const { strong } = entry(content.elements, skill.element);
    const locals = [...content.monsters.values()].filter(({ spawn }) => spawn?.zones?.includes(view.dungeon));
    return sum(locals, ({ elements = [] }) => Number(elements.some((each) => strong.includes(each))) / locals.length);
  }

  private modifier(id: string): number {
    const { content, view } = this;
    const gain = this.drafter.gainFromModifier(view, id);
    const { effects } = entry(content.modifiers, id);
    if (!effects.every((effect) => effect.type === "bend" && INCOMES.includes(effect.what))) return gain;
    // The drafter's figure is for the middle of a run.
    const left = sum(roundsOf(content, view.dungeon), ({ floors }) => floors) - view.floor;
    return (gain * 2 * left) / (view.stage + left);
  }

  private relic(id: string): number {
    return LASTS * Math.max(0, this.drafter.tradeFor(this.view, id).gain);
  }

  private joiner(needsFront: boolean): number {
    const { party } = this.view;
    const isCrowded = needsFront && party.filter(({ troop }) => !prefersBackRow(troop)).length >= FRONT_ROW;
    return (JOINER.early * (isCrowded ? JOINER.crowded : 1)) / party.length;
  }

  private pick(of: (Stake & { type: "pick" })["of"]): number {
    const { content, view } = this;
    if (of === "talent") return FLAT.talent;
    if (of === "recruit") return this.joiner(false);
    const { offers } = content.rules.loot;
    if (of === "gear") {
      const tier = entry(content.dungeons, view.dungeon).tiers.findLast(({ from }) => from <= view.floor)?.tier;
      const gear = [...content.items.values()].filter((item) => item.slot && !item.issued && item.tier === tier);
      return meanBest(
        gear.map(({ id }) => this.item(id)),
        offers,
      );
    }
    const relics = [...content.relics.values()].filter(
      ({ id, from, zones }) =>
        (from === undefined || (from === "floor" && of === "floor-relic")) &&
        (zones?.includes(view.dungeon) ?? true) &&
        view.relics.every((held) => held.id !== id),
    );
    return meanBest(
      sampleOf(relics).map(({ id }) => this.relic(id)),
      offers,
    );
  }

  /** What a decision opens in a later round, judged as if it came now. */
  private sequels(event: string, option: string, won: boolean): number {
    return sum(sequelsOf(this.content, { event, option, won }), ({ options }) => {
      const worth = Math.max(0, ...options.map((each) => this.unseen(each)));
      return SEQUEL.chance * (worth - SEQUEL.displaced);
    });
  }

  /** An option that is not on offer yet. What it would take away is not known. */
  private unseen({ chance = 100, stakes = [], win, lose }: EventOption): number {
    const priced = (list: Consequence[] = []): Stake[] =>
      [...stakes, ...list].flatMap((each): Stake | [] => {
        if (each.type === "lose-relic") return [];
        return each.type === "gold" ? { type: "gold", gold: each.packs * packGold(this.content, this.view) } : each;
      });
    return (chance * this.stakes(priced(win.gives)) + (100 - chance) * this.stakes(priced(lose?.gives))) / 100;
  }
}

/** Judging a relic is slow, and this many tell the pool's worth well enough. */
const SAMPLE = 16;

function sampleOf<T>(pool: readonly T[]): T[] {
  return pool.filter((_, index) => index % Math.ceil(pool.length / SAMPLE) === 0);
}

/** The average of the best of `draws` worths drawn at random. */
function meanBest(worths: number[], draws: number): number {
  const atMost = (count: number): number => (count / worths.length) ** draws;
  return sum([...worths.toSorted((a, b) => a - b).entries()], ([at, worth]) => worth * (atMost(at + 1) - atMost(at)));
}
