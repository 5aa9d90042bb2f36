/* eslint-disable no-control-regex -- this file is about control characters */
import { StringDecoder } from "node:string_decoder";

const ESCAPE = "\x1b";
const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";
const PASTE_KEPT = 256;
/** How long the rest of a sequence, or of a paste, may take to arrive. */
const PATIENCE_MS = 1000;
/** How long after a lone Esc the rest of an arrow key is still known for what it is. */
const STRAGGLER_MS = 400;

/** An old-style mouse report, a Linux console function key, a control sequence, a keypad key. */
const WHOLE = /\x1b(?:\[M[^]{3}|\[\[[A-E]|\[(?![M[])[0-?]{0,32}[$@-~]|O\d?[@-~])/y;
const UNFINISHED = /\x1b(?:\[M[^]{0,2}|\[\[|\[[0-?]{0,32}|O\d?)?$/y;
const MALFORMED = /\x1b\[[ -?]*[@-~]?/y;

export interface SequenceListener {
  sequence(sequence: string): void;
  paste(text: string): void;
  /** All that arrived together has been reported. */
  settle(): void;
}

/** Cuts a stream of bytes into whole keys, mouse reports and pastes, wherever the packets happened to end. */
export class SequenceReader {
  private readonly decoder = new StringDecoder("utf8");
  private pending = "";
  private pasted: string | null = null;
  private timer: NodeJS.Timeout | undefined;
  private loneEscapeAt = -Infinity;
  private afterReturn = false;

  constructor(
    private readonly listener: SequenceListener,
    private readonly escapeDelay: number,
  ) {}

  feed(chunk: Buffer | string): void {
    clearTimeout(this.timer);
    let text = this.pending + (typeof chunk === "string" ? chunk : this.decoder.write(chunk));
    if (/^[[O][\dA-Z<]/.test(text) && Date.now() - this.loneEscapeAt < STRAGGLER_MS) text = ESCAPE + text;
    this.loneEscapeAt = -Infinity;
    this.pending = "";

    if (this.pasted === null && looksPasted(text)) this.listener.paste(text.slice(0, PASTE_KEPT));
    else
      for (let at = 0; at < text.length;) at = this.pasted === null ? this.readKey(text, at) : this.readPaste(text, at);

    if (this.pending || this.pasted !== null) {
      const loneEscape = this.pending === ESCAPE && this.pasted === null;
      this.timer = setTimeout(() => this.giveUp(loneEscape), loneEscape ? this.escapeDelay : PATIENCE_MS);
    }
    this.listener.settle();
  }

  stop(): void {
    clearTimeout(this.timer);
  }

  private readKey(text: string, at: number): number {
    if (text[at] === ESCAPE) return this.readEscape(text, at);
    const character = String.fromCodePoint(text.codePointAt(at) ?? 0);
    // Some clients send Enter as CR LF or CR NUL.
    if (!(this.afterReturn && "\n\0".includes(character))) this.listener.sequence(character);
    this.afterReturn = character === "\r";
    return at + character.length;
  }

  private readEscape(text: string, at: number): number {
    this.afterReturn = false;
    const whole = matchAt(WHOLE, text, at);
    if (whole) {
      if (whole === PASTE_START) this.pasted = "";
      else this.listener.sequence(whole);
      return at + whole.length;
    }
    this.pending = matchAt(UNFINISHED, text, at) ?? "";
    if (this.pending) return text.length;
    const malformed = matchAt(MALFORMED, text, at);
    if (malformed) return at + malformed.length;
    this.listener.sequence(ESCAPE);
    return at + 1;
  }

  private readPaste(text: string, at: number): number {
    const end = text.indexOf(PASTE_END, at);
    // The end mark may itself be cut in two, so a tail is held back.
    const upTo = end >= 0 ? end : Math.max(at, text.length - PASTE_END.length + 1);
    this.pasted = (this.pasted + text.slice(at, Math.min(upTo, at + PASTE_KEPT))).slice(0, PASTE_KEPT);
    if (end < 0) {
      this.pending = text.slice(upTo);
      return text.length;
    }
    this.listener.paste(this.pasted);
    this.pasted = null;
    return end + PASTE_END.length;
  }

  private giveUp(loneEscape: boolean): void {
    this.pending = "";
    this.pasted = null;
    if (!loneEscape) return;
    this.loneEscapeAt = Date.now();
    this.listener.sequence(ESCAPE);
    this.listener.settle();
  }
}

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

/** For terminals that do not mark a paste: nobody types several varied words within one packet. */
function looksPasted(text: string): boolean {
  return text.length >= 16 && !/[\x1b\x03]/.test(text) && /\S \S/.test(text) && new Set(text).size >= 10;
}
