import {
  type Condition,
  type Content,
  type EffectAction,
  entry,
  type HeroView,
  type Hook,
  makeupOf,
  type OptionView,
  type Sheet,
  sheetOf,
} from "../core/index.js";
import { clamp, sum } from "../lib/index.js";
import { withDeed } from "./appraisal.js";
import { type BattleEstimate, powerOf } from "./battle-estimate.js";
import { healthOf } from "./condition.js";

/** What a step on a relic's counter is worth, and a wager, in the hero's plain blows. */
const WORTH = { step: 0.14, wager: 1.6 };

/** What the actor's relics, talents and the wager make of a roll besides its blow, in party HP. */
export class RollEffects {
  private readonly hooks: Sheet["on"];
  private readonly blow: number;

  constructor(private readonly reading: BattleEstimate) {
    const { content, actor, bestRate } = reading;
    this.hooks = hooksOf(content, actor);
    this.blow = powerOf(actor) * bestRate;
  }

  worthOf(option: OptionView, fells: boolean): number {
    const { content, view } = this.reading;
    let worth = 0;
    for (const { effect, id } of this.hooks) {
      const rate = this.rateOf(effect.hook, effect.when, option, fells, id);
      if (rate > 0) worth += rate * sum(effect.deeds, (deed) => this.worthOfDeed(deed, id, option));
    }
    if (!view.wager || view.wager.broken) return worth;
    const { hook, when, atLeast = 0, atMost } = entry(content.wagers, view.wager.id);
    const { count } = view.wager;
    const stake = atMost === undefined ? (count < atLeast ? 1 / atLeast : 0) : -1 / (atMost - count + 1);
    return worth + this.rateOf(hook, when, option, fells) * stake * WORTH.wager * this.blow * healthOf(view);
  }

  /** The chance that an option sets a hook off. */
  private rateOf(hook: Hook, when: Condition = {}, option: OptionView, fells: boolean, relic?: string): number {
    const { type, risk } = option.command;
    const { roll = type, counter, atLeast = 0, atMost = Infinity } = when;
    const count = this.countersOf(relic)[counter ?? ""];
    if ((when.risk ?? risk) !== risk || (roll === "strike" ? type === "defend" : roll !== type)) return 0;
    if (count !== undefined && (count < atLeast || count > atMost)) return 0;
    const chance = option.chance / 100;
    if (hook === "roll") return 1;
    if (hook === "success" || hook === (type === "defend" ? "defend" : "hit"))
      return chance * (when.targetHas ? 0.3 : 1);
    if (hook === "failure" || (hook === "miss" && type !== "defend")) return 1 - chance;
    return (hook === "kill" && fells) || (hook === "interrupt" && option.interrupts.length > 0) ? chance : 0;
  }

  private worthOfDeed(deed: EffectAction, relic: string, option: OptionView): number {
    const { reading, blow } = this;
    if (deed.type === "pay") return -reading.cost(reading.actor, (reading.actor.maxHp * deed.amount.percent) / 100);
    if (deed.type !== "count") return withDeed(0, reading, deed, reading.foe(option.hits[0]?.target), option.min);
    const { max = 0, lasts } = entry(reading.content.relics, relic).counters?.[deed.counter] ?? {};
    const now = this.countersOf(relic)[deed.counter] ?? 0;
    const change = clamp((deed.set ?? now) + (deed.add ?? 0), 0, max) - now;
    return change * WORTH.step * blow * (lasts === "run" ? 1 : Math.min(1, reading.turnsLeft - 0.3));
  }

  private countersOf(relic: string | undefined): Record<string, number> {
    return this.reading.view.relics.find(({ id }) => id === relic)?.counters ?? {};
  }
}

function hooksOf(content: Content, hero: HeroView): Sheet["on"] {
  return sheetOf(content, makeupOf(hero)).on.filter(({ source }) => source === "relic" || source === "talent");
}
