import { printable } from "../../lib/index.js";
import { type Canvas, type Key, type Screen, type Ui, widthOf } from "../app/index.js";
import { drawPopup } from "./page.js";
import { rowsOf } from "./scrolling.js";

const WIDTH = 60;

export interface PromptOptions {
  title: string;
  text: string;
  value?: string;
  maxLength: number;
  /** Says what is wrong with the answer, which keeps the prompt open; null if nothing is. */
  check?(value: string): string | null | Promise<string | null>;
  /** Called once the prompt has closed. */
  submit(value: string): void;
  onCancel?(): void;
}

/** Asks for a line of text. This is the one place where a paste is taken. */
export class Prompt implements Screen {
  readonly overlay = true;
  readonly typing = true;
  readonly keys = [];
  private value: string;
  private complaint = "";

  constructor(
    private readonly ui: Ui,
    private readonly options: PromptOptions,
  ) {
    this.value = options.value ?? "";
  }

  draw(canvas: Canvas): void {
    const { t } = this.ui;
    const { title, text } = this.options;
    const body = drawPopup(canvas, this.ui, {
      title,
      width: WIDTH,
      height: (width) => rowsOf([text, this.complaint], width) + 2,
      hints: [
        ["confirm", t("frame.accept")],
        ["back", t("frame.cancel")],
      ],
    });
    const y = body.paragraph(0, text) + 1;
    const field = body.region(0, y, body.width, 1);
    // A long answer shows its end, where the typing is.
    const shown = [...this.value];
    while (widthOf(shown) > field.width - 2) shown.shift();
    field.fill({ bg: "selection" });
    field.cursor(field.text(1, 0, shown.join(""), "strong"), 0);
    body.paragraph(y + 1, this.complaint, "bad");
  }

  onKey({ name, text, action }: Key): void {
    if (text) this.onPaste(text);
    else if (name === "backspace") this.value = [...this.value].slice(0, -1).join("");
    else if (name === "ctrl-u") this.value = "";
    else if (name === "enter" || action === "confirm") this.submit();
    else if (action === "back") {
      this.ui.close(this);
      this.options.onCancel?.();
    }
  }

  onPaste(text: string): void {
    this.value = [...(this.value + printable(text)).normalize()].slice(0, this.options.maxLength).join("");
    this.complaint = "";
  }

  private submit(): void {
    const value = this.value.trim();
    const complaint = this.options.check?.(value) ?? null;
    if (complaint instanceof Promise) this.ui.wait(complaint, (found) => this.conclude(value, found));
    else this.conclude(value, complaint);
  }

  private conclude(value: string, complaint: string | null): void {
    this.complaint = complaint ?? "";
    if (this.complaint) return;
    this.ui.close(this);
    this.options.submit(value);
  }
}
