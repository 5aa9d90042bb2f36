import { afterEach, beforeEach, expect, vi } from "vitest";
import { createBot } from "../../src/bots/index.js";
import type { ChoiceKind, Content, Item, Scenario, ScenarioUnit, View } from "../../src/core/index.js";
import { createPlayer, memoryStore, type PracticeRun } from "../../src/session/index.js";
import { type GameOptions, openGame, content as shipped } from "../support/game.js";

const gear = (id: string, en: string, more: Partial<Item>): [string, Item] => [
  id,
  { id, name: { en, ko: "시험용 장비" }, price: 100, rarity: "rare", tier: 1, issued: true, ...more },
];

/** The game's content, and some gear whose numbers will not be tuned. */
export const content: Content = {
  ...shipped,
  items: new Map([
    ...shipped.items,
    gear("stick", "Stick", { slot: "weapon", stats: { weapon: 5 } }),
    gear("sabre", "Sabre", { slot: "weapon", stats: { weapon: 17, luck: 2 } }),
  ]),
};

/** Wins any fight in a blow or two. */
export const TITAN: ScenarioUnit = { hero: "warrior", level: 60, atk: 9000, cmd: 400, spd: 200 };

export const FIVE: ScenarioUnit[] = ["warrior", "guan-yu", "zhang-fei", "liu-bei", "zhang-jue"].map((hero) => ({
  ...TITAN,
  hero,
}));

/** The guards against held keys read the clock, so it moves only when a test says so. */
export function holdTheClock() {
  beforeEach(() => void vi.useFakeTimers({ toFake: ["hrtime"] }));
  afterEach(() => void vi.useRealTimers());
}

export async function play(practice: PracticeRun, options: GameOptions = {}) {
  const player = options.player ?? createPlayer({ store: memoryStore(), content });
  const game = await openGame({ ...options, player, practice: { seed: "screens", ...practice } });
  return Object.assign(game, {
    view: () => player.run!.view,
    /** Each key after a look at the screen. */
    type(...keys: string[]) {
      for (const key of keys) {
        vi.advanceTimersByTime(1000);
        game.press(key);
      }
      return game;
    },
    /** Lets a bot play on. */
    until(reached: (view: View) => unknown, bot: "skilled" | "gate-shop" | "gate-rest" | "gate-event" = "skilled") {
      const run = player.run!;
      const stand = createBot(bot, content);
      game.ui.update(() => {
        while (!reached(run.view) && run.view.mode !== "over") run.send(stand.decide(run.view));
      });
      expect(reached(run.view)).toBeTruthy();
      return game;
    },
  });
}

export type Game = ReturnType<typeof play>;

export const onMap = async (map: string[], scenario: Scenario = {}, options?: GameOptions) =>
  play({ scenario: { map, bag: [], relics: [], ...scenario } }, options);

/** A run that has just come to a choice of this kind. */
export async function atChoice(kind: ChoiceKind, scenario: Scenario = {}, options?: GameOptions) {
  const afterBoss = kind !== "shop" && kind !== "rest";
  const game = await play({ stage: afterBoss ? 12 : 3, scenario: { party: [TITAN], ...scenario } }, options);
  game.until((view) => view.choice === kind, kind === "rest" ? "gate-rest" : "gate-shop");
  // Past any notice that came before it.
  game.ui.update(() => game.ui.showRun(game.player.run!));
  return game;
}

/** The screen's cell for a tile, found from the cursor, which rests on the party. */
export function cellOf(game: Game, x: number, y: number) {
  const at = game.view().position!;
  return [game.cursor.x + 2 * (x - at.x), game.cursor.y + y - at.y] as const;
}
