import type { Canvas, Key, Screen, Ui } from "../../app/index.js";
import { drawHints, Menu, type MenuItem } from "../../widgets/index.js";

export interface Supply extends MenuItem {
  /** What it does. */
  about: string;
}

const WIDTH = 64;
const ABOUT_ROWS = 3;

/** The bag's supplies, with all that the selected one does under them. It closes before a choice is carried out. */
export class ItemPicker implements Screen {
  readonly overlay = true;
  readonly asks = true;
  private readonly menu: Menu<Supply>;

  constructor(
    private readonly ui: Ui,
    private readonly title: string,
    private readonly supplies: readonly Supply[],
  ) {
    const closing = supplies.map((supply) => ({
      ...supply,
      choose: (): void => {
        ui.close(this);
        supply.choose?.();
      },
    }));
    this.menu = new Menu(() => closing, { numbered: true, previews: true });
  }

  draw(canvas: Canvas): void {
    const { ui, menu, title } = this;
    canvas.tint({ fg: "faint", bg: "background" });
    canvas.onClick(() => ui.close(this));
    const frame = canvas.centered(WIDTH, this.supplies.length + ABOUT_ROWS + 5);
    frame.onClick(() => undefined);
    const inside = frame.box({ title, border: "round", style: "accent" });
    const body = inside.region(1, 1, inside.width - 2);
    const listed = body.height - ABOUT_ROWS - 2;
    menu.draw(body.region(0, 0, body.width, listed));
    body.region(0, listed + 1, body.width, ABOUT_ROWS).paragraph(0, menu.selected?.about ?? "", "info");
    drawHints(body.region(0, body.height - 1), ui, [
      ["confirm", ui.t("frame.choose")],
      ["back", ui.t("frame.cancel")],
    ]);
  }

  onKey(key: Key): void {
    if (!this.menu.onKey(key) && key.action === "back") this.ui.close(this);
  }
}
