import { type OfferView, sellPrice } from "../../../core/index.js";
import { describeItem } from "../../../text/index.js";
import type { Canvas, Key, Span } from "../../frame/index.js";
import { descriptionText, type Scene, type Session, showDescription } from "../../scene/index.js";
import { drawTabs, type Hint, Menu, type MenuItem } from "../../widgets/index.js";
import { drawHud, logRowsOf, upgradeHints } from "../hud.js";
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

  constructor(private readonly session: Session) {}

  private get menu(): Menu<Ware> {
    return this.selling ? this.bag : this.stock;
  }

  draw(canvas: Canvas): void {
    const { session, menu } = this;
    const { say, run, coach } = session;
    const { t } = say;
    coach.offer("choice.shop", t("choice.hint.shop"));
    const body = drawHud(canvas, session, this.keyHints(), logRowsOf(canvas, 2));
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
    const text = item ? descriptionText(describeItem(say, item)) : [t("choice.leave.shop")];
    text.reduce<number>((y, line) => about.paragraph(y, line), 0);
    drawPreview(body.region(0, rows), session, item ? { kind: "item", id: item } : undefined);
  }

  onKey(key: Key): boolean {
    const { session, menu } = this;
    const { action } = key;
    const item = menu.selected?.item;
    if (action === "left" || action === "right") this.selling = !this.selling;
    else if (action === "details" && item) showDescription(session.ui, describeItem(session.say, item));
    else if (action === "leave") session.send({ type: "leave" });
    else if (action === "back") askToLeave(session, session.say.t("choice.leave.shop"));
    else return menu.onKey(key);
    return true;
  }

  /** The next ware slides under the cursor, and a held key must not take that too. */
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
      const tag: Span = price > gold ? { text: `(${price})`, style: "dim" } : { text: `${price} `, style: "gold" };
      return { item: id, label: this.labelOf(id), detail: tag, choose: () => takeOffer(session, offer) };
    };
    return [...choices.map(ware), this.exit()];
  }

  private belongings(): Ware[] {
    const { session } = this;
    const wares = stacksOf(session.run.view).map(({ id, count }): Ware => ({
      item: id,
      label: [...this.labelOf(id), { text: count > 1 ? ` ×${count}` : "", style: "dim" }],
      detail: { text: `+${sellPrice(session.run.content, id)} `, style: "gold" },
      choose: () => void session.send({ type: "sell", item: id }),
    }));
    return [...wares, this.exit()];
  }

  private labelOf(item: string): Span[] {
    const { say, run } = this.session;
    const better = upgradeWith(run.content, run.view, item);
    return [...itemLabel(say, item), { text: better ? " ↑" : "", style: "good" }];
  }

  /** The cursor slides onto it when the last ware goes, so it asks first. */
  private exit(): Ware {
    const { t } = this.session.say;
    return { label: t("choice.exit"), choose: () => askToLeave(this.session, t("choice.leave.shop")) };
  }
}
