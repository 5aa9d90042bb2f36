import { stateSchema } from "../../src/session/formats/state-schema.js";
import { describe, expect, test } from "vitest";
import {
  apply,
  type Command,
  DIRECTIONS,
  explain,
  explainIntent,
  GEAR_SLOTS,
  legalCommands,
  newDice,
  pick,
  refusalOf,
  RISKS,
  roll,
  type RunState,
  TILE,
  viewOf,
} from "../../src/core/index.js";
import { formatCommand } from "../../src/session/index.js";
import { Audit } from "./support/audit.js";
import { content, distinct, hero, Run, scenario } from "./support/scenario.js";

const [HEROES, ITEMS] = [[...content.heroes.keys()], [...content.items.keys()]];
const SUPPLIES = ITEMS.filter((id) => content.items.get(id)!.use);

/** States from runs of random legal commands, begun all over the game with a bag of oddments. */
const states: RunState[] = [];
const audit = new Audit();
for (let seed = 0; seed < 48; seed++) {
  const dice = newDice(seed, "monkey");
  const bag = Array.from({ length: 20 }, (_, index) => pick(dice, index % 2 ? ITEMS : SUPPLIES));
  const where = seed % 6 === 5 ? { dungeon: "mt-steel", stage: 1 + (seed % 7) } : { stage: 1 + ((seed * 11) % 36) };
  const run = scenario({ bag, gold: 500 }, { seed: String(seed), hero: pick(dice, HEROES), ...where });
  for (let commands = 0; commands < 200 && !run.state.ending; commands++) {
    const legal = legalCommands(content, run.state);
    // Evenly among the verbs, and half the time one that gets somewhere.
    const onward = legal.filter(({ type }) => ["explore", "gate", "attack", "skill", "choose", "leave"].includes(type));
    const pool = onward.length > 0 && roll(dice) < 0.6 ? onward : legal;
    const verb = pick(dice, distinct(pool.map(({ type }) => type)));
    const command = pick(
      dice,
      pool.filter(({ type }) => type === verb),
    );
    const view = run.state.battle && run.view;
    run.do(command);
    if (view) audit.check(view, command, run.last);
    if (commands % 30 === 7 || run.state.ending || run.saw("choice").length > 0)
      states.push(structuredClone(run.state));
  }
}

/** Every command of the grammar over the names in play, and some that are not. */
function everyCommand({ party, battle, bag }: RunState): Command[] {
  const heroes = [...party.map(({ id }) => id), "h9"];
  const units = [...heroes, ...(battle?.foes ?? []).map(({ id }) => id), "f9"];
  const items = [...new Set([...bag, "apple", "nothing"])];
  const skills = [...new Set(party.flatMap((each) => each.skills)), "nothing"];
  const numbers = Array.from({ length: 16 }, (_, n) => n);
  const cross = (type: string, fields: Record<string, readonly unknown[]> = {}) =>
    Object.entries(fields).reduce(
      (all, [key, values]) => all.flatMap((command) => values.map((value) => ({ ...command, [key]: value }))),
      [{ type }],
    );
  return [
    ...["wait", "search", "rest", "explore", "retreat", "leave"].map((type) => cross(type)),
    ...["gate", "choose", "buy"].map((type) => cross(type, { n: numbers })),
    ...["sell", "drop"].map((type) => cross(type, { item: items })),
    cross("move", { direction: DIRECTIONS }),
    cross("attack", { target: units, risk: RISKS }),
    cross("skill", { skill: battle ? skills : ["cleave"], target: [undefined, ...units], risk: [undefined, ...RISKS] }),
    cross("defend", { risk: RISKS }),
    cross("swap", { hero: units }),
    cross("use", { item: items, hero: [undefined, ...heroes] }),
    cross("equip", { item: items, hero: heroes }),
    cross("unequip", { slot: GEAR_SLOTS, hero: heroes }),
    cross("place", { hero: heroes, slot: [-1, 0, 1, 2, 3, 4, 5] }),
  ].flat() as Command[];
}

function outcomeOf(state: RunState, command: Command) {
  const copy = JSON.parse(JSON.stringify(state));
  return JSON.stringify([apply(content, copy, command), copy]);
}

