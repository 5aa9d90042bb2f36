import { type Fields, flag, listOf, mapOf, oneOf, orNull, text, whole } from "./shape.js";

export const ANIMATION_SPEEDS = [1, 2] as const;
export const INTENSITY = { min: 1, max: 999 } as const;

/** A null leaves the matter to the player's locale or terminal. */
export interface Settings {
  language: "en" | "ko" | null;
  theme: string | null;
  ascii: boolean | null;
  emoji: boolean;
  /** The actions that were rebound, each with its keys. */
  keys: Record<string, string[]>;
  animation: boolean;
  speed: (typeof ANIMATION_SPEEDS)[number];
  intensity: number;
  autoEat: boolean;
  /** [Auto] hands back when a hero falls under this percent of max HP. */
  autoStopHp: number;
  hints: boolean;
  /** Others on a server may watch. */
  watchable: boolean;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  language: null,
  theme: null,
  ascii: null,
  emoji: false,
  keys: {},
  animation: true,
  speed: 1,
  intensity: 100,
  autoEat: true,
  autoStopHp: 30,
  hints: true,
  watchable: true,
};

const FIELDS: Fields<Settings> = {
  language: oneOf(["en", "ko", null]),
  theme: orNull(text),
  ascii: orNull(flag),
  emoji: flag,
  keys: mapOf(listOf(text)),
  animation: flag,
  speed: oneOf(ANIMATION_SPEEDS),
  intensity: whole(INTENSITY.min, INTENSITY.max),
  autoEat: flag,
  autoStopHp: whole(0, 100),
  hints: flag,
  watchable: flag,
};

/** The stored values over the defaults, and the names of those that could not be used. */
export function readSettings(stored: Record<string, unknown>): { settings: Settings; unusable: string[] } {
  const fits = ([name, value]: [string, unknown]): boolean =>
    Object.hasOwn(FIELDS, name) && FIELDS[name as keyof Settings](value);
  const entries = Object.entries(stored);
  return {
    settings: { ...DEFAULT_SETTINGS, ...Object.fromEntries(entries.filter(fits)) },
    unusable: entries.filter((entry) => !fits(entry)).map(([name]) => name),
  };
}
