import { bentBy, makeupOf, type OfferView, relicPrice, stageAt } from "../../../core/index.js";
import { must } from "../../../lib/index.js";
import { describeRelic, joinFacts } from "../../../text/index.js";
import type { Canvas, Key } from "../../app/index.js";
import type { Scene, Session } from "../../scene/index.js";
import { type Hint, Menu, type MenuItem, moveHint, Pager } from "../../widgets/index.js";
import { drawHud } from "../hud.js";
import { relicLabel } from "../items.js";
import { cardOf } from "./card-text.js";
import { articleOf, drawCounter, turnPages, WIDEST_COUNTER } from "./counter.js";
import { oddsPreview } from "./odds.js";
import { showOffer } from "./taking.js";

/** One relic too many: which makes room. Keeping them all comes first, so that no stray key sells one. */
export class ReplaceScene implements Scene {
  readonly keys = ["goods", "menu"] as const;
  private readonly menu = new Menu(() => this.rows(), { previews: true });
  private readonly pagers = { article: new Pager(), preview: new Pager() };

  constructor(private readonly session: Session) {}

  draw(canvas: Canvas): void {
    const { session, menu, pagers } = this;
    const { ui, say, run, coach } = session;
    const { t } = say;
    const { view } = run;
    coach.offer("choice.replace", t("choice.hint.replace"));
    const hints: Hint[] = [
      moveHint(ui),
      ["confirm", t("frame.choose")],
      ["details", t("run.key.details")],
      ["back", t("frame.cancel")],
    ];
    const room = drawHud(canvas, session, hints, 2);
    const page = room.centered(WIDEST_COUNTER, room.height);
    const incoming = must(view.incoming);
    const about = describeRelic(say, incoming);
    const top = page
      .region(1, 0, page.width - 2)
      .paragraph(0, t("choice.incoming", { relic: about.title }), { fg: "strong", bold: true });

    const offer = menu.selected?.offer;
    const article = articleOf(cardOf(session, offer ?? { n: 0, kind: "relic", id: incoming }));
    const arriving = [...relicLabel(say, incoming), `: ${joinFacts(about.facts)}`];
    const kept = view.relics.map(({ id }) => id).filter((id) => id !== offer?.id);
    drawCounter(page.region(0, top), {
      menu,
      article: offer
        ? { ...article, body: [[{ text: `${t("choice.in-its-place")} `, style: "good" }, ...arriving]] }
        : article,
      preview: oddsPreview(
        session,
        offer ? [...kept, incoming] : kept,
        offer ? (offer.refund ?? 0) - priceOfIncoming(session, incoming) : 0,
      ),
      previewRows: 3,
      pagers,
    });
  }

  onKey(key: Key): boolean {
    const { action } = key;
    if (turnPages(this.pagers, key)) return true;
    this.pagers.article.top = 0;
    const { session, menu } = this;
    if (action === "details")
      showOffer(session, menu.selected?.offer ?? { n: 0, kind: "relic", id: must(session.run.view.incoming) });
    else if (action === "back" || action === "leave") session.send({ type: "leave" });
    else return menu.onKey(key);
    return true;
  }

  private rows(): (MenuItem & { offer?: OfferView })[] {
    const { session } = this;
    const { say, run } = session;
    return [
      { label: say.t("choice.keep-all"), choose: () => void session.send({ type: "leave" }) },
      ...run.view.choices.map((offer) => ({
        offer,
        label: relicLabel(say, offer.id),
        detail: { text: say.t("road.stake.gold", { gold: `+${offer.refund}` }), style: "gold" as const },
        choose: () => void session.send({ type: "choose", n: offer.n }),
      })),
    ];
  }
}

/** A relic from a shop is paid for only once it has room. */
function priceOfIncoming({ run: { content, view, history } }: Session, id: string): number {
  if (history.at(-1)?.command?.type !== "buy") return 0;
  const price = relicPrice(content, stageAt(content, view.dungeon, view.floor), id);
  return bentBy(content, makeupOf(must(view.party[0])), "prices", price);
}