describe("random legal commands", () => {
  test("never throw, reach every mode, and leave states that can be saved", () => {
    expect(distinct(states.map((state) => viewOf(content, state).mode))).toEqual([
      "battle",
      "choice",
      "explore",
      "over",
    ]);
    expect(states.filter((state) => !stateSchema().safeParse(JSON.parse(JSON.stringify(state))).success)).toEqual([]);
  });

  test("meet only forecasts and intents that come true", () => {
    expect([audit.lies.slice(0, 5), audit.counts.blows > 1000]).toEqual([[], true]);
  });

  test("legalCommands is exactly what is accepted, but for other spellings of the same command", () => {
    for (const state of states.filter((_, index) => index % 5 === 0)) {
      const legal = legalCommands(content, state);
      const listed = new Set(legal.map(formatCommand));
      expect([listed.size, legal.filter((command) => refusalOf(content, state, command))]).toEqual([legal.length, []]);
      const unlisted = everyCommand(state).filter(
        (command) => !listed.has(formatCommand(command)) && !refusalOf(content, state, command),
      );
      for (const command of unlisted.filter((_, index) => index % 7 === 0)) {
        const kin = legal.filter(
          (each) => each.item === command.item && each.skill === command.skill && each.n === command.n,
        );
        const outcome = outcomeOf(state, command);
        expect(
          kin.some((each) => outcomeOf(state, each) === outcome),
          formatCommand(command),
        ).toBe(true);
      }
      expect(unlisted.filter(({ type }) => !["skill", "use", "choose", "gate"].includes(type))).toEqual([]);
    }
  });

  test("a refused command changes nothing, and neither does looking, forecasting or explaining", () => {
    for (const state of states.filter((_, index) => index % 2 === 0)) {
      const before = JSON.stringify(state);
      const trips = [-1, 0, 999].map((x): Command => ({ type: "travel", x, y: 0 }));
      for (const command of [...everyCommand(state), ...trips])
        if (refusalOf(content, state, command)) apply(content, state, command);
      const { battle } = viewOf(content, state);
      for (const { command } of battle?.options ?? []) explain(content, state, command);
      for (const { id } of battle?.foes ?? []) explainIntent(content, state, id);
      legalCommands(content, state);
      expect(JSON.stringify(state)).toBe(before);
    }
  });

  test("a view is a snapshot, which later commands leave as it was", () => {
    for (const state of states
      .filter(({ ending }, index) => !ending && index % 2 === 0)
      .map((each) => structuredClone(each))) {
      const view = viewOf(content, state);
      const before = JSON.stringify(view);
      for (let count = 0; count < 3 && !state.ending; count++) apply(content, state, legalCommands(content, state)[0]!);
      expect(JSON.stringify(view)).toBe(before);
    }
  });
});

describe("nothing hidden leaks", () => {
  /** The same run as far as the player knows, and different in all else. */
  function withOtherSecrets(state: RunState): RunState {
    const other = structuredClone(state);
    other.dice = { battle: { state: 1 }, map: { state: 2 } };
    other.choices = other.choices.slice(0, 1);
    const { floor } = other;
    if (!floor) return other;
    floor.traps = floor.traps.filter((trap) => trap.state !== "hidden");
    floor.items = floor.items.filter(({ seen }) => seen).map((item) => ({ ...item, gold: 1 }));
    floor.packs = floor.packs.filter(({ lastSeen, id }) => lastSeen || id === other.battle?.pack);
    for (const pack of floor.packs) Object.assign(pack, { gold: 1, item: "apple", beat: [] });
    // How soon a sleeper wakes is shown.
    for (const pack of floor.packs) if (pack.mood !== "asleep") pack.patience = 99;
    for (const gate of floor.gates) if (!gate.seen) gate.to = "camp";
    floor.sights = floor.sights.filter(({ seen }) => seen);
    floor.tiles = floor.known.map((row) => row.replaceAll(TILE.unknown, TILE.wall));
    return other;
  }
  const known = (state: RunState) =>
    JSON.stringify([{ ...viewOf(content, state), lit: null }, legalCommands(content, state)]);

  test("change what is hidden, and the view and the legal commands stay the same", () => {
    expect(states.filter(({ floor }) => floor?.traps.some((trap) => trap.state === "hidden")).length).toBeGreaterThan(
      100,
    );
    for (const state of states) expect(known(withOtherSecrets(state))).toBe(known(state));
  });

  test("every place that an event names is known by the time the command ends", () => {
    for (let seed = 0; seed < 10; seed++) {
      const run = new Run(content, { seed: String(seed), stage: 1 + 3 * seed });
      const { floor } = run.state;
      while (!run.refusal("explore")) run.do("explore");
      const named = run.log.filter((event) => "x" in event);
      expect([named.length > 0, named.filter(({ x, y }) => floor!.known[y]![x] === TILE.unknown)]).toEqual([true, []]);
    }
  });

  test("a refusal does not give away a flyer that hovers unseen over a known pit", () => {
    const map = [":@".padEnd(30, ".")];
    const run = scenario({ map, packs: [{ x: 29, y: 0, foes: ["cave-bat"] }] });
    Object.assign(run.state.floor!.packs[0]!, { mood: "idle" });
    while (run.view.position!.x < 12) run.do("move e");
    run.state.floor!.packs[0]!.x = 0;
    expect(run.refusal("travel 0 0")).toBe("no-path");
  });

  test("what happens out of sight makes no event, and a hidden trap does not bend a route", () => {
    const map = ["@.......#....", "........#...."];
    const secrets = {
      packs: [{ x: 10, y: 0, foes: ["brawler"] }],
      items: [{ x: 11, y: 1, id: "apple" }],
      traps: [{ x: 7, y: 1, kind: "spike" }],
    };
    const play = (more) => scenario({ party: [hero()], map, ...more }).do("wait", "travel 7 0", "wait").log;
    expect(play(secrets)).toEqual(play({}));
    const trapped = scenario({ map, traps: [{ x: 3, y: 0, kind: "spike" }] }).do("travel 7 0");
    expect(trapped.saw("trap")).toHaveLength(1);
  });
});
