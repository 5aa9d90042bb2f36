import type { Readable, Writable } from "node:stream";
import type Screen from "blessed/lib/widgets/screen.js";
import { clamp, type Spot } from "../../lib/index.js";
import { type InputListener, InputReader } from "../input/index.js";
import { createScreen } from "./blessed-screen.js";
import type { Capabilities } from "./capabilities.js";
import { shorten } from "./shorten.js";

/** For a terminal that reports no size, as serial lines and some containers do. */
const USUAL_SIZE = { columns: 80, rows: 24 };
/** A reported size is only a claim, and blessed keeps two arrays for each cell. */
const LARGEST = { columns: 320, rows: 100 };

/** Draws a character of ambiguous width in the corner, and asks where the cursor went. */
const WIDTH_PROBE = "\x1b[H─\x1b[6n";

export interface TerminalOptions {
  input: Readable;
  output: Writable;
  columns: number;
  rows: number;
  capabilities: Capabilities;
  /** How long Esc waits for the rest of a sequence, in ms. A network needs more than the default. */
  escapeDelay?: number;
}

/** `refresh` also follows a change of size or of `capabilities`, and a slow reader catching up. */
export type TerminalListener = Omit<InputListener, "cursorAt">;

/** One player's terminal: a blessed Screen for its output, and a reader for its input. Any number of them share a process. */
export class Terminal {
  readonly screen: Screen;
  capabilities: Capabilities;
  private reader: InputReader | null = null;
  private listener: TerminalListener | null = null;
  private entered = false;
  private probe: "unsent" | "sent" | "answered" = "unsent";
  /** What blessed has written since the last flush, so that a frame goes out in one piece. */
  private unsent = "";

  constructor(private readonly options: TerminalOptions) {
    this.capabilities = options.capabilities;
    this.screen = createScreen(...fitted(options.columns, options.rows), (text) => (this.unsent += text));
  }

  /** False while frames would go unseen or pile up behind a slow reader; a refresh follows when that ends. */
  get ready(): boolean {
    return this.entered && !this.options.output.writableNeedDrain;
  }

  open(listener: TerminalListener): void {
    const { input, output, escapeDelay = 30 } = this.options;
    this.listener = listener;
    this.reader = new InputReader({ ...listener, cursorAt: (column) => this.onProbe(column) }, escapeDelay);
    input.on("data", this.feed);
    output.on("drain", this.refresh);
    this.enter();
  }

  /** Asks, once, how wide the terminal draws lines and blocks. Until it answers, only safe glyphs are used. */
  probeWidths(): void {
    if (this.probe !== "unsent" || this.capabilities.glyphs !== "unicode") return;
    this.probe = "sent";
    this.unsent += WIDTH_PROBE;
    this.invalidate();
  }

  /** Gives the terminal back as it was found, for good. */
  close(): void {
    this.leave();
    this.listener = null;
    this.options.input.off("data", this.feed);
    this.options.output.off("drain", this.refresh);
    this.reader?.stop();
    this.screen.destroy();
  }

  /** Takes the screen, at the start and after `leave`. */
  enter(): void {
    this.entered = true;
    this.screen.enter();
    this.invalidate();
    this.refresh();
    this.flush();
  }

  /** Gives the screen back for a while. */
  leave(): void {
    if (!this.entered) return;
    this.entered = false;
    this.screen.leave();
    this.flush();
  }

  resize(columns: number, rows: number): void {
    const { program } = this.screen;
    [program.cols, program.rows] = fitted(columns, rows);
    this.invalidate();
    this.refresh();
  }

  /** The next frame is drawn whole. */
  invalidate(): void {
    if (this.entered) this.screen.realloc();
  }

  /** Has blessed send what has changed, and rests the cursor where `cursor` says once it is drawn. */
  show(cursor: () => Spot | null): void {
    const { program } = this.screen;
    const before = this.unsent;
    this.unsent = "";
    this.screen.render();
    this.unsent = before + shorten(this.unsent);
    const at = cursor();
    if (at && (this.unsent || at.x !== program.x || at.y !== program.y)) program.cup(at.y, at.x);
    if (at && program.cursorHidden) program.showCursor();
    else if (!at && !program.cursorHidden) program.hideCursor();
    this.flush();
  }

  private flush(): void {
    const { unsent, options } = this;
    this.unsent = "";
    if (unsent && options.output.writable) options.output.write(unsent);
  }

  private onProbe(column: number): void {
    if (this.probe !== "sent") return;
    this.probe = "answered";
    if (column === 2) {
      this.capabilities = { ...this.capabilities, glyphs: "narrow" };
      this.invalidate();
    }
  }

  private readonly feed = (chunk: Buffer | string): void => this.reader?.feed(chunk);
  private readonly refresh = (): void => this.listener?.refresh();
}

function fitted(columns: number, rows: number): [number, number] {
  return [
    clamp(Math.floor(columns) || USUAL_SIZE.columns, 1, LARGEST.columns),
    clamp(Math.floor(rows) || USUAL_SIZE.rows, 1, LARGEST.rows),
  ];
}
