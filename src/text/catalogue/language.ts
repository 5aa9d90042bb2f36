export const LANGUAGES = ["en", "ko"] as const;
export type Language = (typeof LANGUAGES)[number];

export type Environment = Readonly<Record<string, string | undefined>>;

/** The first locale variable that is set decides, in the order POSIX gives them. */
export function localeLanguage(env: Environment): Language {
  const locale = env.LC_ALL || env.LC_MESSAGES || env.LANG || "";
  return /^ko(?![a-z])/i.test(locale) ? "ko" : "en";
}
