import { entry, type OfferView, sellPrice } from "../../../core/index.js";
import { describeItem, nameOf } from "../../../text/index.js";
import type { Canvas, Key, Span } from "../../app/index.js";
import { descriptionText, type Scene, type Session } from "../../scene/index.js";
import { Dialog, drawTabs, type Hint, Menu, type MenuItem } from "../../widgets/index.js";
import { showItem } from "../details.js";
import { drawHud, upgradeHints } from "../hud.js";
import { itemLabel, stacksOf, upgradeWith } from "../items.js";
import { drawPreview } from "./preview.js";
import { askToLeave, takeOffer } from "./taking.js";

interface Ware extends MenuItem {
  item?: string;
}

/** Buying and selling, with every piece of gear held against what each hero wears. */
export class ShopScene implements Scene {
  readonly keys = ["goods", "menu"] as const;
  private readonly stock = new Menu(() => this.wares(), { previews: true });
  private readonly bag = new Menu(() => this.belongings(), { previews: true });
  private selling = false;
  /** All that has been on either list. What goes leaves its row behind, so nothing else slides under the cursor. */
  private readonly stocked: readonly OfferView[];
  private readonly carried = new Set<string>();

  constructor(private readonly session: Session) {
    this.stocked = session.run.view.choices;
  }

  private get menu(): Menu<Ware> {
    return this.selling ? this.bag : this.stock;
  }

  draw(canvas: Canvas): void {
    const { session, menu } = this;
    const { say, run, coach } = session;
    const { t } = say;
    coach.offer("choice.shop", t("choice.hint.shop"));
    const body = drawHud(canvas, session, this.keyHints(), 2);
    const rows = body.height - run.view.party.length - 2;
    const listWidth = body.width >> 1;
    const item = menu.selected?.item;

    menu.draw(
      body
        .region(0, 0, listWidth, rows)
        .box({ footer: `${t("bag.title")} ${run.view.bag.length}/${say.content.rules.loot.bagSize}` }),
    );
    const title = body.text(2, 0, ` ${t("choice.title.shop")}  `, "title");
    drawTabs(
      body.region(title, 0),
      [t("choice.buy"), t("choice.sell")],
      Number(this.selling),
      (tab) => (this.selling = tab === 1),
    );

    const box = body.region(listWidth, 0, undefined, rows).box({ title: item && itemLabel(say, item) });
    const about = box.region(1, 0, box.width - 2);
    const text = item
      ? descriptionText(describeItem(say, item))
      : [t(menu.selected?.disabled ? "choice.gone" : "choice.leave.shop")];
    text.reduce<number>((y, line) => about.paragraph(y, line), 0);
    drawPreview(body.region(0, rows), session, item ? { kind: "item", id: item } : undefined);
  }

  onKey(key: Key): boolean {
    const { session, menu } = this;
    const { action } = key;
    const item = menu.selected?.item;
    if (action === "left" || action === "right") this.selling = !this.selling;
    else if (action === "details" && item) showItem(session, item);
    else if (action === "leave") session.send({ type: "leave" });
    else if (action === "back") askToLeave(session, session.say.t("choice.leave.shop"));
    else return menu.onKey(key);
    return true;
  }

  /** A held key must not sell a whole stack. */
  onMoment(): void {
    if (!this.session.watching) this.session.ui.ignoreHeldKeys();
  }

  private keyHints(): Hint[] {
    const { t } = this.session.say;
    return [
      ["confirm", t(this.selling ? "choice.key.sell" : "choice.key.buy")],
      [["left", "right"], t("choice.key.side")],
      ["leave", t("choice.key.leave")],
      ...upgradeHints(this.session),
      ["details", t("run.key.details")],
    ];
  }

  private wares(): Ware[] {
    const { session } = this;
    const { gold, choices } = session.run.view;
    const ware = (offer: OfferView): Ware => {
      const { id, price = 0 } = offer;
      if (!choices.some(({ n }) => n === offer.n)) return this.gap(id, session.say.t("choice.sold-out"));
      const tag: Span = price > gold ? { text: `(${price})`, style: "dim" } : { text: `${price} `, style: "gold" };
      return { item: id, label: this.labelOf(id), detail: tag, choose: () => takeOffer(session, offer) };
    };
    return [...this.stocked.map(ware), this.exit()];
  }

  private belongings(): Ware[] {
    const { session } = this;
    const counts = new Map(stacksOf(session.run.view).map(({ id, count }) => [id, count]));
    for (const id of counts.keys()) this.carried.add(id);
    const wares = [...this.carried].map((id): Ware => {
      const count = counts.get(id);
      if (!count) return this.gap(id, session.say.t("choice.none-left"));
      return {
        item: id,
        label: [...this.labelOf(id), { text: count > 1 ? ` ×${count}` : "", style: "dim" }],
        detail: { text: `+${sellPrice(session.run.content, id)} `, style: "gold" },
        choose: () => this.sell(id),
      };
    });
    return [...wares, this.exit()];
  }

  /** A prize is not let go at a single key. */
  private sell(item: string): void {
    const { session } = this;
    const { t, content } = session.say;
    const { rarity } = entry(content.items, item);
    const choose = (): void => void session.send({ type: "sell", item });
    if (rarity !== "epic" && rarity !== "legendary") return choose();
    session.ui.push(
      new Dialog(session.ui, {
        title: t("choice.sell.title", { price: sellPrice(content, item) }),
        text: [itemLabel(session.say, item), t("choice.sell.text")],
        choices: [{ label: t("choice.sell.keep") }, { label: t("choice.sell"), choose }],
        numbered: true,
      }),
    );
  }

  private gap(item: string, why: string): Ware {
    return { label: `  ${nameOf(this.session.say, "items", item)}`, detail: `${why} `, disabled: true };
  }

  private labelOf(item: string): Span[] {
    const { say, run } = this.session;
    const better = upgradeWith(run.content, run.view, item);
    return [...itemLabel(say, item), { text: better ? " ↑" : "", style: "good" }];
  }

  private exit(): Ware {
    const { t } = this.session.say;
    return { label: t("choice.exit"), choose: () => askToLeave(this.session, t("choice.leave.shop")) };
  }
}
