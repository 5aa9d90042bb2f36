import { entry, type GearSlot, type HeroView } from "../../../core/index.js";
import { describeItem, nameOf, unitConditions, unitNames } from "../../../text/index.js";
import type { Span } from "../../app/index.js";
import { joined, type Session } from "../../scene/index.js";
import { Dialog, type MenuItem } from "../../widgets/index.js";
import { gearChanges, itemLabel, sparesFor } from "../items.js";
import { WearDialog } from "../wear.js";

/** Puts on or uses up an item in the bag, asking for whom where that is a question. */
export function applyItem(session: Session, item: string): void {
  const { ui, say, run, log } = session;
  const { party, mode } = run.view;
  const { slot, use } = entry(say.content.items, item);
  if (slot && mode === "battle") return log.remark(say.t("bag.not-in-battle"));
  if (slot && mode !== "over") return ui.push(new WearDialog(session, item));
  if (use?.on !== "hero" || party.length === 1) return void session.send({ type: "use", item });

  const names = unitNames(say, run.view);
  const need = ({ hp, maxHp }: (typeof party)[number]): number => (hp > 0 ? hp / maxHp : Infinity);
  const choices = party
    .toSorted((a, b) => need(a) - need(b))
    .map((hero) => ({
      label: names(hero.id),
      detail: [...unitConditions(say, hero), `${hero.hp}/${hero.maxHp}`].join(", "),
      choose: () => void session.send({ type: "use", item, hero: hero.id }),
    }));
  const { title, facts } = describeItem(say, item);
  ui.push(new Dialog(ui, { title, text: facts, choices, numbered: true }));
}

/** Offers what the bag holds for a hero's slot; with nothing to offer, takes off what is worn. */
export function changeSlot(session: Session, hero: HeroView, slot: GearSlot): void {
  const { ui, say, run, log } = session;
  const { t, content } = say;
  if (run.view.mode === "battle") return log.remark(t("bag.not-in-battle"));
  const takeOff = (): void => void session.send({ type: "unequip", slot, hero: hero.id });
  const spares = sparesFor(content, run.view, slot);
  if (spares.length === 0) return takeOff();

  const changes = (item: string | null): Span[] => joined(gearChanges(say, hero, item, slot), "  ");
  const choices: MenuItem[] = spares.map((item) => ({
    label: itemLabel(say, item),
    detail: changes(item),
    choose: () => void session.send({ type: "equip", item, hero: hero.id }),
  }));
  if (hero.gear[slot]) choices.push({ label: t("bag.take-off"), detail: changes(null), choose: takeOff });
  const title = `${unitNames(say, run.view)(hero.id)}: ${t(`terms.slot.${slot}`)}`;
  ui.push(new Dialog(ui, { title, choices, numbered: true }));
}

/** Off a floor there is nowhere to leave it, so that takes a second thought. */
export function dropItem(session: Session, item: string): void {
  const { ui, say, run } = session;
  const { t } = say;
  const drop = (): void => void session.send({ type: "drop", item });
  if (run.view.mode !== "choice" || run.view.position) return drop();
  ui.push(
    new Dialog(ui, {
      title: nameOf(say, "items", item),
      text: [t("bag.drop.text")],
      choices: [{ label: t("bag.keep") }, { label: t("bag.drop.confirm"), choose: drop }],
      style: "warning",
    }),
  );
}
