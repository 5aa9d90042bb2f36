import { type Command, type Direction, type GameEvent, type Point, TILE } from "../../../core/index.js";
import { must, sameSpot } from "../../../lib/index.js";
import type { Moment } from "../../../session/index.js";
import { nameOf, type Translator } from "../../../text/index.js";
import { type Canvas, floorLayout, type Key, type KeyGroup } from "../../app/index.js";
import type { Scene, Session } from "../../scene/index.js";
import { type Hint, isLarge, isNarrow } from "../../widgets/index.js";
import { bannerOf, drawBanner } from "../banner.js";
import { approachGate } from "../bouts.js";
import { drawHud, upgradeHints } from "../hud.js";
import { drawRoute, routeRows } from "../route/chart.js";
import { Camera } from "./camera.js";
import { eat } from "./eating.js";
import { headingOf, type KnownGate } from "./journey.js";
import { teachFloor } from "./lessons.js";
import { tileAt } from "./light.js";
import { directionOf, Look, stepFrom } from "./look.js";
import { FloorMap } from "./map.js";
import { drawOpening } from "./opening.js";
import { Places, placesAmong } from "./places.js";
import type { Ground, Pointer } from "./pointer.js";
import { rest } from "./resting.js";
import { drawFootbar, drawSidebar, footbarRows, type SidebarClicks } from "./sidebar.js";
import { sightsOf } from "./sights.js";

/** After these, a key that is still held down would walk on into trouble. */
const ALARMS: readonly GameEvent["type"][] = ["spot-pack", "wake", "trap", "shoot", "burst", "hungry", "starving"];

/** What may be done while the list of places is open, which closes it. */
const PAST_THE_LIST: readonly Key["action"][] = ["wait", "search", "rest", "eat"];

const LOG_ROWS = 3;
/** Over a panel, the map keeps its box and its sidebar only if it has these. */
const LEAST_PANELLED_ROWS = 8;

/** Exploring: the map, what is on it, and every way to get about. */
export class FloorScene implements Scene, Ground {
  private readonly camera = new Camera();
  private pointer: Pointer | null = null;

  private latest: { map: FloorMap; t: Translator } | null = null;
  private bannerRead = false;
  /** The gate that the party last set off for. */
  private heading: KnownGate | undefined;
  /** The number of the gate that the player has been warned of, and chosen all the same. */
  private braved?: number;
  /** The known trap that the player has just been warned off. */
  private warnedOf: Point | null = null;

  constructor(private readonly session: Session) {
    this.heading = headingOf(session.run);
  }

  get keys(): readonly KeyGroup[] {
    return this.pointer?.keys ?? ["floor", "move"];
  }

  get floorMap(): FloorMap {
    const { say, run } = this.session;
    if (this.latest?.map.view !== run.view || this.latest.t !== say.t)
      this.latest = { map: new FloorMap(run.view, sightsOf(say, run.view)), t: say.t };
    return this.latest.map;
  }

  private get isOpening(): boolean {
    return (
      !this.bannerRead && (this.session.run.history.at(-1)?.events.some(({ type }) => type === "dungeon") ?? false)
    );
  }

  /** Nothing is left to find, a gate is known and no foe is awake. */
  private get isDone(): boolean {
    const { explored, gates, packs } = this.session.run.view;
    return explored && gates.length > 0 && packs.every(({ mood, inSight }) => mood === "asleep" || !inSight);
  }

