import { vi } from "vitest";
import themes from "../../data/ui/themes.json" with { type: "json" };
import { apply, type Command, type GameEvent, newRun, type Scenario } from "../../src/core/index.js";
import { content, type GameOptions, openGame } from "../support/game.js";

const FIGHTER = { troop: "infantry", atk: 0, cmd: 5, int: 1, weapon: 60 } as const;

/** The hero always acts first, never crits, and neither side falls soon. */
export const DUEL: Scenario = {
  party: [{ hero: "warrior", atk: 0, cmd: 20, spd: 99, weapon: 60 }],
  foes: [{ ...FIGHTER, spd: 1 }],
};

export const FIVES: Scenario = {
  party: ["warrior", "guan-yu", "zhang-fei", "zhang-jue", "kallisto"].map((hero, slot) => ({
    hero,
    slot,
    level: 20,
    cmd: 60,
    spd: 200 - slot * 20,
    statuses: slot === 0 ? ["bleed", "poison", "vulnerable"] : [],
  })),
  foes: ["valeria", "royal-guard", "poison-spider", "court-magus", "arbalist"].map((monster, slot) => ({
    monster,
    slot,
    level: 20,
    spd: 1,
  })),
};

export async function openBattle(scenario: Scenario, { seed = "a", ...options }: GameOptions & { seed?: string } = {}) {
  const game = await openGame({
    ...options,
    settings: { hints: false, ...options.settings },
    practice: { seed, scenario },
  });
  const run = game.player.run!;
  return Object.assign(game, {
    run,
    last: () => run.history.at(-1)!.command,
    /** The colour of the first cell of a text. */
    colorOf: (text: string) => game.cell(game.find(text).x, game.find(text).y).fg,
  });
}

export type Battle = ReturnType<typeof openBattle>;

export const color = (name: keyof typeof themes.dark.colors) => themes.dark.colors[name][0];

/** A seed on which the commands bring about what a test is to look at. */
export function seedWhere(scenario: Scenario, commands: Command[], wanted: (events: GameEvent[]) => boolean) {
  for (let n = 0; n < 500; n++) {
    const { state } = newRun(content, { seed: `s${n}`, scenario });
    const results = commands.map((command) => apply(content, state, command));
    if (wanted(results.flatMap((result) => (result.ok ? result.events : [])))) return `s${n}`;
  }
  throw new Error("No seed brings that about");
}

/** Looks at the screen after every timer, until none is left. */
export function film<T>(look: () => T): T[] {
  const frames = [look()];
  while (vi.getTimerCount() > 0) {
    vi.advanceTimersToNextTimer();
    frames.push(look());
  }
  return frames;
}

/** The row of a unit's larger line art that has its face. */
export const faceOf = (id: string) =>
  content.sprites
    .get(id)!
    .text!.toSorted((a, b) => b.length - a.length)[0]![1]!
    .trim();
