import { clamp } from "../../../lib/index.js";
import { type Canvas, type Span } from "../../app/index.js";
import type { Session } from "../../scene/index.js";
import { itemLabel, stacksOf } from "../items.js";
import { upgradeWith } from "../../upgrades.js";
import { drawRule, drawScrollbar, isNarrow, targetRows, THUMB_COLUMNS } from "../../widgets/index.js";
import { drawCell } from "./sheet.js";

const CELL_WIDTH = 24;

/** The bag as a grid of stacks, which scrolls if it must. */
export class BagGrid {
  index = 0;
  columns = 3;
  private top = 0;
  /** Using an item takes the first of its kind from the bag, which would move its stack. */
  private readonly order = new Set<string>();

  constructor(private readonly session: Session) {}

  private get stacks(): ReturnType<typeof stacksOf> {
    const stacks = stacksOf(this.session.run.view);
    for (const { id } of stacks) this.order.add(id);
    return [...this.order].flatMap((id) => stacks.filter((stack) => stack.id === id));
  }

  get selected(): string | undefined {
    const { stacks } = this;
    return stacks[Math.min(this.index, stacks.length - 1)]?.id;
  }

  /** Says whether it could: the top row has nothing above it. */
  move(step: number): boolean {
    const last = Math.max(0, this.stacks.length - 1);
    if (step < -1 && this.index + step < 0) return false;
    this.index = clamp(this.index + step, 0, last);
    return true;
  }

  draw(canvas: Canvas, focused: boolean, click: (index: number) => void): void {
    const { say, run } = this.session;
    const { t, content } = say;
    const { view } = run;
    const { stacks } = this;
    const size = content.rules.loot.bagSize;
    const title = [
      t("bag.title"),
      { text: ` ${view.bag.length}/${size}`, style: view.bag.length < size ? "dim" : "bad" } as const,
    ];
    if (isNarrow(canvas)) drawRule(canvas, 0, title);
    const inside = isNarrow(canvas) ? canvas.region(0, 1) : canvas.box({ title });
    const tall = targetRows(canvas);
    const columns = (this.columns = Math.max(tall, Math.floor(inside.width / CELL_WIDTH)));
    const rows = Math.floor(inside.height / tall);
    const used = Math.ceil(stacks.length / columns);
    this.index = clamp(this.index, 0, Math.max(0, stacks.length - 1));
    const row = Math.floor(this.index / columns);
    this.top = Math.max(0, clamp(this.top, row - rows + 1, Math.min(row, used - rows)));

    const scrolls = used > rows;
    const width = Math.floor((inside.width - (scrolls ? (isNarrow(canvas) ? THUMB_COLUMNS : 1) : 0)) / columns);
    const cells = Math.min(stacks.length + size - view.bag.length, (this.top + rows) * columns);
    for (let index = this.top * columns; index < cells; index++) {
      const cell = inside.region(
        (index % columns) * width,
        (Math.floor(index / columns) - this.top) * tall,
        width,
        tall,
      );
      const stack = stacks[index];
      const marks: Span[] = stack && stack.count > 1 ? [{ text: ` ×${stack.count}`, style: "dim" }] : [];
      if (stack && upgradeWith(content, view, stack.id)) marks.push({ text: " ↑", style: "good" });
      drawCell(
        cell,
        stack ? itemLabel(say, stack.id) : { text: "·", style: "faint" },
        focused && index === this.index,
        marks,
      );
      if (stack) cell.onClick(() => click(index));
    }
    if (!scrolls) return;
    drawScrollbar(inside.region(0, 0, inside.width, rows * tall), this.top * tall, used * tall, (action) => {
      const step = action === "page-up" ? -rows : rows;
      this.top += step;
      this.index = clamp(this.index + step * columns, 0, stacks.length - 1);
    });
  }
}
