import type { Readable, Writable } from "node:stream";
import { clamp } from "../../lib/index.js";
import type { Cells } from "../canvas/index.js";
import type { Capabilities } from "./capabilities.js";
import { Painter } from "./painter.js";
import { BlessedProgram, type Mouse } from "./program.js";
import { SequenceReader } from "./sequences.js";

export const MIN_SIZE = { columns: 80, rows: 24 } as const;
export const MAX_SIZE = { columns: 120, rows: 40 } as const;
/** A reported size is only a claim. */
const LARGEST_CLAIM = 10_000;

const MODE = { wrap: 7, cursor: 25, mouse: 1000, sgrMouse: 1006, alternateScreen: 1049, bracketedPaste: 2004 };

export interface TerminalOptions {
  input: Readable;
  output: Writable;
  columns: number;
  rows: number;
  capabilities: Capabilities;
  /** How long Esc waits for the rest of a sequence, in ms. A network needs more than the default. */
  escapeDelay?: number;
}

export interface TerminalListener {
  key(name: string): void;
  /** In the frame's coordinates. */
  mouse(mouse: Mouse): void;
  paste(text: string): void;
  /** A frame is due: input has been reported, the size has changed, or a slow reader has caught up. */
  refresh(): void;
}

/** One player's terminal. It knows only its streams, so any number of them share a process. */
export class Terminal {
  readonly capabilities: Capabilities;
  columns: number = MIN_SIZE.columns;
  rows: number = MIN_SIZE.rows;

  private readonly input: Readable;
  private readonly output: Writable;
  private readonly program: BlessedProgram;
  private readonly reader: SequenceReader;
  private readonly painter: Painter;
  private listener: TerminalListener | null = null;
  private entered = false;
  private stale = true;

  constructor({ input, output, columns, rows, capabilities, escapeDelay = 30 }: TerminalOptions) {
    this.input = input;
    this.output = output;
    this.capabilities = capabilities;
    this.painter = new Painter(capabilities.erasesInColor);
    this.program = new BlessedProgram({
      key: (name) => this.listener?.key(name),
      mouse: ({ kind, x, y }) => this.listener?.mouse({ kind, x: x - this.left, y: y - this.top }),
      write: (text) => output.writable && output.write(text),
    });
    this.reader = new SequenceReader(
      {
        sequence: (sequence) => this.program.decode(sequence),
        paste: (text) => this.listener?.paste(text),
        settle: this.refresh,
      },
      escapeDelay,
    );
    this.resize(columns, rows);
  }

  /** The size of a frame, which is centred in a larger terminal. */
  get width(): number {
    return Math.min(this.columns, MAX_SIZE.columns);
  }

  get height(): number {
    return Math.min(this.rows, MAX_SIZE.rows);
  }

  /** False while frames would go unseen or pile up behind a slow reader; a refresh follows when that ends. */
  get ready(): boolean {
    return this.entered && !this.output.writableNeedDrain;
  }

  open(listener: TerminalListener): void {
    this.listener = listener;
    this.input.on("data", this.feed);
    this.output.on("drain", this.refresh);
    this.enter();
  }

  /** Gives the terminal back as it was found, for good. */
  close(): void {
    this.leave();
    this.listener = null;
    this.input.off("data", this.feed);
    this.output.off("drain", this.refresh);
    this.reader.stop();
    this.program.destroy();
  }

  /** Takes the screen, at the start and after `leave`. */
  enter(): void {
    if (!this.entered) this.setModes(true);
    this.invalidate();
    this.refresh();
  }

  /** Gives the screen back for a while. */
  leave(): void {
    if (!this.entered) return;
    // Where there is no second screen to leave, the shell still gets a clean one.
    this.program.send("\x1b[0m\x1b[H\x1b[2J");
    this.setModes(false);
    this.program.setMode(MODE.cursor, true);
    this.program.send("");
  }

  /** A terminal that reports no size, as serial lines and some containers do, is taken to be the usual one. */
  resize(columns: number, rows: number): void {
    this.columns = clamp(Math.floor(columns) || MIN_SIZE.columns, 1, LARGEST_CLAIM);
    this.rows = clamp(Math.floor(rows) || MIN_SIZE.rows, 1, LARGEST_CLAIM);
    this.invalidate();
    this.refresh();
  }

  /** The next frame is drawn whole. */
  invalidate(): void {
    this.stale = true;
  }

  show(cells: Cells): void {
    const cleared = this.stale ? this.painter.clear(cells, this.left, this.top) : "";
    this.stale = false;
    const bytes = cleared + this.painter.paint(cells);
    if (bytes) this.program.send(bytes);
  }

  private setModes(entered: boolean): void {
    this.entered = entered;
    this.program.setMode(MODE.wrap, !entered);
    for (const mode of [MODE.mouse, MODE.sgrMouse, MODE.bracketedPaste, MODE.alternateScreen]) {
      this.program.setMode(mode, entered);
    }
  }

  private get left(): number {
    return Math.floor((this.columns - this.width) / 2);
  }

  private get top(): number {
    return Math.floor((this.rows - this.height) / 2);
  }

  private readonly feed = (chunk: Buffer | string): void => this.reader.feed(chunk);
  private readonly refresh = (): void => this.listener?.refresh();
}
