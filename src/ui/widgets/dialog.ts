import { type Canvas, type Key, type Line, type Screen, type Style, type Ui, widthOf } from "../app/index.js";
import { targetRows } from "./form.js";
import type { Hint } from "./hints.js";
import { Menu, type MenuItem, type MenuOptions } from "./menu.js";
import { drawPopup } from "./page.js";
import { type Lines, linesAt, Pager, rowsOf } from "./scrolling.js";

/** However long the text, this many choices stay in view. */
const LEAST_CHOICES = 3;

export interface DialogOptions extends MenuOptions {
  title: Line;
  /** Paragraphs. They scroll if they do not fit. */
  text?: Lines;
  /** The dialog closes before a choice is carried out. The first is selected, so put the harmless one first. */
  choices?: readonly MenuItem[];
  /** Of the border. */
  style?: Style;
  width?: number;
  /** Closed without a choice. */
  onCancel?(): void;
}

/** A box over the screen below: something to read, or a question. Esc or a click outside closes it. */
export class Dialog implements Screen {
  readonly overlay = true;
  readonly asks: boolean;
  private readonly menu: Menu;
  private readonly pager = new Pager();

  constructor(
    private readonly ui: Ui,
    private readonly options: DialogOptions,
  ) {
    const choices = (options.choices ?? []).map((choice) => ({
      ...choice,
      choose: (): void => {
        ui.close(this);
        choice.choose?.();
      },
    }));
    this.menu = new Menu(() => choices, options);
    this.asks = choices.length > 0;
  }

  draw(canvas: Canvas): void {
    const { ui, menu } = this;
    const { title, text = [], choices = [], style } = this.options;
    const widest = Math.max(0, ...choices.map(({ label, detail = "" }) => widthOf(label) + widthOf(detail) + 11));
    const gap = this.asks && linesAt(text, canvas.width).length > 0 ? 1 : 0;
    const hints: Hint[] = this.asks
      ? [
          ["confirm", ui.t("frame.choose"), "keyboard"],
          ["back", ui.t("frame.cancel")],
        ]
      : [
          ["look-up", ui.t("frame.look-up")],
          ["back", ui.t("frame.close")],
        ];
    const body = drawPopup(canvas, ui, {
      title,
      style,
      hints,
      width: this.options.width ?? Math.max(60, widest),
      height: (width) => rowsOf(text, width) + gap + menu.heightIn(canvas),
      onOutside: () => this.cancel(),
    });
    const spare = body.height - rowsOf(text, body.width) - gap;
    const listed = Math.min(menu.heightIn(canvas), Math.max(LEAST_CHOICES * targetRows(canvas), spare));
    this.pager.draw(body.region(0, 0, body.width, body.height - listed - gap), text);
    menu.draw(body.region(0, body.height - listed));
  }

  onKey(key: Key): void {
    const turnsPage = this.pager.scrolls && (key.action === "page-up" || key.action === "page-down");
    const isNumber = this.options.numbered && key.digit !== null;
    if (((isNumber || !turnsPage) && this.menu.onKey(key)) || this.pager.onKey(key)) return;
    if (key.action === "back" || key.action === "confirm") this.cancel();
  }

  private cancel(): void {
    this.ui.close(this);
    this.options.onCancel?.();
  }
}
