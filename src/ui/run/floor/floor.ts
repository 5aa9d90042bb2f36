import { type Command, type Direction, type GameEvent, type Point, TILE } from "../../../core/index.js";
import { must, sameSpot } from "../../../lib/index.js";
import type { Moment } from "../../../session/index.js";
import { nameOf, type Translator } from "../../../text/index.js";
import { type Canvas, floorLayout, type Key, type KeyGroup } from "../../app/index.js";
import type { Scene, Session } from "../../scene/index.js";
import type { Hint } from "../../widgets/index.js";
import { bannerOf, drawBanner } from "../banner.js";
import { approachGate } from "../bouts.js";
import { drawHud, upgradeHints } from "../hud.js";
import { Camera } from "./camera.js";
import { eat } from "./eating.js";
import { headingOf, type KnownGate } from "./journey.js";
import { teachFloor } from "./lessons.js";
import { directionOf, Look, stepFrom } from "./look.js";
import { FloorMap, tileAt } from "./map.js";
import { Places, placesAmong } from "./places.js";
import type { Ground, Pointer } from "./pointer.js";
import { rest } from "./resting.js";
import { drawSidebar } from "./sidebar.js";
import { sightsOf } from "./sights.js";

/** After these, a key that is still held down would walk on into trouble. */
const ALARMS: readonly GameEvent["type"][] = ["spot-pack", "wake", "trap", "shoot", "burst", "hungry", "starving"];

/** Exploring: the map, what is on it, and every way to get about. */
export class FloorScene implements Scene, Ground {
  private readonly camera = new Camera();
  private pointer: Pointer | null = null;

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
    return new FloorMap(run.view, sightsOf(say, run.view));
  }

  draw(canvas: Canvas): void {
    const { session, floorMap, pointer } = this;
    const banner = pointer || this.bannerRead ? null : bannerOf(session);
    const layout = floorLayout(canvas, pointer !== null);
    drawHud(
      canvas,
      session,
      pointer?.hints() ?? this.usualHints(),
      layout.logRows,
      banner ? banner.from - 1 : undefined,
    );
    drawSidebar(canvas.at(layout.sidebar), session, floorMap, {
      travel: (to) => this.travel(to),
      look: (at) => this.look(at),
    });
    const window = canvas.at(layout.map).box();
    const focus = pointer?.at ?? must(floorMap.view.position);
    const foes = pointer ? [] : floorMap.view.packs.filter((pack) => pack.inSight);
    const origin = this.camera.aim(window, floorMap.size, focus, foes);
    floorMap.draw(window, origin, session.run.history.at(-1)?.events ?? []);
    window.onClick((x, y) => this.onMapClick({ x: x + origin.x, y: y + origin.y }));
    window.cursor(focus.x - origin.x, focus.y - origin.y);
    if (banner) drawBanner(window, banner, focus.y - origin.y, () => (this.bannerRead = true));
    if (!pointer) return;
    window.region(focus.x - origin.x, focus.y - origin.y, 1, 1).tint({ fg: "accent", inverse: true, bold: true });
    pointer.draw(canvas.at(layout.pointer));
  }

  onKey(key: Key): boolean {
    const { session, pointer } = this;
    const dismissed =
      (key.action === "back" || key.action === "confirm") && !this.bannerRead && bannerOf(session) !== null;
    this.bannerRead = true;
    if (pointer) {
      if (key.action !== "back") return pointer.onKey(key);
      this.pointer = null;
      return true;
    }
    const direction = directionOf(key);
    if (direction) this.step(direction);
    else if (key.action === "wait" || key.action === "search") session.send({ type: key.action });
    else if (key.action === "rest") rest(session);
    else if (key.action === "confirm" && this.heading && !dismissed) this.travel(this.heading);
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
    if (!this.session.watching && events.some(({ type }) => ALARMS.includes(type))) this.session.ui.ignoreHeldKeys();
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
    const { heading } = this;
    teachFloor(this.session, this.session.run.view, heading !== undefined);
    return floorHints(t, heading, upgrade);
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

  private pickPlace(): void {
    const { session } = this;
    if (placesAmong(this.floorMap.sights).length > 0) this.pointer = new Places(session, this, this.heading?.n);
    else session.log.remark(session.say.t("refusal.no-such-gate"));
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
    const weighty = sights.some((sight) => sight.kind !== "item" && sameSpot(sight, tile));
    const solid = [TILE.unknown, TILE.wall, TILE.pit].some((each) => each === tileAt(view, tile));
    if (this.pointer && sameSpot(this.pointer.at, tile)) this.travel(tile);
    else if (this.pointer || weighty || sameSpot(tile, must(view.position))) this.look(tile);
    else if (!solid) this.travel(tile);
  }
}

function floorHints(t: Translator, heading: KnownGate | undefined, upgrade: Hint[]): Hint[] {
  const resume: Hint[] = heading ? [["confirm", t("floor.key.resume", { kind: t(`terms.stage.${heading.to}`) })]] : [];
  return [
    ...resume,
    ["explore", t("floor.key.explore")],
    ["gates", t("floor.key.gates")],
    ...upgrade,
    ["look", t("floor.key.look")],
    ["eat", t("floor.key.eat")],
    ["rest", t("floor.key.rest")],
    ["search", t("floor.key.search")],
  ];
}