  draw(canvas: Canvas): void {
    const { session, floorMap, pointer, isOpening } = this;
    const banner = pointer || isOpening || this.bannerRead ? null : bannerOf(session);
    const from = isOpening ? 0 : banner?.from;
    const body = drawHud(
      canvas,
      session,
      pointer?.hints() ?? this.usualHints(),
      pointer ? 0 : isOpening ? 1 : LOG_ROWS,
      from === undefined ? from : from - 1,
    );
    const clicks = { travel: (to: Point) => this.travel(to), look: (at: Point) => this.look(at) };
    const dismiss = (): void => void (this.bannerRead = true);
    let foot = 0;
    if (pointer) pointer.draw(body.region(0, body.height - (foot = Math.min(pointer.rowsIn(body), body.height - 3))));
    else if (isOpening) foot = drawOpening(body, session, dismiss);
    else if (isNarrow(body))
      drawFootbar(body.region(0, body.height - (foot = footbarRows(floorMap))), session, floorMap, clicks);

    const upper = body.region(0, 0, body.width, body.height - foot);
    const isPanelled = !isNarrow(body) && (foot === 0 || upper.height >= LEAST_PANELLED_ROWS);
    const window = isPanelled ? this.drawPanels(upper, foot === 0, clicks) : upper.panel();
    const party = must(floorMap.view.position);
    // Looking goes where it likes, but a journey is chosen from where the party stands.
    const focus = pointer instanceof Look ? pointer.at : party;
    const events = session.run.history.at(-1)?.events ?? [];
    const spotted = events.filter((event) => event.type === "spot-gate");
    const others = pointer ? [pointer.at] : [...spotted, ...floorMap.view.packs.filter((pack) => pack.inSight)];
    const port = this.camera.aim(window, floorMap.size, focus, others, isOpening);
    floorMap.draw(port, events);
    window.onClick((x, y) => this.onMapClick(port.tileUnder(x, y)));
    const cell = pointer ? port.point(pointer.at) : port.cellOf(party);
    window.cursor(cell.x, cell.y);
    if (banner) drawBanner(window, banner, cell.y, dismiss);
  }

  /** The sidebar, and the route where there is room. Returns the inside of the map's box. */
  private drawPanels(area: Canvas, hasRoute: boolean, clicks: SidebarClicks): Canvas {
    const { session } = this;
    const plain = floorLayout(area.window, area, 0);
    const layout =
      hasRoute && isLarge(area) ? floorLayout(area.window, area, routeRows(plain.map.width - 4, session) + 2) : plain;
    drawSidebar(area.at(layout.sidebar), session, this.floorMap, clicks);
    if (layout.route.height > 0) {
      const chart = area.at(layout.route).box({ title: session.say.t("road.route") });
      drawRoute(chart.region(1, 0, chart.width - 2), session, this.heading?.to);
      chart.onClick(() => session.ui.perform("route"));
    }
    return area.at(layout.map).box();
  }

  onKey(key: Key): boolean {
    const { session, pointer } = this;
    const dismissed =
      (key.action === "back" || key.action === "confirm") &&
      !this.bannerRead &&
      (this.isOpening || bannerOf(session) !== null);
    this.bannerRead = true;
    if (pointer) {
      if (key.action !== "back" && pointer.onKey(key)) return true;
      // The list of places opens by itself, so it must not swallow what the player meant to do next.
      const passes = pointer instanceof Places && PAST_THE_LIST.includes(key.action);
      if (key.action === "back" || passes) this.pointer = null;
      if (!passes) return key.action === "back";
    }
    const direction = directionOf(key);
    if (direction) this.step(direction);
    else if (key.action === "wait" || key.action === "search") session.send({ type: key.action });
    else if (key.action === "rest") rest(session);
    else if (key.action === "confirm" && this.heading && !dismissed) this.travel(this.heading);
    else if (key.action === "confirm" && this.isDone && !dismissed) this.leave();
    else if (key.action === "explore") this.explore();
    else if (key.action === "gates") this.pickPlace();
    else if (key.action === "look") this.look(this.firstSight());
    else if (key.action === "eat") eat(session);
    else return dismissed;
    return true;
  }

  onMoment({ command, events }: Moment): void {
    if (command?.type === "gate") this.heading = headingOf(this.session.run);
    this.pointer = this.warnedOf = null;
    this.bannerRead = false;
    if (this.session.watching) return;
    if (events.some(({ type }) => ALARMS.includes(type))) this.session.ui.ignoreHeldKeys();
    // The chores are done, and the choice of a gate is one key away.
    const { gates, mode } = this.session.run.view;
    if (command?.type === "explore" && mode === "explore" && this.isDone && gates.length > 1) this.pickPlace();
  }

