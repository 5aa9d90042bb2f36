import { best, distance, must, sortOut } from "../../lib/index.js";
import { between, chance, newDice, pick, roll, shuffled, within } from "../dice.js";
import { entry, GOLD, percentOf } from "../game.js";
import {
  type Content,
  type Dice,
  type Floor,
  type FloorItem,
  MARK,
  type Pack,
  type Point,
  type SetPiece,
  TILE,
} from "../model/index.js";
import { foodValue } from "../party/index.js";
import { centreOf, rowsOf, tileAt } from "./dig.js";
import { GUARD_MARK, type Layout, layOut } from "./layout.js";
import { drawGear, drawGold, drawSupply } from "./loot.js";
import { bareFloor, newItem, newPack } from "./pieces.js";
import { gatesFrom } from "./route.js";
import { Spawner } from "./spawns.js";
import { type Stage, stageAt } from "./stages.js";
import { layTraps } from "./traps.js";

/** Steps from the start within which nothing hostile is put. */
const SAFE_START = 5;
/** How far "near" reaches: food from the route, a hoard from its guards. */
const NEAR = 2;

/** A stage's floor, from nothing but the seed and the stage's number. */
export function buildFloor(content: Content, seed: string, start: string, number: number, routeSeed = seed): Floor {
  const stage = stageAt(content, start, number);
  const dice = (purpose: string): Dice => newDice(seed, purpose, stage.dungeon.id, number);
  const exits = gatesFrom(content, routeSeed, stage, "battle");
  const layout = layOut(content, stage, exits.length, pieceOn(content, seed, stage), dice("layout"));
  const { grid, piece } = layout;
  const rows = rowsOf(layout);

  const furnisher = new Furnisher(content, stage, layout, dice("loot"), new Spawner(content, stage, dice("packs")));
  furnisher.furnish();
  const floor = bareFloor(rows, grid.spot(layout.start));
  floor.gates = exits.map((to, index) => ({ ...grid.spot(must(layout.gates[index])), to, seen: false }));
  if (piece) {
    const { x, y } = grid.spot(piece.centre);
    floor.sights.push({ x, y, id: piece.id, seen: false, ...(piece.event && { event: piece.event }) });
  }
  floor.items = furnisher.items;
  floor.packs = furnisher.packs;
  floor.traps = layTraps(content, stage, layout, furnisher, dice("traps"));
  return floor;
}

/** A round goes through its set pieces in turn, so that none comes twice running. A run opens on a plain one with guards. */
function pieceOn(content: Content, seed: string, { dungeon, floor, number }: Stage): SetPiece | undefined {
  if (!chance(newDice(seed, "has piece", number), content.rules.floor.setPiece)) return undefined;
  const own = [...content.rooms.values()].filter(({ zones }) => zones.includes(dungeon.id));
  const pieces = shuffled(newDice(seed, "pieces", dungeon.id), own);
  const opener = pieces.find(({ rows, event }) => !event && rows.join("").includes(GUARD_MARK));
  const first = number === floor && opener ? pieces.indexOf(opener) : 0;
  return pieces[(first + floor - 1) % pieces.length];
}

class Furnisher {
  readonly items: FloorItem[] = [];
  readonly packs: Pack[] = [];
  /** Floor tiles with nothing on them yet. */
  readonly free: Point[] = [];
  /** Where the set piece has a trap in plain sight. */
  readonly snares: Point[] = [];
  private readonly guards: Point[] = [];
  private readonly start: Point;

  constructor(
    private readonly content: Content,
    private readonly stage: Stage,
    private readonly layout: Layout,
    private readonly dice: Dice,
    private readonly spawner: Spawner,
  ) {
    const { grid, ground, gates, start } = layout;
    this.start = grid.spot(start);
    const open = ground.slice();
    for (const cell of [start, ...gates]) open[cell] = 0;
    for (const cell of grid.cellsIn(open)) if (tileAt(layout, cell) !== TILE.door) this.free.push(grid.spot(cell));
  }

  furnish(): void {
    const { grid, piece } = this.layout;
    for (const { cell, mark } of piece?.marks ?? []) this.put(mark, this.take(grid.spot(cell)));
    if (this.guards.length === 0) this.hideHoard();
    this.layFood();
    // After the first round, gear is won in a fight or from a set piece.
    const loose = [MARK.gear, MARK.supply, MARK.gold].slice(this.stage.number > this.stage.floor ? 1 : 0);
    loose.forEach((mark, index, all) => {
      const near = this.freeNear(this.along((index + 1) / (all.length + 1)), NEAR);
      this.put(mark, this.claim(this.unguarded(near)) ?? this.claim(this.unguarded(this.free)) ?? this.claimAny());
    });
    this.loosePacks();
  }

  private take(spot: Point): Point {
    const index = this.free.findIndex(({ x, y }) => x === spot.x && y === spot.y);
    if (index >= 0) this.free.splice(index, 1);
    return spot;
  }

  /** One of these free tiles, if there is any. */
  private claim(spots: readonly Point[]): Point | undefined {
    return spots.length > 0 ? this.take(pick(this.dice, spots)) : undefined;
  }

  private claimAny(): Point {
    return this.take(pick(this.dice, this.free));
  }

