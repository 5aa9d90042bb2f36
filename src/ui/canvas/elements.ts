// The blessed elements that a frame is made of. Screens describe themselves afresh for each frame, and a panel keeps
// the elements of its last ones to use again. blessed places them, stacks them, draws borders and labels, and finds clicks.
import Box, { type Position } from "blessed/lib/widgets/box.js";
import type { Cell, default as Screen } from "blessed/lib/widgets/screen.js";
import { must } from "../../lib/index.js";
import { Cells, type Rect } from "./cells.js";
import { backgroundOf, foregroundOf, isBold } from "./palette.js";

type Stroke = (cells: Cells) => void;

/** How many frames an element may go unused before it is destroyed. Making one costs as much as drawing it twenty times. */
const SPARE_FRAMES = 12;

/** An element that can be set aside, and used again in a later frame. */
abstract class Part extends Box {
  unusedFrames = 0;
}

/** A see-through element that fills cells of its parent. */
class Layer extends Part {
  strokes: Stroke[] = [];

  override render(): void {
    if (this.hidden) return;
    const { xi, yi } = must(this.parent.lpos);
    const cells = new Cells(this.screen, xi, yi);
    for (const stroke of this.strokes) stroke(cells);
  }
}

/** An unseen element that can be clicked. */
class Hotspot extends Part {
  click: (x: number, y: number) => void = () => {};

  constructor(screen: Screen, parent: Box) {
    super({ screen, parent });
    this.on("mousedown", ({ x, y }) => void this.click(x - this.aleft, y - this.atop));
  }

  override render(): void {
    const { xi, yi } = must(this.parent.lpos);
    const { left, top, width, height } = this.position;
    this.lpos = { xi: xi + left, xl: xi + left + width, yi: yi + top, yl: yi + top + height };
  }
}

/** blessed's own single line, and what the other borders have in its place. */
const BORDERS = {
  single: [..."┌┐┘└─│"],
  round: [..."╭╮╯╰─│"],
  double: [..."╔╗╝╚═║"],
  heavy: [..."┏┓┛┗━┃"],
};

export interface Border {
  kind: keyof typeof BORDERS;
  attr: number;
  /** Text in blessed's form; empty for none. */
  label: string;
}

/** A blessed box, with or without a border, and the elements inside it from the bottom up. */
export class Panel extends Part {
  /** Its children but for the label. This frame has used the first `used`. */
  private readonly parts: Part[] = [];
  private used = 0;
  private topLayer: Layer | null = null;
  private labelText = "";

  constructor(
    screen: Screen,
    parent: Box | Screen,
    private readonly hasBorder = false,
  ) {
    // An element that is given no screen joins the newest, which on a server is someone else's.
    super({ screen, parent, border: hasBorder ? "line" : undefined, style: { label: {} } });
  }

  /** Empties it for a new frame. */
  begin(area: Rect, paper: number, border?: Border): this {
    this.used = 0;
    this.topLayer = null;
    this.position = positionOf(area);
    this.style.bg = must(this.style.label).bg = backgroundOf(paper);
    if (border) this.setBorder(border);
    return this;
  }

  /** Sets aside whatever this frame has not used. */
  end(): void {
    const { parts, used } = this;
    for (let index = parts.length - 1; index >= 0; index--) {
      const part = parts[index] as Part;
      part.hidden = index >= used;
      part.unusedFrames = part.hidden ? part.unusedFrames + 1 : 0;
      if (part.unusedFrames > SPARE_FRAMES) parts.splice(index, 1)[0]?.destroy();
      else if (part instanceof Panel && !part.hidden) part.end();
    }
  }

  /** Over all that is in this panel so far. */
  paint(stroke: Stroke): void {
    if (!this.topLayer) {
      this.topLayer = this.next(
        (part) => part instanceof Layer,
        () => new Layer({ screen: this.screen, parent: this }),
      );
      this.topLayer.strokes = [];
    }
    this.topLayer.strokes.push(stroke);
  }

  addPanel(area: Rect, paper: number, border?: Border): Panel {
    const hasBorder = border !== undefined;
    const fits = (part: Part): part is Panel => part instanceof Panel && part.hasBorder === hasBorder;
    this.topLayer = null;
    return this.next(fits, () => new Panel(this.screen, this, hasBorder)).begin(area, paper, border);
  }

  addHotspot(area: Rect, click: Hotspot["click"]): void {
    const hotspot = this.next(
      (part) => part instanceof Hotspot,
      () => new Hotspot(this.screen, this),
    );
    hotspot.position = positionOf(area);
    hotspot.click = click;
  }

  override render(): void {
    if (!this.hidden) super.render();
  }

  /** Its parts go first: blessed would keep them on its list of what can be clicked. */
  override destroy(): void {
    for (const part of this.parts) part.destroy();
    super.destroy();
  }

  /** Puts an unused part that fits, or a new one, on top of those in use. */
  private next<Kind extends Part>(fits: (part: Part) => part is Kind, make: () => Kind): Kind {
    const { parts } = this;
    const place = this.used++;
    let found = place;
    while (found < parts.length && !fits(parts[found] as Part)) found++;
    const part = (parts[found] ??= make()) as Kind;
    if (found !== place) {
      parts.splice(place, 0, ...parts.splice(found, 1));
      part.setIndex(place + this.children.length - parts.length);
    }
    return part;
  }

  private setBorder({ kind, attr, label }: Border): void {
    this.style.border = { fg: foregroundOf(attr), bg: backgroundOf(attr), bold: isBold(attr) };
    if (label !== this.labelText) {
      if (label) this.setLabel(label);
      else this.removeLabel();
      // A new label is added last, and belongs under everything else.
      if (!this.labelText) this.children.at(-1)?.setIndex(0);
      this.labelText = label;
    }
    if (kind === "single") return;
    const { width, height } = this.position;
    const edges = [
      { x: 0, y: 0, width, height: 1 },
      { x: 0, y: height - 1, width, height: 1 },
      { x: 0, y: 1, width: 1, height: height - 2 },
      { x: width - 1, y: 1, width: 1, height: height - 2 },
    ];
    const restyle = (cell: Cell): string => (cell[1] = BORDERS[kind][BORDERS.single.indexOf(cell[1])] ?? cell[1]);
    this.paint((cells) => edges.forEach((edge) => cells.each(edge, restyle)));
  }
}

function positionOf({ x, y, width, height }: Rect): Position {
  return { left: x, top: y, width, height };
}