  travel(to: Point): void {
    const gate = this.session.run.view.gates.find((each) => sameSpot(each, to));
    this.pointer = null;
    this.setOff(gate ? { type: "gate", n: gate.n } : { type: "travel", x: to.x, y: to.y }, gate);
  }

  /** `gate` is where the command leads, if it leads off the floor. */
  private setOff(command: Command, gate: KnownGate | undefined): void {
    const { session } = this;
    if (!gate || gate.n === this.braved) return void session.send(command);
    approachGate(session, gate.to, (warned) => {
      if (warned) this.braved = gate.n;
      session.send(command);
    });
  }

  private usualHints(): Hint[] {
    const { t } = this.session.say;
    const upgrade = upgradeHints(this.session);
    const { heading, isDone } = this;
    teachFloor(this.session, this.session.run.view, heading !== undefined);
    return floorHints(t, heading, isDone, upgrade);
  }

  private step(direction: Direction): void {
    const { say, run, ui, log } = this.session;
    const to = stepFrom(must(run.view.position), direction);
    const trap = run.view.traps.find((each) => sameSpot(each, to));
    const gate = run.view.gates.find((each) => sameSpot(each, to));
    if (!trap || (this.warnedOf && sameSpot(this.warnedOf, to))) return this.setOff({ type: "move", direction }, gate);
    this.warnedOf = to;
    log.remark(say.t("floor.trap-ahead", { trap: nameOf(say, "traps", trap.kind) }));
    ui.ignoreHeldKeys();
  }

  private explore(): void {
    if (this.session.run.view.explored && this.session.run.view.gates.length > 0) this.pickPlace();
    else this.session.send({ type: "explore" });
  }

  private leave(): void {
    const [gate, other] = this.session.run.view.gates;
    if (gate && !other) this.travel(gate);
    else this.pickPlace();
  }

  private pickPlace(): void {
    const { session } = this;
    if (placesAmong(this.floorMap.sights).length > 0) this.pointer = new Places(session, this, this.heading?.n);
    else session.log.remark(session.say.t("floor.no-gate"));
  }

  private firstSight(): Point {
    const { floorMap } = this;
    return floorMap.sights.find((sight) => floorMap.isLit(sight)) ?? must(floorMap.view.position);
  }

  private look(at: Point): void {
    if (!this.session.watching) this.pointer = new Look(this.session, this, at);
  }

  /** Open ground is walked to at once. Anything that would start a fight or end the stage is looked at first. */
  private onMapClick(tile: Point): void {
    const { view, sights } = this.floorMap;
    const weighty = sights.some((sight) => sight.kind !== "item" && sight.kind !== "room" && sameSpot(sight, tile));
    const solid = [TILE.unknown, TILE.wall, TILE.pit].some((each) => each === tileAt(view, tile));
    if (this.pointer && sameSpot(this.pointer.at, tile)) this.travel(tile);
    else if (this.pointer || weighty || sameSpot(tile, must(view.position))) this.look(tile);
    else if (!solid) this.travel(tile);
  }
}

function floorHints(t: Translator, heading: KnownGate | undefined, isDone: boolean, upgrade: Hint[]): Hint[] {
  const resume: Hint[] = heading ? [["confirm", t("floor.key.resume", { kind: t(`terms.stage.${heading.to}`) })]] : [];
  return [
    ...(isDone && !heading ? [["confirm", t("floor.key.leave")] as const] : resume),
    ["explore", t("floor.key.explore")],
    ["gates", t("floor.key.gates")],
    ...upgrade,
    ["look", t("floor.key.look")],
    ["eat", t("floor.key.eat")],
    ["rest", t("floor.key.rest")],
    ["search", t("floor.key.search")],
    ["wait", t("floor.key.wait")],
  ];
}
