import { clamp } from "../../lib/index.js";
import { type Canvas, type Key, type Line, spansOf, type Style, widthOf, wrap } from "../app/index.js";
import { targetRows, isNarrow } from "./form.js";
import { drawScrollbar, scrollStep, THUMB_COLUMNS } from "./scrolling.js";

/** Such as a price. */
const SHORT_DETAIL = 7;

export interface MenuItem {
  label: Line;
  /** At the right edge. */
  detail?: Line;
  /** Under the label, where a line of the menu has two rows. */
  note?: Line;
  /** Dimmed and cannot be chosen, though it can be selected to read why. */
  disabled?: boolean;
  choose?(): void;
  /** Left and right, for an item that has a value. */
  adjust?(step: 1 | -1): void;
  /** A click on the detail, `x` cells from its start, where that means more than choosing the item. */
  clickDetail?(x: number): void;
}

export interface MenuOptions {
  /** The first nine are numbered, and a digit chooses. */
  numbered?: boolean;
  /** The first click selects and the second chooses: for what should be read before it is done. */
  previews?: boolean;
  /** The least rows for each line. */
  rows?: number;
}

/** A list with one line selected, which scrolls if it must. Its items are asked for afresh, so they are never stale. */
export class Menu<Item extends MenuItem = MenuItem> {
  index = 0;
  private top = 0;
  private page = 1;
  /** The lines in a column, while there are several. */
  private perColumn = 0;

  constructor(
    private readonly items: () => readonly Item[],
    private readonly options: MenuOptions = {},
  ) {}

  get selected(): Item | undefined {
    const items = this.items();
    return items[Math.min(this.index, items.length - 1)];
  }

  /** The rows that it takes to show every line. */
  heightIn(canvas: Canvas): number {
    return this.items().length * this.lineRows(canvas);
  }

  /** It takes up to `columns`, read downwards, if that saves it from scrolling. */
  draw(area: Canvas, columns = 1): void {
    const canvas = area.panel();
    const items = this.items();
    const rows = this.lineRows(canvas);
    const perColumn = Math.ceil(items.length / columns);
    this.perColumn = items.length * rows > canvas.height && perColumn * rows <= canvas.height ? perColumn : 0;
    if (this.perColumn > 0) return this.drawColumns(canvas, items, columns);
    const page = (this.page = Math.max(1, Math.floor(canvas.height / rows)));
    const scrolls = items.length > page;
    this.index = clamp(this.index, 0, Math.max(0, items.length - 1));
    this.top = Math.max(0, clamp(this.top, this.index - page + 1, Math.min(this.index, items.length - page)));
    const width = canvas.width - (scrolls ? (isNarrow(canvas) ? THUMB_COLUMNS - 1 : 1) : 0);
    items.slice(this.top, this.top + page).forEach((item, y) => {
      this.drawItem(canvas.region(0, y * rows, width, Math.min(rows, canvas.height)), item, this.top + y);
    });
    if (!scrolls) return;
    const shown = canvas.region(0, 0, canvas.width, Math.min(canvas.height, page * rows));
    drawScrollbar(shown, this.top * rows, items.length * rows, (action) => this.move(action, items.length));
  }

  /** Says whether the key meant anything to it. */
  onKey({ action, digit, name }: Key): boolean {
    const items = this.items();
    if (items.length === 0) return false;
    this.index = Math.min(this.index, items.length - 1);
    const item = items[this.index] as Item;
    if (this.options.numbered && digit !== null) {
      const numbered = items[digit - 1];
      if (numbered) this.choose(numbered, digit - 1);
      return numbered !== undefined;
    }
    if (action === "confirm") this.choose(item, this.index);
    else if (item.adjust && (action === "left" || action === "right")) item.adjust(action === "left" ? -1 : 1);
    else if (this.perColumn > 0 && (action === "left" || action === "right"))
      this.index = clamp(this.index + (action === "left" ? -1 : 1) * this.perColumn, 0, items.length - 1);
    else return this.move(action, items.length, !name.startsWith("wheel"));
    return true;
  }

  private drawColumns(canvas: Canvas, items: readonly Item[], columns: number): void {
    const [width, rows] = [Math.floor(canvas.width / columns), this.lineRows(canvas)];
    this.index = clamp(this.index, 0, items.length - 1);
    items.forEach((item, index) => {
      const [x, y] = [Math.floor(index / this.perColumn), index % this.perColumn];
      this.drawItem(canvas.region(x * width, y * rows, width, rows), item, index);
    });
  }

  private lineRows(canvas: Canvas): number {
    return Math.max(this.options.rows ?? 1, targetRows(canvas));
  }

  private move(action: Key["action"], count: number, wraps = false): boolean {
    const step = scrollStep(action, this.page);
    if (step === 0) return false;
    if (action === "page-up" || action === "page-down") this.top += step;
    const wrapping = wraps && (action === "up" || action === "down");
    this.index = wrapping ? (this.index + step + count) % count : clamp(this.index + step, 0, count - 1);
    return true;
  }

  private choose(item: Item, index: number): void {
    this.index = index;
    if (item.disabled) return;
    if (item.choose) item.choose();
    else item.adjust?.(1);
  }

  private drawItem(row: Canvas, item: Item, index: number): void {
    const selected = index === this.index;
    const style: Style = item.disabled ? "dim" : selected ? { fg: "strong", bold: true } : "text";
    if (selected) {
      row.fill({ bg: "selection" });
      row.cursor(0, 0);
      row.text(0, 0, ">", "accent");
    }
    const left = this.options.numbered ? row.text(2, 0, index < 9 ? `${index + 1} ` : "  ", "key") : 2;
    const text = row.region(left, 0, row.width - left - 1);
    const { label, detail = "", note = "" } = item;
    const isCrowded = widthOf(label) + widthOf(detail) >= text.width + Number(widthOf(detail) === 0);
    // With a second row, what has no room on the first goes there. Without, only a short detail comes before the label.
    const [first = [], ...rest] = row.height > 1 && isCrowded && !note ? wrap(label, text.width) : [spansOf(label)];
    const below = rest.flatMap((each, at) => (at > 0 ? [{ text: " " }, ...each] : each));
    const kept =
      row.height === 1 && isCrowded && widthOf(detail) > 0 && widthOf(detail) <= SHORT_DETAIL ? widthOf(detail) + 1 : 0;
    const ends = [
      text.region(0, 0, text.width - kept).line(0, first, style),
      row.height > 1 ? text.line(1, note || below, note ? "dim" : style) : 0,
    ];
    const y = Number(row.height > 1 && isCrowded);
    const end = ends[y] ?? 0;
    if (widthOf(detail) > 0) text.region(end + Number(end > 0), y).line(0, detail, "dim", "right");
    row.onClick(() => {
      if (this.options.previews && !selected) this.index = index;
      else this.choose(item, index);
    });
    if (!item.clickDetail) return;
    text.region(Math.max(0, text.width - widthOf(detail)), 0).onClick((x) => {
      this.index = index;
      item.clickDetail?.(x);
    });
  }
}
