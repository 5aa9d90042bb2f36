import { createTranslator, type Environment, LANGUAGES, localeLanguage, type Translator } from "../text/index.js";

/** Read ahead of the parser, whose help and errors are already in that language. */
export function translatorFor(args: string[], env: Environment): Translator {
  const words = args.flatMap((arg) => (arg.startsWith("--lang=") ? arg.split("=") : arg));
  const at = words.lastIndexOf("--lang");
  const asked = at < 0 ? undefined : LANGUAGES.find((lang) => lang === words[at + 1]?.toLowerCase());
  return createTranslator(asked ?? localeLanguage(env), { ascii: args.includes("--ascii") });
}
