import { type Command, type OfferView, STAGE_KINDS, type View } from "../../../core/index.js";
import { must } from "../../../lib/index.js";
import {
  describeBout,
  describeEmblem,
  describeSequel,
  type Description,
  summary,
  type Voice,
} from "../../../text/index.js";
import { describeChoice } from "../../offers.js";
import { headingOf, type Session, span } from "../../scene/index.js";
import { Dialog } from "../../widgets/index.js";
import { approachGate } from "../bouts.js";
import { showExplained, showHero, showItem, wordsOf } from "../details.js";
import { WearDialog } from "../wear.js";
import { describeBest } from "./odds.js";

/** Takes or buys an offer. Gear that can be had goes straight onto a hero. */
export function takeOffer(session: Session, offer: OfferView): void {
  const { ui, say, run } = session;
  const { t, content } = say;
  const { n, price } = offer;
  const command: Command = { type: price === undefined ? "choose" : "buy", n };
  const gate = offer.kind === "gate" && STAGE_KINDS.find((kind) => kind === offer.id);
  if (gate && !session.watching) return approachGate(session, gate, () => session.send(command));
  const isGear = offer.kind === "item" && content.items.get(offer.id)?.slot;
  const attainable = (price ?? 0) <= run.view.gold && run.view.bag.length < content.rules.loot.bagSize;
  if (!isGear || !attainable || session.watching) return void session.send(command);
  const title = price === undefined ? t("choice.take-for") : t("choice.buy-for", { price });
  ui.push(new WearDialog(session, offer.id, { command, title }));
}

export function showOffer(session: Session, offer: OfferView): void {
  if (offer.hero) showHero(session, offer.hero);
  else if (offer.kind === "item") showItem(session, offer.id);
  else {
    const { say, run } = session;
    const ofRelic =
      offer.kind === "relic" ? [...describeBest(session, offer.id, offer.price), ...describeEmblem(say, offer.id)] : [];
    const related = [...ofRelic, ...boutOf(session, offer), ...describeSequel(say, run.view, offer)];
    showExplained(session, describeChoice(say, offer, run.view), ...related);
  }
}

function boutOf({ say, run }: Session, offer?: OfferView): Description[] {
  return offer?.kind === "wager" && offer.foes ? [describeBout(say, run.view, offer.foes)] : [];
}

/** All that is on offer on one page, for a player who asks for details with nothing selected. */
export function showOffers(session: Session): void {
  const { ui, say } = session;
  const { view } = session.run;
  const offers = view.choices.map((offer) => ({ offer, about: describeChoice(say, offer, view) }));
  const text = offers.flatMap(({ offer, about }, index) => {
    const notes = offer.kind === "relic" ? describeEmblem(say, offer.id) : describeSequel(say, view, offer);
    return [
      ...(index > 0 ? [""] : []),
      headingOf(about),
      ...about.facts,
      ...notes.map((each) => span(summary(each), "dim")),
    ];
  });
  const facts = offers.flatMap(({ about }) => about.facts);
  for (const more of [...boutOf(session, view.choices[0]), ...wordsOf(say, facts)])
    text.push("", headingOf(more), ...more.facts);
  ui.push(new Dialog(ui, { title: choiceTitle(say, view), text, width: 74 }));
}

/** With one gate there is nothing to choose. */
export function isOnlyGate({ choice, choices }: View): boolean {
  return choice === "gates" && choices.length === 1;
}

export function choiceTitle({ t }: Voice, view: View): string {
  return t(`choice.title.${isOnlyGate(view) ? "gate" : must(view.choice)}`);
}

export function askToLeave(session: Session, text: string): void {
  const { ui } = session;
  const { t } = ui;
  const choices = [
    { label: t("choice.leave.confirm"), choose: () => void session.send({ type: "leave" }) },
    { label: t("choice.leave.stay") },
  ];
  ui.push(new Dialog(ui, { title: t("choice.leave.title"), text: [text], choices }));
}
