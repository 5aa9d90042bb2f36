import { mending, type View } from "../../../core/index.js";
import { sum } from "../../../lib/index.js";
import { unitNames } from "../../../text/index.js";
import type { Line } from "../../app/index.js";
import type { Session } from "../../scene/index.js";
import { Dialog } from "../../widgets/index.js";
import { ailmentsOf } from "../hud.js";

/** A rest that takes no more than this share of a full belly is not worth a question. */
const CHEAP = 0.1;

/** Rests at once if that is cheap, and otherwise gives the price first. */
export function rest(session: Session): void {
  const { ui, say, run } = session;
  const { t, content } = say;
  const { view } = run;
  const { percent, every } = content.rules.floor.regen;
  const { max, restUntil, hungryAt } = content.rules.belly;
  const wounded = view.party.filter(({ hp, maxHp }) => hp > 0 && hp < maxHp);
  const needed = Math.max(0, ...wounded.map(({ hp, maxHp }) => Math.ceil((maxHp - hp) / mending(content, maxHp))));
  const spare = view.belly - (view.belly > hungryAt ? Math.max(hungryAt, restUntil) : restUntil);
  const cost = Math.min(needed * every, spare);
  if (cost <= max * CHEAP || view.packs.some(({ inSight }) => inSight)) return restNow(session);

  const names = unitNames(say, view);
  const gains = wounded.map(({ id, hp, maxHp }): Line => {
    const gain = Math.min(maxHp - hp, Math.floor(cost / every) * mending(content, maxHp));
    return t("floor.rest.gain", { who: names(id), gain, hp: hp + gain, maxHp });
  });
  const ailments = ailmentsOf(say, view);
  const text: Line[] = [
    { text: t("floor.rest.cost", { cost, belly: view.belly, left: view.belly - cost }), style: "warning" },
    ...gains,
    ...(ailments.length > 0 ? [t("floor.rest.ailing", { ailments: ailments.join(", ") })] : []),
    "",
    { text: t("floor.rest.walking", { percent, every }), style: "dim" },
  ];
  const choices = [{ label: t("floor.rest.go"), choose: () => restNow(session) }, { label: t("floor.rest.no") }];
  ui.push(new Dialog(ui, { title: t("floor.rest.title"), text, choices }));
}

function restNow(session: Session): void {
  const { say, run, log } = session;
  const health = ({ party }: View): number => sum(party, ({ hp }) => hp);
  const before = run.view;
  if (!session.send({ type: "rest" }) || run.view.mode !== "explore") return;
  const gain = health(run.view) - health(before);
  if (gain > 0) log.remark(say.t("floor.rest.done", { turns: run.view.turn - before.turn, gain }), "plain");
}
