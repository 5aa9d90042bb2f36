import { EventEmitter } from "node:events";
import type { Readable, Writable } from "node:stream";
import { detectCapabilities, type Environment, Terminal } from "../../src/ui/terminal/index.js";
import { bytesOf, clickBytes, Emulator } from "./emulator.js";

export interface VirtualOptions {
  columns?: number;
  rows?: number;
  /** Laid over a UTF-8 xterm with 256 colours. */
  env?: Environment;
  /** By default Esc is a key at once. */
  escapeDelay?: number;
}

/** A Terminal wired to an emulator in this process. Everything is synchronous: press a key, then read the screen. */
export class VirtualTerminal extends Emulator {
  readonly terminal: Terminal;
  readonly input = new EventEmitter();
  readonly sink = Object.assign(new EventEmitter(), {
    writable: true,
    writableNeedDrain: false,
    write: (text: string) => this.write(text),
  });

  constructor({ columns = 80, rows = 24, env, escapeDelay = 0 }: VirtualOptions = {}) {
    super(columns, rows);
    this.terminal = new Terminal({
      input: this.input as Readable,
      output: this.sink as unknown as Writable,
      columns,
      rows,
      escapeDelay,
      capabilities: detectCapabilities({ TERM: "xterm-256color", LANG: "C.UTF-8", ...env }),
    });
  }

  /** One packet of raw input. */
  send(bytes: string | Buffer) {
    this.input.emit("data", Buffer.from(bytes));
    return this;
  }

  /** Each key in a packet of its own. */
  press(...keys: string[]) {
    for (const key of keys) this.send(bytesOf(key));
    return this;
  }

  click(text: string): this;
  click(x: number, y: number): this;
  click(where: string | number, row = 0) {
    const { x, y } = typeof where === "string" ? this.find(where) : { x: where, y: row };
    return this.send(clickBytes(x, y));
  }

  resize(columns: number, rows: number) {
    this.xterm.resize(columns, rows);
    this.terminal.resize(columns, rows);
    return this;
  }
}
