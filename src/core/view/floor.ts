import { must, sum } from "../../lib/index.js";
import { floorOf, kindsOf, routeOnward, surveyOf } from "../floor/index.js";
import { entry, GOLD, type Scene } from "../game.js";
import {
  type Battle,
  type Content,
  MARK,
  type Pack,
  type PackView,
  type Point,
  type RunState,
  type StageKind,
  type Trap,
  type View,
} from "../model/index.js";
import { foodValue } from "../party/index.js";
import { hasRoomOn } from "../run/index.js";
import { dangerOf, isStanding, monsterMight, threatOf } from "../units/index.js";
import { numberBehind, stageOf } from "../world/index.js";
import { mightsOf } from "./battle.js";

type FloorView = Pick<
  View,
  | "position"
  | "map"
  | "terrain"
  | "lit"
  | "gates"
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
  traps: [],
  spentTraps: [],
  items: [],
  packs: [],
  shots: [],
  confused: 0,
  explored: false,
};

const stills = new WeakMap<RunState, { battle: Battle; view: FloorView }>();

/** The floor stands still during a battle, so the views of one battle share it. */
export function floorView(scene: Scene): FloorView {
  const { floor, battle } = scene.state;
  if (!floor) return NO_FLOOR;
  if (!battle) return liveView(scene);
  let still = stills.get(scene.state);
  if (still?.battle !== battle) stills.set(scene.state, (still = { battle, view: liveView(scene) }));
  return still.view;
}

function liveView(scene: Scene): FloorView {
  const { content, state } = scene;
  const floor = floorOf(scene);
  const survey = surveyOf(scene);
  const trapsThatAre = (wanted: Trap["state"]): View["traps"] =>
    floor.traps.filter((trap) => trap.state === wanted).map(({ x, y, kind }) => ({ x, y, kind }));
  const view: FloorView = {
    position: { x: floor.position.x, y: floor.position.y },
    map: floor.known.slice(),
    terrain: floor.known.slice(),
    lit: survey.litTiles(),
    gates: floor.gates
      .map(({ x, y, to }, index) => ({ n: index + 1, x, y, to, recruits: recruitsBehind(scene, to) }))
      .filter(({ n }) => floor.gates[n - 1]?.seen),
    traps: trapsThatAre("revealed"),
    spentTraps: trapsThatAre("spent"),
    items: floor.items.filter(({ seen }) => seen).map(({ x, y, id }) => ({ x, y, id })),
    packs: state.party.some(isStanding)
      ? floor.packs.filter(({ lastSeen }) => lastSeen).map((pack) => packView(scene, pack))
      : [],
    shots: floor.shots.filter((shot) => survey.isLit(shot.x, shot.y)).map(({ x, y, skill }) => ({ x, y, skill })),
    confused: floor.confused?.turns ?? 0,
    explored: !state.battle && !state.ending && routeOnward(scene) === undefined,
  };

  const draw = ({ x, y }: Point, mark: string): void => {
    const row = must(view.map[y]);
    view.map[y] = row.slice(0, x) + mark + row.slice(x + 1);
  };
  for (const trap of view.spentTraps) draw(trap, MARK.spentTrap);
  for (const trap of view.traps) draw(trap, MARK.trap);
  for (const gate of view.gates) draw(gate, MARK.gate);
  for (const item of view.items) draw(item, itemMark(content, item.id));
  for (const shot of view.shots) draw(shot, MARK.shot);
  for (const pack of view.packs) draw(pack, entry(content.monsters, must(pack.foes[0])).glyph);
  draw(floor.position, MARK.party);
  if (state.battle) view.packs = [];
  return view;
}

/** The ASCII glyph of an item, or of a pile of gold. */
export function itemMark(content: Content, id: string): string {
  if (id === GOLD) return MARK.gold;
  const item = entry(content.items, id);
  return item.slot ? MARK.gear : foodValue(item) > 0 ? MARK.food : MARK.supply;
}

export function recruitsBehind(scene: Scene, gate: StageKind): boolean {
  const stage = stageOf(scene);
  const isBout = gate === "elite" || (gate === "boss" && stage.dungeon.next !== undefined);
  return isBout && hasRoomOn(scene, numberBehind(stage, gate));
}

function packView(scene: Scene, pack: Pack): PackView {
  const { content, state } = scene;
  const { areaLevel, dungeon } = stageOf(scene);
  const foes = pack.foes.map(({ kind, wounds }) => {
    const { hp, exposure, output } = monsterMight(content, kind, areaLevel, dungeon.difficulty);
    return { hp: Math.max(1, hp - wounds), exposure, output };
  });
  const hp = sum(foes, (foe) => foe.hp);
  const threat = threatOf(mightsOf(scene, state.party), foes);
  const { id, x, y, behaviour, mood, inSight } = pack;
  return {
    id,
    x,
    y,
    foes: kindsOf(pack),
    level: areaLevel,
    hp,
    maxHp: hp + sum(pack.foes, ({ wounds }) => wounds),
    behaviour,
    mood,
    inSight,
    danger: dangerOf(content, threat),
    threat: Math.round(threat),
  };
}
