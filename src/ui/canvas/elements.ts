// The blessed elements that a frame is made of. Screens describe themselves afresh for each frame, and a panel keeps
// the elements of its last one to use again. blessed places them, stacks them, draws borders and labels, and finds clicks.
import Box, { type Position } from "blessed/lib/widgets/box.js";
import type Screen from "blessed/lib/widgets/screen.js";
import { must } from "../../lib/index.js";
import { Cells, type Rect } from "./cells.js";
import { backgroundOf, foregroundOf, isBold } from "./palette.js";

type Stroke = (cells: Cells) => void;

/** A see-through element that fills cells. */
export class Layer extends Box {
  strokes: Stroke[] = [];

  override render(): void {
    const cells = new Cells(this.screen, this.aleft, this.atop);
    for (const stroke of this.strokes) stroke(cells);
  }
}

/** An unseen element that can be clicked. */
class Hotspot extends Box {
  click: (x: number, y: number) => void = () => {};

  constructor(screen: Screen, parent: Box) {
    super({ screen, parent });
    this.on("mousedown", ({ x, y }) => void this.click(x - this.aleft, y - this.atop));
  }

  override render(): void {
    const { aleft, atop, position } = this;
    this.lpos = { xi: aleft, xl: aleft + position.width, yi: atop, yl: atop + position.height };
  }
}

/** blessed's own single line, and what the other borders have in its place. */
const BORDERS = { single: "┌┐┘└─│", round: "╭╮╯╰─│", double: "╔╗╝╚═║", heavy: "┏┓┛┗━┃" };

export interface Border {
  kind: keyof typeof BORDERS;
  attr: number;
  /** Text in blessed's form; empty for none. */
  label: string;
}

/** A blessed box, with or without a border, and the elements inside it from the bottom up. */
export class Panel {
  readonly box: Box;
  private readonly parts: (Panel | Layer | Hotspot)[] = [];
  private used = 0;
  private topLayer: Layer | null = null;
  private label = "";

  constructor(
    private readonly screen: Screen,
    parent: Box | Screen,
    private readonly hasBorder = false,
  ) {
    // An element that is given no screen joins the newest, which on a server is someone else's.
    this.box = new Box({ screen, parent, border: hasBorder ? "line" : undefined, style: { label: {} } });
  }

  /** Empties it for a new frame. */
  begin(position: Position, paper: number, border?: Border): this {
    const { box } = this;
    [this.used, this.topLayer] = [0, null];
    box.position = position;
    box.style.bg = must(box.style.label).bg = backgroundOf(paper);
    if (border) this.setBorder(border);
    return this;
  }

  /** Removes whatever this frame has not used. */
  end(): void {
    for (const part of this.parts.splice(this.used)) part.destroy();
    for (const part of this.parts) if (part instanceof Panel) part.end();
  }

  /** Over all that is in this panel so far. */
  paint(stroke: Stroke): void {
    if (!this.topLayer) {
      const { screen, box: parent } = this;
      this.topLayer = this.next(
        (part) => part instanceof Layer,
        () => new Layer({ screen, parent }),
      );
      this.topLayer.position = { ...parent.position, left: 0, top: 0 };
      this.topLayer.strokes = [];
    }
    this.topLayer.strokes.push(stroke);
  }

  addPanel(area: Rect, paper: number, border?: Border): Panel {
    const hasBorder = border !== undefined;
    const fits = (part: unknown): part is Panel => part instanceof Panel && part.hasBorder === hasBorder;
    this.topLayer = null;
    return this.next(fits, () => new Panel(this.screen, this.box, hasBorder)).begin(positionOf(area), paper, border);
  }

  addHotspot(area: Rect, click: Hotspot["click"]): void {
    const hotspot = this.next(
      (part) => part instanceof Hotspot,
      () => new Hotspot(this.screen, this.box),
    );
    hotspot.position = positionOf(area);
    hotspot.click = click;
  }

  /** Its parts go first: blessed would keep them on its list of what can be clicked. */
  destroy(): void {
    for (const part of this.parts) part.destroy();
    this.box.destroy();
  }

  private next<Part extends Panel | Layer | Hotspot>(fits: (part: unknown) => part is Part, make: () => Part): Part {
    const old = this.parts[this.used];
    if (!fits(old)) {
      // What follows is made again, because an element that blessed moves in the stack no longer takes clicks.
      for (const part of this.parts.splice(this.used)) part.destroy();
      this.parts.push(make());
    }
    return this.parts[this.used++] as Part;
  }

  private setBorder({ kind, attr, label }: Border): void {
    const { box } = this;
    box.style.border = { fg: foregroundOf(attr), bg: backgroundOf(attr), bold: isBold(attr) };
    if (label !== this.label) {
      box.removeLabel();
      if (label) box.setLabel(label);
      // The label is added last, and belongs under everything else.
      if (label && box.children.length > 1) box.insertBefore(must(box.children.at(-1)), must(box.children[0]));
      this.label = label;
    }
    if (kind === "single") return;
    const { width, height } = box.position;
    const edges = [0, 1].flatMap((far) => [
      { x: 0, y: far * (height - 1), width, height: 1 },
      { x: far * (width - 1), y: 1, width: 1, height: height - 2 },
    ]);
    const restyle = (cell: [number, string]): string =>
      (cell[1] = BORDERS[kind][BORDERS.single.indexOf(cell[1] || " ")] ?? cell[1]);
    this.paint((cells) => edges.forEach((edge) => cells.each(edge, restyle)));
  }
}

function positionOf({ x, y, width, height }: Rect): Position {
  return { left: x, top: y, width, height };
}
