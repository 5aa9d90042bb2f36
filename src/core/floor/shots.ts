import { distance, must, remove } from "../../lib/index.js";
import { activeSkill, finalDamage, inFront, baseDamage, withNeighbours } from "../battle/index.js";
import { pick } from "../dice.js";
import type { Game } from "../game.js";
import type { ActiveSkill, Monster, Pack } from "../model/index.js";
import { hurt, isStanding } from "../units/index.js";
import { createFoe } from "../world/index.js";
import { floorOf, floorIndexOf } from "./floor-index.js";

/** For each turn that a pack has the party in sight: an archer's arrow or a homing skill, when one is due. */
export function shootAtParty(game: Game, pack: Pack, leader: Monster): void {
  const { content, events } = game;
  const floor = floorOf(game);
  const { ranged } = content.rules.packs;
  const { x, y } = pack;
  const homing = leader.skills?.map((id) => activeSkill(content, id)).find((skill) => skill?.homing);
  if (homing) {
    if (++pack.aim % (homing.every ?? ranged.every) !== 0) return;
    floor.shots.push({ x, y, monster: leader.id, skill: homing.id });
    events.push({ type: "shoot", monster: leader.id, skill: homing.id, x, y });
  } else if (
    pack.behaviour === "ranged" &&
    distance(pack, floor.position) <= ranged.range &&
    ++pack.aim % ranged.every === 0
  ) {
    events.push({ type: "shoot", monster: leader.id, skill: null, x, y });
    strikeParty(game, leader.id, null, ranged.power);
  }
}

/** Homing shots follow the party round corners and over pits, and burst when they reach it. */
export function flyShots(game: Game): void {
  const floor = floorOf(game);
  if (floor.shots.length === 0) return;
  const index = floorIndexOf(game);
  const { grid } = index;
  const { speed, power } = game.content.rules.packs.shot;
  const party = grid.at(floor.position);
  for (const shot of [...floor.shots]) {
    const { depth } = grid.flood(grid.at(shot), index.air, party);
    const path = grid.pathTo(party, depth);
    if (path.length > speed) {
      Object.assign(shot, grid.spot(must(path[speed - 1])));
      continue;
    }
    remove(floor.shots, shot);
    game.events.push({ type: "burst", monster: shot.monster, skill: shot.skill });
    strikeParty(game, shot.monster, activeSkill(game.content, shot.skill), power);
  }
}

function strikeParty(game: Game, monster: string, skill: ActiveSkill | null, power: number): void {
  const { content, state } = game;
  const heroes = state.party.filter(isStanding);
  if (heroes.length === 0) return;
  const source = createFoe(game, "f0", monster);
  const aimed = pick(state.dice.map, heroes.some(inFront) ? heroes.filter(inFront) : heroes);
  for (const target of skill?.aim === "burst" ? withNeighbours(aimed, heroes) : [aimed]) {
    const weight = baseDamage(game, { source, skill, turn: 0, target, risk: "normal" });
    hurt(game, target, finalDamage(content, weight * power, false, 1), "shot", monster);
  }
}
