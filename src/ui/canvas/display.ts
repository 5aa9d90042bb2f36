import type Screen from "blessed/lib/widgets/screen.js";
import type { Spot } from "../../lib/index.js";
import { Canvas } from "./canvas.js";
import { finishCells, type Rect } from "./cells.js";
import { Panel } from "./elements.js";
import type { GlyphSet } from "./glyphs.js";
import { glyphWidth, type Line, spansOf } from "./measure.js";
import type { Palette } from "./palette.js";

/** One thing that was drawn, in the frame's coordinates. `whole` is a text as it was before it was cut to fit. */
export type Mark =
  | { kind: "text"; rect: Rect; clip: Rect; text: string; line: Line; whole?: string }
  | { kind: "cover" | "click"; rect: Rect };

/** The elements on one blessed Screen: a backdrop, and in its middle the frame that screens draw in. */
export class Display {
  /** Where the cursor rests, once the frame has been rendered. */
  cursor: Spot | null = null;
  /** The colours of the dungeon that is being drawn. */
  palette!: Palette;
  size = { width: 0, height: 0 };
  /** What the last frame drew, in order. It is kept only once a test has put a list here. */
  marks: Mark[] | null = null;
  glyphSet: GlyphSet = "unicode";
  isClickTaken = false;
  private readonly backdrop: Panel;
  private readonly frame: Panel;
  private canvas: Canvas | null = null;

  constructor(readonly screen: Screen) {
    this.backdrop = new Panel(screen, screen);
    this.frame = new Panel(screen, screen);
    this.frame.on("render", () => {
      finishCells(screen, this.glyphSet);
      // Labels need this. While sending, it would make blessed send every wide character again in every frame.
      screen.fullUnicode = false;
    });
  }

  /** Makes the elements of a new frame. */
  compose(
    size: { width: number; height: number },
    palette: Palette,
    glyphSet: GlyphSet,
    draw: (canvas: Canvas) => void,
  ): void {
    const { screen, backdrop, frame } = this;
    [this.palette, this.glyphSet, this.cursor] = [palette, glyphSet, null];
    this.size = size;
    this.marks &&= [];
    const { width, height } = screen;
    backdrop.begin({ x: 0, y: 0, width, height }, palette.paper);
    backdrop.hidden = size.width === width && size.height === height;
    const middle = { x: (width >> 1) - (size.width >> 1), y: (height >> 1) - (size.height >> 1), ...size };
    this.canvas = Canvas.over(this, frame.begin(middle, palette.paper));
    this.amend(draw);
  }

  /** Adds to the frame that was last composed. */
  amend(draw: (canvas: Canvas) => void): void {
    this.screen.fullUnicode = true;
    if (this.canvas) draw(this.canvas);
    this.frame.end();
  }

  /** blessed finds the topmost element at a place in the terminal. Returns whether there was something to click. */
  click({ x, y }: Spot): boolean {
    this.isClickTaken = false;
    this.screen.program.emit("mouse", { action: "mousedown", button: "left", x, y });
    return this.isClickTaken;
  }

  /** A place in the terminal, in the frame's coordinates. */
  inFrame({ x, y }: Spot): Spot {
    return { x: x - this.frame.aleft, y: y - this.frame.atop };
  }

  /** Text as blessed takes it in a label. Its only sequences are the colours that are added here. */
  labelOf(line: Line): string {
    const { palette, screen } = this;
    const cellsOf = (character: string): string => {
      const width = glyphWidth(character.codePointAt(0) ?? 0);
      // blessed would give an emoji one cell, and has no way to be told otherwise in a label.
      return width === 0 ? "" : /\p{Emoji_Presentation}/u.test(character) ? "*" : character;
    };
    return spansOf(line)
      .map(
        ({ text, style = "title" }) =>
          `\x1b[m${screen.codeAttr(palette.attr(style, palette.paper))}${[...text].map(cellsOf).join("")}`,
      )
      .join("");
  }
}
