import { type Content, type Fighter, type GameEvent, monsterStats, type View } from "../../core/index.js";
import { catchUpIn } from "../describe/units.js";

/** What a battle's fallen foes are worth by themselves. The `exp` event has only the total, with the catch-up in it. */
export class Bounty {
  /** Null until a battle is seen to start. Summoned foes are never among them, and are worth nothing. */
  private foes: readonly Fighter[] | null = null;
  private felled = 0;

  /** `before` is the view of a battle that is already under way. */
  constructor(
    private readonly content: Content,
    private readonly before: View | null,
  ) {}

  follow(event: GameEvent): void {
    if (event.type === "battle-start") [this.foes, this.felled] = [event.foes, 0];
    const foe = event.type === "death" ? this.foes?.find(({ id }) => id === event.target) : undefined;
    if (foe?.kind && this.content.monsters.has(foe.kind))
      this.felled += monsterStats(this.content, foe.kind, foe.level).exp;
  }

  /** How much of some experience was for being under the stage's level. */
  bonusIn(amount: number): number {
    if (this.foes) return this.felled > 0 ? amount - this.felled : 0;
    const percent = this.before ? catchUpIn(this.content, this.before).percent : 0;
    return amount - Math.ceil((amount * 100) / (100 + percent));
  }
}
