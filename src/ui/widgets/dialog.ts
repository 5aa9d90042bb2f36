import { type Canvas, type Key, type Line, type Screen, type Style, type Ui, widthOf, wrap } from "../app/index.js";
import { drawHints } from "./hints.js";
import { Menu, type MenuItem, type MenuOptions } from "./menu.js";
import { Pager } from "./scrolling.js";

export interface DialogOptions extends MenuOptions {
  title: Line;
  /** Paragraphs. They scroll if there are no choices and they do not fit. */
  text?: readonly Line[];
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
    const { title, text = [], choices = [], style = "accent" } = this.options;
    const widest = Math.max(0, ...choices.map(({ label, detail = "" }) => widthOf(label) + widthOf(detail) + 11));
    const width = Math.min(canvas.width, this.options.width ?? Math.max(60, widest));
    const textRows = text.flatMap((line) => wrap(line, width - 5)).length;
    const gap = textRows > 0 && choices.length > 0 ? 1 : 0;

    canvas.tint({ fg: "faint", bg: "background" });
    canvas.onClick(() => this.cancel());
    const frame = canvas.centered(width, textRows + gap + choices.length + 5);
    frame.onClick(() => choices.length === 0 && this.cancel());
    const inside = frame.box({ title, style, border: "round" });
    const body = inside.region(1, 1, inside.width - 1, inside.height - 3);
    const listed = Math.min(choices.length, Math.max(3, body.height - textRows - gap));
    this.pager.draw(body.region(0, 0, body.width, body.height - listed - gap), text);
    this.menu.draw(body.region(0, body.height - listed, body.width - 1));

    const { t } = this.ui;
    const hints = inside.region(1, inside.height - 1);
    if (choices.length === 0) drawHints(hints, this.ui, [["back", t("frame.close")]]);
    else
      drawHints(hints, this.ui, [
        ["confirm", t("frame.choose")],
        ["back", t("frame.cancel")],
      ]);
  }

  onKey(key: Key): void {
    if (this.menu.onKey(key) || this.pager.onKey(key)) return;
    if (key.action === "back" || key.action === "confirm") this.cancel();
  }

  private cancel(): void {
    this.ui.close(this);
    this.options.onCancel?.();
  }
}
