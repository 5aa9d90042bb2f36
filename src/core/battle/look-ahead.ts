// No blow lands unseen. At each decision this walks the order ahead until some hero is sure to have had the next
// decision, and puts every foe's move on the way on show. A move that it did not foresee is not played: see `actOnIntent`.

import { must, sum } from "../../lib/index.js";
import { type Game, STATUS } from "../game.js";
import type { Intent, Unit } from "../model/index.js";
import { hasStatus, isStanding, sheetOf } from "../units/index.js";
import { baseDamage, blowOf, finalDamage } from "./blow.js";
import { isReady } from "./foe-ai.js";
import { intendedTargets, intentOn, moveOf } from "./intents.js";
import { orderOn } from "./order.js";
import { actorOf, alliesOf, battleOf, isCharge, mindOf, standingFoes, unitById } from "./sides.js";

/** Further than a Stun and a wind-up together can carry a lone hero. */
const MOST_TURNS_AHEAD = 3;
/** Earlier moves can leave a hero more open than it is now. */
const DAMAGE_MARGIN = 2;

export function showComingMoves(game: Game): void {
  const { content, state } = game;
  const { turn: now, order } = battleOf(game);
  const foes = standingFoes(game);
  const worst = new WorstCase(game);
  for (const foe of foes) mindOf(foe).intent.shown = true;
  orderOn(game, now + 1);

  for (let turn = now; turn <= Math.min(now + MOST_TURNS_AHEAD, content.rules.battle.turnLimit); turn++) {
    if (turn > now) {
      worst.endTurn();
      // A defence goes up before the turn starts.
      for (const intent of foes.map((foe) => intentOn(game, foe, turn))) intent.shown ||= intent.action === "defend";
    }
    for (const id of turn > now ? orderOn(game, turn) : order.slice(1)) {
      const unit = must(unitById(state, id));
      if (!isStanding(unit)) continue;
      if (unit.side === "party") {
        if (worst.hasDecidedBy(unit)) return;
        continue;
      }
      const intent = intentOn(game, unit, turn);
      intent.shown = true;
      worst.face(unit, intent);
    }
  }
}

/** The worst that can happen to each hero before its turn. */
class WorstCase {
  private readonly damage = new Map<Unit, number>();
  private readonly stunned = new Set<Unit>();
  /** Those whose next action may be the end of a wind-up. */
  private readonly busy = new Set<Unit>();
  /** Those who have had a turn at which they decide unless they have fallen. */
  private readonly asked = new Set<Unit>();
  private readonly heroes: Unit[];

  constructor(private readonly game: Game) {
    const actor = actorOf(game);
    this.heroes = alliesOf(game.state, actor);
    for (const hero of this.heroes) {
      if (hasStatus(hero, STATUS.stun)) this.stunned.add(hero);
      if (hero.winding) this.busy.add(hero);
    }
    const { turn } = battleOf(game);
    if (sheetOf(game.content, actor).actives.some((skill) => skill.windUp && isReady(game, actor, skill, turn)))
      this.busy.add(actor);
  }

  /** Whether a decision has come by this hero's turn. Once all have been asked, one has decided or the battle is over. */
  hasDecidedBy(hero: Unit): boolean {
    if (this.stunned.delete(hero) || this.busy.delete(hero)) return false;
    this.asked.add(hero);
    return !this.mayFall(hero) || this.heroes.every((each) => this.asked.has(each));
  }

  endTurn(): void {
    for (const hero of this.heroes)
      this.hurt(
        hero,
        sum(hero.statuses, ({ dose }) => dose),
      );
  }

  face(foe: Unit, intent: Intent): void {
    const { game } = this;
    const aimed = intendedTargets(game, foe, intent).filter((unit) => unit.side === "party");
    if (aimed.length === 0 || intent.action === "wind-up") return;
    const move = moveOf(game, foe, intent);
    const hooked = sheetOf(game.content, foe).on.flatMap(({ effect }) => effect.deeds);
    const stuns = [...(move.skill?.deeds ?? []), ...hooked].some(
      (deed) => deed.type === "afflict" && deed.status === STATUS.stun,
    );
    // A blow at a hero who falls first, or a charge that is stopped, lands on another.
    const mayStray = isCharge(move) || aimed.some((hero) => this.mayFall(hero));
    for (const target of mayStray ? this.heroes : aimed) {
      if (stuns) this.stunned.add(target);
      if (move.skill?.kind === "support") continue;
      const damage = finalDamage(game.content, baseDamage(game, blowOf(move, target, intent.risk)), intent.crit, 1);
      this.hurt(target, damage * DAMAGE_MARGIN);
    }
  }

  private hurt(hero: Unit, damage: number): void {
    this.damage.set(hero, (this.damage.get(hero) ?? 0) + damage);
  }

  private mayFall(hero: Unit): boolean {
    return (this.damage.get(hero) ?? 0) >= hero.hp;
  }
}
