import { type Canvas, type Key, type Line, type Screen, type Ui, wrap } from "../../app/index.js";
import { drawHints, type Hint, Pager } from "../../widgets/index.js";

import { drawPortrait, PORTRAIT, type Portrait } from "../portraits.js";

export interface Page {
  /** The unit it is about. */
  unit: string;
  title: string;
  lines: Line[];
  portrait: Portrait;
}

const WIDTH = 78;
const MARGIN = PORTRAIT.width + 3;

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
    const { title, lines, portrait } = pages[index] as Page;
    const rows = Math.max(PORTRAIT.height, lines.flatMap((line) => wrap(line, WIDTH - MARGIN - 4)).length);
    canvas.tint({ fg: "faint", bg: "background" });
    canvas.onClick(() => ui.close(this));
    const footer = pages.length > 1 ? `${index + 1}/${pages.length}` : undefined;
    const inside = canvas.centered(WIDTH, rows + 5).box({ title, footer, border: "round", style: "accent" });
    drawPortrait(inside.region(1, 1, PORTRAIT.width), portrait);
    this.pager.draw(inside.region(MARGIN, 1, inside.width - MARGIN, inside.height - 3), lines);
    const turning: Hint[] = pages.length > 1 ? [[["left", "right"], ui.t("battle.key.turn")]] : [];
    drawHints(inside.region(1, inside.height - 1), ui, [...turning, ["back", ui.t("frame.close")]]);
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
