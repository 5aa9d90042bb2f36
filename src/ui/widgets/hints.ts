import { type Action, type Canvas, type Line, type Ui, widthOf } from "../app/index.js";

const HINT_GAP = 2;

/** An action and a word for what it does here. Several actions share one word, as arrows do. */
export type Hint = readonly [action: Action | readonly Action[], label: string];

/** A row of keys and their meanings, each clickable as if its key were pressed. Those that do not fit are left off. */
export function drawHints(row: Canvas, ui: Ui, hints: readonly Hint[], align: "left" | "right" = "left"): void {
  const placed: { x: number; line: Line; action: Action }[] = [];
  let end = -HINT_GAP;
  for (const [which, label] of hints) {
    const keys = typeof which === "string" ? ui.keyLabel(which) : labelOfAll(ui, which);
    const x = end + HINT_GAP;
    const width = widthOf(keys) + 1 + widthOf(label);
    if (x + width > row.width) continue;
    placed.push({
      x,
      line: [{ text: keys, style: "key" }, " ", label],
      action: typeof which === "string" ? which : (which.at(-1) as Action),
    });
    end = x + width;
  }
  const shift = align === "right" ? row.width - end : 0;
  for (const { x, line, action } of placed) row.button(shift + x, 0, line, () => ui.perform(action), "dim");
}

function labelOfAll(ui: Ui, actions: readonly Action[]): string {
  const keys = actions.map((action) => ui.keyLabel(action));
  return keys.join(keys.every((key) => /[←-↓]/.test(key)) ? "" : "/");
}

/** The current tab is in brackets, so that it shows without colour. Returns the x after the last. */
export function drawTabs(
  row: Canvas,
  labels: readonly string[],
  current: number,
  choose: (index: number) => void,
): number {
  return labels.reduce((x, label, index) => {
    const [text, style] = index === current ? ([`[${label}]`, "title"] as const) : ([` ${label} `, "dim"] as const);
    return row.button(x, 0, text, () => choose(index), style) + 1;
  }, 0);
}

/** A whole-screen box with a title, and hints on the row below it. Returns the inside, less a margin. */
export function drawPage(canvas: Canvas, ui: Ui, title: Line, hints: readonly Hint[]): Canvas {
  const inside = canvas.region(0, 0, canvas.width, canvas.height - 1).box({ title });
  drawHints(canvas.region(1, canvas.height - 1), ui, hints);
  return inside.region(1, 0, inside.width - 2);
}
