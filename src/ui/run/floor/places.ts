import { isWalkable, type Point } from "../../../core/index.js";
import { Grid, must } from "../../../lib/index.js";
import { describeBearing } from "../../../text/index.js";
import type { Canvas, Key } from "../../app/index.js";
import type { Session } from "../../scene/index.js";
import { type Hint, Menu, type MenuItem } from "../../widgets/index.js";
import type { FloorMap } from "./map.js";
import type { Ground, Pointer } from "./pointer.js";
import type { Sight } from "./sights.js";

const ORDER: readonly Sight["kind"][] = ["gate", "item", "pack"];

export function placesAmong(sights: readonly Sight[]): Sight[] {
  return ORDER.flatMap((kind) => sights.filter((sight) => sight.kind === kind));
}

/** Steps by the shortest known way, which is what a walk costs in belly; 0 or less if there is none. */
function walkLengths({ view, size }: FloorMap): (to: Point) => number {
  const grid = new Grid(size.width, size.height);
  const open = grid.mask(view.terrain, isWalkable);
  for (const trap of view.traps) open[grid.at(trap)] = 0;
  const { depth } = grid.flood(grid.at(must(view.position)), open);
  return (to) => (depth[grid.at(to)] ?? 0) - 1;
}

/** The known gates, then whatever else is worth a walk. */
export class Places implements Pointer {
  readonly keys = ["menu"] as const;
  private readonly menu: Menu<MenuItem & { place: Sight }>;

  /** `heading` is where the party was last bound, so that a broken journey is taken up with one key. */
  constructor(
    private readonly session: Session,
    ground: Ground,
    heading?: number,
  ) {
    const { say, run } = session;
    const stepsTo = walkLengths(ground.floorMap);
    const items = placesAmong(ground.floorMap.sights).map((place) => ({
      place,
      label: { text: place.label(), style: place.color },
      detail:
        stepsTo(place) > 0
          ? say.t("floor.steps", { steps: stepsTo(place) })
          : describeBearing(say, must(run.view.position), place),
      choose: () => ground.travel(place),
    }));
    this.menu = new Menu(() => items, { numbered: true, previews: true });
    this.menu.index = Math.max(
      0,
      items.findIndex(({ place }) => heading !== undefined && place.n === heading),
    );
  }

  get at(): Sight {
    return must(this.menu.selected).place;
  }

  hints(): Hint[] {
    const { t } = this.session.say;
    return [
      [["up", "down"], t("run.key.select")],
      ["confirm", t("floor.key.go")],
      ["back", t("run.key.back")],
    ];
  }

  draw(panel: Canvas): void {
    const inside = panel.box({ title: this.session.say.t("floor.where"), style: "accent", border: "round" });
    const listWidth = Math.min(54, inside.width - 32);
    this.menu.draw(inside.region(0, 0, listWidth));
    const about = inside.region(listWidth + 1, 0, inside.width - listWidth - 2);
    this.at.describe().facts.reduce((y, fact) => about.paragraph(y, fact, "info"), 0);
  }

  onKey(key: Key): boolean {
    return this.menu.onKey(key);
  }
}
