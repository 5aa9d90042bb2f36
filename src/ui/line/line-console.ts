import type { Readable, Writable } from "node:stream";
import { drained } from "../../lib/index.js";
import { noticeText, type Player } from "../../session/index.js";
import { createTranslator, type Language, toAscii, type Translator, type Voice } from "../../text/index.js";
import { EndlessInput, readLines } from "./reader.js";

export interface ConsoleOptions {
  input: Readable;
  output: Writable;
  player: Player;
  /** The language, unless a setting or an override names one. */
  locale: Language;
  overrides?: { language?: Language | null; ascii?: boolean | null };
  /** For a raw channel with no terminal driver behind it. */
  echo?: boolean;
}

/** The player has quit or gone. It unwinds whatever question was being asked. */
export class Goodbye extends Error {}

const PROMPT = "> ";

/** Line mode's terminal: whole lines out, whole lines in, and nothing that moves the cursor. */
export class LineConsole implements Voice {
  readonly player: Player;
  private readonly lines: AsyncGenerator<string, void>;
  private overrides: NonNullable<ConsoleOptions["overrides"]>;
  /** Held back until what it tells of has been saved. */
  private unsent = "";
  private readonly stopListening: () => void;

  constructor(private readonly options: ConsoleOptions) {
    this.player = options.player;
    this.overrides = options.overrides ?? {};
    this.lines = readLines(options.input, options.echo ? (text) => this.send(text) : undefined);
    this.stopListening = this.player.onTrouble((trouble) => {
      if (trouble && this.player.saving) this.send(`${noticeText(this.t, trouble)}\n`);
    });
  }

  get content(): Player["content"] {
    return this.player.run?.content ?? this.player.content;
  }

  /** Marks such as "–" are kept until they have been put into words, and only then made ASCII. */
  get t(): Translator {
    const lang = this.ascii ? "en" : (this.overrides.language ?? this.player.settings.language ?? this.options.locale);
    return createTranslator(lang);
  }

  private get ascii(): boolean {
    return this.overrides.ascii ?? this.player.settings.ascii ?? false;
  }

  /** Korean cannot be written in ASCII, so asking for it ends that. */
  changeLanguage(language: Language): void {
    const change = language === "ko" ? { language, ascii: false } : { language };
    this.overrides = { ...this.overrides, ...change };
    this.player.changeSettings(change);
  }

  /** Screen readers skip or mangle ranges, fractions and arrows, so those become words. */
  say(...lines: string[]): void {
    const { t } = this;
    const spoken = (line: string): string =>
      line
        .replace(/(\d[\d.]*)(?:[–~]| → )(\d[\d.]*)/g, (_, from: string, to: string) =>
          t("line.spoken.range", { from, to }),
        )
        .replace(/(\d+)\/(\d+)/g, (_, part: string, whole: string) => t("line.spoken.fraction", { part, whole }));
    this.quote(...lines.map(spoken));
  }

  /** For what must come out letter for letter: seeds, commands and paths. */
  quote(...lines: string[]): void {
    const text = lines.map((line) => `${line}\n`).join("");
    this.unsent += this.ascii ? toAscii(text) : text;
  }

  /** The next line, as typed but for its outer spaces. */
  async ask(): Promise<string> {
    await this.flush();
    this.send(this.player.trouble ? `${this.t("saves.not-saved")} ${PROMPT}` : PROMPT);
    // A reader that falls behind holds up only its own game.
    if (this.options.output.writableNeedDrain) await drained(this.options.output);
    const next = await this.lines.next().catch((error: unknown) => {
      if (error instanceof EndlessInput) throw error;
    });
    if (!next || next.done || !this.options.output.writable) {
      this.send("\n");
      throw new Goodbye();
    }
    return next.value.normalize("NFC").trim();
  }

  async close(): Promise<void> {
    await this.flush();
    this.stopListening();
    await this.lines.return();
  }

  private async flush(): Promise<void> {
    const { player } = this;
    await player.saving;
    this.quote(...player.takeNotices().map((notice) => noticeText(this.t, notice)));
    this.send(this.unsent);
    this.unsent = "";
  }

  private send(text: string): void {
    const { output, echo } = this.options;
    if (text && output.writable) output.write(echo ? text.replaceAll("\n", "\r\n") : text);
  }
}
