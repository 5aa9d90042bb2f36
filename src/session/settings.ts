import { applyEdits, modify } from "jsonc-parser";
import * as z from "zod/mini";
import { type Problem, quote, readDocument, Report } from "../content/index.js";
import { isObject, lazy, must } from "../lib/index.js";
import { type Language, LANGUAGES } from "../text/index.js";
import { SaveError } from "./formats/model.js";
import { pathIn, readText, type Store } from "./store.js";

export const THEMES = ["dark", "light", "colorblind"] as const;
export type ThemeName = (typeof THEMES)[number];

export const ANIMATION_SPEEDS = [1, 2] as const;
export const INTENSITY = { min: 1, max: 999 } as const;

/** A null leaves the matter to the player's locale or terminal. */
export interface Settings {
  language: Language | null;
  theme: ThemeName | null;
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
  /** Others on a server may watch; null until the player has been asked. */
  watchable: boolean | null;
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
  watchable: null,
};

export const SETTINGS_FORMAT = { name: "colosseum-settings", version: 1 };
const FILE = "settings.json";

/** Words may be in any letter case, as in a pack. */
const settingSchemas = lazy((): { [Name in keyof Settings]: z.ZodMiniType<Settings[Name]> } => {
  const word = z.string().check(z.trim(), z.toLowerCase());
  const flag = z.boolean();
  return {
    language: z.nullable(z.pipe(word, z.enum(LANGUAGES))),
    theme: z.nullable(z.pipe(word, z.enum(THEMES))),
    ascii: z.nullable(flag),
    emoji: flag,
    keys: z.record(z.string(), z.array(z.string())),
    animation: flag,
    speed: z.literal(ANIMATION_SPEEDS),
    intensity: z.int().check(z.gte(INTENSITY.min), z.lte(INTENSITY.max)),
    autoEat: flag,
    autoStopHp: z.int().check(z.gte(0), z.lte(100)),
    hints: flag,
    watchable: z.nullable(flag),
  };
});

interface SettingsFile {
  settings: Settings;
  problems: Problem[];
  /** The file's text and where the settings are in it; null if it cannot be edited without harm. */
  editable: { text: string; path: string[] } | null;
}

/** Each setting is checked alone, so that one slip does not cost the rest. Throws `SaveError`. */
export async function loadSettings(store: Store): Promise<SettingsFile> {
  const [file, text] = [pathIn(store, FILE), await readText(store, FILE)];
  const settings = { ...DEFAULT_SETTINGS };
  if (!text?.trim()) {
    const blank = `${JSON.stringify({ format: SETTINGS_FORMAT.name, version: SETTINGS_FORMAT.version, data: {} }, null, 2)}
`;
    return { settings, problems: [], editable: { text: blank, path: ["data"] } };
  }
  const report = new Report();
  const document = readDocument(report, { file, source: text });
  const root = document?.value;
  if (isObject(root) && Number(root.version) > SETTINGS_FORMAT.version) throw new SaveError("newer", file);
  const path = isObject(root) && ("data" in root || "format" in root) ? ["data"] : [];
  const stored = isObject(root) && path.length > 0 ? (root.data ?? {}) : root;
  if (document && !isObject(stored))
    report.add(document.locate(path).place, { code: "expected-object", params: { value: quote(stored) } });
  const editable = report.clean ? { text, path } : null;
  for (const [name, value] of Object.entries(isObject(stored) ? stored : {})) {
    const among = Object.keys(DEFAULT_SETTINGS);
    const parsed = among.includes(name) ? settingSchemas()[name as keyof Settings].safeParse(value) : null;
    const { place } = must(document).locate([...path, name]);
    if (parsed?.success) Object.assign(settings, { [name]: parsed.data });
    else if (parsed) report.add(place, { path: [name], code: "bad-setting", params: { value: quote(value) } });
    else
      report.add(place, {
        path: [name],
        code: "unknown-field",
        params: { fields: among.join(", ") },
        slip: { word: name, among },
      });
  }
  const outcome = report.outcome(() => null);
  return { settings, problems: outcome.ok ? [] : outcome.problems, editable };
}

/** Lays a change over the file as it is now, and keeps its comments. A file with a slip in its syntax is left alone. */
export async function storeSettings(store: Store, change: Partial<Settings>): Promise<void> {
  const { editable } = await loadSettings(store).catch(() => ({ editable: null }));
  if (!editable) return;
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  const data = Object.entries(change).reduce(
    (text, [name, value]) => applyEdits(text, modify(text, [...editable.path, name], value, { formattingOptions })),
    editable.text,
  );
  await store.write([{ type: "replace", name: FILE, data }]);
}
