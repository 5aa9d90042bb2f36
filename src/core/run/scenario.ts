import { best, must } from "../../lib/index.js";
import { battleOf, meterOf, startBattle } from "../battle/index.js";
import { lookAround } from "../floor/index.js";
import { entry, type Game } from "../game.js";
import {
  type Content,
  type Floor,
  type Item,
  MARK,
  type ModifierSource,
  type Scenario,
  type ScenarioUnit,
  STATS,
  TILE,
  type Unit,
} from "../model/index.js";
import { learn } from "../party/index.js";
import {
  blankUnit,
  gearFrom,
  maxHpOf,
  newHero,
  newMind,
  handicapsAt,
  prefersBackRow,
  SLOTS,
  statusFrom,
  unitId,
} from "../units/index.js";
import {
  bareFloor,
  createFoe,
  isWalkable,
  newItem,
  newPack,
  roundsOf,
  stageAt,
  stageOf,
  typicalAt,
} from "../world/index.js";
import { candidates } from "./recruits.js";
import { offer, openStage } from "./stage.js";

/** Units as a scenario writes them, each in the slot it asks for or the next free one. */
export function scenarioSide(game: Game, side: Unit["side"], written: readonly ScenarioUnit[]): Unit[] {
  const free = SLOTS.filter((slot) => written.every((each) => each.slot !== slot));
  return Array.from(written, (each, index) => {
    const unit = scenarioUnit(game, side, unitId(side, index), each);
    unit.slot = each.slot ?? must(free.shift(), "a free slot");
    return unit;
  });
}

function scenarioUnit(game: Game, side: Unit["side"], id: string, written: ScenarioUnit): Unit {
  const { content } = game;
  const { hero, monster, level } = written;
  const { tier } = stageOf(game);
  let unit = Object.assign(blankUnit(id, side), { level: level ?? 1 });
  if (hero !== undefined) unit = newHero(content, id, hero, level ?? 1, tier);
  if (monster !== undefined) unit = createFoe(game, id, monster, level ?? entry(content.monsters, monster).minLevel);
  // A unit's kind is read from its own side's table, so one that has crossed over keeps its numbers but not its name.
  if (unit.side !== side) unit.kind = null;
  unit.side = side;
  if (side === "party") unit.handicaps = unit.line ? [] : handicapsAt(content, game.state.rank, "party");
  unit.mind = side === "foes" ? newMind(written.ai ?? unit.mind?.ai ?? "reckless") : null;

  const base = { ...unit.base };
  for (const stat of STATS) base[stat] = written[stat] ?? base[stat];
  unit.base = base;
  unit.troop = written.troop ?? unit.troop;
  unit.elements = [...(written.elements ?? unit.elements)];
  unit.skills = [...(written.skills ?? unit.skills)];
  unit.modifiers = [...(written.modifiers ?? [])];
  for (const talent of written.talents ?? []) learn(game, unit, talent);
  if (written.equipment) unit.gear = gearFrom(content, written.equipment);
  const maxHp = maxHpOf(game, unit);
  // Doses that a blow would set are worked out as if from a hit for a tenth of max HP.
  const doing = { doer: unit, recipient: unit, hit: maxHp / 10 };
  unit.statuses = [...new Set(written.statuses)].flatMap((status) => statusFrom(content, { status }, doing) ?? []);
  unit.hp = Math.min(written.hp ?? Infinity, maxHpOf(game, unit));
  return unit;
}

/** Starts in the scenario's battle, or on its map, or on the stage's own floor. */
export function openScenario(game: Game, scenario: Scenario): void {
  const { content, state } = game;
  if (scenario.foes?.length) {
    startBattle(game, "trial", scenarioSide(game, "foes", scenario.foes));
    if (scenario.favour !== undefined)
      battleOf(game).crowd = { favour: Math.min(scenario.favour, meterOf(game)), purse: 0 };
    return;
  }
  if (scenario.map) state.floor = drawnFloor(scenario.map);
  else offer(game, openStage(game));
  const { floor } = state;
  if (!floor) return;
  for (const { x, y, kind } of scenario.traps ?? []) floor.traps.push({ x, y, kind, state: "hidden" });
  for (const item of scenario.items ?? []) floor.items.push(newItem(item.id, item));
  for (const pack of scenario.packs ?? []) {
    const { x, y } = pack;
    floor.packs.push({
      ...newPack(content, floor.packs.length, pack.foes, pack),
      beat: [{ ...floor.position }, { x, y }],
    });
  }
  lookAround(game);
}

function drawnFloor(rows: readonly string[]): Floor {
  const width = Math.max(...rows.map((row) => row.length));
  const spotsOf = (mark: string): { x: number; y: number }[] =>
    rows.flatMap((row, y) => [...row].flatMap((each, x) => (each === mark ? [{ x, y }] : [])));
  const terrain = (mark: string): string =>
    mark === MARK.party || mark === MARK.gate ? TILE.floor : isWalkable(mark) || mark === TILE.pit ? mark : TILE.wall;
  const floor = bareFloor(
    rows.map((row) => [...row.padEnd(width)].map(terrain).join("")),
    must(spotsOf(MARK.party)[0], "the party on the map"),
  );
  floor.gates = spotsOf(MARK.gate).map((spot) => ({ ...spot, to: "battle", seen: false }));
  return floor;
}

/** Real heroes in the gear that comes closest to a stage's typical numbers. */
export function typicalParty(
  content: Content,
  start: string,
  number: number,
  leader = content.rules.start.hero,
  seed = "",
): ScenarioUnit[] {
  const stage = stageAt(content, start, number);
  const { heroes, level, weapon, armor, works = 0 } = typicalAt(stage);
  const pool = candidates(content, seed, 0, [leader]);
  const [melee, ranged] = [
    pool.filter(({ troop }) => !prefersBackRow(troop)),
    pool.filter(({ troop }) => prefersBackRow(troop)),
  ];
  const kinds = [leader, ...[melee[0], ranged[0], melee[1], ranged[1]].flatMap((hero) => hero?.id ?? [])].slice(
    0,
    heroes,
  );
  if (number === 1) return kinds.map((hero) => ({ hero, level }));

  const plain = [...content.items.values()].filter((item) => item.tier <= stage.tier && !item.effects && !item.skill);
  const closest = (slot: Item["slot"], stat: "weapon" | "armor" | "strategy", wanted: number): Item | undefined =>
    best(
      plain.filter((item) => item.slot === slot && item.stats?.[stat]),
      (item) => -Math.abs((item.stats?.[stat] ?? 0) - wanted),
    );
  const body = closest("armor", "armor", armor * 0.6);
  const shield = closest("shield", "armor", armor - (body?.stats?.armor ?? 0));
  const from = (source: ModifierSource): string[] =>
    [...content.modifiers.values()].flatMap((each) => (each.from === source ? each.id : []));
  const bossesBeaten = roundsOf(content, start).indexOf(stage.dungeon);
  const modifiers = [
    ...from("boss").slice(0, bossesBeaten),
    ...from("smith").flatMap((id) => Array<string>(works).fill(id)),
  ];
  const charm = best(
    plain.filter(({ slot }) => slot === "accessory" && number > 6),
    ({ tier }) => tier,
  );
  return kinds.map((hero) => {
    const arm = closest("weapon", entry(content.heroes, hero).troop === "strategist" ? "strategy" : "weapon", weapon);
    return { hero, level, modifiers, equipment: [arm, shield, body, charm].flatMap((item) => item?.id ?? []) };
  });
}
