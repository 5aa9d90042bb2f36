import type Screen from "blessed/lib/widgets/screen.js";
import type { Spot } from "../../lib/index.js";
import { Canvas } from "./canvas.js";
import { finishCells } from "./cells.js";
import { Layer, Panel } from "./elements.js";
import type { GlyphSet } from "./glyphs.js";
import { glyphWidth, type Line, spansOf } from "./measure.js";
import type { Palette } from "./palette.js";

/** The elements on one blessed Screen: a backdrop, and in its middle the frame that screens draw in. */
export class Display {
  /** Where the cursor rests, once the frame has been rendered. */
  cursor: Spot | null = null;
  /** The colours of the dungeon that is being drawn. */
  palette!: Palette;
  private readonly backdrop: Panel;
  private readonly frame: Panel;
  private glyphSet: GlyphSet = "unicode";
  private canvas: Canvas | null = null;

  constructor(readonly screen: Screen) {
    this.backdrop = new Panel(screen, screen);
    this.frame = new Panel(screen, screen);
    new Layer({ screen, parent: screen }).strokes.push(() => {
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
    backdrop.begin({ left: 0, top: 0, width: screen.width, height: screen.height }, palette.paper);
    backdrop.box.hidden = size.width === screen.width && size.height === screen.height;
    this.canvas = Canvas.over(this, frame.begin({ left: "center", top: "center", ...size }, palette.paper));
    this.amend(draw);
  }

  /** Adds to the frame that was last composed. */
  amend(draw: (canvas: Canvas) => void): void {
    this.screen.fullUnicode = true;
    if (this.canvas) draw(this.canvas);
    this.frame.end();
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
