import type { Words } from "../../core/index.js";
import { printable } from "../../lib/index.js";
import { AREAS, type MessageKey } from "./areas.js";
import { toAscii } from "./ascii.js";
import type { Language } from "./language.js";
import { fill, type Params, parseTemplate, type Template } from "./template.js";

type Joint = "and" | "or" | "series";

/** One language's voice. Everything it returns is printable, but for line breaks written in a message. */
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

const NO_PARAMS: Params = {};
/** A translator holds nothing of a player's, so all who read one language share one, and the messages it has parsed. */
const translators: Partial<Record<Language | "ascii", Translator>> = {};

/** Korean cannot be written in seven bits, so `ascii` also means English. */
export function createTranslator(wanted: Language = "en", { ascii = false } = {}): Translator {
  return (translators[ascii ? "ascii" : wanted] ??= newTranslator(ascii ? "en" : wanted, ascii));
}

function newTranslator(lang: Language, ascii: boolean): Translator {
  const templates = new Map<string, Template>();
  const templateOf = (key: MessageKey): Template => {
    const dot = key.indexOf(".");
    const message = MESSAGES[key.slice(0, dot)]?.[lang][key.slice(dot + 1)];
    const template = parseTemplate(message ?? key);
    if (message !== undefined) templates.set(key, template);
    return template;
  };
  const fit = (text: string): string => (ascii ? toAscii(text) : text);
  const t = (key: MessageKey, params = NO_PARAMS): string => fit(fill(templates.get(key) ?? templateOf(key), params));
  const plain = (text: string): string => fit(printable(text));
  const list = (parts: readonly string[], joint: Joint = parts.length > 2 ? "series" : "and"): string =>
    parts.length < 2
      ? plain(parts[0] ?? "")
      : t(`terms.list.${joint}`, { first: parts.slice(0, -1).join(", "), last: parts.at(-1) ?? "" });
  return Object.assign(t, {
    lang,
    ascii,
    plain,
    list,
    words: (words: Words) => plain((lang === "ko" ? words.ko : undefined) ?? words.en),
  });
}
