import { type ActiveSkill, entry, type FoeView, movesOf, type OptionView, type Risk, RISKS } from "../core/index.js";
import { clamp, must, sum } from "../lib/index.js";
import { withDeed, worthOfDeeds, worthOfInterrupt } from "./appraisal.js";
import { type BattleEstimate, powerOf } from "./battle-estimate.js";
import { type GearEffects, gearEffectsOf, shareReturned } from "./gear-effects.js";
import { RollEffects } from "./roll-effects.js";

/** Prices the acting hero's options. */
export class BattlePlanner {
  private readonly gear: GearEffects;
  private readonly rolls: RollEffects;
  private readonly focus: number;
  private readonly exposed: number;
  private skill: ActiveSkill | undefined;

  constructor(
    private readonly reading: BattleEstimate,
    fixedRisk: Risk | undefined,
  ) {
    const { actor, content } = reading;
    this.gear = gearEffectsOf(content, actor.gear);
    this.rolls = new RollEffects(reading);
    this.focus = fixedRisk ? 0 : this.worthOfFocus();
    this.exposed = reading.outlook(actor, actor.block, 1.8) - reading.outlook(actor);
  }

  /** Focus pays on the next roll, and most of all if that is a big skill. */
  private worthOfFocus(): number {
    const { actor, content, turnsLeft, bestRate, foes } = this.reading;
    const { battle } = this.reading;
    const bets = battle.options.filter(({ hits }) => hits.length > 0).slice(0, RISKS.length);
    let power = 1;
    for (const id in actor.cooldowns) {
      if (actor.cooldowns[id] !== 1 || !actor.skills.includes(id)) continue;
      const skill = entry(content.skills, id);
      if (skill.kind === "passive" || skill.kind === "support" || skill.lastStand) continue;
      power = Math.max(power, (skill.power ?? 1) * (skill.aim === "foe" ? 1 : Math.min(2, foes.length)));
    }
    const had = actor.focus ? battle.focus : 0;
    return (
      (bestAverage(bets, battle.focus - had) - bestAverage(bets, -had)) *
      power *
      powerOf(actor) *
      bestRate *
      0.65 *
      Math.max(0, Math.min(1, turnsLeft - 0.6))
    );
  }

  worthOf(option: OptionView): number {
    const fells = option.hits.some(({ target, min }) => min >= must(this.reading.foe(target)).hp);
    return this.worthOfMove(option) + (option.command.risk ? this.rolls.worthOf(option, fells) : 0);
  }

  private worthOfMove(option: OptionView): number {
    const { reading } = this;
    const { command } = option;
    const { type, risk } = command;
    const chance = option.chance / 100;
    if (type === "defend") return chance * this.worthOfDefence(option.block, risk) - 1;
    const skill = type === "skill" ? this.skillOf(command.skill) : undefined;
    // A skill that is not needed now is better kept ready.
    const spent = skill?.cooldown
      ? powerOf(reading.actor) * reading.bestRate * 0.15 * Math.max(0.01, Math.min(1, reading.turnsLeft - 1))
      : 0;
    if (skill?.kind === "support") return this.worthOfSupport(skill, command.target) - spent;

    let landed = 0;
    for (const { target, min, max } of option.hits)
      landed += this.worthOfHit(must(reading.foe(target)), min, max, option, skill);
    if (option.charge) {
      const { through, target, min, max } = option.charge;
      landed += (this.worthOfHit(must(reading.foe(target)), min, max, option, skill) - landed) * (1 - through / 100);
    }
    // With no target named, only the deeds that are for others count.
    if (skill?.deeds)
      landed += worthOfDeeds(reading, skill.deeds, undefined, option.min) * this.shareOfStatuses(option);
    if (skill?.windUp) landed *= reading.incomingOn(reading.actor) > 0 || reading.turnsLeft < 2 ? 0.1 : 0.45;
    const extra = risk === "safe" ? this.focus : risk === "risky" ? -(1 - chance) * this.exposed : 0;
    return chance * landed + extra - spent;
  }

  /** Most of what comes with a blow is a status, which a Safe one seldom gives. */
  private shareOfStatuses({ command }: OptionView): number {
    return command.risk === "safe" ? this.reading.content.rules.battle.statuses.safeChance / 100 : 1;
  }

  /** A skill's options come together. */
  private skillOf(id: string): ActiveSkill {
    if (this.skill?.id !== id) this.skill = entry(this.reading.content.skills, id) as ActiveSkill;
    return this.skill;
  }

