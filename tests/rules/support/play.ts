import { createBot } from "../../../src/bots/index.js";
import type {
  Command,
  Content,
  RunSetup,
  RunState,
  Scenario,
  Stage,
  StageKind,
  View,
} from "../../../src/core/index.js";
import { boutAt, drawRound } from "../../../src/core/world/index.js";
import { content, hero, Run, scenario } from "./scenario.js";

/** Heroes who fell anything with one blow, for tests about what lies between the fights. */
export const champions = (size = 1) => Array(size).fill(hero({ level: 9000, weapon: 1e6, spd: 1000 }));

/** Passes up whatever is offered before a bout. */
export function winBattle(run: Run) {
  const isBout = ["elite", "boss"].includes(run.state.stageKind);
  while (isBout && run.state.choices.length > 0 && run.state.choices.at(-1)!.kind !== "gates") run.do("leave");
  while (run.state.battle) {
    if (run.state.battle.missed) run.do("leave");
    const { options } = run.battle;
    run.do((options.find(({ command }) => command.type === "attack") ?? options.at(-1)!).command);
  }
  return run;
}

/** Ends the stage by the quickest way there is, and takes the gate that `prefer` picks from those on offer. */
export function passStage(run: Run, prefer: (gates: StageKind[]) => StageKind | undefined = () => undefined) {
  const { floor, ending } = run.state;
  if (ending) throw new Error("The run is over");
  if (floor) {
    while (run.state.choices.length > 0) run.do("leave");
    const wanted = prefer(floor.gates.map(({ to }) => to));
    const { x, y } = floor.gates.find(({ to }) => to === wanted) ?? floor.gates[0]!;
    floor.position = { x, y };
    return run.do("wait");
  }
  winBattle(run);
  while (run.state.choices.length > 1) run.do("leave");
  if (run.state.ending) return run;
  const gates = run.state.choices[0]!.offers.map(({ id }) => id as StageKind);
  return run.do(`choose ${Math.max(0, gates.indexOf(prefer(gates)!)) + 1}`);
}

/** The gate to the nearest stop of a kind on the round's route. */
export function gateTowards({ view: { route } }: Run, kind: StageKind): StageKind | undefined {
  const stepsTo = ({ kind: own, next }): number =>
    own === kind ? 0 : 1 + Math.min(...next.map((place) => stepsTo(route[place])));
  const ahead = route.find(({ status }) => status === "here")!.next.map((place) => route[place]!);
  // A bout on the way would pay the party.
  const cost = (stop) => stepsTo(stop) + Number(stop.kind === "elite" && kind !== "elite");
  return ahead.toSorted((a, b) => cost(a) - cost(b) || 0)[0]?.kind;
}

/** A run that has just come to the nearest stage of that kind, with the gold that it was written with. */
export function arriveAt(kind: StageKind, written: Scenario = {}, setup: Partial<RunSetup> = {}) {
  const run = scenario({ party: champions(), ...written }, setup);
  while (run.state.stageKind !== kind) {
    passStage(run, () => gateTowards(run, kind));
    run.state.gold = written.gold ?? 0;
  }
  const isFirst = ({ kind }) =>
    ["talent", "wager"].includes(kind) || (kind === "shop" && run.state.stageKind === "boss");
  while (run.state.choices[0] && isFirst(run.state.choices[0])) run.do("leave");
  return run;
}

/** Lets a bot play a run to its end. `watch` sees each command before it is given, and must give it. */
export function playOut(setup: RunSetup, watch: (run: Run, command: Command, view: View) => void, name = "skilled") {
  const run = new Run(content, setup);
  const bot = createBot(name, content, setup.seed);
  for (let commands = 0; !run.state.ending; commands++) {
    if (commands === 20_000) throw new Error(`The run of seed ${setup.seed} has stalled`);
    const { view } = run;
    watch(run, bot.decide(view), view);
  }
  return run;
}

/** The foes that a seed's run would meet in a stage's bout. */
export function boutFoes(data: Content, seed: string, stage: Stage, kind: "elite" | "boss") {
  const state = {
    dungeon: stage.number === stage.floor ? stage.dungeon.id : data.rules.start.dungeon,
    round: drawRound(seed, stage.dungeon),
  } as RunState;
  return boutAt({ content: data, state }, stage, kind).foes;
}
