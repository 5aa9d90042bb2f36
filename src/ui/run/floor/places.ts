import { isWalkable, type Point } from "../../../core/index.js";
import { Grid, must } from "../../../lib/index.js";
import { describeBearing, joinFacts } from "../../../text/index.js";
import type { Canvas, Key, Line } from "../../app/index.js";
import { type Session, span } from "../../scene/index.js";
import {
  drawRule,
  type Hint,
  isNarrow,
  Menu,
  type MenuItem,
  rowsOf,
  splitPanes,
  targetRows,
} from "../../widgets/index.js";
import { showExplained } from "../details.js";
import { drawFitted } from "../prose.js";
import { drawRoute, routeRows } from "../route/chart.js";
import type { FloorMap } from "./map.js";
import type { Ground, Pointer } from "./pointer.js";
import type { Sight } from "./sights.js";

const ORDER: readonly Sight["kind"][] = ["gate", "event", "item", "pack"];

const MOST_LISTED = 5;
/** The route is left out before the map has fewer rows than this. */
const LEAST_MAP_ROWS = 6;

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

/** A row to each fact, then all of them run together, and then without the last ones, which go whole and are counted. */
function briefings({ say, ui }: Session, facts: readonly string[]): Line[][] {
  const runOn = facts.map((_, cut): Line[] => [
    [
      span(joinFacts(facts.slice(0, facts.length - cut)), "info"),
      span(cut > 0 ? ` ${say.t("battle.more", { n: cut, key: ui.keyLabel("look") })}` : "", "key"),
    ],
  ]);
  return [facts.map((fact) => span(fact, "info")), ...runOn];
}

/** The known gates, then whatever else is worth a walk. */
export class Places implements Pointer {
  readonly keys = ["menu", "floor"] as const;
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
      [["up", "down"], t("run.key.select"), "keyboard"],
      ["confirm", t("floor.key.go")],
      ["look", t("run.key.details")],
      ["back", t("run.key.back")],
    ];
  }

  rowsIn(body: Canvas): number {
    const rows = 2 + (isNarrow(body) ? this.listRows(body) + 6 : MOST_LISTED);
    const withRoute = rows + routeRows(body.width - 4, this.session) + 1;
    return body.height - withRoute >= LEAST_MAP_ROWS ? withRoute : rows;
  }

  draw(panel: Canvas): void {
    const { session, at } = this;
    const box = panel.box({
      title: session.say.t(session.run.view.gates.length > 0 ? "floor.where" : "floor.where.no-gate"),
      style: "accent",
      border: "round",
    });
    const chart = routeRows(box.width - 2, session) + 1;
    const listRows = this.listRows(panel);
    const hasRoute = box.height >= chart + (isNarrow(box) ? listRows + 6 : MOST_LISTED);
    if (hasRoute) {
      drawRoute(box.region(1, 0, box.width - 2), session, session.run.view.gates.find(({ n }) => n === at.n)?.to);
      drawRule(box, chart - 1);
    }
    const { list, detail } = splitPanes(box.region(0, hasRoute ? chart : 0), {
      listWidth: Math.min(44, (box.width >> 1) - 2),
      listRows,
    });
    this.menu.draw(list);
    const { facts, flavour } = at.describe();
    const wordings = [
      ...(flavour ? [[...facts, flavour].map((fact) => span(fact, "info"))] : []),
      ...briefings(session, facts),
    ];
    const fitting = wordings.find((lines) => rowsOf(lines, detail.width) <= detail.height) ?? must(wordings.at(-1));
    drawFitted(detail, fitting);
  }

  private listRows(canvas: Canvas): number {
    return Math.min(this.menu.heightIn(canvas), 3 * targetRows(canvas));
  }

  onKey(key: Key): boolean {
    if (key.action !== "look") return this.menu.onKey(key);
    showExplained(this.session, this.at.describe());
    return true;
  }
}
