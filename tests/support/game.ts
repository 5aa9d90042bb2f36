import { onTestFinished } from "vitest";
import { loadContent } from "../../src/node/data/index.js";
import { createPlayer, memoryStore, type Player, type PracticeRun, type Settings } from "../../src/session/index.js";
import { type App, type Host, startGame } from "../../src/ui/index.js";
import { tick } from "./play.js";
import { type VirtualOptions, VirtualTerminal } from "./terminal.js";

export const content = loadContent();

export interface GameOptions extends VirtualOptions {
  /** Animation is off unless it is asked for here. */
  settings?: Partial<Settings>;
  player?: Player;
  host?: Host;
  /** Opens this practice run, in place of the main menu. */
  practice?: PracticeRun;
}

/** Each way that every screen must look right. */
export const LOOKS: [string, Partial<Settings>][] = [
  ["English", { language: "en" }],
  ["Korean", { language: "ko" }],
  ["ASCII", { ascii: true }],
];

/** The whole game on an emulated terminal, until the test ends. An error in a screen fails the test. */
export async function openGame({ settings, player, host, practice, ...options }: GameOptions = {}) {
  player ??= createPlayer({ store: memoryStore(), content });
  player.changeSettings({ animation: false, ...settings });
  const screen = new VirtualTerminal(options);
  const ui: App = startGame({ terminal: screen.terminal, player, host });
  const ended = ui.done.then(
    () => null,
    (error: unknown) => ({ error }),
  );
  onTestFinished(async () => {
    ui.stop();
    const fault = await ended;
    if (fault) throw fault.error;
  });
  if (practice) ui.wait(player.practice(practice), (run) => ui.showRun(run));
  /** Waits for whatever the game is reading or writing. */
  const settle = async () => {
    while (ui.isWaiting) await tick();
    return game;
  };
  const game = Object.assign(screen, {
    ui,
    player,
    settle,
    /** Each key once the game has answered the last. */
    async keys(...keys: string[]) {
      for (const key of keys) await game.press(key).settle();
      return game;
    },
  });
  return settle();
}
