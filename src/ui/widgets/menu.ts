import { clamp } from "../../lib/index.js";
import { type Canvas, type Key, type Line, type Style, widthOf } from "../app/index.js";
import { drawScrollbar, scrollStep } from "./scrolling.js";

export interface MenuItem {
  label: Line;
  /** At the right edge. */
  detail?: Line;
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
}

/** A list with one line selected, which scrolls if it must. Its items are asked for afresh, so they are never stale. */
export class Menu<Item extends MenuItem = MenuItem> {
  index = 0;
  private top = 0;
  private page = 1;

  constructor(
    private readonly items: () => readonly Item[],
    private readonly options: MenuOptions = {},
  ) {}

  get selected(): Item | undefined {
    const items = this.items();
    return items[Math.min(this.index, items.length - 1)];
  }

  draw(area: Canvas): void {
    const canvas = area.panel();
    const items = this.items();
    const scrolls = items.length > canvas.height;
    this.page = canvas.height;
    this.index = clamp(this.index, 0, Math.max(0, items.length - 1));
    this.top = clamp(this.top, this.index - canvas.height + 1, Math.min(this.index, items.length - canvas.height));
    this.top = Math.max(0, this.top);
    items.slice(this.top, this.top + canvas.height).forEach((item, y) => {
      this.drawItem(canvas.region(0, y, canvas.width - (scrolls ? 1 : 0), 1), item, this.top + y);
    });
    if (scrolls) drawScrollbar(canvas, this.top, items.length, (action) => this.move(action, items.length));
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
    else return this.move(action, items.length, !name.startsWith("wheel"));
    return true;
  }

  private move(action: Key["action"], count: number, wraps = false): boolean {
    const step = scrollStep(action, this.page);
    if (step === 0) return false;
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
    // The label has first call on the room.
    const end = text.line(0, item.label, style);
    if (item.detail && widthOf(item.detail) > 0) text.region(end + 1, 0).line(0, item.detail, "dim", "right");
    row.onClick(() => {
      if (this.options.previews && !selected) this.index = index;
      else this.choose(item, index);
    });
    if (!item.clickDetail) return;
    text.region(text.width - widthOf(item.detail ?? ""), 0).onClick((x) => {
      this.index = index;
      item.clickDetail?.(x);
    });
  }
}
