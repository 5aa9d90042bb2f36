import type { Canvas, Screen, Ui } from "../../app/index.js";

/** The joke at the top of the intensity scale: a blow so hard that the system seems to give up. */
export class MockError implements Screen {
  readonly overlay = true;

  constructor(
    private readonly ui: Ui,
    private readonly dismissed: () => void,
  ) {}

  draw(canvas: Canvas): void {
    const { t } = this.ui;
    canvas.fade();
    const inside = canvas
      .centered(56, canvas.width < 56 ? 10 : 8)
      .box({ title: t("battle.error.title"), border: "double", style: "bad" });
    inside.text(2, 1, " X ", { fg: "bad", bold: true, inverse: true });
    const words = inside.region(7, 1);
    words.paragraph(
      words.paragraph(0, t("battle.error.text"), { fg: "strong", bold: true }),
      t("battle.error.code"),
      "dim",
    );
    inside.line(inside.height - 2, `[ ${t("battle.error.dismiss")} ]`, "key", "center");
  }

  onKey(): void {
    this.ui.close(this);
    this.dismissed();
  }

  onClick(): boolean {
    this.onKey();
    return true;
  }
}
