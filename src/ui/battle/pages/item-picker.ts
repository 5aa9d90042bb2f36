import type { Canvas, Key, Screen, Ui } from "../../app/index.js";
import { drawPopup, Menu, type MenuItem, rowsOf } from "../../widgets/index.js";

export interface Supply extends MenuItem {
  /** What it does. */
  about: string;
}

const WIDTH = 64;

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
    const aboutRows = (width: number): number => Math.max(...this.supplies.map(({ about }) => rowsOf([about], width)));
    const body = drawPopup(canvas, ui, {
      title,
      width: WIDTH,
      height: (width) => menu.heightIn(canvas) + 1 + aboutRows(width),
      hints: [
        ["confirm", ui.t("frame.choose")],
        ["back", ui.t("frame.cancel")],
      ],
      onOutside: () => ui.close(this),
    });
    const listed = body.height - aboutRows(body.width) - 1;
    menu.draw(body.region(0, 0, body.width, listed));
    body.paragraph(listed + 1, menu.selected?.about ?? "", "info");
  }

  onKey(key: Key): void {
    if (!this.menu.onKey(key) && key.action === "back") this.ui.close(this);
  }
}
