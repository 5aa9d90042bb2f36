import type { Content } from "../../core/index.js";
import type { Player, Run, Score, Settings, ThemeName } from "../../session/index.js";
import type { Translator } from "../../text/index.js";
import type { Canvas, Style } from "../canvas/index.js";
import type { Action, KeyGroup, Keymap } from "./keymap.js";

export interface Key {
  /** `a`, `A`, `?`, `7`, `space`, `enter`, `escape`, `up`, `pagedown`, `shift-tab`, `ctrl-p`, `wheel-up`... */
  name: string;
  /** What it means on this screen. */
  action: Action | null;
  /** From the top row or the number pad. */
  digit: number | null;
  /** The character it types. */
  text: string | null;
}

/** A little UI state, a way to draw it and a way to change it. A frame is drawn after every input and timer. */
export interface Screen {
  /** The groups of keys it listens to, the first winning; `menu` if left out. The common keys always apply. */
  readonly keys?: readonly KeyGroup[];
  /** It asks something, which a key held from before must not answer. */
  readonly asks?: boolean;
  /** Drawn over the screen below, which stays in view. */
  readonly overlay?: boolean;
  /** Takes text as it is typed: Hangul is not turned into the keys it sits on. */
  readonly typing?: boolean;
  /** Reads what the screens below have drawn, from the canvas's `marks`. */
  readonly reads?: boolean;
  /** Draws everything, on a blank canvas of any size that `formOf` knows. Only what changed is sent. */
  draw(canvas: Canvas): void;
  onKey(key: Key): void;
  /** Hears of a click before the thing that was clicked does. Returns true to keep it. */
  onClick?(): boolean;
  onPaste?(text: string): void;
  /** It is on top again. */
  onResume?(): void;
  /** It has left the stack, or the game is ending: the time to cancel timers and subscriptions. */
  onClose?(): void;
}

export type Cancel = () => void;

/** A line that a host adds to the main menu or the settings. */
export interface MenuEntry {
  label: string;
  /** Beside the label. */
  detail?: string;
  /** Explains it while it is selected. */
  about?: string;
  choose(): void;
}

/** Something that the player can do now, for a host that has buttons of its own. */
export interface HostAction {
  action: Action;
  /** As printed on the keyboard. */
  key: string;
  label: string;
  /** Call it through the app's `update`. */
  run(): void;
}

/** What the program around the game, such as a server, adds to it. */
export interface Host {
  /** Every run is a practice run. */
  practice?: boolean;
  /** Runs once the main menu is on the stack, and may push screens over it. */
  opening?(ui: Ui): void;
  menuEntries?(ui: Ui): MenuEntry[];
  settingEntries?(ui: Ui): MenuEntry[];
  /** A line under the title, such as who is playing. */
  greeting?(ui: Ui): string;
  /** Stands in for the player's own table of scores. */
  scoresScreen?(ui: Ui, own: readonly Score[]): Screen;
  /** Added to what the menu says of the daily run. */
  dailyNote?(ui: Ui): string;
  /** The time between an animation's frames, which a busy server lengthens. */
  frameMs?(): number;
  /** Hears of the top screen's hints, after each frame in which they changed. */
  onActions?(actions: readonly HostAction[], state: { typing: boolean }): void;
  /** It shows those as buttons, so screens draw no hints. */
  hasButtons?: boolean;
  /** Ctrl-Z. The host calls the terminal's `leave`, and `enter` on coming back. */
  suspend?(): void;
}

/** All that a screen may ask of the game around it. Read `t` and `settings` afresh each time: they can change. */
export interface Ui {
  readonly player: Player;
  readonly content: Content;
  readonly host: Host;
  readonly t: Translator;
  /** The first argument of the describers in `text`. */
  readonly say: { t: Translator; content: Content };
  /** The player's settings with this launch's flags laid over them. */
  readonly settings: Readonly<Settings>;
  readonly keymap: Keymap;
  readonly theme: ThemeName;
  /** The canvas replaces other glyphs by itself; this is for choosing better ones. */
  readonly ascii: boolean;
  /** Emoji are wanted, and possible. */
  readonly emoji: boolean;
  changeSettings(change: Partial<Settings>): void;
  /** An action's first key, as printed on the keyboard. */
  keyLabel(action: Action): string;
  /** While drawing, tells the host of something that can be done now. Hints do this by themselves. */
  offer(action: Action, label: string): void;
  /** While drawing, says what the `more` key opens on this screen. */
  offerMore(open: () => void): void;
  /** Gives the top screen an action as if its key had been pressed: for what is clicked. */
  perform(action: Action): void;

  push(screen: Screen): void;
  /** Closes that screen and any above it. */
  close(screen: Screen): void;
  /** Closes every screen but the main menu, and the open run with them. Like `quit`, it asks first if moves would be lost. */
  showMenu(): void;
  /** Plays a run, in place of every screen but the main menu. */
  showRun(run: Run): void;
  quit(): void;

  /** Asks for a frame, after a change that no key, click or timer of this Ui made. */
  redraw(): void;
  after(ms: number, action: () => void): Cancel;
  /** Holds keys, timers and frames back until the work is done. Its error ends the game. */
  wait<T>(work: Promise<T>, then?: (result: T) => void): void;
  /** Drops keys that were typed ahead of now, and the last key until it has been let go. */
  ignoreHeldKeys(): void;
  /** Shows a sentence over the bottom of the screen until the next key that comes after `pinMs`. */
  notify(text: string, style?: Style, pinMs?: number): void;
}
