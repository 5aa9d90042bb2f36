// What the page and the server say over the WebSocket. A binary message is the game's output; a text one is JSON.

export const BEAT_MS = 2000;
/** With no beat for this long the page says that it is away, and the server drops what was typed in the meantime. */
export const SILENCE_MS = 5000;

export interface Button {
  action: string;
  label: string;
}

/** What the page draws around the game. */
export interface Chrome {
  buttons: Button[];
  /** The game is asking for text. */
  typing: boolean;
  light: boolean;
  /** The page of the run that has just ended. */
  ended: string | null;
}

export type ToPage =
  /** `at` is the server's clock. */
  | { type: "beat"; at: number }
  | ({ type: "chrome" } & Chrome)
  /** Where the player's progress is kept, in words. */
  | { type: "kept"; text: string; isSafe: boolean }
  | { type: "go"; path: string }
  /** `back` is when the page should connect again. */
  | { type: "bye"; text: string; back: "soon" | "when-looked-at" | "when-asked" };

export type Input = { type: "keys"; text: string } | { type: "button"; action: string };

/** `at` is that of the last beat heard. */
export type ToServer = (Input & { at: number }) | { type: "size"; columns: number; rows: number };
