import { EventEmitter } from "node:events";
import Program from "blessed/lib/program.js";

export interface Mouse {
  kind: "click" | "right-click" | "wheel-up" | "wheel-down";
  x: number;
  y: number;
}

export interface ProgramListener {
  key(name: string): void;
  mouse(mouse: Mouse): void;
  write(text: string): void;
}

interface BlessedKey {
  name?: string;
  ctrl?: boolean;
  shift?: boolean;
}

interface BlessedMouse {
  action: string;
  button?: string;
  x: number;
  y: number;
}

/** The number pad in application mode, and its centre key with Num Lock off: blessed has no names for these. */
const KEYPAD = new Map<string, string>([
  ...[..."pqrstuvwxy"].map((letter, digit): [string, string] => [`\x1bO${letter}`, String(digit)]),
  ...["\x1b[E", "\x1bOE", "\x1b[G"].map((sequence): [string, string] => [sequence, "5"]),
  ["\x1bOn", "."],
  ["\x1bOM", "enter"],
]);

const ARROWS = ["up", "down", "right", "left"];

/** blessed tries a dozen patterns on each key. The commonest need none, and its answers for other plain keys are kept. */
const NAMES = new Map<string, string[]>([
  ["\r", ["enter"]],
  ...ARROWS.map((name, index): [string, string[]] => [`\x1b[${"ABCD"[index]}`, [name]]),
  ...[...KEYPAD].map(([sequence, name]): [string, string[]] => [sequence, [name]]),
]);
// eslint-disable-next-line no-control-regex
const COMMON_KEY = /^([\0-\x7f]|\x1b[[O][A-D])$/;

/**
 * One terminal's blessed Program, which names keys, decodes the mouse and buffers output.
 * It never sees the real streams or terminal name, and reads no terminfo: it misreads today's files,
 * and would open a name with a slash as a path. Without terminfo it speaks the sequences all terminals share.
 */
export class BlessedProgram {
  private readonly input = new EventEmitter();
  private readonly program: Program;
  private heard: string[] = [];
  private hasModes = false;

  constructor(private readonly listener: ProgramListener) {
    const output = Object.assign(new EventEmitter(), { isTTY: true, writable: true, write: listener.write });
    this.program = outsideTmux(
      () => new Program({ input: this.input, output, terminal: "xterm", tput: false, buffer: true }),
    );
    // Read from this process's environment, which says nothing about a remote player's terminal.
    this.program.isVTE = false;
    this.program.on("keypress", (character: string | undefined, key: BlessedKey) => {
      const name = keyName(character, key);
      if (name) this.heard.push(name);
    });
    this.program.on("mouse", (mouse: BlessedMouse) => {
      const kind = mouseKind(mouse);
      if (kind) listener.mouse({ kind, x: mouse.x, y: mouse.y });
    });
  }

  /** Takes one whole key or mouse report: blessed reads half a sequence as several keys. */
  decode(sequence: string): void {
    if (sequence.length === 1 && sequence >= "!" && sequence <= "~") return this.listener.key(sequence);
    let names = NAMES.get(sequence);
    if (!names) {
      names = this.heard = [];
      this.input.emit("data", Buffer.from(sequence));
      if (COMMON_KEY.test(sequence)) NAMES.set(sequence, names);
    }
    for (const name of names) this.listener.key(name);
  }

  setMode(mode: number, on: boolean): void {
    this.hasModes = true;
    if (on) this.program.setMode(`?${mode}`);
    else this.program.resetMode(`?${mode}`);
  }

  /** Sends the text, and any modes set since the last call, in one write. */
  send(text: string): void {
    if (!this.hasModes) return this.listener.write(text);
    this.hasModes = false;
    this.program._write(text);
    this.program.flush();
  }

  destroy(): void {
    this.program.destroy();
  }
}

/** Inside tmux, each new Program would run `tmux -V` and wait for it. */
function outsideTmux<T>(make: () => T): T {
  const tmux = process.env.TMUX;
  if (tmux === undefined) return make();
  delete process.env.TMUX;
  try {
    return make();
  } finally {
    process.env.TMUX = tmux;
  }
}

function keyName(character: string | undefined, { name, ctrl, shift }: BlessedKey): string | null {
  // blessed reports Enter twice, as `enter` and as `return`.
  if (name === "return") return null;
  if (name === "linefeed") return "enter";
  if (name === "tab" && shift) return "shift-tab";
  if (name && name.length > 1) return name;
  if (name && ctrl) return `ctrl-${name}`;
  return character && character > " " ? character : null;
}

function mouseKind({ action, button }: BlessedMouse): Mouse["kind"] | null {
  if (action === "wheelup") return "wheel-up";
  if (action === "wheeldown") return "wheel-down";
  if (action !== "mousedown") return null;
  return button === "left" ? "click" : button === "right" ? "right-click" : null;
}
