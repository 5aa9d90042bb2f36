// The one reader of a terminal's input. It cuts the bytes into whole sequences, pastes and characters, wherever the
// packets happened to end, and passes on only what it knows: any other sequence is dropped whole.
/* eslint-disable no-control-regex -- this file is about control characters */
import { StringDecoder } from "node:string_decoder";
import { clock } from "./held-keys.js";
import { type Mouse, mouseOf, nameOfCharacter, nameOfSequence } from "./key-names.js";

const ESCAPE = "\x1b";
const PASTE_KEPT = 256;
/** How long the rest of a sequence, or of a marked paste, may take to arrive. */
const PATIENCE_MS = 1000;
/** How long after a lone Esc the rest of a sequence is still known for what it is. */
const STRAGGLER_MS = 400;
/** Text that follows an unmarked paste this soon is more of it. */
const PASTE_GAP_MS = 150;

/** An old-style mouse report, a console function key, an rxvt key with Shift, a control sequence, a keypad key. */
const WHOLE = /\[M[^]{3}|\[\[[@-~]|\[\d+\$|\[(?![M[])[ -?]*[@-~]|O[\d;]*[@-~]/y;
const UNFINISHED = /(?:\[M[^]{0,2}|\[\[|\[[ -?]*|O[\d;]*)?$/y;
/** A sequence that a control character has broken off, or a key with Alt. */
const OTHER = /\[[ -?]*|O[\d;]*|[^\x03\x1b]|/uy;
/** What opens a string, such as a terminal's report of its colours. */
const STRING_OPENERS = "]PX^_";
const ENDS = { string: /\x07|\x1b\\|(?=\x03)/g, paste: /\x1b\[201~/g };

export interface InputListener {
  key(name: string): void;
  mouse(mouse: Mouse): void;
  paste(text: string): void;
  /** Judges plain characters that came in one packet, for terminals that do not mark a paste. */
  isPaste(text: string): boolean;
  /** The terminal has said where its cursor is on the top row, from 0. */
  cursorAt(column: number): void;
  /** All that arrived together has been reported. */
  refresh(): void;
}

export class InputReader {
  private readonly decoder = new StringDecoder("utf8");
  private pending = "";
  private inside: keyof typeof ENDS | null = null;
  private pasted = "";
  private timer: NodeJS.Timeout | undefined;
  private loneEscapeAt = -Infinity;
  private pastedAt = -Infinity;
  private afterReturn = false;

  constructor(
    private readonly listener: InputListener,
    private readonly escapeDelay: number,
  ) {}

  feed(chunk: Buffer | string): void {
    // A C1 control is the short form of Esc and a character.
    const fresh = (typeof chunk === "string" ? chunk : this.decoder.write(chunk)).replace(
      /[\x80-\x9f]/g,
      (control) => ESCAPE + String.fromCharCode(control.charCodeAt(0) - 64),
    );
    // Alt+] looks like the start of a string, so typing must not keep one open.
    const isTyping = this.inside === "string" && fresh.length === 1;
    const isLate = clock() - this.loneEscapeAt < STRAGGLER_MS && /^(?:[[O][\dA-Z<?>]|\]\d)/.test(fresh);
    const text = (isLate ? ESCAPE : this.pending) + fresh;
    [this.pending, this.loneEscapeAt] = ["", -Infinity];
    for (let at = 0; at < text.length;) {
      at = this.inside
        ? this.readInside(text, at, this.inside)
        : text[at] === ESCAPE
          ? this.readEscape(text, at)
          : this.readPlain(text, at);
    }
    if (!isTyping || !this.inside) this.waitForRest();
    this.listener.refresh();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  /** Up to the next Esc; or past the next Enter, after which the game may be asking something else. */
  private readPlain(text: string, at: number): number {
    const { listener } = this;
    const run = matchAt(/[^\x1b]+/y, text, at);
    if (
      !run.includes("\x03") &&
      (clock() - this.pastedAt < PASTE_GAP_MS || listener.isPaste(run.slice(0, PASTE_KEPT)))
    ) {
      this.pastedAt = clock();
      listener.paste(run.slice(0, PASTE_KEPT));
      return at + run.length;
    }
    const line = matchAt(/[^\r]*\r?/y, run, 0);
    for (const character of line) {
      // Some clients send Enter as CR LF or CR NUL.
      const name = this.afterReturn && character === "\n" ? null : nameOfCharacter(character);
      this.afterReturn = character === "\r";
      if (name) listener.key(name);
    }
    return at + line.length;
  }

  private readEscape(text: string, start: number): number {
    const { listener } = this;
    const escapes = matchAt(/\x1b+/y, text, start).length;
    const at = start + escapes;
    const whole = matchAt(WHOLE, text, at);
    this.afterReturn = false;
    UNFINISHED.lastIndex = at;
    if (!whole && UNFINISHED.test(text)) {
      // One that goes on for ever is cut short, in a way that can match no key.
      this.pending = text
        .slice(start)
        .replace(/^(\x1b{8})\x1b+/, "$1")
        .replace(/(?<=^[^]{64})[^]+/, ";;");
      return text.length;
    }
    if (whole === "[200~") this.inside = "paste";
    else if (!whole && STRING_OPENERS.includes(text.charAt(at))) this.inside = "string";
    // Some terminals send a key with Alt as Esc and then the key's own sequence.
    else if (whole && escapes === 1) {
      const [name, mouse, report] = [nameOfSequence(whole), mouseOf(whole), /^\[1;(\d+)R$/.exec(whole)];
      if (name) listener.key(name);
      else if (mouse) listener.mouse(mouse);
      else if (report) listener.cursorAt(Number(report[1]) - 1);
    }
    return at + (whole || matchAt(OTHER, text, at)).length;
  }

  private readInside(text: string, at: number, inside: keyof typeof ENDS): number {
    ENDS[inside].lastIndex = at;
    const end = ENDS[inside].exec(text);
    // The end mark may itself be cut in two, so a tail is held back.
    const upTo = end?.index ?? Math.max(at, text.length - "[201~".length);
    this.pasted = (this.pasted + text.slice(at, Math.min(upTo, at + PASTE_KEPT))).slice(0, PASTE_KEPT);
    if (!end) {
      this.pending = text.slice(upTo);
      return text.length;
    }
    if (inside === "paste") this.listener.paste(this.pasted);
    [this.inside, this.pasted] = [null, ""];
    return upTo + end[0].length;
  }

  private waitForRest(): void {
    clearTimeout(this.timer);
    const escapes = !this.inside && /^\x1b+$/.test(this.pending) ? this.pending.length : 0;
    const giveUp = (): void => {
      [this.pending, this.inside, this.pasted] = ["", null, ""];
      if (escapes === 0) return;
      this.loneEscapeAt = clock();
      for (let n = 0; n < escapes; n++) this.listener.key("escape");
      this.listener.refresh();
    };
    if (escapes > 0 && this.escapeDelay === 0) giveUp();
    else if (this.pending || this.inside) this.timer = setTimeout(giveUp, escapes > 0 ? this.escapeDelay : PATIENCE_MS);
  }
}

function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? "";
}