  private freeNear(spot: Point, reach: number): Point[] {
    return sortOut(this.free, [spot], reach).near;
  }

  private unguarded(spots: readonly Point[]): Point[] {
    return sortOut(spots, this.guards, this.content.rules.packs.wakeRadius).far;
  }

  private put(mark: string, spot: Point): void {
    const { content, dice, stage } = this;
    if (mark === MARK.event) return;
    if (mark === MARK.trap) {
      this.snares.push(spot);
    } else if (mark === GUARD_MARK) {
      const { guard, firstGuard } = content.rules.packs.budget;
      this.guards.push(spot);
      this.addPack(spot, stage.number === 1 && stage.dungeon.layout === "ladder" ? firstGuard : guard).mood = "asleep";
    } else if (mark === MARK.gold) {
      this.items.push(newItem(GOLD, spot, drawGold(content, dice, stage, content.rules.loot.gold.pile)));
    } else if (mark === MARK.gear) {
      const guarded =
        this.unguarded([spot]).length === 0 ||
        this.layout.piece?.marks.some(({ cell }) => cell === this.layout.grid.at(spot));
      this.items.push(newItem(drawGear(content, dice, stage, guarded ? "treasure" : "drop"), spot));
    } else {
      this.items.push(
        newItem(mark === MARK.food ? content.rules.floor.food.small : drawSupply(content, dice, stage), spot),
      );
    }
  }

  /** Optional treasure and spare food, under guard in the room farthest from the route. */
  private hideHoard(): void {
    const { grid, rooms, route, start } = this.layout;
    const way = [start, ...route].map((cell) => grid.spot(cell));
    const remoteness = (spot: Point): number => Math.min(...way.map((step) => distance(step, spot)));
    const { left, top, right, bottom } = must(best(rooms, (room) => remoteness(centreOf(room))));
    const lair = best(
      this.free.filter(({ x, y }) => x >= left && x <= right && y >= top && y <= bottom),
      remoteness,
    );
    if (!lair || remoteness(lair) <= this.content.rules.packs.wakeRadius) return;
    this.put(GUARD_MARK, this.take(lair));
    for (const mark of [MARK.gear, MARK.food])
      this.put(mark, this.claim(this.freeNear(lair, 1)) ?? this.claim(this.freeNear(lair, NEAR)) ?? this.claimAny());
  }

  /** A tile of the route, `share` of the way along it. */
  private along(share: number): Point {
    const { grid, route } = this.layout;
    return grid.spot(must(route[Math.floor(share * (route.length - 1))]));
  }

  private layFood(): void {
    const { base, perStep, small, big } = this.content.rules.floor.food;
    const { grid, route, ground } = this.layout;
    const belly = percentOf(base + route.length * perStep, this.stage.dungeon.food ?? 100);
    const serving = foodValue(entry(this.content.items, small));
    // A part of a serving is that chance of one more, and the straight way is always paid for.
    const servings = Math.max(Math.ceil(route.length / serving), Math.floor(belly / serving + roll(this.dice)));
    // Past two servings, the last two come as one big meal.
    const meals =
      servings > 2 ? [...Array<string>(servings - 2).fill(small), big] : Array<string>(servings).fill(small);
    meals.forEach((meal, index) => {
      const stop = this.along((index + 0.5) / meals.length);
      const { depth } = grid.flood(grid.at(stop), ground, (cell) => distance(grid.spot(cell), stop) > NEAR);
      const isClose = (spot: Point): boolean => (depth[grid.at(spot)] || Infinity) <= NEAR + 1;
      const onRoute = (): Point[] => this.free.filter((spot) => route.includes(grid.at(spot)));
      const spot =
        this.claim(this.unguarded(this.freeNear(stop, NEAR).filter(isClose))) ??
        this.claim(this.unguarded(onRoute())) ??
        this.claim(onRoute());
      this.items.push(newItem(meal, spot ?? this.claimAny()));
    });
  }

  /** Spread along the route, so that fights come at a steady pace. */
  private loosePacks(): void {
    const count = between(this.dice, ...this.stage.dungeon.packs);
    const away = (spots: Point[]): Point[] => sortOut(spots, [this.start], SAFE_START).far;
    for (let index = 0; index < count; index++) {
      const stop = this.along((index + 1) / (count + 0.5));
      const spot = this.claim(away(this.freeNear(stop, NEAR + 1))) ?? this.claim(away(this.free)) ?? this.claimAny();
      const pack = this.addPack(spot, within(this.dice, this.content.rules.packs.budget.spread));
      if (pack.behaviour === "patrol")
        pack.beat = [this.along(index / (count + 0.5) / 2 + 0.25), { x: spot.x, y: spot.y }];
    }
  }

  private addPack(spot: Point, budget: number): Pack {
    const { content, dice, stage } = this;
    const { wild, foes } = this.spawner.pack(budget);
    const pack = newPack(content, this.packs.length, foes, spot);
    pack.wild = wild;
    pack.gold = drawGold(content, dice, stage, budget);
    // Those who run carry something worth the chase.
    if (pack.behaviour === "flee" || chance(dice, content.rules.loot.packDrop))
      pack.item = drawGear(content, dice, stage, "drop");
    this.packs.push(pack);
    return pack;
  }
}
