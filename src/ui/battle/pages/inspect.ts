import { type FoeView, type HeroView, incoming } from "../../../core/index.js";
import {
  describeIntent,
  describeStatus,
  describeSynergy,
  describeUnit,
  nameOf,
  present,
  summary,
} from "../../../text/index.js";
import type { Line } from "../../app/index.js";
import { synergiesOf } from "../field/tags.js";
import { isStanding } from "../figures.js";
import { statusColor } from "../icons.js";
import { experienceLine } from "../meanings.js";
import { span } from "../../scene/index.js";
import { unitSprite } from "../../art/index.js";
import type { BattleTextContext } from "../text-context.js";
import type { Page } from "./paged-dialog.js";

/** A page for each unit that stands, the foes first. What matters this turn comes before what is always true. */
export function unitPages(context: BattleTextContext): Page[] {
  const { view, battle } = context.plan;
  const inOrder = <T extends HeroView | FoeView>(units: T[]): T[] =>
    units.filter(isStanding).sort((a, b) => a.slot - b.slot);
  return [...inOrder(battle.foes), ...inOrder(view.party)].map((unit) => {
    const { title, kind, facts, flavour } = describeUnit(context, unit, context.name(unit.id), battle.foes);
    const statuses = unit.statuses.map(({ id, dose, turns }) =>
      span(
        summary(describeStatus(context, id, { dose, turns })),
        statusColor(id, context.content.statuses.get(id)?.harmful),
      ),
    );
    const lines = [
      span(kind, "dim"),
      ...facts.slice(0, 1),
      ...statuses,
      ...("intent" in unit ? foeLines(context, unit) : heroLines(context, unit)),
      "",
      ...facts.slice(1),
      ...(flavour ? ["", span(flavour, "dim")] : []),
    ];
    return { unit: unit.id, title, lines: () => lines, sprite: unitSprite(context.content, unit) };
  });
}

function foeLines(context: BattleTextContext, foe: FoeView): Line[] {
  const { t, content, plan } = context;
  const phase = content.monsters.get(foe.kind ?? "")?.phase;
  const resists = foe.resists.map(({ status, percent }) => {
    const name = nameOf(context, "statuses", status);
    return percent >= 100
      ? t("battle.inspect.immune", { status: name })
      : t("battle.inspect.resists", { status: name, percent });
  });
  const unturned = phase && foe.hp * 100 >= phase.below * foe.maxHp;
  return [
    span(describeIntent(context, plan.view, foe), "warning"),
    t("battle.inspect.next-order", { order: plan.battle.nextOrder.map(context.name).join(" › ") }),
    ...resists,
    ...present([experienceLine(context, foe)]),
    ...(unturned ? [t("battle.inspect.phase", { percent: phase.below })] : []),
  ];
}

function heroLines(context: BattleTextContext, hero: HeroView): Line[] {
  const { t, content, plan } = context;
  const threats = plan.battle.foes.filter((foe) => incoming([foe], hero.id) > 0);
  return [
    ...(hero.focus ? [span(t("battle.inspect.focus", { points: content.rules.battle.focus }), "safe")] : []),
    ...threats.map((foe) => span(describeIntent(context, plan.view, foe), "warning")),
    ...synergiesOf(context, hero).map((id) => span(summary(describeSynergy(context, id)), "good")),
  ];
}
