import { expect } from "vitest";
import {
  apply,
  type Command,
  type Content,
  type EventOf,
  type GameEvent,
  newRun,
  type RunSetup,
  type RunState,
  type Scenario,
  type ScenarioUnit,
  viewOf,
} from "../../../src/core/index.js";
import { formatCommand, parseCommand } from "../../../src/session/index.js";
import { content as gameContent } from "./content.js";

export * from "./content.js";

/** A run that is driven by the commands of `colosseum script`. */
export class Run {
  readonly state: RunState;
  /** Everything since the run began, and what the last call of `do` added. */
  readonly log: GameEvent[];
  last: GameEvent[];

  constructor(
    readonly content: Content,
    setup: RunSetup,
  ) {
    ({ state: this.state, events: this.last } = newRun(content, setup));
    this.log = [...this.last];
  }

  /** Fails the test if a command is refused. */
  do(...commands: (string | Command)[]): this {
    this.last = commands.flatMap((command) => {
      const result = apply(this.content, this.state, typeof command === "string" ? parse(command) : command);
      if (!result.ok) throw new Error(`${JSON.stringify(command)} was refused: ${result.code}`);
      return result.events;
    });
    this.log.push(...this.last);
    return this;
  }

  repeat(times: number, ...commands: string[]): this {
    return this.do(...Array.from({ length: times }, () => commands).flat());
  }

  /** Gives the command again and again, until the battle is over. It takes no reroll, and passes up the first relic. */
  fight(command: string): this {
    while (this.state.battle) this.do(this.state.battle.missed ? "leave" : command);
    const { last } = this;
    if (this.state.floor && this.view.choice === "relic") this.do("leave").last = last;
    return this;
  }

  /** Why a command would be refused, or null; the run is left as it was. */
  refusal(line: string) {
    const result = apply(this.content, structuredClone(this.state), parse(line));
    return result.ok ? null : result.code;
  }

  get view() {
    return viewOf(this.content, this.state);
  }

  get battle() {
    return this.view.battle!;
  }

  hero(index = 0) {
    return this.view.party[index]!;
  }

  foe(index = 0) {
    return this.battle.foes.find(({ id }) => id === `f${index}`)!;
  }

  intent(index = 0) {
    return this.foe(index).intent!;
  }

  option(line: string) {
    return this.battle.options.find(({ command }) => formatCommand(command) === line)!;
  }

  /** The least and the most that an option is forecast to deal. */
  range(line: string) {
    const { min, max } = this.option(line);
    return [min, max];
  }

  /** The last commands' events of one type, with these fields. */
  saw<T extends GameEvent["type"]>(type: T, fields: Partial<EventOf<T>> = {}) {
    return matching(this.last, type, fields);
  }

  /** The same, over the whole run. */
  ever<T extends GameEvent["type"]>(type: T, fields: Partial<EventOf<T>> = {}) {
    return matching(this.log, type, fields);
  }

  /** The damage of each blow that a unit landed during the last commands. */
  blowsBy(source: string) {
    return this.saw("hit", { source }).map(({ damage }) => damage);
  }
}

function matching<T extends GameEvent["type"]>(events: GameEvent[], type: T, fields: object) {
  const wanted = Object.entries({ type, ...fields });
  return events.filter((event) => wanted.every(([key, value]) => event[key] === value)) as EventOf<T>[];
}

function parse(line: string): Command {
  const parsed = parseCommand(line);
  if (!parsed?.ok) throw new Error(`"${line}" is no command`);
  return parsed.order as Command;
}

export interface Setting extends Partial<RunSetup> {
  content?: Content;
}

export function scenario(written: Scenario, { content = gameContent, ...setup }: Setting = {}) {
  return new Run(content, { seed: "1", scenario: written, ...setup });
}

/**
 * A hero whose numbers are easy to follow: it acts first, never misses or crits, is outside the triangle, and has
 * power 100, no defence and 2500 HP.
 */
export const hero = (more: ScenarioUnit = {}): ScenarioUnit => ({ ...foe(more), spd: more.spd ?? 100 });

/** The same, but it acts last. */
export const foe = (more: ScenarioUnit = {}): ScenarioUnit => ({
  troop: "strategist",
  level: 100,
  weapon: 100,
  luck: 100,
  ...more,
});

type Side = ScenarioUnit | ScenarioUnit[];

export function battle(party: Side, foes: Side, setting: Setting = {}) {
  return scenario({ party: [party].flat(), foes: [foes].flat() }, setting);
}

/** One result for each of the seeds "0", "1"... */
export function overSeeds<T>(count: number, play: (seed: string) => T): T[] {
  return Array.from({ length: count }, (_, seed) => play(String(seed)));
}

/** The first seed's run in which the dice fell as a test needs them to. */
export function runWhere(play: (seed: string) => Run, suits: (run: Run) => unknown): Run {
  for (let seed = 0; seed < 500; seed++) {
    const run = play(String(seed));
    if (suits(run)) return run;
  }
  throw new Error("No seed gives the situation that the test needs");
}

/** Within four standard deviations, so a right rule passes on any seeds, and 0% and 100% are exact. */
export function expectShare<T>(results: T[], counts: (result: T) => unknown, percent: number) {
  expect(results.length).toBeGreaterThan(0);
  const measured = (results.filter(counts).length * 100) / results.length;
  const margin = 4 * Math.sqrt((percent * (100 - percent)) / results.length);
  expect(Math.abs(measured - percent), `${measured}% where ${percent}% is due`).toBeLessThanOrEqual(margin);
}

export const statusesOf = (unit: { statuses: readonly { id: string }[] }) => unit.statuses.map(({ id }) => id);

/** Rounding as the rulebook does it. */
export const floor = (value: number) => Math.floor(value + 1e-9);

export const distinct = <T>(list: Iterable<T>) => [...new Set(list)].sort();
