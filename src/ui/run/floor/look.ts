import { DIRECTIONS, type Direction, entry, MARK, type Point, TILE } from "../../../core/index.js";
import { clamp, getOrCreate, must, sameSpot } from "../../../lib/index.js";
import {
  describeBearing,
  describeMonster,
  describeStatus,
  describeTrap,
  type Description,
  note,
  unitConditions,
  unitNames,
} from "../../../text/index.js";
import { type Canvas, type Key, widthOf } from "../../app/index.js";
import { descriptionText, headingOf, type Session, showDescription } from "../../scene/index.js";
import { type Hint, isNarrow, rowsOf } from "../../widgets/index.js";
import { isBrazier, tileAt } from "./light.js";
import { drawFitted, titled } from "../prose.js";
import type { Ground, Pointer } from "./pointer.js";
import { sceneryAt, showsScenery } from "./terrain.js";

const TILE_NAMES = Object.keys(TILE) as (keyof typeof TILE)[];

export function stepFrom({ x, y }: Point, direction: Direction): Point {
  const toward = (more: string, less: string): number =>
    Number(direction.includes(more)) - Number(direction.includes(less));
  return { x: x + toward("e", "w"), y: y + toward("s", "n") };
}

export function directionOf({ action }: Key): Direction | undefined {
  return DIRECTIONS.find((direction) => direction === action);
}

/** A cursor on the map, and the facts about what is under it. */
export class Look implements Pointer {
  readonly keys = ["floor", "move"] as const;
  /** Whether the map, as last drawn, has props and hangings. */
  private hasScenery = false;

  constructor(
    private readonly session: Session,
    private readonly ground: Ground,
    public at: Point,
  ) {}

  hints(): Hint[] {
    const { t } = this.session.say;
    return [
      [["w", "s", "n", "e"], t("floor.key.point"), "keyboard"],
      ["next-tab", t("floor.key.next")],
      ["confirm", t("floor.key.go")],
      ["look", t("run.key.details")],
      ["back", t("run.key.back")],
    ];
  }

  rowsIn(body: Canvas): number {
    return clamp(body.height >> 1, 6, isNarrow(body) ? 12 : body.height > 24 ? 10 : 8);
  }

  draw(panel: Canvas): void {
    const { say, run } = this.session;
    this.hasScenery = showsScenery(panel);
    const [main, ...related] = this.findings();
    const footer = describeBearing(say, must(run.view.position), this.at);
    const heading = headingOf(main, "title");
    const title = widthOf(heading) <= panel.width - 6 ? heading : headingOf({ ...main, kind: "" }, "title");
    const box = panel.box({ title, footer, style: "accent", border: "round" });
    const inside = box.region(1, 0, box.width - 2);
    const whole = descriptionText({ ...main, kind: "" });
    const own =
      rowsOf(whole, inside.width) <= inside.height ? whole : descriptionText({ ...main, kind: "", flavour: null });
    const facts = related.length > 0 ? [main.facts.join("; ")] : own;
    drawFitted(inside, [...facts, ...related.map(titled)].slice(0, inside.height));

    panel.onClick(() => this.showAll());
  }

  onKey(key: Key): boolean {
    const direction = directionOf(key);
    if (direction) {
      const { width, height } = this.ground.floorMap.size;
      const { x, y } = stepFrom(this.at, direction);
      this.at = { x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) };
    } else if (key.action === "next-tab") this.jump(1);
    else if (key.action === "previous-tab") this.jump(-1);
    else if (key.action === "confirm") this.ground.travel(this.at);
    else if (key.action === "look") this.showAll();
    else return false;
    return true;
  }

  private jump(step: number): void {
    const { sights, view } = this.ground.floorMap;
    const all = [...sights, must(view.position)];
    const stops = all.filter((stop, index) => all.findIndex((other) => sameSpot(other, stop)) === index);
    const index = stops.findIndex((stop) => sameSpot(stop, this.at));
    this.at = must(stops.at((Math.max(index, step > 0 ? -1 : 0) + step) % stops.length));
  }

  private showAll(): void {
    showDescription(this.session.ui, ...this.findings());
  }

  /** The chief thing on the tile, then whatever explains it or lies under it. */
  private findings(): [Description, ...Description[]] {
    const { say } = this.session;
    const { sights, view } = this.ground.floorMap;
    const { difficulty } = entry(say.content.dungeons, view.dungeon);
    const here = sights.filter((sight) => sameSpot(sight, this.at));
    const [main = this.terrain(), ...related] = [
      ...(sameSpot(this.at, must(view.position)) ? this.party() : []),
      ...here.flatMap(({ describe, pack }) => [
        describe(),
        ...[...new Set(pack?.foes)].map((id) =>
          describeMonster(say, id, pack?.level, difficulty, pack?.foes.length === 1, true),
        ),
      ]),
    ];
    return [main, ...related];
  }

  private party(): Description[] {
    const { say, run } = this.session;
    const { view } = run;
    const names = unitNames(say, view);
    const alike = new Map<string, { about: Description; heroes: string[] }>();
    for (const hero of view.party)
      for (const status of hero.statuses) {
        const about = describeStatus(say, status.id, status);
        getOrCreate(alike, JSON.stringify(about), () => ({ about, heroes: [] })).heroes.push(names(hero.id));
      }
    const statuses = [...alike.values()].map(({ about, heroes }) => ({
      ...about,
      title: say.t("floor.status", { status: about.title, heroes: say.t.list(heroes) }),
    }));
    const facts = [
      ...(view.confused > 0 ? [say.t("floor.confused", { turns: view.confused })] : []),
      view.party
        .map((hero) => [`${names(hero.id)} ${hero.hp}/${hero.maxHp}`, ...unitConditions(say, hero)].join(" "))
        .join(", "),
      ...(view.corridor ? [say.t("floor.corridor")] : []),
    ];
    const title = `${MARK.party} ${say.t("run.party")}`;
    return [note(title, facts), ...statuses];
  }

  private terrain(): Description {
    const { say } = this.session;
    const { floorMap } = this.ground;
    const spent = floorMap.view.spentTraps.find((trap) => sameSpot(trap, this.at));
    if (spent) return { ...describeTrap(say, spent.kind), facts: [say.t("floor.spent")] };
    const ground = TILE_NAMES.find((name) => TILE[name] === tileAt(floorMap.view, this.at)) ?? "unknown";
    const tile = isBrazier(floorMap.view, this.at.x, this.at.y) ? "brazier" : ground;
    const scenery = this.hasScenery ? sceneryAt(floorMap.view, this.at) : undefined;
    return {
      title: say.t(scenery ? `floor.scenery.${scenery}` : `floor.tile.${tile}`),
      kind: tile === "unknown" || floorMap.isLit(this.at) ? "" : say.t("floor.remembered"),
      facts: [...(scenery ? [say.t("floor.scenery")] : []), say.t(`floor.tile.${tile}.about`)],
      flavour: null,
    };
  }
}
