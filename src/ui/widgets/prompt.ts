import { printable } from "../../lib/index.js";
import { type Canvas, type Key, type Screen, type Ui, widthOf, wrap } from "../app/index.js";
import { drawHints } from "./hints.js";

const WIDTH = 60;

export interface PromptOptions {
  title: string;
  text: string;
  value?: string;
  maxLength: number;
  /** Says what is wrong with the answer, which keeps the prompt open; null if nothing is. */
  check?(value: string): string | null;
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
    const rows = wrap(text, WIDTH - 4).length + wrap(this.complaint, WIDTH - 4).length;
    canvas.tint({ fg: "faint", bg: "background" });
    const inside = canvas.centered(WIDTH, rows + 7).box({ title, style: "accent", border: "round" });
    const body = inside.region(1, 1, inside.width - 2);
    const y = body.paragraph(0, text) + 1;
    const field = body.region(0, y, body.width, 1);
    field.fill({ bg: "selection" });
    field.cursor(field.text(Math.min(1, field.width - 1 - widthOf(this.value)), 0, this.value, "strong"), 0);
    body.paragraph(y + 1, this.complaint, "bad");
    drawHints(body.region(0, body.height - 1), this.ui, [
      ["confirm", t("frame.accept")],
      ["back", t("frame.cancel")],
    ]);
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
    this.complaint = this.options.check?.(value) ?? "";
    if (this.complaint) return;
    this.ui.close(this);
    this.options.submit(value);
  }
}
