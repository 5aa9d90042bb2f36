import type { Run } from "../../session/index.js";
import { stageLabel } from "../../text/index.js";
import {
  type Cancel,
  type Canvas,
  drawPage,
  type Key,
  Menu,
  type MenuItem,
  padEnd,
  type Screen,
  type Ui,
} from "../../ui/index.js";
import { NAME_WIDTH, type Seat, seatName, type World } from "../world/index.js";
import { watch } from "./watch.js";

const REFRESH_MS = 2000;
const MOST_LISTED = 100;

interface Show {
  seat: Seat;
  run: Run;
}

export function showsIn(world: World): Show[] {
  const shows: Show[] = [];
  for (const seat of world.seats) if (seat.show && !seat.show.ending) shows.push({ seat, run: seat.show });
  return shows;
}

/** The games in progress, the deepest first. */
export class GalleryScreen implements Screen {
  private items: (MenuItem & Show)[] = [];
  private readonly menu = new Menu(() => this.items);
  private cancel: Cancel = () => {};

  constructor(
    private readonly ui: Ui,
    private readonly world: World,
    private readonly own: Seat,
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
    const move = [["up", "down"], t("menu.move")] as const;
    const inside = drawPage(canvas, ui, t("server.watch"), [move, ["confirm", t("server.watch.key")], back]);
    this.menu.draw(inside.region(0, 1));
  }

  onKey(key: Key): void {
    if (key.action === "back") this.ui.close(this);
    else this.menu.onKey(key);
  }

  onResume(): void {
    const selected = this.menu.selected?.seat;
    this.items = showsIn(this.world)
      .sort((a, b) => b.run.view.stage - a.run.view.stage)
      .slice(0, MOST_LISTED)
      .map((show) => ({ ...show, ...this.itemOf(show) }));
    const index = this.items.findIndex(({ seat }) => seat === selected);
    if (index >= 0) this.menu.index = index;
    this.cancel();
    this.cancel = this.ui.after(REFRESH_MS, () => this.onResume());
  }

  onClose(): void {
    this.cancel();
  }

  private itemOf({ seat, run }: Show): MenuItem {
    const { ui } = this;
    const { t } = ui;
    const notes = [
      ...(run.view.mode === "battle" ? [t("server.watch.in-battle")] : []),
      ...(run.info.daily ? [t("menu.daily")] : []),
      ...(seat.watchers > 0 ? [t("server.watch.watchers", { count: seat.watchers })] : []),
    ];
    return {
      label: `${padEnd(seatName(t, seat), NAME_WIDTH.max)}  ${stageLabel({ t, content: run.content }, run.view)}`,
      detail: notes.join(", "),
      choose: () => {
        if (watch(ui, seat, run, this.own.session)) this.cancel();
      },
    };
  }
}
