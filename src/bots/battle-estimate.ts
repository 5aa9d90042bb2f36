import {
  type BattleView,
  type Content,
  entry,
  type FoeView,
  FRONT_ROW,
  type HeroView,
  type IntentView,
  movesOf,
  STATUS,
  type UnitView,
  type View,
} from "../core/index.js";
import { highestFirst, sum } from "../lib/index.js";

/** What a fallen hero costs beyond its last HP, as a share of its max HP. */
const COST_OF_A_FALL = 0.7;
/** A foe's average turn, in plain attacks, once skills and misses are counted. */
const FOE_PACE = 1.15;
const HERO_PACE = 1.2;

export function powerOf({ troop, totals }: UnitView): number {
  return troop === "strategist" ? totals.strategyPower : totals.attack;
}

function exposureOf(content: Content, side: readonly UnitView[]): number {
  const { soak } = content.rules.formulas.physical;
  let total = 0;
  for (const { totals } of side) total += soak / (totals.defence + soak);
  return total / side.length;
}

function expectedOn(hero: string, foes: readonly FoeView[]): number {
  let expected = 0;
  for (const intent of foes.flatMap(movesOf)) {
    if (intent.stunned || intent.action === "wind-up") continue;
    for (const { target, damage } of intent.hits) if (target === hero) expected += (damage * intent.chance) / 100;
  }
  return expected;
}

/** A battle as the bot sizes it up. Everything is priced in one coin: the party's HP. */
export class BattleEstimate {
  readonly actor: HeroView;
  readonly heroes: HeroView[];
  readonly foes: FoeView[];
  /** Damage that the party deals in a turn. */
  readonly output: number;
  readonly turnsLeft: number;
  private readonly exposure: number;
  /** The most that a point of damage can save. */
  readonly bestRate: number;
  /** These two go with `foes`, place for place, and the third with `heroes`. */
  private readonly rates: number[];
  private readonly harms: number[] = [];
  private readonly incoming: number[] = [];

  constructor(
    readonly content: Content,
    readonly view: View,
    readonly battle: BattleView,
  ) {
    const heroes = (this.heroes = view.party.filter(({ hp }) => hp > 0));
    const foes = (this.foes = battle.foes.filter(({ intent }) => intent !== null));
    this.actor = this.hero(battle.actor) as HeroView;
    this.exposure = exposureOf(content, heroes);
    let power = 0;
    let foeHp = 0;
    for (const hero of heroes) {
      power += powerOf(hero);
      this.incoming.push(expectedOn(hero.id, foes));
    }
    for (const foe of foes) foeHp += foe.hp;
    this.output = Math.max(1, power * HERO_PACE * exposureOf(content, foes));
    this.turnsLeft = foeHp / this.output;
    // Damage to a foe hastens its fall, and the fall of every foe that is less urgent.
    let waiting = 0;
    this.rates = foes.map(() => 0);
    for (const foe of highestFirst(foes, (foe) => -this.menace(foe) / foe.hp)) {
      waiting += this.menace(foe);
      this.rates[foes.indexOf(foe)] = waiting / this.output;
    }
    this.bestRate = waiting / this.output;
    for (const foe of foes) this.harms.push(sum(movesOf(foe), (intent) => this.harmOf(foe, intent)));
  }

  /** The damage of a foe's average turn. */
  menace(foe: FoeView): number {
    return Math.max(1, powerOf(foe) * this.exposure * FOE_PACE * (foe.rank === "normal" ? 1 : 1.5));
  }

  /** What one point of damage to this foe saves the party. */
  rate(foe: FoeView): number {
    return this.rates[this.foes.indexOf(foe)] as number;
  }

  /** What all the foe's moves on show should cost. */
  harm(foe: FoeView): number {
    return this.harms[this.foes.indexOf(foe)] as number;
  }

  /** Expected damage to a hero from the intents on show, before Block. */
  incomingOn(hero: HeroView): number {
    return this.incoming[this.heroes.indexOf(hero)] as number;
  }

  /** HP is dearer to a hero who has little, and the last point dearest of all. */
  cost(hero: HeroView, damage: number, hp = hero.hp): number {
    if (damage <= 0) return 0;
    const lost = Math.min(hp, damage);
    const nearness = Math.max(0, Math.min(1, (lost / hp - 0.6) / 0.4));
    const fall = this.heroes.length === 1 ? 3 : COST_OF_A_FALL;
    return lost * (1.6 - (0.8 * hp) / hero.maxHp) + nearness * nearness * fall * hero.maxHp;
  }

  /** What the intents on show would cost a hero with this much Block and this factor on their damage. */
  outlook(hero: HeroView, block = hero.block, factor = 1): number {
    return this.cost(hero, this.incomingOn(hero) * factor - block);
  }

  hero(id: string | undefined): HeroView | undefined {
    for (const hero of this.heroes) if (hero.id === id) return hero;
    return undefined;
  }

  foe(id: string | undefined): FoeView | undefined {
    for (const foe of this.foes) if (foe.id === id) return foe;
    return undefined;
  }

  inFront(unit: UnitView): boolean {
    return unit.slot < FRONT_ROW;
  }

  /** What one move on show should cost. */
  harmOf(foe: FoeView, intent: IntentView): number {
    if (intent.stunned) return 0;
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
