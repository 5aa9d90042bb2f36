import { printable } from "../../lib/index.js";
import { capitalise, plural, withArticle, withThe } from "./english.js";
import { PARTICLES, withParticle } from "./korean.js";

export type Params = Readonly<Record<string, string | number>>;

/** `{name}`, `{name:form}` or `{count|# turn|# turns}`. Other braces are ordinary text. */
export const PLACEHOLDER = /\{(\w+)(?::([^{}|:\s]+)|\|([^{}|]*)\|([^{}|]*))?\}/g;

const ENGLISH_FORMS: Readonly<Record<string, (word: string) => string>> = {
  a: withArticle,
  A: (word) => capitalise(withArticle(word)),
  the: withThe,
  s: plural,
  cap: capitalise,
};

export const FORMS = [...Object.keys(ENGLISH_FORMS), ...Object.keys(PARTICLES)];

/** One pass, so that braces inside a parameter are never read as a placeholder. */
export function fill(template: string, params: Params): string {
  return template.replace(PLACEHOLDER, (whole, name: string, form?: string, one?: string, many?: string) => {
    const value = params[name];
    if (value === undefined) return whole;
    const text = printable(String(value));
    if (one !== undefined && many !== undefined) return (text === "1" ? one : many).replaceAll("#", () => text);
    if (form === undefined) return text;
    return ENGLISH_FORMS[form]?.(text) ?? withParticle(text, form);
  });
}
