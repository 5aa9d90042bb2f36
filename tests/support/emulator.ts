import headless from "@xterm/headless";
import { widthOf } from "../../src/ui/canvas/index.js";

const KEYS: Record<string, string> = {
  enter: "\r",
  escape: "\x1b",
  tab: "\t",
  "shift-tab": "\x1b[Z",
  space: " ",
  backspace: "\x7f",
  delete: "\x1b[3~",
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  home: "\x1b[H",
  end: "\x1b[F",
  pageup: "\x1b[5~",
  pagedown: "\x1b[6~",
  "wheel-up": "\x1b[<64;1;1M",
  "wheel-down": "\x1b[<65;1;1M",
};

/** What a terminal sends for a named key. Anything else is sent as it is. */
export function bytesOf(key: string) {
  const control = /^ctrl-([a-z])$/.exec(key)?.[1];
  return control ? String.fromCharCode(control.charCodeAt(0) - 96) : (KEYS[key] ?? key);
}

export const clickBytes = (x: number, y: number) => `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`;

/** A real terminal emulator, for reading what a player would see. */
export class Emulator {
  readonly xterm: headless.Terminal;
  /** Everything it was sent. */
  output = "";

  constructor(columns = 80, rows = 24) {
    this.xterm = new headless.Terminal({ cols: columns, rows, allowProposedApi: true, scrollback: 0, logLevel: "off" });
    // Like today's terminals, and unlike the emulator's own old tables, it gives an emoji two cells.
    const wcwidth = (code: number) =>
      /\p{Emoji_Presentation}|[\u1100-\u115f\u2e80-\ud7a3\uff01-\uff60]/u.test(String.fromCodePoint(code)) ? 2 : 1;
    this.xterm.unicode.register({ version: "emoji", wcwidth, charProperties: (code) => wcwidth(code) << 1 });
    this.xterm.unicode.activeVersion = "emoji";
  }

  write(text: string) {
    this.output += text;
    // The public `write` parses on a later tick; this lets a test read the screen at once.
    (this.xterm as unknown as { _core: { writeSync(text: string): void } })._core.writeSync(text);
  }

  get lines() {
    const { active } = this.xterm.buffer;
    return Array.from(
      { length: this.xterm.rows },
      (_, y) => active.getLine(y)?.translateToString(true).trimEnd() ?? "",
    );
  }

  get text() {
    return this.lines.join("\n");
  }

  get cursor() {
    return { x: this.xterm.buffer.active.cursorX, y: this.xterm.buffer.active.cursorY };
  }

  /** The shell's screen is back, with every mode as a shell expects it. */
  get restored() {
    const { modes, buffer } = this.xterm;
    const cursorShown = this.output.lastIndexOf("\x1b[?25h") >= this.output.lastIndexOf("\x1b[?25l");
    const plain = modes.mouseTrackingMode === "none" && !modes.bracketedPasteMode && modes.wraparoundMode;
    return buffer.active.type === "normal" && plain && cursorShown;
  }

  /** Colours are palette numbers, or -1 for the terminal's own. */
  cell(x: number, y: number) {
    const cell = this.xterm.buffer.active.getLine(y)!.getCell(x)!;
    return {
      char: cell.getChars(),
      width: cell.getWidth(),
      fg: cell.isFgDefault() ? -1 : cell.getFgColor(),
      bg: cell.isBgDefault() ? -1 : cell.getBgColor(),
      bold: Boolean(cell.isBold()),
      faint: Boolean(cell.isDim()),
      underline: Boolean(cell.isUnderline()),
      inverse: Boolean(cell.isInverse()),
    };
  }

  /** The cell where a text first starts. Throws, showing the screen, if it is not there. */
  find(text: string) {
    const { lines } = this;
    const y = lines.findIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`"${text}" is not on the screen:\n${this.text}`);
    return { x: widthOf(lines[y]!.slice(0, lines[y]!.indexOf(text))), y };
  }

  /** What no screen may have: unreadable text, a broken box, a placeholder or a value that is not one. */
  flaws() {
    const flaws: string[] = [];
    const at = (x: number, y: number) => (y < this.xterm.rows ? this.cell(x, y).char : "");
    for (let y = 0; y < this.xterm.rows; y++) {
      for (let x = 0; x < this.xterm.cols; x++) {
        const { char, fg, bg } = this.cell(x, y);
        if (char.trim() && fg === bg && fg !== -1) flaws.push(`"${char}" at ${x},${y} has its background's colour`);
        const slid =
          /[│║┃]/.test(char) && y > 0 && /[┐╗┓╮]/.test(at(Math.max(0, x - 1), y - 1)) && !at(x - 1, y).trim();
        if (slid && !/[│║┃┌╔┏╭]/.test(at(x, y - 1))) flaws.push(`the border at ${x},${y} has slid`);
      }
    }
    const leak = /undefined|NaN|\[object|\bnull\b|\{[a-z]+[}:|]/.exec(this.text);
    return leak ? [...flaws, `"${leak[0]}" is on the screen`] : flaws;
  }
}
