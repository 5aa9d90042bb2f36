export type { MessageKey } from "./areas.js";
export { toAscii } from "./ascii.js";
export { capitalise } from "./english.js";
export { type Environment, type Language, LANGUAGES, localeLanguage } from "./language.js";
export type { Params } from "./template.js";
export { createTranslator, type Translator } from "./translator.js";
