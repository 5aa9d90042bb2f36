import { clamp } from "../../lib/index.js";
import type { Canvas, Key } from "../app/index.js";
import { type Article, drawArticle } from "./article.js";
import { isLarge } from "./form.js";
import { Menu, type MenuItem, type MenuOptions } from "./menu.js";
import { splitPanes } from "./page.js";
import { Pager } from "./scrolling.js";

export interface BrowserItem extends MenuItem {
  about(): Article;
}

/** A list, and all about its selected line. The page keys scroll that text while there is more of it. */
export class Browser<Item extends BrowserItem = BrowserItem> {
  readonly menu: Menu<Item>;
  private readonly pager = new Pager();
  private shown = 0;

  constructor(items: () => readonly Item[], options: MenuOptions = { previews: true }) {
    this.menu = new Menu(items, options);
  }

  /** In a narrow window the list has `share` of the rows, if it needs them. */
  draw(canvas: Canvas, listWidth: number, share = 0.36): void {
    const { menu, pager } = this;
    const listRows = Math.min(menu.heightIn(canvas), 2 * Math.round((canvas.height * share) / 2));
    const room = isLarge(canvas) ? canvas.region(0, 1, canvas.width, canvas.height - 2) : canvas;
    const width = clamp(listWidth + (isLarge(canvas) ? 8 : 0), 0, canvas.width >> 1);
    const { list, detail } = splitPanes(room, { listWidth: width, listRows });
    menu.draw(list);
    if (menu.index !== this.shown) [pager.top, this.shown] = [0, menu.index];
    const margin = Number(isLarge(canvas));
    if (menu.selected) drawArticle(detail.region(margin, 0), pager, menu.selected.about());
  }

  /** Says whether the key meant anything to it. */
  onKey(key: Key): boolean {
    const turnsPage = key.digit === null && (key.action === "page-up" || key.action === "page-down");
    return turnsPage && this.pager.scrolls ? this.pager.onKey(key) : this.menu.onKey(key);
  }
}
