import { stageLabel } from "../../text/index.js";
import {
  type Cancel,
  type Canvas,
  drawPage,
  type Key,
  Menu,
  type MenuItem,
  moveHint,
  padEnd,
  type Screen,
  type Ui,
} from "../../ui/index.js";
import type { LiveGame } from "../store/index.js";
import type { Session } from "../transport/index.js";
import { NAME_WIDTH, playerName, type World } from "../world/index.js";
import { watch } from "./watch.js";

const REFRESH_MS = 2000;

/** The games in progress, the deepest first. */
export class GalleryScreen implements Screen {
  private items: (MenuItem & { id: string })[] = [];
  private readonly menu = new Menu(() => this.items);
  private cancel: Cancel = () => {};
  private isClosed = false;

  constructor(
    private readonly ui: Ui,
    private readonly world: World,
    private readonly session: Session,
  ) {
    this.onResume();
  }

  draw(canvas: Canvas): void {
    const { ui } = this;
    const { t } = ui;
    const back = ["back", t("menu.back")] as const;
    if (this.items.length === 0) {
      const empty = drawPage(canvas, ui, t("server.watch"), [back]);
      empty.paragraph(empty.height >> 1, t("server.watch.none"), "dim", "center");
      return;
    }
    const inside = drawPage(canvas, ui, t("server.watch"), [
      moveHint(ui),
      ["confirm", t("server.watch.key"), "keyboard"],
      back,
    ]);
    this.menu.draw(inside.region(0, 1));
  }

  onKey(key: Key): void {
    if (key.action === "back") this.ui.close(this);
    else this.menu.onKey(key);
  }

  onResume(): void {
    this.cancel();
    this.ui.wait(this.world.live.games(), (games) => this.list(games));
  }

  onClose(): void {
    this.isClosed = true;
    this.cancel();
  }

  private list(games: LiveGame[]): void {
    const selected = this.menu.selected?.id;
    this.items = games.map((game) => ({ id: game.id, ...this.itemOf(game) }));
    const index = this.items.findIndex(({ id }) => id === selected);
    if (index >= 0) this.menu.index = index;
    this.cancel();
    if (!this.isClosed) this.cancel = this.ui.after(REFRESH_MS, () => this.onResume());
  }

  private itemOf(game: LiveGame): MenuItem {
    const { ui, world } = this;
    const { t } = ui;
    const notes = [
      ...(game.inBattle ? [t("server.watch.in-battle")] : []),
      ...(game.daily ? [t("menu.daily")] : []),
      ...(game.watchers > 0 ? [t("server.watch.watchers", { count: game.watchers })] : []),
    ];
    return {
      label: `${padEnd(playerName(t, game), NAME_WIDTH.max)}  ${stageLabel({ t, content: world.content }, game)}`,
      detail: notes.join(", "),
      choose: () => watch(ui, world, game.id, this.session, () => this.cancel()),
    };
  }
}
