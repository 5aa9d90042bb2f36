import { getOrCreate, must, sum } from "../../lib/index.js";
import type { ReadonlyGame } from "../game.js";
import type { Detail, GatePromise, Percent, RouteStop, RunState, StageKind } from "../model/index.js";
import { hasRoomOn } from "../run/index.js";
import { threatOf } from "../units/index.js";
import { boutAt, eliteTerms, foeStrength, numberBehind, routeOf, stageAt, stageOf, stepOf } from "../world/index.js";
import { strengthsOf } from "./battle.js";

const known = new WeakMap<RunState, Map<string, RouteStop[]>>();

/** The views of one stage share it. */
export function routeView(game: ReadonlyGame, detail: Detail): RouteStop[] {
  const { content, state } = game;
  const key = `${content.id} ${state.stage} ${state.stageKind} ${detail}`;
  const routes = getOrCreate(known, state, () => new Map());
  if (!routes.has(key) && routes.size > 1) routes.clear();
  return getOrCreate(routes, key, () => drawRoute(game, detail));
}

function drawRoute(game: ReadonlyGame, detail: Detail): RouteStop[] {
  const { content, state } = game;
  const here = stageOf(game);
  const steps = routeOf(content, state.round.seed, here.dungeon);
  const now = stepOf(steps, here.floor, state.stageKind);
  const stops: RouteStop[] = [];
  const reached = new Set<number>();
  steps.forEach((lanes, step) => {
    const following = stops.length + lanes.length;
    const isOffRoute = step === now && lanes.every(({ kind }) => kind !== state.stageKind);
    lanes.forEach(({ floor, kind, next }, lane) => {
      const wasTaken = lanes.length === 1 || kind === state.path[step];
      const isHere = step === now && kind === state.stageKind;
      const status = isHere ? "here" : reached.has(stops.length) ? "open" : step < now && wasTaken ? "past" : "closed";
      const stop: RouteStop = { step, lane, floor, kind, next: next.map((each) => following + each), status };
      if (isHere || isOffRoute || status === "open") for (const place of stop.next) reached.add(place);
      const stage = stageAt(content, state.dungeon, here.number - here.floor + floor);
      if (kind === "elite") Object.assign(stop, eliteTerms(content, state.round.seed, stage.number));
      if (kind === "boss" || (kind === "elite" && detail === "full")) Object.assign(stop, boutAt(game, stage, kind));
      if (stop.foes && detail === "full") stop.hp = sum(stop.foes, (foe) => foeStrength(game, foe, stop.level).hp);
      stops.push(stop);
    });
  });
  return stops;
}

export function promiseOf(game: ReadonlyGame, gate: StageKind, detail: Detail): GatePromise {
  const stage = stageOf(game);
  if (gate !== "elite" && gate !== "boss") return { recruits: false, relic: false };
  const number = numberBehind(stage, gate);
  const floor = stage.floor + number - stage.number;
  // A gate that an earlier version laid may lead off the route.
  const { foes, level, danger, prize }: Partial<RouteStop> =
    routeView(game, detail).find((stop) => stop.floor === floor && stop.kind === gate) ??
    (gate === "elite" ? eliteTerms(game.content, game.state.round.seed, number) : {});
  const isBout = gate === "elite" || stage.dungeon.next !== undefined;
  return {
    recruits: isBout && hasRoomOn(game, number),
    relic: isBout && (prize ?? "relic") === "relic",
    ...(foes && { foes }),
    ...(danger && { danger, prize: must(prize) }),
    ...(danger && foes && { threat: threatOfBout(game, foes, must(level)) }),
  };
}

function threatOfBout(game: ReadonlyGame, foes: readonly string[], level: number): Percent {
  const strengths = foes.map((kind) => foeStrength(game, kind, level));
  return Math.round(threatOf(strengthsOf(game, game.state.party), strengths));
}
