import { best, sum } from "../lib/index.js";
import {
  type BattleView,
  type Content,
  entry,
  type FoeView,
  FRONT_ROW,
  type HeroView,
  STATUS,
  type UnitView,
  type View,
} from "../core/index.js";

/** What a fallen hero costs beyond its last HP, as a share of its max HP. */
const COST_OF_A_FALL = 0.7;
/** A foe's average turn, in plain attacks, once skills and misses are counted. */
const FOE_PACE = 1.15;
const HERO_PACE = 1.2;

export function powerOf({ troop, totals }: UnitView): number {
  return troop === "strategist" ? totals.strategyPower : totals.attack;
}

/** A battle as the bot sizes it up. Everything is priced in one coin: the party's HP. */
export class Reading {
  readonly actor: HeroView;
  readonly heroes: HeroView[];
  readonly foes: FoeView[];
  /** Damage that the party deals in a turn. */
  readonly output: number;
  readonly turnsLeft: number;
  private readonly exposure: number;
  private readonly rates = new Map<string, number>();
  private readonly harms = new Map<string, number>();
  private readonly incoming = new Map<string, number>();

  constructor(
    readonly content: Content,
    readonly view: View,
    readonly battle: BattleView,
  ) {
    this.heroes = view.party.filter(({ hp }) => hp > 0);
    this.actor = this.heroes.find(({ id }) => id === battle.actor) as HeroView;
    this.foes = battle.foes.filter(({ intent }) => intent !== null);
    const { soak } = content.rules.formulas.physical;
    const exposureOf = (side: UnitView[]): number =>
      sum(side, ({ totals }) => soak / (totals.defence + soak)) / side.length;
    this.exposure = exposureOf(this.heroes);
    this.output = Math.max(1, sum(this.heroes, powerOf) * HERO_PACE * exposureOf(this.foes));
    this.turnsLeft = sum(this.foes, ({ hp }) => hp) / this.output;

    // Damage to a foe hastens its fall, and the fall of every foe that is less urgent.
    let waiting = 0;
    for (const foe of this.foes.toSorted((a, b) => this.menace(a) / a.hp - this.menace(b) / b.hp)) {
      waiting += this.menace(foe);
      this.rates.set(foe.id, waiting / this.output);
    }
    for (const { intent } of this.foes) {
      if (!intent || intent.stunned || intent.action === "wind-up") continue;
      for (const { target, damage } of intent.hits)
        this.incoming.set(target, this.incomingOn(target) + (damage * intent.chance) / 100);
    }
    for (const foe of this.foes) this.harms.set(foe.id, this.weighIntent(foe));
  }

  /** The damage of a foe's average turn. */
  menace(foe: FoeView): number {
    return Math.max(1, powerOf(foe) * this.exposure * FOE_PACE * (foe.rank === "normal" ? 1 : 1.5));
  }

  /** What one point of damage to this foe saves the party. */
  rate(foe: FoeView): number {
    return this.rates.get(foe.id) ?? 0;
  }

  get bestRate(): number {
    return this.rate(best(this.foes, (foe) => this.rate(foe)) as FoeView);
  }

  /** What the foe's shown intent should cost. */
  harm(foe: FoeView): number {
    return this.harms.get(foe.id) ?? 0;
  }

  /** Expected damage to a hero from the intents on show, before Block. */
  incomingOn(hero: string): number {
    return this.incoming.get(hero) ?? 0;
  }

  /** HP is dearer to a hero who has little, and the last point dearest of all. */
  cost(hero: HeroView, damage: number): number {
    const lost = Math.min(hero.hp, Math.max(0, damage));
    const nearness = Math.max(0, Math.min(1, (lost / hero.hp - 0.6) / 0.4));
    const fall = this.heroes.length === 1 ? 3 : COST_OF_A_FALL;
    return lost * (1.6 - (0.8 * hero.hp) / hero.maxHp) + nearness * nearness * fall * hero.maxHp;
  }

  /** What the intents on show would cost a hero with this much Block and this factor on their damage. */
  outlook(hero: HeroView, block = hero.block, factor = 1): number {
    return this.cost(hero, this.incomingOn(hero.id) * factor - block);
  }

  hero(id: string | undefined): HeroView | undefined {
    return this.heroes.find((hero) => hero.id === id);
  }

  foe(id: string | undefined): FoeView | undefined {
    return this.foes.find((foe) => foe.id === id);
  }

  inFront(unit: UnitView): boolean {
    return unit.slot < FRONT_ROW;
  }

  private weighIntent(foe: FoeView): number {
    const { intent } = foe;
    if (!intent || intent.stunned) return 0;
    if (intent.hits.length === 0) return intent.skill === null ? 0 : this.menace(foe) * 1.5;
    let harm = 0;
    for (const { target, damage } of intent.hits) {
      const hero = this.hero(target);
      if (!hero) continue;
      harm += this.cost(hero, damage - hero.block);
      for (const { status, chance, dose, turns } of intent.follows) {
        const lostAction = status === STATUS.stun ? powerOf(hero) * this.bestRate : 0;
        const nuisance = entry(this.content.statuses, status).effects ? this.menace(foe) * 0.25 : 0;
        harm += ((dose * turns + lostAction + nuisance) * chance) / 100;
      }
    }
    // Left alone, a wind-up wastes the foe's turn, and there is a second chance to stop it.
    return ((harm * intent.chance) / 100) * (intent.action === "wind-up" ? 0.5 : 1);
  }
}
