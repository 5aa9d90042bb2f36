import type { Button, Chrome, Input } from "../src/server/web/protocol.js";
import { element } from "./dom.js";

/** The least size of a button with its gap, in CSS pixels. */
const BUTTON = { width: 70, height: 46 };
const ERASE_LINE = "\x15";

/** Real buttons for what the game offers just now, and a real field when it asks for text. */
export class Bar {
  private buttons: Button[] = [];
  private readonly grid = element("buttons");
  private readonly opener = element("open-sheet");
  private readonly sheet = element<HTMLDialogElement>("sheet");
  private readonly form = element<HTMLFormElement>("typing");
  private readonly field = element<HTMLInputElement>("field");

  constructor(private readonly send: (input: Input) => void) {
    const { sheet, field } = this;
    this.opener.addEventListener("click", () => sheet.showModal());
    sheet.addEventListener("click", () => sheet.close());
    // All of the text each time, since an input method rewrites what it has typed.
    field.addEventListener("input", () =>
      send({ type: "keys", text: `${ERASE_LINE}\x1b[200~${field.value}\x1b[201~` }),
    );
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      send({ type: "keys", text: "\r" });
    });
    new ResizeObserver(() => this.draw()).observe(this.grid);
  }

  show({ buttons, typing }: Pick<Chrome, "buttons" | "typing">): void {
    this.buttons = buttons;
    if (this.form.hidden === typing) {
      this.form.hidden = !typing;
      this.field.value = "";
      if (typing) this.field.focus();
      else this.field.blur();
    }
    this.draw();
  }

  /** What does not fit goes into the sheet, whose button has the last place. */
  private draw(): void {
    const { grid, buttons, opener } = this;
    const most = Math.max(1, Math.floor(grid.clientWidth / BUTTON.width));
    const rows = Math.max(1, Math.floor(grid.clientHeight / BUTTON.height));
    const shown = buttons.slice(0, most * rows - 1);
    // Few buttons are wide, but a row that would hold only the sheet's is not worth having.
    const columns = Math.ceil((shown.length + 1) / rows);
    grid.style.setProperty("--columns", String(shown.length <= 2 && most > 2 ? shown.length + 1 : columns));
    grid.replaceChildren(...shown.map((button) => this.make(button)), opener);
    opener.classList.toggle("more", shown.length < buttons.length);
    element("more").replaceChildren(...buttons.slice(shown.length).map((button) => this.make(button)));
  }

  private make({ action, label }: Button): HTMLElement {
    const button = document.createElement("button");
    button.textContent = label.charAt(0).toUpperCase() + label.slice(1);
    button.dataset.action = action;
    button.addEventListener("click", () => this.send({ type: "button", action }));
    return button;
  }
}
