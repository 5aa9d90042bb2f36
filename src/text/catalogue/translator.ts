import type { Words } from "../../core/index.js";
import { printable } from "../../lib/index.js";
import { AREAS, type MessageKey } from "./areas.js";
import { toAscii } from "./ascii.js";
import type { Language } from "./language.js";
import { fill, type Params } from "./template.js";

type Joint = "and" | "or" | "series";

/** One terminal's voice. Everything it returns is printable, but for line breaks written in a message. */
export interface Translator {
  (key: MessageKey, params?: Params): string;
  readonly lang: Language;
  readonly ascii: boolean;
  /** The words that a piece of content carries. English stands in where a pack has no Korean. */
  words(words: Words): string;
  /** Text from outside the catalogue, such as a seed or a path, made fit for this terminal. */
  plain(text: string): string;
  /** "A, B and C", or "A, B or C". Korean joins a pair of nouns with 과, and any other `series` with commas alone. */
  list(parts: readonly string[], joint?: Joint): string;
}

const MESSAGES: Readonly<Record<string, Record<Language, Readonly<Record<string, string>>>>> = AREAS;

/** Those asked for so far. A frame asks for dozens, and cutting a key in two costs more than filling its message. */
const TEMPLATES: Record<Language, Map<string, string>> = { en: new Map(), ko: new Map() };

function templateOf(lang: Language, key: MessageKey): string {
  let template = TEMPLATES[lang].get(key);
  if (template === undefined) {
    const dot = key.indexOf(".");
    template = MESSAGES[key.slice(0, dot)]?.[lang][key.slice(dot + 1)];
    if (template !== undefined) TEMPLATES[lang].set(key, template);
  }
  return template ?? key;
}

/** Korean cannot be written in seven bits, so `ascii` also means English. */
export function createTranslator(wanted: Language = "en", { ascii = false } = {}): Translator {
  const lang = ascii ? "en" : wanted;
  const fit = (text: string): string => (ascii ? toAscii(text) : text);
  const t = (key: MessageKey, params: Params = {}): string => fit(fill(templateOf(lang, key), params));
  const plain = (text: string): string => fit(printable(text));
  const list = (parts: readonly string[], joint: Joint = parts.length > 2 ? "series" : "and"): string =>
    parts.length < 2
      ? plain(parts[0] ?? "")
      : t(`terms.list.${joint}`, { first: parts.slice(0, -1).join(", "), last: parts.at(-1) ?? "" });
  return Object.assign(t, { lang, ascii, plain, list, words: (words: Words) => plain(words[lang] ?? words.en) });
}
