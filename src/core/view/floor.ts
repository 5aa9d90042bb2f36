import { must } from "../../lib/index.js";
import { dozesOf, floorIndexOf, floorOf, kindsOf, routeOnward } from "../floor/index.js";
import { entry, GOLD, type ReadonlyGame } from "../game.js";
import { type Content, type Detail, type Gate, MARK, type Pack, type PackView, type View } from "../model/index.js";
import { foodValue } from "../party/index.js";
import { dangerOf, isStanding, type Strength, threatOf } from "../units/index.js";
import { foeStrength, stageOf } from "../world/index.js";
import { strengthsOf } from "./battle.js";
import { promiseOf } from "./route.js";

type FloorView = Pick<
  View,
  | "position"
  | "map"
  | "terrain"
  | "lit"
  | "gates"
  | "sights"
  | "corridor"
  | "traps"
  | "spentTraps"
  | "items"
  | "packs"
  | "shots"
  | "confused"
  | "explored"
>;

const NO_FLOOR: FloorView = {
  position: null,
  map: [],
  terrain: [],
  lit: [],
  gates: [],
  sights: [],
  corridor: false,
  traps: [],
  spentTraps: [],
  items: [],
  packs: [],
  shots: [],
  confused: 0,
  explored: false,
};

export function floorView(game: ReadonlyGame, detail: Detail): FloorView {
  return game.state.floor ? liveView(game, detail) : NO_FLOOR;
}

function liveView(game: ReadonlyGame, detail: Detail): FloorView {
  const { content, state } = game;
  const floor = floorOf(game);
  const index = floorIndexOf(game);
  const view: FloorView = {
    position: { x: floor.position.x, y: floor.position.y },
    map: floor.known.slice(),
    terrain: floor.known.slice(),
    lit: index.litTiles(),
    gates: [],
    sights: [],
    corridor: index.isCorridor(floor.position),
    traps: [],
    spentTraps: [],
    items: [],
    packs: [],
    shots: [],
    confused: floor.confused?.turns ?? 0,
    explored: !state.battle && !state.ending && routeOnward(game) === undefined,
  };
  const { map } = view;
  // Each is drawn over those before it.
  for (const { x, y, kind, state } of floor.traps) {
    if (state === "hidden") continue;
    (state === "spent" ? view.spentTraps : view.traps).push({ x, y, kind });
    draw(map, x, y, state === "spent" ? MARK.spentTrap : MARK.trap);
  }
  for (let n = 1; n <= floor.gates.length; n++) {
    const { x, y, to, seen } = floor.gates[n - 1] as Gate;
    if (!seen) continue;
    view.gates.push({ n, x, y, to, ...promiseOf(game, to, detail) });
    draw(map, x, y, MARK.gate);
  }
  for (const { x, y, id, seen, event = null } of floor.sights) {
    if (seen) view.sights.push({ x, y, id, event });
    if (seen && event) draw(map, x, y, MARK.event);
  }
  for (const { x, y, id, seen } of floor.items) {
    if (!seen) continue;
    view.items.push({ x, y, id });
    draw(map, x, y, itemMark(content, id));
  }
  for (const { x, y, skill } of floor.shots) {
    if (!index.isLit(x, y)) continue;
    view.shots.push({ x, y, skill });
    draw(map, x, y, MARK.shot);
  }
  for (const pack of floor.packs) {
    if (!pack.lastSeen || !state.party.some(isStanding)) continue;
    if (!state.battle) view.packs.push(packView(game, pack));
    draw(map, pack.x, pack.y, entry(content.monsters, must(pack.foes[0]).kind).glyph);
  }
  draw(map, floor.position.x, floor.position.y, MARK.party);
  return view;
}

function draw(map: string[], x: number, y: number, mark: string): void {
  const row = must(map[y]);
  map[y] = row.slice(0, x) + mark + row.slice(x + 1);
}

/** The ASCII glyph of an item, or of a pile of gold. */
export function itemMark(content: Content, id: string): string {
  if (id === GOLD) return MARK.gold;
  const item = entry(content.items, id);
  return item.slot ? MARK.gear : foodValue(item) > 0 ? MARK.food : MARK.supply;
}

function packView(game: ReadonlyGame, pack: Pack): PackView {
  const { content, state } = game;
  const { areaLevel } = stageOf(game);
  const foes: Strength[] = [];
  let hp = 0;
  let maxHp = 0;
  for (const { kind, wounds } of pack.foes) {
    const { hp: whole, exposure, output } = foeStrength(game, kind);
    const left = Math.max(1, whole - wounds);
    foes.push({ hp: left, exposure, output });
    hp += left;
    maxHp += left + wounds;
  }
  const threat = threatOf(strengthsOf(game, state.party), foes);
  const { id, x, y, behaviour, mood, inSight } = pack;
  return {
    id,
    x,
    y,
    foes: kindsOf(pack),
    level: areaLevel,
    hp,
    maxHp,
    behaviour,
    mood,
    dozes: dozesOf(game, pack),
    inSight,
    danger: dangerOf(content, threat),
    threat: Math.round(threat),
  };
}