  private worthOfSupport(skill: ActiveSkill, target: string | undefined): number {
    const { reading } = this;
    const deeds = skill.deeds ?? [];
    const onFoes =
      skill.aim === "front"
        ? reading.foes.filter((foe) => reading.inFront(foe))
        : skill.aim === "foes"
          ? reading.foes
          : undefined;
    const targets =
      onFoes ??
      (skill.aim === "allies" ? reading.heroes : [reading.hero(target) ?? reading.foe(target) ?? reading.actor]);
    return sum(deeds, (deed) =>
      sum<(typeof targets)[number]>(deed.to && deed.to !== "target" ? [reading.actor] : targets, (unit) =>
        withDeed(0, reading, deed, unit, 0),
      ),
    );
  }

  private worthOfHit(
    foe: FoeView,
    min: number,
    max: number,
    option: OptionView,
    skill: ActiveSkill | undefined,
  ): number {
    const { reading } = this;
    const needed = foe.hp + foe.block;
    const fells = min >= needed ? 1 : max < needed ? 0 : (max - needed + 1) / (max - min + 1);
    const damage = Math.min(needed, ((min + max) / 2) * (1 + option.crit / 200));
    const harm = reading.harm(foe);
    let worth = damage * reading.rate(foe) + fells * (harm * 0.75 + reading.menace(foe) * 0.15);
    if (fells === 1) return worth;

    let after = 0;
    const deeds = [...(skill?.deeds?.filter(({ to = "target" }) => to === "target") ?? []), ...this.gear.onHit];
    after += worthOfDeeds(reading, deeds, foe, damage) * this.shareOfStatuses(option);
    if (option.interrupts.length > 0 && option.interrupts.includes(foe.id))
      after += worthOfInterrupt(reading, foe) * this.stillNeeded(foe, damage);
    if (foe.winding && (entry(reading.content.skills, foe.winding) as ActiveSkill).windUp?.breaks)
      after += harm * Math.min(1, damage / (foe.block + 1)) * 0.7;
    if (foe.statuses.length > 0)
      after -= reading.cost(reading.actor, damage * this.backlash(foe) - reading.actor.block);
    worth += (1 - fells) * after;
    return worth;
  }

  /** Stopping an intent is worth less if the rest of the party can fell the foe first. */
  private stillNeeded(foe: FoeView, damage: number): number {
    const { reading } = this;
    const { order } = reading.battle;
    const before = order.includes(foe.id) ? order.slice(1, order.indexOf(foe.id)) : order.slice(1);
    const help = sum(before, (id) => (reading.hero(id) ? powerOf(must(reading.hero(id))) * 0.8 : 0));
    return help >= foe.hp - damage ? 0.35 : 1;
  }

  /** The share of a blow that the foe's stance sends back. */
  private backlash(foe: FoeView): number {
    let share = 0;
    for (const { id } of foe.statuses) {
      const { effects } = entry(this.reading.content.statuses, id);
      if (effects) for (const effect of effects) share += shareReturned(effect, "struck");
    }
    return share;
  }

  private worthOfDefence(block: number, risk: Risk): number {
    const { reading } = this;
    const { actor, content, battle } = reading;
    const incoming = reading.incomingOn(actor);
    if (incoming === 0) return 0;
    const factor = actor.troop === "infantry" ? content.rules.troops.infantryDefence : 1;
    const saved = reading.outlook(actor) - reading.outlook(actor, Math.max(block, actor.block), factor);
    let counters = 0;
    if (risk === "risky")
      for (const foe of reading.foes)
        if (swingsAt(foe, actor.id))
          counters += Math.min(foe.hp, actor.totals.attack * content.rules.battle.counter * 0.85) * reading.rate(foe);
    // Defending ends no battle: it loses its appeal as the crowd's patience runs out.
    const patience = Math.max(0, 1 - Math.max(0, battle.turn - 6) / 12);
    return (
      saved * 0.85 * patience + counters + Math.min(block, incoming * factor) * this.gear.thorns * reading.bestRate
    );
  }
}

function swingsAt(foe: FoeView, hero: string): boolean {
  return movesOf(foe).some(
    ({ action, stunned, hits }) => action !== "wind-up" && !stunned && hits.some(({ target }) => target === hero),
  );
}

/** The best average of these bets, with some points added to the chances of those that can miss. */
function bestAverage(bets: readonly OptionView[], points: number): number {
  const chanceOf = ({ command, chance }: OptionView): number =>
    command.risk === "safe" ? chance : clamp(chance + points, 0, 100);
  return Math.max(0, ...bets.map((bet) => (chanceOf(bet) / 100) * bet.factor));
}
