import type { Sprite } from "../../../core/index.js";
import type { Canvas, Key, Line, Screen, Ui } from "../../app/index.js";
import { drawSprite, SPRITE } from "../../art/index.js";
import { drawPopup, type Hint, Pager, rowsOf } from "../../widgets/index.js";

export interface Page {
  /** The unit it is about. */
  unit: string;
  title: string;
  lines(width: number): Line[];
  sprite: Sprite;
}

const WIDTH = 84;
/** The text keeps this many columns before the picture gets any. */
const LEAST_TEXT = 56;

/** Pages over the battle, turned with left and right. Any key that means nothing here closes them. */
export class PagedDialog implements Screen {
  readonly overlay = true;
  private pager = new Pager();

  constructor(
    private readonly ui: Ui,
    private readonly pages: readonly Page[],
    private index: number,
  ) {}

  draw(canvas: Canvas): void {
    const { ui, pages, index } = this;
    const page = pages[index] as Page;
    const margin = (width: number): number => (width - SPRITE.big.width - 2 >= LEAST_TEXT ? SPRITE.big.width + 2 : 0);
    // Two columns are kept for a scroll bar.
    const lines = (width: number): Line[] => page.lines(width - margin(width) - 3);
    const turning: Hint[] = pages.length > 1 ? [[["left", "right"], ui.t("battle.key.turn")]] : [];
    const body = drawPopup(canvas, ui, {
      title: page.title,
      footer: pages.length > 1 ? `${index + 1}/${pages.length}` : undefined,
      width: WIDTH,
      height: (width) => Math.max(SPRITE.big.height, rowsOf(lines(width), width - margin(width))),
      hints: [...turning, ["look-up", ui.t("frame.look-up")], ["back", ui.t("frame.close")]],
      onOutside: () => ui.close(this),
    });
    if (margin(body.width) > 0) drawSprite(body.region(0, 0, SPRITE.big.width, SPRITE.big.height), page.sprite);
    this.pager.draw(body.region(margin(body.width), 0), lines(body.width));
  }

  onKey(key: Key): void {
    const { action } = key;
    if (action === "left" || action === "right") {
      this.index = (this.index + (action === "left" ? this.pages.length - 1 : 1)) % this.pages.length;
      this.pager = new Pager();
    } else if (!this.pager.onKey(key)) {
      this.ui.close(this);
    }
  }
}
