import { clamp } from "../../../lib/index.js";
import { type Canvas, type Span, widthOf } from "../../app/index.js";
import type { Session } from "../../scene/index.js";
import { itemLabel, stacksOf, upgradeWith } from "../items.js";
import { drawSelection } from "./sheet.js";

const CELL_WIDTH = 23;

/** The bag as a grid of stacks, which scrolls if it must. */
export class BagGrid {
  index = 0;
  columns = 3;
  private top = 0;

  constructor(private readonly session: Session) {}

  get selected(): string | undefined {
    const stacks = stacksOf(this.session.run.view);
    return stacks[Math.min(this.index, stacks.length - 1)]?.id;
  }

  /** Says whether it could: the top row has nothing above it. */
  move(step: number): boolean {
    const last = Math.max(0, stacksOf(this.session.run.view).length - 1);
    if (step < -1 && this.index + step < 0) return false;
    this.index = clamp(this.index + step, 0, last);
    return true;
  }

  draw(canvas: Canvas, focused: boolean, click: (index: number) => void): void {
    const { say, run } = this.session;
    const { t, content } = say;
    const { view } = run;
    const stacks = stacksOf(view);
    const size = content.rules.loot.bagSize;
    const columns = (this.columns = Math.floor((canvas.width - 2) / CELL_WIDTH));
    const rows = canvas.height - 2;
    this.index = clamp(this.index, 0, Math.max(0, stacks.length - 1));
    const row = Math.floor(this.index / columns);
    this.top = clamp(this.top, row - rows + 1, row);

    const hidden = Math.max(0, stacks.length - rows * columns);
    const title = [
      t("bag.title"),
      { text: ` ${view.bag.length}/${size}`, style: view.bag.length < size ? "dim" : "bad" } as const,
    ];
    const inside = canvas.box({ title, footer: hidden > 0 ? `↑↓ ${t("floor.more", { n: hidden })}` : undefined });
    const width = Math.floor(inside.width / columns);
    const cells = Math.min(stacks.length + size - view.bag.length, (this.top + rows) * columns);
    for (let index = this.top * columns; index < cells; index++) {
      const cell = inside.region((index % columns) * width, Math.floor(index / columns) - this.top, width - 1, 1);
      const stack = stacks[index];
      if (focused && index === this.index) drawSelection(cell);
      if (!stack) {
        cell.text(1, 0, "·", "faint");
        continue;
      }
      const marks: Span[] = stack.count > 1 ? [{ text: ` ×${stack.count}`, style: "dim" }] : [];
      if (upgradeWith(content, view, stack.id)) marks.push({ text: " ↑", style: "good" });
      cell.text(1 + cell.region(1, 0, cell.width - 1 - widthOf(marks)).line(0, itemLabel(say, stack.id)), 0, marks);
      cell.onClick(() => click(index));
    }
  }
}
