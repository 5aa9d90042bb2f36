import type { Score } from "../../session/index.js";
import { type Canvas, drawTabs, type Key, ScoresScreen, type Screen, type Ui, widthOf } from "../../ui/index.js";
import type { World } from "../world/index.js";
import { askStore } from "./ask-store.js";

const TABS = ["all", "today", "yesterday", "own"] as const;

/** The server's tables and the player's own, side by side. */
export class SharedScoresScreen implements Screen {
  private tab = 0;
  private table: ScoresScreen;

  constructor(
    private readonly ui: Ui,
    private readonly world: World,
    private readonly own: readonly Score[],
  ) {
    this.table = new ScoresScreen(ui, []);
    this.show(0);
  }

  draw(canvas: Canvas): void {
    const { t } = this.ui;
    this.table.draw(canvas);
    const labels = TABS.map((tab) => t(`server.scores.${tab}`));
    const hint = [{ text: ` ${this.ui.keyLabel("next-tab")} `, style: "key" } as const];
    const width = widthOf(labels.join("   ")) + 3 + widthOf(hint);
    const row = canvas.region(canvas.width - width - 2, 0, width, 1).panel();
    drawTabs(row.region(row.text(0, 0, hint), 0), labels, this.tab, (tab) => this.show(tab));
  }

  onKey(key: Key): void {
    if (key.action === "back") this.ui.close(this);
    else if (key.action === "next-tab" || key.action === "right") this.show(this.tab + 1);
    else if (key.action === "previous-tab" || key.action === "left") this.show(this.tab + TABS.length - 1);
    else this.table.onKey(key);
  }

  private show(index: number): void {
    const { ui } = this;
    this.tab = index % TABS.length;
    const tab = TABS[this.tab] ?? "all";
    this.table = new ScoresScreen(ui, tab === "own" ? this.own : []);
    if (tab !== "own") askStore(ui, this.world.scores(tab), (rows) => (this.table = new ScoresScreen(ui, rows)));
  }
}
