import { entry, type GearSlot, type HeroView } from "../../../core/index.js";
import { describeItem, nameOf, unitConditions, unitNames } from "../../../text/index.js";
import type { Session } from "../../scene/index.js";
import { Dialog } from "../../widgets/index.js";
import { sparesFor } from "../items.js";
import { WearDialog } from "../wear.js";
import { SlotDialog } from "./slot.js";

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
  if (run.view.mode === "battle") return log.remark(say.t("bag.not-in-battle"));
  const spares = sparesFor(run.content, run.view, slot);
  if (spares.length > 0) ui.push(new SlotDialog(session, hero, slot, spares));
  else session.send({ type: "unequip", slot, hero: hero.id });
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
