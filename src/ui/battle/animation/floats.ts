import type { GameEvent } from "../../../core/index.js";
import { best, sum } from "../../../lib/index.js";
import { isHero, nameOf, present, type Voice } from "../../../text/index.js";
import type { Mark } from "../figures.js";
import { statusColor } from "../icons.js";

/** A number or a word that rises from a unit. */
export interface Float extends Mark {
  unit: string;
  /** The HP it stands for. */
  change?: number;
  /** A critical hit's damage, to be drawn large. */
  crit?: number;
  /** Worth keeping on the card, if no HP changed. */
  lasting?: boolean;
}

export function floatsOf(say: Voice, event: GameEvent): Float[] {
  const { t, content } = say;
  const harm = (unit: string, lost: number, blocked: number, color: Mark["color"], crit?: number): Float[] => [
    ...(lost > 0 ? [{ unit, text: `-${lost}`, color, change: -lost, crit }] : []),
    ...(blocked > 0 ? [{ unit, text: t("battle.float.blocked", { blocked }), color: "block" as const }] : []),
  ];
  switch (event.type) {
    case "hit": {
      const lost = event.damage - event.blocked;
      const color = event.crit ? "crit" : event.vulnerable ? "vulnerable" : "damage";
      return harm(event.target, lost, event.blocked, color, event.crit ? lost : undefined);
    }
    case "damage": {
      const color = event.by === "status" && event.id ? statusColor(event.id) : "damage";
      return harm(event.target, event.damage - event.blocked, event.blocked, color);
    }
    case "heal":
      return [{ unit: event.target, text: `+${event.amount}`, color: "heal", change: event.amount }];
    case "revive":
      return [{ unit: event.target, text: `+${event.hpAfter}`, color: "heal", change: event.hpAfter }];
    case "miss":
      // Left on a hero's plate, it would read as the hero's own miss.
      return [{ unit: event.target, text: t("battle.float.miss"), color: "miss", lasting: !isHero(event.target) }];
    case "defend":
      if (!event.success) return [{ unit: event.unit, text: t("battle.float.failed"), color: "damage", lasting: true }];
      return [{ unit: event.unit, text: t("battle.block", { block: event.block }), color: "block" }];
    case "block":
      return [{ unit: event.unit, text: t("battle.block", { block: event.block }), color: "block" }];
    case "status": {
      const color = statusColor(event.status, content.statuses.get(event.status)?.harmful);
      return [{ unit: event.target, text: nameOf(say, "statuses", event.status), color }];
    }
    case "focus":
      return [{ unit: event.unit, text: t("terms.focus"), color: "safe" }];
    case "interrupt":
    case "disarm":
      return [{ unit: event.target, text: t(`battle.float.${event.type}`), color: "accent" }];
    case "resist":
    case "no-heal":
      return [{ unit: event.target, text: t(`battle.float.${event.type}`), color: "miss" }];
    case "broken":
    case "stunned":
    case "retarget":
      return [{ unit: event.unit, text: t(`battle.float.${event.type}`), color: "warning" }];
    default:
      return [];
  }
}

/** What a command came to for each unit: the HP it lost, or else a miss or a failure; then what it healed. */
export function marksOf(floats: readonly Float[]): Map<string, Mark> {
  const marks = new Map<string, Mark>();
  for (const unit of new Set(floats.map(({ unit }) => unit))) {
    const own = floats.filter((float) => float.unit === unit);
    const losses = own.filter(({ change = 0 }) => change < 0);
    const worst = best(losses, ({ change = 0 }) => -change);
    const harm = worst
      ? { text: String(sum(losses, ({ change = 0 }) => change)), color: worst.color }
      : own.findLast(({ lasting }) => lasting);
    const healed = sum(own, ({ change = 0 }) => Math.max(0, change));
    const text = present([harm?.text, healed > 0 && `+${healed}`]).join(" ");
    if (text) marks.set(unit, { text, color: harm?.color ?? "heal" });
  }
  return marks;
}
