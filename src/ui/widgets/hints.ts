import { sum } from "../../lib/index.js";
import { type Action, type Canvas, type Key, type Screen, THUMB_ROWS, type Ui, widthOf } from "../app/index.js";
import { targetRows, isNarrow } from "./form.js";
import { Menu } from "./menu.js";

/**
 * An action and a word for what it does here. Several actions share one word, as arrows do.
 * One for the `keyboard` does what a click on the thing itself would, so it gets no button and is the first to give way.
 */
export type Hint = readonly [action: Action | readonly Action[], label: string, only?: "keyboard"];

/** A hint as it is drawn. A click on it runs one of `clicks`, which share its width. */
interface Button {
  keys: string;
  label: string;
  clicks: (() => void)[];
}

/** For a list that the arrows move through. */
export function moveHint({ t }: Ui): Hint {
  return [["up", "down"], t("menu.move"), "keyboard"];
}

/**
 * Keys and their meanings, each clickable as if its key were pressed: a line of text, or in a narrow window with the rows
 * for it, buttons for a thumb. Those that do not fit are behind a last one that lists them.
 */
export function drawHints(area: Canvas, ui: Ui, hints: readonly Hint[], align: "left" | "right" = "left"): void {
  if (ui.host.onActions)
    for (const [action, label] of hints.flatMap((hint) => singly(ui, hint))) ui.offer(action, label);
  if (ui.host.hasButtons) return;
  const isThumb = isNarrow(area) && area.height >= THUMB_ROWS;
  const measure = ({ keys, label }: Button): number =>
    isThumb ? Math.max(4, widthOf(keys), widthOf(label)) + 1 : widthOf(keys) + widthOf(label) + 3;
  const room = area.width + (isThumb ? 1 : 2);
  const buttons = fitted(ui, isThumb ? hints.filter(isForClicks) : hints, (some) => sum(some, measure) <= room);
  const spare = room - sum(buttons, measure);
  let x = !isThumb && align === "right" ? spare : 0;
  buttons.forEach((button, index) => {
    const { keys, label, clicks } = button;
    const extra = isThumb ? Math.floor((spare + index) / buttons.length) : 0;
    const face = area.region(x, 0, measure(button) + extra - (isThumb ? 1 : 2), isThumb ? THUMB_ROWS : 1);
    x += measure(button) + extra;
    if (isThumb) {
      face.fill({ bg: "selection" });
      face.line(0, label, "strong", "center");
      face.line(1, keys, "key", "center");
    } else face.text(0, 0, [{ text: keys, style: "key" }, " ", label], "dim");
    // In a line, the keys stand first, and the word after them means the last.
    const share = (isThumb ? face.width : widthOf(keys)) / clicks.length;
    face.onClick((at) => clicks[Math.min(clicks.length - 1, Math.floor(at / share))]?.());
  });
}

function isForClicks([, , only]: Hint): boolean {
  return only !== "keyboard";
}

function actionsIn([which]: Hint): readonly Action[] {
  return typeof which === "string" ? [which] : which;
}

/** Each action of a hint that a click needs, with a label that tells it from the others. */
function singly(ui: Ui, hint: Hint): [Action, string][] {
  const actions = isForClicks(hint) ? actionsIn(hint) : [];
  return actions.map((action) => [action, actions.length > 1 ? `${hint[1]} ${ui.keyLabel(action)}` : hint[1]]);
}

/** As many as fit, in order. The way back is kept, since a player without a keyboard has no other. */
function fitted(ui: Ui, hints: readonly Hint[], fits: (buttons: readonly Button[]) => boolean): Button[] {
  const buttonOf = (hint: Hint): Button => {
    const keys = actionsIn(hint).map((action) => ui.keyLabel(action));
    const clicks = actionsIn(hint).map((action) => () => ui.perform(action));
    return { keys: keys.join(keys.every((key) => /[←-↓]/.test(key)) ? "" : "/"), label: hint[1], clicks };
  };
  const needed = hints.filter(isForClicks);
  const whole = [hints, needed].map((some) => some.map(buttonOf)).find(fits);
  if (whole) return whole;

  let shown: Hint[] = [];
  const hidden = (): Hint[] => needed.filter((hint) => !shown.includes(hint));
  const open = (): void => ui.push(new MoreActions(ui, hidden()));
  const more = { keys: ui.keyLabel("more"), label: ui.t("frame.more"), clicks: [open] };
  ui.offerMore(open);
  for (const hint of needed.toSorted((a, b) => Number(b[0] === "back") - Number(a[0] === "back"))) {
    const next = needed.filter((each) => each === hint || shown.includes(each));
    if (fits([...next.map(buttonOf), more])) shown = next;
  }
  return [...shown.map(buttonOf), more];
}

/** The hints that had no room, as a list rising from the foot of the window. */
class MoreActions implements Screen {
  readonly overlay = true;
  private readonly menu: Menu;
  private readonly actions: Action[];

  constructor(
    private readonly ui: Ui,
    hints: readonly Hint[],
  ) {
    const items = hints.flatMap((hint) =>
      actionsIn(hint).map((action) => ({
        label: hint[1],
        detail: { text: ui.keyLabel(action), style: "key" as const },
        choose: () => this.perform(action),
      })),
    );
    this.menu = new Menu(() => [...items, { label: ui.t("frame.close"), choose: () => ui.close(this) }]);
    this.actions = hints.flatMap(actionsIn);
  }

  draw(canvas: Canvas): void {
    const width = isNarrow(canvas) ? canvas.width : 40;
    const height = Math.min(canvas.height, (this.actions.length + 1) * targetRows(canvas) + 2);
    canvas.fade();
    canvas.onClick(() => this.ui.close(this));
    this.ui.offer("back", this.ui.t("frame.close"));
    this.menu.draw(
      canvas.region(canvas.width - width, canvas.height - height).box({ border: "round", style: "accent" }),
    );
  }

  onKey(key: Key): void {
    if (this.menu.onKey(key)) return;
    // The key's action is that of this screen's groups, so it is known by its label.
    const listed = this.actions.find((action) => this.ui.keyLabel(action) === key.text);
    if (listed) this.perform(listed);
    else this.ui.close(this);
  }

  private perform(action: Action): void {
    this.ui.close(this);
    this.ui.perform(action);
  }
}

/** The current tab is in brackets, so that it shows without colour. Returns the x after the last. */
export function drawTabs(
  row: Canvas,
  labels: readonly string[],
  current: number,
  choose: (index: number) => void,
): number {
  const isThumb = isNarrow(row) && row.height >= THUMB_ROWS;
  const spare = row.width - sum(labels, (label) => widthOf(label) + 2);
  return labels.reduce((x, label, index) => {
    const [text, style] = index === current ? ([`[${label}]`, "title"] as const) : ([` ${label} `, "dim"] as const);
    if (!isThumb) return row.button(x, 0, text, () => choose(index), style) + Number(spare >= labels.length);
    const tab = row.region(x, 0, widthOf(text) + Math.floor((spare + index) / labels.length), THUMB_ROWS);
    tab.line(0, text, style, "center");
    tab.repeat(0, 1, tab.width, index === current ? "━" : "─", index === current ? "title" : "border");
    tab.onClick(() => choose(index));
    return x + tab.width;
  }, 0);
}
