import { sum } from "../../lib/index.js";
import { unitById } from "../battle/index.js";
import { type ReadonlyGame, STATUS } from "../game.js";
import type { SideEffect, Status, Unit } from "../model/index.js";
import { isHarmful } from "../units/index.js";

/** How the units will stand later in the battle, if the party changes nothing. It copies a unit only where it differs. */
export class Future {
  private turnsPassed = 0;
  private readonly actions = new Map<string, number>();
  /** Their `turns` count from the present. */
  private readonly statuses = new Map<string, readonly Status[]>();
  private readonly damage = new Map<string, number>();

  constructor(private readonly game: ReadonlyGame) {}

  /** `turnsLater` looks further ahead, to when no present Block or opening is left. */
  unit(unit: Unit, turnsLater = 0): Unit {
    const all = this.statuses.get(unit.id) ?? unit.statuses;
    const hasActed = turnsLater > 0 || this.actions.has(unit.id);
    const lasts = ({ id, turns, held }: Status): boolean =>
      turns > this.turnsPassed + turnsLater || id === STATUS.stun || (held && !hasActed);
    const statuses = all.every(lasts) ? all : all.filter(lasts);
    const guard = turnsLater === 0 && this.isCovered(unit) ? unit.guard : null;
    return statuses === unit.statuses && guard === unit.guard
      ? unit
      : { ...unit, statuses, guard, block: guard ? unit.block : 0 };
  }

  /** The unit with the damage that it has taken by then, for effects that depend on HP or Block. */
  wounded(unit: Unit): Unit {
    const damage = this.damage.get(unit.id) ?? 0;
    if (damage === 0) return unit;
    return {
      ...unit,
      block: Math.max(0, unit.block - damage),
      hp: Math.max(1, unit.hp - Math.max(0, damage - unit.block)),
    };
  }

  isCovered({ guard }: Unit): boolean {
    return (
      guard?.until.some((id) => guard.until.filter((each) => each === id).length > (this.actions.get(id) ?? 0)) ?? false
    );
  }

  act(id: string): void {
    this.actions.set(id, (this.actions.get(id) ?? 0) + 1);
  }

  hurt(id: string, damage: number): void {
    this.damage.set(id, (this.damage.get(id) ?? 0) + damage);
  }

  endTurn(units: readonly Unit[]): void {
    for (const unit of units)
      this.hurt(
        unit.id,
        sum(this.unit(unit).statuses, ({ dose }) => dose),
      );
    this.turnsPassed++;
  }

  /** Only statuses change later blows. */
  apply({ type, target, id, turns, max }: SideEffect): void {
    const unit = type === "afflict" || type === "cure" ? unitById(this.game.state, target) : undefined;
    if (!unit) return;
    if (id === null) return this.remove(unit, (status) => isHarmful(this.game, status) && status.id !== STATUS.unarmed);
    const { statuses } = this.unit(unit);
    const old = statuses.find((status) => status.id === id);
    const status = {
      id,
      turns: Math.max(old?.turns ?? 0, turns + this.turnsPassed),
      dose: max,
      held: old?.held ?? false,
    };
    this.statuses.set(unit.id, [...statuses.filter((each) => each !== old), status]);
  }

  remove(unit: Unit, isOver: (status: Status) => boolean): void {
    this.statuses.set(
      unit.id,
      this.unit(unit).statuses.filter((status) => !isOver(status)),
    );
  }
}
