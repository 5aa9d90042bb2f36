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

interface Placeholder {
  whole: string;
  name: string;
  form?: string;
  one?: string;
  many?: string;
}

/** A message, cut into its words and its placeholders. */
export type Template = readonly (string | Placeholder)[];

export function parseTemplate(message: string): Template {
  const parts: (string | Placeholder)[] = [];
  let end = 0;
  for (const { 0: whole, 1: name = "", 2: form, 3: one, 4: many, index } of message.matchAll(PLACEHOLDER)) {
    parts.push(message.slice(end, index), { whole, name, form, one, many });
    end = index + whole.length;
  }
  return [...parts, message.slice(end)].filter((part) => part !== "");
}

/** One pass, so that braces inside a parameter are never read as a placeholder. */
export function fill(template: Template, params: Params): string {
  let filled = "";
  for (const part of template) filled += typeof part === "string" ? part : wording(part, params);
  return filled;
}

function wording({ whole, name, form, one, many }: Placeholder, params: Params): string {
  const value = params[name];
  if (value === undefined) return whole;
  const text = typeof value === "number" ? String(value) : printable(String(value));
  if (one !== undefined && many !== undefined) return (text === "1" ? one : many).replaceAll("#", () => text);
  if (form === undefined) return text;
  return ENGLISH_FORMS[form]?.(text) ?? withParticle(text, form);
}
