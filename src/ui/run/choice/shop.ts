import { entry, type OfferView, relicRefund, sellPrice } from "../../../core/index.js";
import { highestFirst } from "../../../lib/index.js";
import type { Moment } from "../../../session/index.js";
import { describeOffer } from "../../../text/index.js";
import { type Canvas, type Key, type Span, widthOf } from "../../app/index.js";
import { spriteOf } from "../../art/index.js";
import type { Scene, Session } from "../../scene/index.js";
import { Dialog, drawTabs, type Hint, isNarrow, Menu, type MenuItem, Pager, targetRows } from "../../widgets/index.js";
import { drawHud, upgradeHints } from "../hud.js";
import { itemLabel, relicLabel, stacksOf } from "../items.js";
import { upgradeWith } from "../../upgrades.js";
import { cardOf } from "./card-text.js";
import { articleOf, drawCounter, turnPages, WIDEST_COUNTER } from "./counter.js";
import { previewOf } from "./preview.js";
import { askToLeave, showOffer, showOffers, takeOffer } from "./taking.js";

interface Ware extends MenuItem {
  offer?: OfferView;
}

/** Relics go in the window. */
function shelved(offers: readonly OfferView[]): OfferView[] {
  return highestFirst(offers, ({ kind }) => Number(kind === "relic"));
}

/** Buying and selling, with every piece of gear held against what each hero wears. */
export class ShopScene implements Scene {
  readonly keys = ["goods", "menu"] as const;
  private readonly stock = new Menu(() => this.wares(), { previews: true });
  private readonly bag = new Menu(() => this.belongings(), { previews: true });
  private readonly pagers = { article: new Pager(), preview: new Pager() };
  private shown: string | undefined;
  private selling = false;
  /** All that has been on either list. What goes leaves its row behind, so nothing else slides under the cursor. */
  private stocked: readonly OfferView[];
  private readonly carried = new Set<string>();

  constructor(private readonly session: Session) {
    this.stocked = shelved(session.run.view.choices);
  }

  private get menu(): Menu<Ware> {
    return this.selling ? this.bag : this.stock;
  }

  draw(canvas: Canvas): void {
    const { session, menu, pagers } = this;
    const { say, run, coach } = session;
    const { t } = say;
    const { view } = run;
    coach.offer("choice.shop", t("choice.hint.shop"));
    const room = drawHud(canvas, session, this.keyHints(), 2);
    const page = room.centered(WIDEST_COUNTER, room.height);
    const head = page.region(1, 0, page.width - 2, targetRows(page));
    const title = t(view.stageKind === "boss" ? "choice.title.smith" : "choice.title.shop");
    const bag = `${t("bag.title")} ${view.bag.length}/${say.content.rules.loot.bagSize}`;
    const left = Math.max(widthOf(title), isNarrow(page) ? widthOf(bag) : 0) + 2;
    head.text(0, 0, title, { fg: "title", bold: true });
    head.line(head.height - 1, bag, "dim", isNarrow(page) ? "left" : "right");
    const choose = (tab: number): void => void (this.selling = tab === 1);
    drawTabs(head.region(left, 0), [t("choice.buy"), t("choice.sell")], Number(this.selling), choose);

    const offer = menu.selected?.offer;
    if (offer?.id !== this.shown) [pagers.article.top, pagers.preview.top, this.shown] = [0, 0, offer?.id];
    const keeper = spriteOf(say.content, "keeper-shop");
    const nothing = {
      picture: keeper,
      head: [t(menu.selected?.disabled ? "choice.gone" : "choice.leave.shop")],
      body: [],
    };
    drawCounter(page.region(0, head.height), {
      menu,
      article: offer ? articleOf(cardOf(session, offer)) : nothing,
      preview: previewOf(session, offer),
      previewRows: Math.max(3, view.party.length),
      pagers,
      keeper,
    });
  }

  onKey(key: Key): boolean {
    const { session, menu } = this;
    const { action } = key;
    const offer = menu.selected?.offer;
    if (action === "left" || action === "right") this.selling = !this.selling;
    else if (action === "details" && offer) showOffer(session, offer);
    else if (action === "details" && !this.selling && session.run.view.choices.length > 0) showOffers(session);
    else if (action === "details") session.log.remark(session.say.t("choice.no-details"), "plain");
    else if (action === "leave") session.send({ type: "leave" });
    else if (action === "back") askToLeave(session, session.say.t("choice.leave.shop"));
    else return turnPages(this.pagers, key) || menu.onKey(key);
    return true;
  }

