import type { Canvas, Key, Ui } from "../frame/index.js";
import { SettingsPanel } from "../menus/index.js";
import type { Scene } from "../scene/index.js";
import { drawPage } from "../widgets/index.js";

export class SettingsScene implements Scene {
  private readonly panel: SettingsPanel;

  constructor(private readonly ui: Ui) {
    this.panel = new SettingsPanel(ui);
  }

  draw(canvas: Canvas): void {
    const { t } = this.ui;
    this.panel.draw(
      drawPage(canvas, this.ui, t("run.tab.settings"), [
        [["up", "down"], t("run.key.select")],
        [["left", "right"], t("run.key.change")],
        ["back", t("run.key.back")],
      ]),
    );
  }

  onKey(key: Key): boolean {
    return this.panel.onKey(key);
  }
}
