import type { Score } from "../../session/index.js";
import { type Canvas, type Key, ScoresScreen, type Screen, type Tabs, turnTabs, type Ui } from "../../ui/index.js";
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
    this.table.draw(canvas);
  }

  onKey(key: Key): void {
    if (key.action === "back") this.ui.close(this);
    else if (!turnTabs(this.tabs, key)) this.table.onKey(key);
  }

  private get tabs(): Tabs {
    const labels = TABS.map((tab) => this.ui.t(`server.scores.${tab}`));
    return { labels, current: this.tab, choose: (tab) => this.show(tab) };
  }

  private show(index: number): void {
    this.tab = index;
    const { ui, tabs } = this;
    const tab = TABS[index] ?? "all";
    this.table = new ScoresScreen(ui, tab === "own" ? this.own : [], tabs);
    if (tab !== "own") askStore(ui, this.world.scores(tab), (rows) => (this.table = new ScoresScreen(ui, rows, tabs)));
  }
}
