import type { Command, View } from "../../core/index.js";
import { best, distance } from "../../lib/index.js";
import type { Run } from "../../session/index.js";
import { drawScene, sceneHeight, sceneSprite } from "../../ui/art/index.js";
import {
  type Action,
  type Canvas,
  drawTitle,
  type Key,
  Menu,
  rowsOf,
  type Screen,
  startRun,
  TITLE_ROWS,
  type Ui,
} from "../../ui/index.js";

/** Long enough to see the party cross the floor. */
const STRIDE_MS = 350;
const MOST_STRIDES = 30;

const PAGE = { width: 120, height: 32 };
const TEXT_WIDTH = 72;
const MENU_WIDTH = 30;

/** A newcomer's first screen, one tap from a fight. Until they take it, nothing of theirs is stored. */
export class Welcome implements Screen {
  private readonly menu = new Menu(() => this.choices());

  constructor(
    private readonly ui: Ui,
    private readonly hasCookie: boolean,
    private readonly openAccount: () => void,
  ) {}

  draw(canvas: Canvas): void {
    const { ui, menu } = this;
    const { t } = ui;
    const page = canvas.centered(PAGE.width, PAGE.height);
    const width = Math.min(TEXT_WIDTH, page.width - 2);
    const lines = [
      t("web.pitch"),
      { text: t(this.hasCookie ? "web.kept.browser" : "web.kept.nowhere"), style: "dim" } as const,
    ];
    const menuRows = ui.host.hasButtons ? 0 : menu.heightIn(canvas) + 1;
    const rest = TITLE_ROWS + 2 + rowsOf(lines, width) + menuRows;
    const scene = sceneSprite(ui.content, "title");
    const sceneRows = sceneHeight(page, scene, page.height - rest);
    const top = Math.max(0, (page.height - rest - sceneRows) >> 1);

    drawTitle(page.region(0, top), ui);
    drawScene(page.region(0, top + TITLE_ROWS + 1, page.width, sceneRows), scene);
    const words = page.region((page.width - width) >> 1, top + TITLE_ROWS + 2 + sceneRows, width);
    const end = lines.reduce((y, line) => words.paragraph(y, line, "text", "center"), 0);
    if (ui.host.hasButtons) for (const { action, label } of this.choices()) ui.offer(action, label);
    else menu.draw(words.region((width - MENU_WIDTH) >> 1, end + 1, MENU_WIDTH));
  }

  onKey(key: Key): void {
    const isButton = key.name === "click" || key.action === "back";
    if (isButton)
      this.choices()
        .find(({ action }) => action === key.action)
        ?.choose();
    else this.menu.onKey(key);
  }

  private choices(): { action: Action; label: string; choose(): void }[] {
    const { ui } = this;
    const { t } = ui;
    return [
      { action: "confirm", label: t("web.welcome.fight"), choose: () => this.fight() },
      { action: "back", label: t("web.welcome.menu"), choose: () => ui.close(this) },
      { action: "next-tab", label: t("web.welcome.account"), choose: this.openAccount },
    ];
  }

  private fight(): void {
    const { ui } = this;
    startRun(ui, {});
    // Timers wait until the run has been opened.
    ui.after(2 * STRIDE_MS, () => ui.player.run && walkToFight(ui, ui.player.run, 0));
  }
}

/** It stops as soon as the player gives a command of their own. */
function walkToFight(ui: Ui, run: Run, strides: number): void {
  const { view, history } = run;
  const ownCommands = history.filter(({ command }) => command !== null).length - strides;
  if (ui.player.run !== run || view.mode !== "explore" || ownCommands > 0 || strides === MOST_STRIDES) return;
  if (run.send(strideFrom(view)).ok) ui.after(STRIDE_MS, () => walkToFight(ui, run, strides + 1));
}

export function strideFrom({ packs, position }: View): Command {
  const nearest = position && best(packs, (pack) => -distance(pack, position));
  return nearest ? { type: "travel", x: nearest.x, y: nearest.y } : { type: "explore" };
}
