import type { GameEvent, OptionView, View } from "../../core/index.js";
import { sum } from "../../lib/index.js";
import type { Voice } from "../../text/index.js";
import type { Luck } from "./model.js";
import { optionOf, type Turn } from "./turns.js";
import { describeLuck, describeRoll } from "./words.js";

/** A roll as it was offered. */
export interface Bet {
  at: number;
  view: View;
  option: OptionView;
}

/** Beyond this many uncertain rolls, the normal curve stands in for the exact sum, whose work grows with their square. */
const MOST_EXACT = 5000;

/** Follows a run's commands, and holds each roll of a hero against the odds that were on screen. */
export class LuckCounter {
  private readonly chances: number[] = [];
  private actual = 0;
  /** By hero, since a blow that is wound up is rolled later, at the odds that it was given. */
  private readonly bets = new Map<string, Bet>();
  private best?: Bet;
  private worst?: Bet;

  constructor(private readonly say: Voice) {}

  note({ at, before, command, events }: Turn): void {
    const option = optionOf(before, command);
    const battle = before.battle ?? before.pausedBattle;
    if (option && battle) this.bets.set(battle.actor, { at, view: { ...before, battle }, option });
    for (const [index, event] of events.entries()) {
      if (event.type !== "act" || event.risk === null || event.action === "counter") continue;
      const bet = this.bets.get(event.source);
      if (!bet) continue;
      const next = events.findIndex(({ type }, place) => place > index && type === "act");
      const failures = events
        .slice(index, next < 0 ? undefined : next)
        .filter((each) => isFailure(each, event.source)).length;
      const skill = this.say.content.skills.get(event.skill ?? "");
      const rolls = skill?.kind !== "passive" && skill?.rollsEach ? event.targets.length : 1;
      for (let roll = 0; roll < rolls; roll++) this.count(bet, roll >= failures);
    }
  }

  get luck(): Luck {
    const { say, chances, actual } = this;
    const figures = {
      rolls: chances.length,
      expected: Math.round(sum(chances, (chance) => chance) * 100) / 100,
      actual,
      percentile: percentileOf(chances, actual),
    };
    const told = (bet: Bet | undefined, landed: boolean): Luck["best"] =>
      bet
        ? { at: bet.at, stage: bet.view.stage, chance: bet.option.chance, text: describeRoll(say, bet, landed) }
        : null;
    return {
      ...figures,
      text: describeLuck(say, figures),
      best: told(this.best, true),
      worst: told(this.worst, false),
    };
  }

  private count(bet: Bet, landed: boolean): void {
    const chance = Math.min(100, bet.option.chance);
    this.chances.push(chance / 100);
    this.actual += Number(landed);
    if (chance === 100 || chance <= 0) return;
    const [side, sign] = landed ? (["best", -1] as const) : (["worst", 1] as const);
    const rival = this[side];
    // Between equal odds, the bigger blow.
    if (!rival || (sign * (chance - rival.option.chance) || bet.option.max - rival.option.max) > 0) this[side] = bet;
  }
}

function isFailure(event: GameEvent, hero: string): boolean {
  return event.type === "miss"
    ? event.source === hero
    : event.type === "defend" && event.unit === hero && !event.success;
}

export function percentileOf(chances: readonly number[], successes: number): number {
  const open = chances.filter((chance) => chance < 1);
  const wanted = successes - (chances.length - open.length);
  if (open.length > MOST_EXACT) {
    const spread = Math.sqrt(sum(open, (chance) => chance * (1 - chance)));
    return 1 / (1 + Math.exp((-1.702 * (wanted - sum(open, (chance) => chance))) / spread));
  }
  let odds = [1];
  for (const chance of open)
    odds = [...odds, 0].map((same, count) => same * (1 - chance) + (odds[count - 1] ?? 0) * chance);
  return sum(odds.slice(0, wanted), (each) => each) + (odds[wanted] ?? 0) / 2;
}