  /** A held key must not sell a whole stack. */
  onMoment({ events }: Moment): void {
    if (events.some((event) => event.type === "spend" && event.on === "reroll"))
      this.stocked = shelved(this.session.run.view.choices);
    if (!this.session.watching) this.session.ui.ignoreHeldKeys();
  }

  private keyHints(): Hint[] {
    const { t } = this.session.say;
    return [
      ["confirm", t(this.selling ? "choice.key.sell" : "choice.key.buy")],
      [["left", "right"], t("choice.key.side"), "keyboard"],
      ["leave", t("choice.key.leave")],
      ...upgradeHints(this.session),
      ["details", t("run.key.details")],
    ];
  }

  private wares(): Ware[] {
    const { session } = this;
    const { gold, choices } = session.run.view;
    const ware = (stocked: OfferView): Ware => {
      const offer = choices.find(({ n }) => n === stocked.n);
      if (!offer) return this.gap(stocked, session.say.t("choice.sold-out"));
      const { price = 0 } = offer;
      const tag: Span = price > gold ? { text: `(${price})`, style: "dim" } : { text: `${price} `, style: "gold" };
      return { offer, label: this.labelOf(offer), detail: tag, choose: () => takeOffer(session, offer) };
    };
    return [...this.stocked.map(ware), this.exit()];
  }

  private belongings(): Ware[] {
    const { session } = this;
    const counts = new Map(stacksOf(session.run.view).map(({ id, count }) => [id, count]));
    for (const id of counts.keys()) this.carried.add(id);
    const wares = [...this.carried].map((id): Ware => {
      const count = counts.get(id);
      const offer: OfferView = { n: 0, kind: "item", id };
      if (!count) return this.gap(offer, session.say.t("choice.none-left"));
      return {
        offer,
        label: [...this.labelOf(offer), { text: count > 1 ? ` ×${count}` : "", style: "dim" }],
        detail: { text: `+${sellPrice(session.run.content, id)} `, style: "gold" },
        choose: () => this.sell(offer, sellPrice(session.run.content, id)),
      };
    });
    const relics = session.run.view.relics.map(({ id }): Ware => {
      const offer: OfferView = { n: 0, kind: "relic", id };
      const price = relicRefund(session.run.content, id);
      return {
        offer,
        label: this.labelOf(offer),
        detail: { text: `+${price} `, style: "gold" },
        choose: () => this.sell(offer, price),
      };
    });
    return [...wares, ...relics, this.exit()];
  }

  /** A prize is not let go at a single key. */
  private sell(offer: OfferView, price: number): void {
    const { session } = this;
    const { t, content } = session.say;
    const rarity = offer.kind === "item" && entry(content.items, offer.id).rarity;
    const choose = (): void => void session.send({ type: "sell", item: offer.id });
    if (rarity === "common" || rarity === "rare") return choose();
    session.ui.push(
      new Dialog(session.ui, {
        title: t("choice.sell.title", { price }),
        text: [this.labelOf(offer), t("choice.sell.text")],
        choices: [{ label: t("choice.sell.keep") }, { label: t("choice.sell"), choose }],
        numbered: true,
      }),
    );
  }

  private gap(offer: OfferView, why: string): Ware {
    const { say, run } = this.session;
    return { label: `  ${describeOffer(say, offer, run.view).title}`, detail: `${why} `, disabled: true };
  }

  private labelOf(offer: OfferView): Span[] {
    const { say, run } = this.session;
    if (offer.kind === "relic") return relicLabel(say, offer.id);
    if (offer.kind !== "item") return [{ text: `+ ${describeOffer(say, offer, run.view).title}`, style: "info" }];
    const better = upgradeWith(run.content, run.view, offer.id);
    return [...itemLabel(say, offer.id), { text: better ? " ↑" : "", style: "good" }];
  }

  private exit(): Ware {
    const { t } = this.session.say;
    return { label: t("choice.exit"), choose: () => askToLeave(this.session, t("choice.leave.shop")) };
  }
}
