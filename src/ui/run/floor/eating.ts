import { entry, foodValue } from "../../../core/index.js";
import type { Session } from "../../scene/index.js";
import { Dialog } from "../../widgets/index.js";
import { itemLabel, stacksOf } from "../items.js";

/** Eats the smallest food at once if none of it would be wasted, and otherwise asks. */
export function eat(session: Session): void {
  const { ui, say, run, log } = session;
  const { t, content } = say;
  const { belly } = run.view;
  const { max } = content.rules.belly;
  const foods = stacksOf(run.view)
    .map((stack) => ({ ...stack, value: foodValue(entry(content.items, stack.id)) }))
    .filter(({ value }) => value > 0)
    .sort((a, b) => a.value - b.value);
  const [smallest] = foods;
  if (!smallest) return log.remark(t("floor.eat.nothing"));
  if (belly === max) return log.remark(t("floor.eat.full"), "plain");
  if (belly + smallest.value <= max) return void session.send({ type: "use", item: smallest.id });

  const choices = foods.map(({ id, count, value }) => ({
    label: [...itemLabel(say, id), ` ×${count}`],
    detail: t("floor.eat.waste", { gain: max - belly, waste: belly + value - max }),
    choose: () => void session.send({ type: "use", item: id }),
  }));
  ui.push(new Dialog(ui, { title: t("floor.eat.title"), text: [t("floor.eat.text", { belly, max })], choices }));
}
