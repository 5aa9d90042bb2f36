import { type Command, type CommandOf, type HeroView, incoming, rowOf } from "../../core/index.js";
import { describeItem, describeRefusal } from "../../text/index.js";
import type { Session } from "../scene/index.js";
import { Dialog, type MenuItem } from "../widgets/index.js";
import { lossOf } from "./figures.js";
import { span } from "../scene/index.js";
import { ItemPicker, type Supply } from "./pages/item-picker.js";
import type { BattleTextContext } from "./text-context.js";

/** The actions that are not rolled for. Each asks first, since each costs the hero's action. */

function heroChoice(session: Session, context: BattleTextContext, hero: HeroView, command: Command): MenuItem {
  const { t } = context;
  const damage = incoming(context.plan.battle.foes, hero.id);
  const facts = [
    t("about.unit.hp", { hp: hero.hp, maxHp: hero.maxHp }),
    ...(damage > 0 ? [t("battle.incoming", { damage })] : []),
    t(`terms.row.${rowOf(hero.slot)}`),
  ];
  return { label: context.name(hero.id), detail: facts.join(", "), choose: () => session.send(command) };
}

export function openItems(session: Session, context: BattleTextContext): void {
  const { ui } = session;
  const { t, content, plan } = context;
  const bag = plan.view.bag.map(({ id }) => id);
  const usable = [...new Set(bag)].filter((id) => (content.items.get(id)?.use?.where ?? "floor") !== "floor");
  if (usable.length === 0) return session.log.remark(t("battle.items.none"));
  const uses = (ui.player.run?.legal ?? []).filter((command): command is CommandOf<"use"> => command.type === "use");
  const choices = usable.map((item): Supply => {
    const ways = uses.filter((use) => use.item === item);
    const { title, facts } = describeItem(context, item);
    const patients = plan.view.party.flatMap((hero) =>
      ways.filter((use) => use.hero === hero.id).map((use) => heroChoice(session, context, hero, use)),
    );
    const choose = (): void => {
      if (patients.length > 1) ui.push(new Dialog(ui, { title, text: facts, choices: patients, numbered: true }));
      else if (ways[0]) session.send(ways[0]);
    };
    const count = bag.filter((id) => id === item).length;
    const label = count > 1 ? t("terms.stack", { name: title, count }) : title;
    const disabled = ways.length === 0;
    return { label, detail: disabled ? t("battle.items.useless") : "", about: facts.join("; "), disabled, choose };
  });
  ui.push(new ItemPicker(ui, t("battle.items.title", { who: context.name(plan.actor.id) }), choices));
}

export function openSwap(session: Session, context: BattleTextContext): void {
  const { ui } = session;
  const { t, plan } = context;
  const choices = plan.view.party
    .filter((hero) => hero.hp > 0 && hero !== plan.actor)
    .map((hero) => heroChoice(session, context, hero, { type: "swap", hero: hero.id }));
  if (choices.length === 0) return session.log.remark(t("battle.swap.none"));
  const title = t("battle.swap.title", { who: context.name(plan.actor.id) });
  ui.push(new Dialog(ui, { title, text: [span(t("battle.swap.about"), "dim")], choices, numbered: true }));
}

export function openRetreat(session: Session, context: BattleTextContext): void {
  const { ui } = session;
  const { t, plan } = context;
  if (!plan.battle.canRetreat) return session.log.remark(describeRefusal(context, "cannot-retreat"));
  const blows = plan.view.party.flatMap(({ id, hp, block }) => {
    const damage = incoming(plan.battle.foes, id);
    const [who, lethal] = [context.name(id), lossOf(plan.battle.foes, { id, block }) >= hp];
    const text = t("battle.retreat.blow", { who, damage, hp }) + (lethal ? ` ☠ ${t("battle.lethal")}` : "");
    return damage > 0 ? [span(text, lethal ? "bad" : "warning")] : [];
  });
  const choices = [
    { label: t("battle.retreat.stay") },
    { label: t("battle.retreat.go"), choose: () => session.send({ type: "retreat" }) },
  ];
  const cost = plan.battle.retreatCost;
  const text = [
    t("battle.retreat.about", cost),
    ...(cost.hp > 0 ? [span(t("battle.retreat.starving", cost), "bad")] : []),
    ...blows,
  ];
  ui.push(new Dialog(ui, { title: t("battle.retreat.title"), text, choices, numbered: true }));
}
