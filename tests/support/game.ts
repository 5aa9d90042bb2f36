import { onTestFinished } from "vitest";
import { loadContent } from "../../src/content/index.js";
import { createPlayer, type Player, type PracticeRun } from "../../src/play/index.js";
import { memoryStore, type Settings } from "../../src/storage/index.js";
import { type Frame, type Host, startGame } from "../../src/ui/index.js";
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
export function openGame({ settings, player, host, practice, ...options }: GameOptions = {}) {
  player ??= createPlayer({ store: memoryStore(), content });
  player.changeSettings({ animation: false, ...settings });
  const screen = new VirtualTerminal(options);
  const ui: Frame = startGame({ terminal: screen.terminal, player, host });
  const ended = ui.done.then(
    () => null,
    (error: unknown) => ({ error }),
  );
  onTestFinished(async () => {
    ui.quit();
    const fault = await ended;
    if (fault) throw fault.error;
  });
  if (practice) ui.update(() => ui.showRun(ui.player.practice(practice)));
  return Object.assign(screen, { ui, player });
}
